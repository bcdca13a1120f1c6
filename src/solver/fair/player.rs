//! Decides when to plan. The player learns from each new egg, and plans again as often as its work
//! budget allows.

use super::forecast::Forecast;
use super::plan::Plan;
use crate::level::{Column, Egg, Field, Spot, Start, Tick, Visible};
use crate::solver::Oracle;

/// Work is counted in eggs scanned, never in time, so that the moves are the same everywhere.
/// Until it has done this much the player looks at every sighting. No level for people needs more.
const WORK_BUDGET: usize = 1 << 23;

/// The work of a look that leads to no plan.
const WORK_PER_LOOK: usize = 64;

/// With the budget spent, it rests between looks so as to do about this much work for an egg.
const WORK_PER_EGG: u64 = 24;

/// However costly its plans are, it looks this many times while an egg falls.
const LOOKS_PER_FALL: Tick = 6;

/// Eggs so high that the field could first be crossed this many times hardly bear on the next move.
const CROSSINGS: Tick = 4;

/// When the player wants to look again.
#[derive(Clone, Copy, Debug)]
pub enum NextLook {
    At(Tick),
    /// Once another egg is in sight, but not before this tick.
    OnSighting(Tick),
}

#[derive(Debug)]
pub struct Player {
    sight: Tick,
    /// The ticks between looks once the budget is spent.
    rest: Tick,
    longest_rest: Tick,
    budget: usize,
    forecast: Forecast,
    plan: Plan,
    /// Whether the plan holds for as long as no new egg comes within reach.
    plan_lasts: bool,
    /// Eggs that land before this tick have been seen.
    first_unseen: Tick,
}

impl Player {
    pub fn new(field: Field, sight: Tick) -> Self {
        let spare_sight = sight.saturating_sub(CROSSINGS * Tick::from(field.width()));
        Self {
            sight,
            rest: 0,
            longest_rest: (sight / LOOKS_PER_FALL).max(spare_sight * 3 / 4),
            budget: WORK_BUDGET,
            forecast: Forecast::new(field, sight),
            plan: Plan::default(),
            plan_lasts: false,
            first_unseen: 0,
        }
    }

    /// A start that keeps the best visible catch, as near home as a binary search finds.
    pub fn start(&mut self, visible: Visible<'_>) -> Column {
        let field = visible.field();
        if field.start() != Start::Free || easy_until(visible).is_some() {
            return field.usual_start();
        }
        self.learn(visible, field.usual_start());
        let oracle = Oracle::of_visible(visible);
        let optimum = oracle.optimum();
        let is_best = |place| oracle.best_including(Spot::new(0, place)) == optimum;
        let mut good = oracle.best_start();
        let mut bad = self.forecast.home();
        if is_best(bad) {
            return bad;
        }
        while good.abs_diff(bad) > 1 {
            let between = good.midpoint(bad);
            if is_best(between) {
                good = between;
            } else {
                bad = between;
            }
        }
        good
    }

    /// Learns from the eggs in sight of the basket `at`, and plans again if they call for it.
    pub fn look(&mut self, visible: Visible<'_>, at: Spot) -> NextLook {
        let fresh = self.learn(visible, at.column());
        // Putting the plan off costs nothing, and by then more is in sight.
        if let Some(tick) = easy_until(visible) {
            self.plan.clear();
            self.plan_lasts = false;
            return NextLook::At(tick);
        }
        self.budget = self.budget.saturating_sub(WORK_PER_LOOK);
        if !self.plan_lasts || fresh.iter().any(|&egg| visible.field().can_catch(at, egg)) {
            let work = self.plan.make(visible, at, self.first_unseen, &self.forecast);
            self.budget = self.budget.saturating_sub(work);
            let work_per_egg = (work / visible.eggs().len().max(1)) as u64;
            self.rest = (self.sight * work_per_egg / WORK_PER_EGG).min(self.longest_rest);
            self.plan_lasts = !self.plan.is_one_move();
        }
        if !self.plan_lasts {
            NextLook::At(at.tick() + 1)
        } else if self.budget == 0 {
            NextLook::OnSighting(at.tick() + self.rest)
        } else {
            NextLook::OnSighting(at.tick())
        }
    }

    /// Where to head from `at`, and until when to wait there.
    pub fn next_stop(&mut self, at: Spot) -> Spot {
        self.plan.next_stop(at, at.tick() + self.sight + 1, &self.forecast)
    }

    /// Learns from the eggs that are new since the last look, and returns them.
    fn learn<'a>(&mut self, visible: Visible<'a>, place: Column) -> &'a [Egg] {
        let eggs = visible.eggs();
        let known = eggs.iter().rposition(|egg| egg.tick() < self.first_unseen);
        let fresh = &eggs[known.map_or(0, |last| last + 1)..];
        self.first_unseen = visible.now() + self.sight + 1;
        self.forecast.learn(fresh, place);
        fresh
    }
}

/// A later tick up to which every egg in sight can be reached from anywhere, if there is one.
fn easy_until(visible: Visible<'_>) -> Option<Tick> {
    let tick = visible.eggs().first()?.tick().checked_sub(visible.field().width().into())?;
    (tick > visible.now()).then_some(tick)
}
