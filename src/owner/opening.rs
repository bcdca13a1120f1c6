//! Which mode a run of a level is in, by what the store holds.

use jiff::civil::Date;

use crate::catalog::{LevelKind, LoadedLevel, Origin};
use crate::round::{Endless, Knowledge, Mode};
use crate::store::{LevelId, Store};

/// How the player asked for the level to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Play,
    /// From the editor.
    Trial,
}

/// The seed of an endless game that is waiting to go on.
pub fn endless_under_way(store: &Store) -> Option<&str> {
    let games =
        store.unfinished.all().filter_map(|(level, run)| Some((level.endless_seed()?, run)));
    games.max_by_key(|(_, run)| run.seconds).map(|(seed, _)| seed)
}

/// Ends that game, which keeps its high score.
pub fn give_up_endless(store: &mut Store) {
    let Some(level) = endless_under_way(store).map(LevelId::of_endless) else { return };
    let Some(seen) = store.unfinished.run(&level).map(|run| run.revision) else { return };
    store.unfinished.change(move |runs| runs.end(&level, seen));
}

/// Whether the try of that date is waiting to go on.
pub fn try_goes_on(store: &Store, date: Date) -> bool {
    let day = store.progress.day(date).filter(|day| day.is_under_way);
    day.is_some_and(|day| store.unfinished.all().any(|(_, run)| run.revision.run == day.try_id))
}

/// For a new run, or for the `kept` one.
pub(super) fn mode_and_knowledge(
    loaded: &LoadedLevel,
    request: Request,
    kept: Option<u32>,
    store: &Store,
    today: Date,
) -> (Mode, Knowledge) {
    let is_ours = matches!(loaded.origin, Origin::BuiltIn(_) | Origin::Generated(_));
    let mode = match (request, &loaded.identity.kind) {
        (Request::Trial, _) => return (Mode::Trial, Knowledge::WholeLevel),
        (Request::Play, LevelKind::Plain) => Mode::Ordinary,
        (Request::Play, LevelKind::Puzzle(_)) => Mode::Puzzle,
        (Request::Play, LevelKind::Endless(seed)) => {
            Mode::Endless(Box::new(Endless::new(seed.clone(), loaded.level())))
        }
        (Request::Play, &LevelKind::Daily(date)) => match store.progress.day(date) {
            // A pasted level counts for today or, from a later time zone, tomorrow. One opened from
            // the daily page counts even if midnight passes while it loads.
            None if date >= today || is_ours => Mode::Daily(date),
            Some(day) if day.is_under_way && Some(day.try_id) == kept => Mode::Daily(date),
            _ => Mode::Ordinary,
        },
    };
    // Someone's own file is judged by the eggs in sight until they have been through it once.
    let is_known = is_ours
        || loaded.identity.kind != LevelKind::Plain
        || store.progress.record(loaded.id()).is_some();
    (mode, if is_known { Knowledge::WholeLevel } else { Knowledge::EggsInSight })
}

/// Whether `run` passes for a day's try, though another has taken that or it has been ended.
pub(super) fn is_too_late(mode: &Mode, run: u32, store: &Store) -> bool {
    let &Mode::Daily(date) = mode else { return false };
    store.progress.day(date).is_some_and(|day| !day.is_under_way || day.try_id != run)
}
