//! What the game asks the music to do.

use serde::{Deserialize, Serialize};

use crate::world::World;

/// What should be playing now.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Music {
    pub track: Track,
    /// Without a pulse, the tune keeps a tempo of its own.
    pub pulse: Option<Pulse>,
}

impl Music {
    /// The music as it will be in `seconds`, for a speaker that plays that late.
    pub fn ahead(self, seconds: f64) -> Self {
        let ahead =
            |pulse: Pulse| Pulse { tick: pulse.tick + seconds * pulse.ticks_per_second, ..pulse };
        Self { pulse: self.pulse.map(ahead), ..self }
    }
}

impl From<Track> for Music {
    fn from(track: Track) -> Self {
        Self { track, pulse: None }
    }
}

/// A round's clock at one moment, for the music to follow.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pulse {
    /// Eggs land at whole numbers. It is negative during the opening count.
    pub tick: f64,
    /// Zero while time stands still; `tick` may then jump or run backwards.
    pub ticks_per_second: f64,
    pub streak: u32,
}

impl Pulse {
    pub(super) fn is_running(self) -> bool {
        self.ticks_per_second > 0.0 && self.tick.is_finite()
    }
}

/// A piece of music: the title's, one for each world, one for duels, a calm one for thinking, and a bare beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Track {
    Title,
    Meadow,
    Orchard,
    Canyon,
    Glacier,
    Night,
    Duel,
    Calm,
    Metronome,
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
    pub const ALL: [Track; 9] = [
        Track::Title,
        Track::Meadow,
        Track::Orchard,
        Track::Canyon,
        Track::Glacier,
        Track::Night,
        Track::Duel,
        Track::Calm,
        Track::Metronome,
    ];
}
