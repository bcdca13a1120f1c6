//! What a level is known by, however it came: by its content, and never by its file.

use jiff::civil::Date;

use super::{MadePuzzle, Origin, Recipe, puzzles};
use crate::level::Level;
use crate::store::LevelId;

/// No daily level has more, so a larger one is not worth comparing.
const MOST_EGGS_IN_A_DAILY: usize = 2000;

#[derive(Clone, Debug)]
pub struct Identity {
    pub id: LevelId,
    pub kind: LevelKind,
}

/// The part that a level has in the game, which decides its mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelKind {
    Plain,
    /// With none, it is of a chapter or from some other seed.
    Puzzle(Option<MadePuzzle>),
    Daily(Date),
    /// The first wave of the game with this seed.
    Endless(String),
}

impl Identity {
    /// This takes as long as reading every egg.
    pub fn of(level: &Level, origin: &Origin, today: Date) -> Self {
        let id = LevelId::of(level);
        let kind = match origin {
            Origin::Generated(Recipe::Endless(seed)) => {
                return Self {
                    id: LevelId::of_endless(seed),
                    kind: LevelKind::Endless(seed.clone()),
                };
            }
            Origin::Generated(Recipe::Daily(date)) => LevelKind::Daily(*date),
            Origin::Generated(Recipe::Puzzle(puzzle)) => LevelKind::Puzzle(Some(*puzzle)),
            _ if puzzles::is_built_in(&id) => LevelKind::Puzzle(None),
            _ if puzzles::is_puzzle(level) => LevelKind::Puzzle(puzzle_of_copy(level, &id, today)),
            Origin::BuiltIn(_) | Origin::Generated(Recipe::Seed(..)) => LevelKind::Plain,
            Origin::Ready(_) | Origin::Given(..) | Origin::File(..) => {
                date_of_copy(level, &id, today).map_or(LevelKind::Plain, LevelKind::Daily)
            }
        };
        Self { id, kind }
    }
}

/// A friend's daily level may be of another date than today's here, and is named for it.
fn date_of_copy(level: &Level, id: &LevelId, today: Date) -> Option<Date> {
    let date = last_word(level).and_then(|word| word.parse().ok()).unwrap_or(today);
    let is_alike = || LevelId::of(&Recipe::Daily(date).level()) == *id;
    (level.eggs().len() <= MOST_EGGS_IN_A_DAILY && is_alike()).then_some(date)
}

/// Its name says which puzzle it may be, and its eggs decide.
fn puzzle_of_copy(level: &Level, id: &LevelId, today: Date) -> Option<MadePuzzle> {
    let puzzle =
        last_word(level).and_then(MadePuzzle::parse).unwrap_or(MadePuzzle::OfTheDay(today));
    (LevelId::of(&puzzle.level()) == *id).then_some(puzzle)
}

fn last_word(level: &Level) -> Option<&str> {
    level.about.name.as_ref()?.rsplit(' ').next()
}
