//! Help belongs to the level, whichever screen gave it. It marks the level's run in progress and,
//! where the mode says so, every run for the rest of the day.

use jiff::civil::Date;

use crate::catalog::{Identity, LevelKind, LoadedLevel, MadePuzzle};
use crate::round::{HelpLasts, Mode, Rules};
use crate::rules::{Assist, Medal, RunKind};
use crate::store::{Progress, Record, Store};

/// What is still unassisted, and would not be after a look at the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmarked {
    #[error("Your unfinished run of this level")]
    Run,
    #[error("Solving this puzzle today")]
    Puzzle,
    #[error("Your try at this daily level")]
    DaysTry,
}

/// Notes that a level's solution is on the screen.
pub fn note_solution_shown(store: &mut Store, level: &Identity, today: Date) {
    let (id, assist) = (level.id.clone(), Assist::Solution);
    if store.unfinished.run(&id).is_some_and(|run| !run.assists.contains(&assist)) {
        store.unfinished.change(move |runs| runs.mark(&id, assist));
    }
    remember(store, level, assist, today);
}

pub fn unmarked(store: &Store, level: &Identity, today: Date) -> Option<Unmarked> {
    let (progress, run) = (&store.progress, store.unfinished.run(&level.id));
    let is_help = |assist: &Assist| (rules_of(level).kind_with)(*assist) == RunKind::Assisted;
    let is_marked = run.is_some_and(|run| run.assists.iter().any(is_help))
        || last_day(level, progress, today)
            .is_some_and(|until| !progress.help(&level.id, until).is_empty());
    let solved = progress.record(&level.id).and_then(Record::solved);
    match level.kind {
        _ if is_marked => None,
        LevelKind::Puzzle(Some(MadePuzzle::OfTheDay(date)))
            if takes_routes(date, progress, today) =>
        {
            Some(Unmarked::Puzzle)
        }
        LevelKind::Puzzle(_) if solved.is_none_or(|kind| kind == RunKind::Assisted) => {
            Some(Unmarked::Puzzle)
        }
        LevelKind::Daily(_) if last_day(level, progress, today).is_some() => {
            Some(Unmarked::DaysTry)
        }
        _ => run.map(|_| Unmarked::Run),
    }
}

/// Whether following the run that came with the level would win a medal that the player has not
/// won alone. It may well be the solver's.
pub fn ghost_is_help(loaded: &LoadedLevel, progress: &Progress) -> bool {
    let own = progress.record(loaded.id()).and_then(|record| record.highest_unhelped()?.medal);
    let optimum = loaded.solved.optimum();
    loaded.run.as_ref().is_some_and(|run| Medal::won(run.state().score(), optimum) > own)
}

/// Keeps help that outlasts a run.
pub(super) fn remember(store: &mut Store, level: &Identity, assist: Assist, today: Date) {
    let Some(until) = last_day(level, &store.progress, today) else { return };
    if store.progress.help(&level.id, until).contains(&assist) {
        return;
    }
    let level = level.clone();
    store.progress.change(move |progress| {
        progress.forget_help_before(today);
        progress.add_help(&level.id, assist, until);
        if let LevelKind::Daily(date) = level.kind {
            progress.mark_day(date, RunKind::Assisted);
        }
    });
}

/// Until when help that is given today marks new runs, if it does at all.
fn last_day(level: &Identity, progress: &Progress, today: Date) -> Option<Date> {
    match level.kind {
        _ if rules_of(level).help_lasts == HelpLasts::ForTheRun => None,
        LevelKind::Daily(date) => {
            let is_open = progress.day(date).map_or(date >= today, |day| day.is_under_way);
            is_open.then_some(date.max(today))
        }
        LevelKind::Puzzle(Some(MadePuzzle::OfTheDay(date))) => Some(date.max(today)),
        _ => Some(today),
    }
}

fn takes_routes(date: Date, progress: &Progress, today: Date) -> bool {
    date >= today && progress.puzzle_day(date).is_none_or(|day| day.routes_left() > 0)
}

fn rules_of(level: &Identity) -> Rules {
    match level.kind {
        LevelKind::Plain | LevelKind::Endless(_) => Mode::Ordinary.rules(),
        LevelKind::Puzzle(_) => Mode::Puzzle.rules(),
        LevelKind::Daily(date) => Mode::Daily(date).rules(),
    }
}
