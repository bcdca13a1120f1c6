//! What the solver makes of the level being edited, worked out again after each change.

use std::sync::Arc;

use super::freed_later::FreedLater;
use super::sheet::{Sheet, Version, can_be_saved};
use crate::host::{Jobs, Latest, Task};
use crate::level::Tick;
use crate::rules::Route;
use crate::solver::Oracle;
use crate::solver::rating::{Rating, TooLargeToCheck, first_guess};

/// Up to these, the figures change in the same frame as the level.
const MOST_EGGS_AT_ONCE: usize = 1000;
const MOST_CELLS_AT_ONCE: u64 = 4000;
/// Figures that lag by less are shown as if they were fresh, so that they do not flicker.
const UNNOTICED_SECONDS: f64 = 0.5;

/// All of one version, so that the figures agree with each other.
pub struct Analysis {
    pub eggs: usize,
    pub last_egg: Tick,
    pub can_be_saved: bool,
    pub route: FreedLater<Route>,
    pub rating: Rating,
    pub first_guess: Result<Option<Tick>, TooLargeToCheck>,
}

pub struct Analyst {
    latest: Latest<Version, Option<Analysis>>,
    seconds_since_news: f64,
    is_behind: bool,
}

impl Analyst {
    pub fn new() -> Self {
        Self { latest: Latest::new("Solving the level"), seconds_since_news: 0.0, is_behind: true }
    }

    /// Possibly of an earlier version.
    pub fn latest(&self) -> Option<&Analysis> {
        self.latest.answer()?.1.as_ref()
    }

    /// Whether the latest figures have been out of date for long enough to mislead.
    pub fn is_stale(&self) -> bool {
        self.seconds_since_news > UNNOTICED_SECONDS
    }

    pub fn follow(&mut self, sheet: &Arc<Sheet>, seconds: f64, jobs: &Jobs) {
        let version = sheet.version();
        let head = sheet.head();
        let answered = |latest: &Latest<Version, _>| latest.answer().map(|(it, _)| it.clone());
        let before = answered(&self.latest);
        let cells = head.last_tick().saturating_mul(head.field().width().into());
        if sheet.egg_count() <= MOST_EGGS_AT_ONCE && cells <= MOST_CELLS_AT_ONCE {
            self.latest.ask_now(version.clone(), || analyse(sheet, jobs, || false));
        } else {
            let sheet = Arc::clone(sheet);
            let for_job = jobs.clone();
            let work = move |task: &Task| analyse(&sheet, &for_job, || task.is_cancelled());
            self.latest.ask(version.clone(), jobs, work);
        }
        let now = answered(&self.latest);
        let was_behind = std::mem::replace(&mut self.is_behind, now != Some(version));
        let has_kept_up = !self.is_behind || (now != before && !self.is_stale());
        self.seconds_since_news =
            if has_kept_up || !was_behind { 0.0 } else { self.seconds_since_news + seconds };
    }
}

/// None if it is cancelled on the way.
fn analyse(sheet: &Sheet, jobs: &Jobs, is_cancelled: impl Fn() -> bool) -> Option<Analysis> {
    let whole = sheet.level();
    let level = || (!is_cancelled()).then_some(&*whole);
    let eggs = whole.eggs();
    let route = Oracle::new(level()?).optimal_route(&whole);
    Some(Analysis {
        eggs: eggs.len(),
        last_egg: eggs.last().map_or(0, |egg| egg.tick()),
        can_be_saved: can_be_saved(level()?),
        route: FreedLater::new(route, eggs.len(), jobs),
        rating: Rating::of(level()?),
        first_guess: first_guess(level()?),
    })
}
