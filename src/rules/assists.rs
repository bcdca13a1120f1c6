//! The help that a run has had.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Assist {
    Hints,
    Skips,
    Undo,
    Slower,
    /// Time that waits for the player is the slowest speed of all.
    TurnByTurn,
    EggByEgg,
    Solver,
}

impl Assist {
    pub fn name(self) -> &'static str {
        match self {
            Self::Hints => "hints",
            Self::Skips => "skips",
            Self::Undo => "undo",
            Self::Slower => "slower",
            Self::TurnByTurn => "turn by turn",
            Self::EggByEgg => "egg by egg",
            Self::Solver => "the solver",
        }
    }
}

pub type Assists = BTreeSet<Assist>;
