//! What is saved of a run besides its moves: its assists, and how it is going.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::level::{Column, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Assist {
    Hints,
    Skips,
    Undo,
    Slower,
    TurnByTurn,
    EggByEgg,
    Solver,
    /// A perfect run or the solver's table was opened from the pause menu.
    Solution,
    /// Only in runs that 0.3.0 saved, where racing a better run was an assist.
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

/// A run is compared only with others of its kind.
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

/// How a run is going, as far as its player has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunStats {
    pub lost: Score,
    pub streak: Score,
    #[serde(default)]
    pub debt: Option<Debt>,
}

/// Eggs that are already out of reach, but are not called lost until they land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Debt {
    pub by_mistake: Score,
    pub by_luck: Score,
    /// Where a basket stands that took the better route, and so still catches them.
    pub better_place: Column,
}
