//! What a level is known by, however it came: by its content, and never by its file.

use jiff::civil::Date;

use super::{Origin, Recipe, career};
use crate::level::Level;
use crate::store::LevelId;

/// No daily level has more, so a larger one is not worth comparing.
const MOST_EGGS_IN_A_DAILY: usize = 2000;

#[derive(Clone, Debug)]
pub struct Identity {
    pub id: LevelId,
    pub role: Role,
}

/// The part that a level has in the game, which decides its mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    Puzzle,
    Daily(Date),
    /// The first wave of the game with this seed.
    Endless(String),
}

impl Identity {
    /// This takes as long as reading every egg.
    pub fn of(level: &Level, origin: &Origin, today: Date) -> Self {
        let id = LevelId::of(level);
        let role = match origin {
            Origin::Generated(Recipe::Endless(seed)) => {
                return Self { id: LevelId::of_endless(seed), role: Role::Endless(seed.clone()) };
            }
            Origin::Generated(Recipe::Daily(date)) => Role::Daily(*date),
            _ if career::is_puzzle(&id) => Role::Puzzle,
            Origin::BuiltIn(_) | Origin::Generated(Recipe::Seed(..)) => Role::Plain,
            Origin::Ready(_) | Origin::Given(..) | Origin::File(..) => {
                date_of_copy(level, &id, today).map_or(Role::Plain, Role::Daily)
            }
        };
        Self { id, role }
    }
}

/// A friend's daily level may be of another date than today's here, and is named for it.
fn date_of_copy(level: &Level, id: &LevelId, today: Date) -> Option<Date> {
    let named = level.about.name.as_ref().and_then(|name| name.rsplit(' ').next()?.parse().ok());
    let date = named.unwrap_or(today);
    let is_alike = || LevelId::of(&Recipe::Daily(date).level()) == *id;
    (level.eggs().len() <= MOST_EGGS_IN_A_DAILY && is_alike()).then_some(date)
}
