//! When to think: learns from each sighting, and plans afresh as often as it can afford.

use super::forecast::Forecast;
use super::plan::Plan;
use crate::level::{Column, Egg, Field, Spot, Tick, Visible};
use crate::solver::Oracle;

/// Work is counted in eggs scanned, never in time, so that the moves are the same everywhere.
/// This much is free, which is more than any level of a size for people needs.
const ALLOWANCE: i64 = 1 << 23;

/// The work that each egg seen adds to the allowance.
const WORK_PER_EGG: i64 = 32;

/// Even with no allowance left, the player plans this many times while an egg falls.
const PLANS_PER_FALL: Tick = 6;

/// Routes have forgotten where they end after crossing the field this many times.
const CROSSINGS: Tick = 4;

#[derive(Debug)]
pub struct Player {
    sight: Tick,
    /// How long a plan may be followed without taking in new eggs.
    patience: Tick,
    forecast: Forecast,
    plan: Plan,
    planned_at: Tick,
    outlook: Outlook,
    allowance: i64,
    /// Eggs that land before this tick have been seen.
    first_unseen: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outlook {
    /// The plan takes in every egg in sight.
    Current,
    /// An egg within reach has come into sight since the plan was made.
    Stale,
    /// Until this tick every egg is so high that it can be reached from anywhere.
    EasyUntil(Tick),
}

impl Player {
    pub fn new(field: Field, sight: Tick) -> Self {
        let spare_sight = sight.saturating_sub(CROSSINGS * Tick::from(field.width()));
        Self {
            sight,
            patience: (sight / PLANS_PER_FALL).max(spare_sight * 3 / 4).max(1),
            forecast: Forecast::new(field, sight),
            plan: Plan::default(),
            planned_at: 0,
            outlook: Outlook::Current,
            allowance: ALLOWANCE,
            first_unseen: 0,
        }
    }

    /// The tick at which to `look` again if no egg comes into sight before.
    pub fn next_look(&self) -> Tick {
        match self.outlook {
            Outlook::Current => Tick::MAX,
            Outlook::Stale => self.planned_at + self.patience,
            Outlook::EasyUntil(tick) => tick,
        }
    }

    /// Takes in what is in sight from the basket `at`.
    pub fn look(&mut self, visible: Visible<'_>, at: Spot) {
        let (eggs, field) = (visible.eggs(), visible.field());
        let fresh = eggs.iter().rev().take_while(|egg| egg.tick() >= self.first_unseen).count();
        let fresh = &eggs[eggs.len() - fresh..];
        self.first_unseen = visible.now() + self.sight + 1;
        self.allowance += WORK_PER_EGG * fresh.len() as i64;
        self.forecast.learn(fresh, at.column());

        if self.outlook == Outlook::Current && fresh.iter().any(|&egg| is_near(field, at, egg)) {
            self.outlook = Outlook::Stale;
        }
        let affordable = self.outlook == Outlook::Stale && self.allowance > 0;
        if affordable || visible.now() >= self.next_look() {
            self.think(visible, at);
        }
    }

    /// Where to head from `at`, and until when to wait there.
    pub fn next_stop(&mut self, at: Spot) -> Spot {
        self.plan.next_stop(at, at.tick() + self.sight + 1, &self.forecast)
    }

    fn think(&mut self, visible: Visible<'_>, at: Spot) {
        self.plan.clear();
        self.planned_at = visible.now();
        // Putting the plan off costs nothing, and by then more is in sight.
        if let Some(tick) = easy_until(visible) {
            self.outlook = Outlook::EasyUntil(tick);
        } else {
            self.outlook = Outlook::Current;
            self.allowance = self.allowance.max(0) - self.plan.make(visible, at) as i64;
        }
    }
}

/// A start that keeps the best visible catch, as near the usual one as halving finds.
pub fn start(visible: Visible<'_>) -> Column {
    let field = visible.field();
    let usual = field.usual_start();
    if field.starts().eq([usual]) || easy_until(visible).is_some() {
        return usual;
    }
    let oracle = Oracle::of_visible(visible);
    let (optimum, mut good, mut bad) = (oracle.optimum(), oracle.best_start(), usual);
    while good.abs_diff(bad) > 1 {
        let between = good.midpoint(bad);
        if oracle.best_including(Spot::new(0, between)) == optimum {
            good = between;
        } else {
            bad = between;
        }
    }
    good
}

/// A later tick up to which no move can lose an egg that is in sight, if there is one.
fn easy_until(visible: Visible<'_>) -> Option<Tick> {
    let tick = visible.eggs().first()?.tick().checked_sub(visible.field().width().into())?;
    (tick > visible.now()).then_some(tick)
}

fn is_near(field: Field, at: Spot, egg: Egg) -> bool {
    field.places_under(egg.column()).any(|place| at.reaches(Spot::new(egg.tick(), place)))
}
