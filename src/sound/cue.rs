//! Things that happen and have a sound.

use serde::{Deserialize, Serialize};

/// Each but a catch has its sound in `assets/sound/effects.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    GoodTrade,
    RivalCatch,
    Bump,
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
