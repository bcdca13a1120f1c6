//! The rules that a round is played under. Each mode has a file, in which it fills in `Rules`.

mod daily;
mod drill;
mod endless;
mod ordinary;
mod puzzle;
mod trial;

use jiff::civil::Date;

pub use endless::{Endless, MoreWaves, Wave, WaveEnd};

use crate::level::{Score, Tick};
use crate::rules::{Assist, RunKind};

#[derive(Clone, Debug)]
pub enum Mode {
    Ordinary,
    /// A try from the editor.
    Trial,
    Puzzle,
    /// The try that counts for that date. Practice afterwards is ordinary.
    Daily(Date),
    Endless(Box<Endless>),
    /// With the tick by which its moment is past.
    Drill(Tick),
}

/// What every mode must answer. There are no defaults, so a new mode fails to compile until it has.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub has_undo: bool,
    pub is_always_by_turns: bool,
    /// The round ends when mistakes have lost this many eggs.
    pub lives: Option<Score>,
    /// Whether nothing may tell, before the end, that an egg was the wrong one to let go.
    pub hides_losses: bool,
    /// Whether the solution may be watched, played out, or taken away in the level's code.
    pub offers_solution: bool,
    pub early_end: EarlyEnd,
    /// What each assist makes of a run.
    pub kind_with: fn(Assist) -> RunKind,
    pub help_lasts: HelpLasts,
    pub stake: Stake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyEnd {
    Barred,
    /// The run is scored as far as it has come, and may still go on.
    ScoredSoFar,
    Final,
}

/// How long a look at the answer marks runs of the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpLasts {
    ForTheRun,
    ForTheDay,
}

/// What a run is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    Nothing,
    Record,
    /// A record, and the day's result.
    DaysTry,
    HighScore,
}

impl Mode {
    pub fn rules(&self) -> Rules {
        match self {
            Self::Ordinary => ordinary::RULES,
            Self::Trial => trial::RULES,
            Self::Puzzle => puzzle::RULES,
            Self::Daily(_) => daily::RULES,
            Self::Endless(_) => endless::RULES,
            Self::Drill(_) => drill::RULES,
        }
    }

    /// The waves, in a mode whose level comes in them.
    pub fn waves(&self) -> Option<&Endless> {
        match self {
            Self::Endless(endless) => Some(endless),
            Self::Ordinary | Self::Trial | Self::Puzzle | Self::Daily(_) | Self::Drill(_) => None,
        }
    }
}

impl Stake {
    /// Whether its result depends on when each egg was lost, so that every tick must be judged even
    /// when many pass in one frame.
    pub(super) fn needs_every_tick(self) -> bool {
        match self {
            Self::Nothing | Self::Record => false,
            Self::DaysTry | Self::HighScore => true,
        }
    }
}
