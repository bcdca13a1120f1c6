//! Chiptune effects and music, synthesised with no knowledge of any device.
//!
//! The sounds themselves are text under `assets/sound`, in the form that `notation` describes.

mod library;
mod mixer;
mod notation;
mod tune;
mod voice;

use std::time::Duration;

pub use mixer::Mixer;

/// Samples a second, in one channel.
pub const SAMPLE_RATE: u32 = 48_000;

fn samples(seconds: f32) -> u32 {
    (seconds * SAMPLE_RATE as f32) as u32
}

/// Something that happened and has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// `streak` counts the catches in a row, this one included; the pitch rises with it.
    Catch {
        streak: u32,
    },
    Miss,
    Streak,
    Count,
    Go,
    Hint,
    Undo,
    Select,
    Confirm,
    Back,
    Denied,
    Finish,
    Bronze,
    Silver,
    Gold,
    LifeLost,
    Draw,
    Erase,
    Saved,
}

/// A piece of music: the title's, one for each world, and a calm one for thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Title,
    Meadow,
    Orchard,
    Canyon,
    Glacier,
    Night,
    Calm,
}

impl Track {
    pub const ALL: [Track; 7] = [
        Track::Title,
        Track::Meadow,
        Track::Orchard,
        Track::Canyon,
        Track::Glacier,
        Track::Night,
        Track::Calm,
    ];

    /// How long it plays before it loops.
    pub fn length(self) -> Duration {
        Duration::from_secs(library::get().tune(self).length.into()) / SAMPLE_RATE
    }
}
