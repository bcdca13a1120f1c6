//! Reads music written as text.
//!
//! `|` parts the bars, and the words of a bar share its time equally:
//!
//! | word | means |
//! |---|---|
//! | `C5`, `F#4`, `Bb3` | that note |
//! | `1` `3` `5` `8` `10` `12` | that degree of the current chord |
//! | `x`, `o` | a loud or a soft drum hit |
//! | `-` | hold the note before |
//! | `.` | rest |
//!
//! Chords are written `C`, `F#m` or `Bb`.

use serde::Deserialize;

use super::voice::{Instrument, Note};

const SOFT_HIT: f32 = 0.45;

/// A note sounds for this share of its last word, so that repeated notes are heard apart.
const GATE: f32 = 0.85;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found `{found}`, expected {expected}")]
pub struct NotationError {
    found: String,
    expected: &'static str,
}

impl NotationError {
    pub fn new(found: &str, expected: &'static str) -> Self {
        Self { found: found.to_owned(), expected }
    }
}

/// A MIDI note number.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Pitch(i32);

impl Pitch {
    pub const MIDDLE_C: Self = Self(60);

    fn parse(word: &str) -> Option<Self> {
        let (class, octave) = pitch_class(word)?;
        Some(Self(class + 12 * (i32::from(octave.parse::<u8>().ok()?) + 1)))
    }

    pub fn raised(self, semitones: i32) -> Self {
        Self(self.0 + semitones)
    }

    pub fn semitones_above(self, other: Self) -> i32 {
        self.0 - other.0
    }

    pub fn hertz(self) -> f32 {
        440.0 * ((self.0 - 69) as f32 / 12.0).exp2()
    }
}

impl TryFrom<String> for Pitch {
    type Error = NotationError;

    fn try_from(word: String) -> Result<Self, NotationError> {
        Self::parse(&word).ok_or_else(|| NotationError::new(&word, "a note such as F#4"))
    }
}

/// The semitones above C of the note name that begins `word`, and the rest of the word.
fn pitch_class(word: &str) -> Option<(i32, &str)> {
    let (letter, rest) = word.split_at_checked(1)?;
    let natural = "C D EF G A B".find(letter)? as i32;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Chord {
    root: i32,
    third: i32,
}

impl Chord {
    pub const C_MAJOR: Self = Self { root: 0, third: 4 };

    /// The pitch of a degree, over the lowest root that is not below `home`.
    fn degree(self, word: &str, home: Pitch) -> Option<Pitch> {
        let interval = match word {
            "1" => 0,
            "3" => self.third,
            "5" => 7,
            "8" => 12,
            "10" => 12 + self.third,
            "12" => 19,
            _ => return None,
        };
        Some(home.raised((self.root - home.0).rem_euclid(12) + interval))
    }
}

impl TryFrom<String> for Chord {
    type Error = NotationError;

    fn try_from(word: String) -> Result<Self, NotationError> {
        match pitch_class(&word) {
            Some((root, "")) => Ok(Self { root, third: 4 }),
            Some((root, "m")) => Ok(Self { root, third: 3 }),
            _ => Err(NotationError::new(&word, "a chord such as F#m")),
        }
    }
}

/// A stretch of time to be filled with notes: a bar for each chord.
#[derive(Clone, Copy, Debug)]
pub struct Passage<'a> {
    pub start: u32,
    pub bar_length: u32,
    pub chords: &'a [Chord],
}

impl Passage<'_> {
    pub fn end(self) -> u32 {
        self.start + self.bar_length * self.chords.len() as u32
    }

    /// The notes of `text`, repeated to fill the passage.
    pub fn notes(self, instrument: Instrument, text: &str) -> Result<Vec<Note>, NotationError> {
        let bars: Vec<Vec<_>> =
            text.split('|').map(|bar| bar.split_whitespace().collect()).collect();
        let words = bars[0].len();
        if let Some(odd) = bars.iter().find(|bar| bar.len() != words || bar.is_empty()) {
            return Err(NotationError::new(&odd.join(" "), "as many words in every bar"));
        }
        if !self.chords.len().is_multiple_of(bars.len()) {
            return Err(NotationError::new(text, "bars that fill the passage evenly"));
        }

        let step = self.bar_length / words as u32;
        let mut notes: Vec<Note> = Vec::new();
        for (index, (bar, chord)) in (0..).zip(bars.iter().cycle().zip(self.chords)) {
            for (beat, &word) in (0..).zip(bar) {
                let start = self.start + index * self.bar_length + beat * step;
                let length = (step as f32 * GATE) as u32;
                let note = |pitch, loudness| Note { instrument, pitch, start, length, loudness };
                match (word, notes.last_mut()) {
                    (".", _) => {}
                    ("-", Some(held)) => held.length = start + length - held.start,
                    ("x", _) => notes.push(note(instrument.home, 1.0)),
                    ("o", _) => notes.push(note(instrument.home, SOFT_HIT)),
                    _ => {
                        let pitch = chord.degree(word, instrument.home).or(Pitch::parse(word));
                        notes.push(note(pitch.ok_or(NotationError::new(word, "a note"))?, 1.0));
                    }
                }
            }
        }
        Ok(notes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(chords: &[&str], text: &str) -> Result<Vec<(u32, i32, u32)>, NotationError> {
        let chords: Vec<Chord> =
            chords.iter().map(|&chord| chord.to_owned().try_into().unwrap()).collect();
        let passage = Passage { start: 0, bar_length: 400, chords: &chords };
        let notes = passage.notes(Instrument::default(), text)?;
        Ok(notes.iter().map(|note| (note.start, note.pitch.0, note.length)).collect())
    }

    #[test]
    fn notes_are_held_across_bars() {
        let notes = read(&["C", "C"], "A4 . F#5 - | - Bb3 . .").unwrap();
        assert_eq!(notes, [(0, 69, 85), (200, 78, 285), (500, 58, 85)]);
    }

    #[test]
    fn a_pattern_follows_the_chords() {
        let pitches: Vec<_> = read(&["C", "Am"], "1 3").unwrap().iter().map(|n| n.1).collect();
        assert_eq!(pitches, [60, 64, 69, 72]);
    }

    #[test]
    fn slips_of_the_pen_are_refused() {
        for text in ["C4 D4 | E4", "H4", "C", "- C4", "", "C4 | C4 | C4"] {
            assert!(read(&["C", "C"], text).is_err(), "{text}");
        }
    }
}
