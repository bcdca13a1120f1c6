//! Which mode a run is played in. That follows from the level, from what it was opened for, and
//! from what the player has done on its day.

use jiff::civil::Date;

use crate::catalog::{LevelKind, LoadedLevel, MadePuzzle, Origin};
use crate::round::{Endless, Knowledge, Mode};
use crate::ui::{Context, Purpose};

/// `resumed` is the id of the saved run that is being resumed, if it is not a new one.
pub fn mode(
    loaded: &LoadedLevel,
    purpose: Purpose,
    resumed: Option<u32>,
    context: &Context,
) -> Mode {
    let progress = &context.store.progress;
    // A daily counts for today or, from a friend in a later time zone, tomorrow.
    let still_counts = |date: Date| date >= context.today();
    match &loaded.identity.kind {
        LevelKind::Puzzle(_) if purpose == Purpose::TestPlay => Mode::TestPuzzle,
        _ if purpose == Purpose::TestPlay => Mode::TestPlay,
        LevelKind::Plain if purpose == Purpose::Board => Mode::Board,
        LevelKind::Plain => Mode::Ordinary,
        &LevelKind::Puzzle(Some(MadePuzzle::OfTheDay(date))) if still_counts(date) => {
            Mode::DailyPuzzle(date, progress.puzzle_day(date).cloned().unwrap_or_default())
        }
        LevelKind::Puzzle(_) => Mode::Puzzle,
        &LevelKind::Daily(date) => match progress.day(date) {
            None if still_counts(date) => Mode::Daily(date),
            Some(day) if day.is_under_way && Some(day.try_id) == resumed => Mode::Daily(date),
            _ => Mode::Ordinary,
        },
        LevelKind::Endless(seed) => {
            Mode::Endless(Box::new(Endless::new(seed.clone(), loaded.level())))
        }
    }
}

/// Someone's own file is judged only by the eggs in sight, until they have been through it once.
pub fn knowledge(loaded: &LoadedLevel, mode: &Mode, context: &Context) -> Knowledge {
    let is_own_file = matches!(mode, Mode::Ordinary)
        && loaded.identity.kind == LevelKind::Plain
        && !matches!(loaded.origin, Origin::BuiltIn(_) | Origin::Generated(_));
    if is_own_file && context.store.progress.record(loaded.id()).is_none() {
        Knowledge::EggsInSight
    } else {
        Knowledge::WholeLevel
    }
}
