//! The modes that a round can be played in, and the rules of each.

mod daily;
mod daily_puzzle;
mod drill;
mod endless;

use jiff::civil::Date;

pub use daily_puzzle::SubmitError;
pub use endless::{Endless, MoreWaves, Wave, WaveEnd};

use crate::level::{Score, Tick};
use crate::rules::{Assist, RunKind};
use crate::store::PuzzleDay;

#[derive(Clone, Debug)]
pub enum Mode {
    /// A level played for its record.
    Ordinary,
    /// A level tried from the editor.
    TestPlay,
    /// A puzzle tried from the editor.
    TestPuzzle,
    /// A puzzle, on the board.
    Puzzle,
    /// A level that is no puzzle, on the board.
    Board,
    /// The puzzle of that date, with the routes that have been submitted for it.
    DailyPuzzle(Date, PuzzleDay),
    /// The try that counts at the level of that date. Practice afterwards is ordinary.
    Daily(Date),
    Endless(Box<Endless>),
    /// One level of a match, between two players or against a rival.
    Match,
    /// A drill, which is passed by losing no egg up to that tick.
    Drill(Tick),
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// Whether the run is autosaved, and recorded at its end.
    pub is_saved: bool,
    /// On the board time always waits, going back is free, and no egg is called lost. A run there
    /// lasts until the level is solved.
    pub is_on_board: bool,
    /// Whether the run has only one chance, and counts as it stands. Every tick is then judged even
    /// if many pass in a frame, and help is only in the pause menu, where it cannot be pressed by accident.
    pub is_one_try: bool,
    pub has_undo: bool,
    /// The round ends when mistakes have lost this many eggs.
    pub lives: Option<Score>,
    /// Whether the solution may be watched or played out, and the level's code copied.
    pub offers_solution: bool,
}

const ORDINARY: Rules = Rules {
    is_saved: true,
    is_on_board: false,
    is_one_try: false,
    has_undo: true,
    lives: None,
    offers_solution: true,
};

impl Mode {
    pub fn rules(&self) -> Rules {
        match self {
            Self::Ordinary => ORDINARY,
            Self::TestPlay => Rules { is_saved: false, ..ORDINARY },
            Self::TestPuzzle => Rules { is_saved: false, is_on_board: true, ..ORDINARY },
            Self::Puzzle | Self::Board | Self::DailyPuzzle(..) => {
                Rules { is_on_board: true, ..ORDINARY }
            }
            Self::Daily(_) => Rules { is_one_try: true, ..ORDINARY },
            Self::Endless(_) => Rules {
                is_one_try: true,
                has_undo: false,
                lives: Some(Endless::LIVES),
                // The level holds waves that are yet to come.
                offers_solution: false,
                ..ORDINARY
            },
            Self::Match => {
                Rules { is_saved: false, has_undo: false, offers_solution: false, ..ORDINARY }
            }
            Self::Drill(_) => Rules {
                is_saved: false,
                // A miss starts again sooner than a rewind would.
                has_undo: false,
                offers_solution: false,
                ..ORDINARY
            },
        }
    }

    /// The kind of run that an assist makes in this mode.
    pub fn kind_with(&self, assist: Assist) -> RunKind {
        // Taking turns, and taking them back, is how a puzzle is meant to be played.
        let is_puzzle = matches!(self, Self::Puzzle | Self::DailyPuzzle(..) | Self::TestPuzzle);
        match assist {
            Assist::TurnByTurn | Assist::EggByEgg | Assist::Undo if is_puzzle => {
                RunKind::Unassisted
            }
            Assist::TurnByTurn | Assist::EggByEgg => RunKind::ByTurns,
            Assist::Undo
            | Assist::Slower
            | Assist::Hints
            | Assist::Skips
            | Assist::Solution
            | Assist::Ghost
            | Assist::Solver => RunKind::Assisted,
        }
    }

    pub fn endless(&self) -> Option<&Endless> {
        if let Self::Endless(endless) = self { Some(endless) } else { None }
    }
}
