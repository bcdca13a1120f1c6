//! Chiptune effects and music, synthesised with no knowledge of any device.
//!
//! The sounds themselves are text under `assets/sound`, in the form that `notation` describes.

mod library;
mod mixer;
mod notation;
mod tune;
mod voice;

use std::time::Duration;

use crate::world::World;
pub use mixer::Mixer;

/// Samples a second, in one channel.
pub const SAMPLE_RATE: u32 = 48_000;

fn samples(seconds: f32) -> u32 {
    (seconds * SAMPLE_RATE as f32) as u32
}

/// Something that happened and has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A note of the tune at `tick`. `streak` counts the catches in a row, this one included.
    Catch {
        tick: u64,
        streak: u32,
    },
    /// An egg that put the player behind the best play. One rightly let go is silent.
    Lost,
    /// An egg that nobody could have known to go for.
    BadLuck,
    /// The answer to a steering key.
    Move,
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
    Draw,
    Erase,
    Saved,
}

/// What should be playing now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub track: Track,
    /// With none, the tune keeps a tempo of its own.
    pub pulse: Option<Pulse>,
}

impl From<Track> for Music {
    fn from(track: Track) -> Self {
        Self { track, pulse: None }
    }
}

/// A round's clock at one moment, for the music to follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pulse {
    /// Eggs land at whole numbers. It is negative during the opening count.
    pub tick: f64,
    /// Zero while time stands still; `tick` may then jump or run backwards.
    pub ticks_per_second: f64,
    pub streak: u32,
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

impl From<World> for Track {
    fn from(world: World) -> Self {
        match world {
            World::Meadow => Self::Meadow,
            World::Orchard => Self::Orchard,
            World::Canyon => Self::Canyon,
            World::Glacier => Self::Glacier,
            World::Night => Self::Night,
        }
    }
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
