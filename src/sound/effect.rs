//! The sound of a cue: one bar, written in C major and played in the key of the music.

use serde::Deserialize;

use super::harmony::{Chord, NotationError, Scale};
use super::instrument::Instruments;
use super::notation::{Note, Parts, Passage, named};

/// How an effect is fitted to the music that is playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Fit {
    #[default]
    InKey,
    /// Its notes move to those of the chord that is sounding.
    InChord,
    /// It has chords of its own, so the music makes way.
    Alone,
}

#[derive(Debug)]
pub struct Effect {
    pub notes: Vec<Note>,
    pub seconds: f64,
    pub fit: Fit,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenEffect {
    seconds: f64,
    #[serde(default)]
    fit: Fit,
    parts: Parts,
}

impl WrittenEffect {
    pub fn arrange(&self, instruments: &Instruments) -> Result<Effect, NotationError> {
        let Self { seconds, fit, ref parts } = *self;
        if !(0.0..=10.0).contains(&seconds) {
            return Err(NotationError::new(seconds, "seconds from 0 to 10"));
        }
        let chords = &[Chord::C_MAJOR];
        let bar = Passage { start: 0.0, bar_length: seconds, scale: Scale::C_MAJOR, chords };
        let mut notes = Vec::new();
        for (name, text) in parts {
            notes.extend(bar.notes(*named(instruments, name)?, text)?);
        }
        Ok(Effect { notes, seconds, fit })
    }
}
