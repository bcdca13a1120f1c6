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
}

impl Assist {
    fn is_help(self) -> bool {
        !matches!(self, Self::TurnByTurn | Self::EggByEgg)
    }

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

/// Runs are set only against others of their kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RunKind {
    Unassisted,
    /// Time waited for the player, who had no other help.
    ByTurns,
    Assisted,
}

impl RunKind {
    /// What to say after a score of this kind.
    pub fn remark(self) -> &'static str {
        match self {
            Self::Unassisted => "",
            Self::ByTurns => ", by turns",
            Self::Assisted => ", assisted",
        }
    }

    pub fn of(assists: &Assists) -> Self {
        match assists.iter().any(|assist| assist.is_help()) {
            true => Self::Assisted,
            false if assists.is_empty() => Self::Unassisted,
            false => Self::ByTurns,
        }
    }
}
