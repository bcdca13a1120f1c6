//! Reads music written as text.
//!
//! `|` parts the bars, and the words of a bar share its time equally:
//!
//! | word | means |
//! |---|---|
//! | `C5`, `F#4`, `Bb3` | that note |
//! | `1` `3` `5` `7` `8` `10` `12` | that degree of the current chord |
//! | `3+5`, `C5+E5` | those notes together |
//! | `x`, `o` | a loud or a soft drum hit |
//! | `-` | hold the notes before |
//! | `.` | rest |
//!
//! Chords are written `C`, `F#m` or `Bb`. A note outside both the scale and its chord is refused.

use std::collections::BTreeMap;

use super::harmony::{Chord, NotationError, Pitch, Scale};
use super::instrument::Instrument;

const SOFT_HIT: f32 = 0.45;

/// A note sounds for this share of its last word, so that repeated notes are heard apart.
const GATE: f64 = 0.85;

/// What each instrument plays, by the instrument's name.
pub type Parts = BTreeMap<String, String>;

/// `start` and `length` are in steps in a tune, and in seconds anywhere else.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub instrument: Instrument,
    pub pitch: Pitch,
    pub start: f64,
    pub length: f64,
    pub loudness: f32,
}

impl Note {
    /// At once, and at full loudness.
    pub fn new(instrument: Instrument, pitch: Pitch, length: f64) -> Self {
        Self { instrument, pitch, start: 0.0, length, loudness: 1.0 }
    }

    pub fn end(&self) -> f64 {
        self.start + self.length
    }
}

/// A stretch of time to be filled with notes: a bar for each chord.
#[derive(Clone, Copy, Debug)]
pub struct Passage<'a> {
    pub start: f64,
    pub bar_length: f64,
    pub scale: Scale,
    pub chords: &'a [Chord],
}

impl Passage<'_> {
    /// The notes of `text`, repeated to fill the passage.
    pub fn notes(self, instrument: Instrument, text: &str) -> Result<Vec<Note>, NotationError> {
        let bars = self.bars(text)?;
        let word_length = self.bar_length / bars[0].len() as f64;
        let mut notes = Vec::<Note>::new();
        // The notes from this index on belong to the latest word, and are what a `-` holds.
        let mut latest = 0;
        for (bar, (words, &chord)) in bars.iter().cycle().zip(self.chords).enumerate() {
            for (index, &word) in words.iter().enumerate() {
                let start = self.start + bar as f64 * self.bar_length + index as f64 * word_length;
                let length = word_length * GATE;
                match word {
                    "." => {}
                    "-" if !notes.is_empty() => {
                        for held in &mut notes[latest..] {
                            held.length = start + length - held.start;
                        }
                    }
                    _ => {
                        latest = notes.len();
                        for name in word.split('+') {
                            let (pitch, loudness) = self.sound(name, chord, instrument.home)?;
                            notes.push(Note { instrument, pitch, start, length, loudness });
                        }
                    }
                }
            }
        }
        Ok(notes)
    }

    fn bars(self, text: &str) -> Result<Vec<Vec<&str>>, NotationError> {
        let bars: Vec<Vec<_>> =
            text.split('|').map(|bar| bar.split_whitespace().collect()).collect();
        if let Some(odd) = bars.iter().find(|bar| bar.len() != bars[0].len() || bar.is_empty()) {
            return Err(NotationError::new(odd.join(" "), "as many words in every bar"));
        }
        if !self.chords.len().is_multiple_of(bars.len()) {
            return Err(NotationError::new(text, "bars that fill the passage evenly"));
        }
        Ok(bars)
    }

    fn sound(self, name: &str, chord: Chord, home: Pitch) -> Result<(Pitch, f32), NotationError> {
        let pitch = match name {
            "x" => return Ok((home, 1.0)),
            "o" => return Ok((home, SOFT_HIT)),
            _ => chord.degree(name, home, self.scale).map_or_else(|| name.parse(), Ok)?,
        };
        if !self.scale.contains(pitch) && !chord.contains(pitch) {
            return Err(NotationError::new(name, "a note of the scale or of the chord"));
        }
        Ok((pitch, 1.0))
    }
}

pub fn named<'a, T>(things: &'a BTreeMap<String, T>, name: &str) -> Result<&'a T, NotationError> {
    things.get(name).ok_or_else(|| NotationError::new(name, "a name that is defined"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(chords: &[&str], text: &str) -> Result<Vec<(u32, Pitch, u32)>, NotationError> {
        let chords: Vec<Chord> =
            chords.iter().map(|&chord| chord.to_owned().try_into().unwrap()).collect();
        let passage =
            Passage { start: 0.0, bar_length: 400.0, scale: Scale::C_MAJOR, chords: &chords };
        let notes = passage.notes(Instrument::default(), text)?;
        Ok(notes.iter().map(|note| (note.start as u32, note.pitch, note.length as u32)).collect())
    }

    fn pitch(name: &str) -> Pitch {
        name.parse().unwrap()
    }

    #[test]
    fn notes_are_held_together_and_across_bars() {
        let notes = read(&["D", "D"], "A4 . D5+F#5 - | - . . .").unwrap();
        assert_eq!(
            notes,
            [(0, pitch("A4"), 85), (200, pitch("D5"), 285), (200, pitch("F#5"), 285)]
        );
    }

    #[test]
    fn a_pattern_follows_the_chords() {
        let pitches: Vec<_> = read(&["C", "Am"], "1 3 7").unwrap().iter().map(|n| n.1).collect();
        assert_eq!(pitches, ["C4", "E4", "B4", "A4", "C5", "G5"].map(pitch));
    }

    #[test]
    fn malformed_notation_is_refused() {
        for text in ["C4 D4 | E4", "H4", "C", "C44", "F#4", "C4+", "- C4", "", "C4 | C4 | C4"] {
            assert!(read(&["C", "C"], text).is_err(), "{text}");
        }
    }
}
