//! What a note sounds like, as `assets/sound/instruments.ron` gives it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::harmony::{NotationError, Pitch};

pub type Instruments = BTreeMap<String, Instrument>;

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Waveform {
    /// High for this share of each period.
    Pulse(f32),
    Triangle,
    /// A sine whose phase is shaken by another, of `ratio` times its pitch, by `depth` radians.
    /// The depth dies away with the note, as the ring of something struck does.
    Fm {
        ratio: f32,
        depth: f32,
    },
    Noise,
    /// Noise without its low end.
    Hiss,
}

/// Times are in seconds and intervals in semitones.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Instrument {
    pub wave: Waveform,
    pub gain: f32,
    pub attack: f32,
    /// The time in which the level goes about two thirds of the way to `sustain`.
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
    pub vibrato: f32,
    /// Semitones a second.
    pub slide: f32,
    /// In hertz, where the harmonics start to be dulled.
    pub tone: f32,
    /// The pitch of a drum hit, and the lowest root of a chord.
    pub home: Pitch,
    /// How loudly each note of a tune is repeated a little later.
    pub echo: f32,
}

impl Default for Instrument {
    fn default() -> Self {
        Self {
            wave: Waveform::Triangle,
            gain: 0.1,
            attack: 0.0,
            decay: 0.2,
            sustain: 0.0,
            release: 0.03,
            vibrato: 0.0,
            slide: 0.0,
            tone: 6_000.0,
            home: Pitch::MIDDLE_C,
            echo: 0.0,
        }
    }
}

impl Instrument {
    /// Whether its notes fade in, so that one can be joined half way without making a false beat.
    pub fn swells(&self) -> bool {
        self.attack >= 0.1
    }

    /// Refuses values that would hurt the ear, or make a note that never ends.
    pub fn check(&self) -> Result<(), NotationError> {
        let mut limits = vec![
            (self.gain, 0.0..=1.0, "a gain from 0 to 1"),
            (self.attack, 0.0..=5.0, "an attack from 0 to 5"),
            (self.decay, 0.001..=5.0, "a decay from 0.001 to 5"),
            (self.sustain, 0.0..=1.0, "a sustain from 0 to 1"),
            (self.release, 0.0..=5.0, "a release from 0 to 5"),
            (self.vibrato, 0.0..=2.0, "a vibrato from 0 to 2"),
            (self.slide, -1e3..=1e3, "a slide from -1000 to 1000"),
            (self.tone, 20.0..=2e4, "a tone from 20 to 20000"),
            (self.echo, 0.0..=1.0, "an echo from 0 to 1"),
        ];
        match self.wave {
            Waveform::Pulse(duty) => limits.push((duty, 0.0..=1.0, "a pulse from 0 to 1")),
            Waveform::Fm { ratio, depth } => {
                limits.push((ratio, 0.0..=16.0, "a ratio from 0 to 16"));
                limits.push((depth, 0.0..=6.0, "a depth from 0 to 6"));
            }
            Waveform::Triangle | Waveform::Noise | Waveform::Hiss => {}
        }
        for (value, range, expected) in limits {
            if !range.contains(&value) {
                return Err(NotationError::new(value, expected));
            }
        }
        Ok(())
    }
}
