//! The help that a run has had.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Assist {
    Hints,
    Skips,
    Undo,
    Slower,
    TurnByTurn,
    EggByEgg,
    Solver,
    /// It was shown on some screen.
    Solution,
    /// Of a better run than the player's own.
    Ghost,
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
            Self::Solution => "the solution",
            Self::Ghost => "a better ghost",
        }
    }
}

pub type Assists = BTreeSet<Assist>;

/// Runs are set only against others of their kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RunKind {
    Unassisted,
    /// Time waited for the player, who had no other help.
    ByTurns,
    Assisted,
}

impl RunKind {
    /// The hardest first.
    pub const ALL: [Self; 3] = [Self::Unassisted, Self::ByTurns, Self::Assisted];

    pub fn name(self) -> &'static str {
        match self {
            Self::Unassisted => "unassisted",
            Self::ByTurns => "by turns",
            Self::Assisted => "assisted",
        }
    }

    /// What to say after a score of this kind.
    pub fn remark(self) -> String {
        if self == Self::Unassisted { String::new() } else { format!(", {}", self.name()) }
    }
}
