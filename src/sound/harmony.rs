//! Pitches, scales and chords, and how each is spelt.

use std::str::FromStr;

use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found `{found}`, expected {expected}")]
pub struct NotationError {
    found: String,
    expected: &'static str,
}

impl NotationError {
    pub fn new(found: impl ToString, expected: &'static str) -> Self {
        Self { found: found.to_string(), expected }
    }
}

pub const OCTAVE: i32 = 12;

/// A MIDI note number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Pitch(i32);

impl Pitch {
    pub const MIDDLE_C: Self = Self(60);

    pub fn raised(self, semitones: i32) -> Self {
        Self(self.0 + semitones)
    }

    pub fn hertz(self) -> f32 {
        440.0 * ((self.0 - 69) as f32 / 12.0).exp2()
    }
}

impl FromStr for Pitch {
    type Err = NotationError;

    fn from_str(word: &str) -> Result<Self, NotationError> {
        match pitch_class(word).map(|(class, octave)| (class, octave.parse())) {
            Some((class, Ok(octave @ 0..=9))) => Ok(Self(class + OCTAVE * (octave + 1))),
            _ => Err(NotationError::new(word, "a note such as F#4")),
        }
    }
}

impl TryFrom<String> for Pitch {
    type Error = NotationError;

    fn try_from(word: String) -> Result<Self, NotationError> {
        word.parse()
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

/// A major scale, by its first note. A tune in a minor key names the relative major.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(transparent)]
pub struct Scale(Pitch);

impl Scale {
    pub const C_MAJOR: Self = Self(Pitch::MIDDLE_C);

    pub fn contains(self, pitch: Pitch) -> bool {
        [0, 2, 4, 5, 7, 9, 11].contains(&(pitch.0 - self.0.0).rem_euclid(OCTAVE))
    }

    /// A pitch of C major, moved into this scale.
    pub fn transpose(self, pitch: Pitch) -> Pitch {
        pitch.raised(self.0.0 - Pitch::MIDDLE_C.0)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Chord {
    root: i32,
    third: i32,
}

impl Chord {
    pub const C_MAJOR: Self = Self { root: 0, third: 4 };

    pub fn contains(self, pitch: Pitch) -> bool {
        [0, self.third, 7].contains(&(pitch.0 - self.root).rem_euclid(OCTAVE))
    }

    /// The pitch of a degree, over the lowest root that is not below `home`.
    pub fn degree(self, word: &str, home: Pitch, scale: Scale) -> Option<Pitch> {
        let root = home.raised((self.root - home.0).rem_euclid(OCTAVE));
        Some(root.raised(match word {
            "1" => 0,
            "3" => self.third,
            "5" => 7,
            "7" if scale.contains(root.raised(10)) => 10,
            "7" => 11,
            "8" => 12,
            "10" => 12 + self.third,
            "12" => 19,
            _ => return None,
        }))
    }

    /// The highest note of the chord that is not above `pitch`.
    pub fn at_or_below(self, mut pitch: Pitch) -> Pitch {
        while !self.contains(pitch) {
            pitch = pitch.raised(-1);
        }
        pitch
    }

    /// The next note of the chord that is a third or more below `pitch`, so that both sound well.
    pub fn under(self, pitch: Pitch) -> Pitch {
        self.at_or_below(pitch.raised(-3))
    }
}

impl TryFrom<String> for Chord {
    type Error = NotationError;

    fn try_from(word: String) -> Result<Self, NotationError> {
        match pitch_class(&word) {
            Some((root, "")) => Ok(Self { root, third: 4 }),
            Some((root, "m")) => Ok(Self { root, third: 3 }),
            _ => Err(NotationError::new(word, "a chord such as F#m")),
        }
    }
}
