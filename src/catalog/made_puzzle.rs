//! The made puzzles that everyone shares: the numbered ones, and each day's.

use std::fmt;

use jiff::civil::Date;

use crate::generate::{Difficulty, PuzzleSearch};
use crate::level::Level;

/// From Monday to Sunday.
const WEEK: [u8; 7] = [2, 3, 4, 5, 7, 8, 10];

/// Written `5-12` for the twelfth of difficulty 5, or as its date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MadePuzzle {
    Numbered(Difficulty, u32),
    OfTheDay(Date),
}

impl MadePuzzle {
    pub(super) fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self::OfTheDay).or_else(|| {
            let (difficulty, number) = text.split_once('-')?;
            Some(Self::Numbered(difficulty.parse().ok()?, number.parse().ok()?))
        })
    }

    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Numbered(difficulty, _) => difficulty,
            Self::OfTheDay(date) => {
                let step = WEEK[date.weekday().to_monday_zero_offset() as usize];
                Difficulty::new(step).expect("each is from 1 to 10")
            }
        }
    }

    pub fn level(self) -> Level {
        self.named(self.search().finish())
    }

    pub(super) fn search(self) -> PuzzleSearch {
        let seed = match self {
            Self::Numbered(_, number) => number.to_string(),
            Self::OfTheDay(date) => format!("daily {date}"),
        };
        PuzzleSearch::new(&seed, self.difficulty())
    }

    /// A copy is known again by the last word of its name.
    pub(super) fn named(self, mut level: Level) -> Level {
        let style = level.about.name.take().filter(|_| matches!(self, Self::Numbered(..)));
        level.about.name = Some(format!("{} {self}", style.as_deref().unwrap_or("Puzzle")));
        level
    }
}

impl fmt::Display for MadePuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(difficulty, number) => write!(f, "{difficulty}-{number}"),
            Self::OfTheDay(date) => date.fmt(f),
        }
    }
}
