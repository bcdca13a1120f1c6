//! Tells a mistake from bad luck, by solving the eggs that were in sight.
//!
//! Solving them afresh for every loss would be quadratic, so the work has a budget. When that
//! runs out, the last solution is used again. It lacks only the farthest eggs in sight.

use crate::level::{Level, Spot, Tick};
use crate::rules::{Move, Route};
use crate::solver::Oracle;

/// How many eggs any review may solve in all. On a level of up to 1,024 eggs it never runs out.
const INITIAL_BUDGET: usize = 1 << 20;
/// Each egg that comes into sight lets this many more be solved. The solution in use is therefore
/// never missing more than an eighth of the eggs in sight.
const BUDGET_PER_EGG: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The eggs in sight pointed to something better.
    Mistake,
    /// Only eggs out of sight made it worse.
    BadLuck,
}

pub(super) struct Judge<'a> {
    level: &'a Level,
    oracle: &'a Oracle,
    route: &'a Route,
    /// How many eggs had come into sight at the last solving, and its solution.
    solved: Option<(usize, Oracle)>,
    eggs_solved: usize,
}

impl<'a> Judge<'a> {
    pub fn new(level: &'a Level, oracle: &'a Oracle, route: &'a Route) -> Self {
        Self { level, oracle, route, solved: None, eggs_solved: 0 }
    }

    /// A loss is a mistake if a choice that looked better at the time really was better.
    /// Losses must come in order.
    pub fn blame(&mut self, tick: Tick) -> Blame {
        let field = self.level.field();
        let oracle = self.oracle;
        let route = self.route;
        let Some(seen) = self.partial_view(tick.saturating_sub(1)) else { return Blame::Mistake };
        let chosen = route.spot_at(tick);
        let beats_chosen = |other: Spot| {
            other != chosen
                && [seen, oracle]
                    .iter()
                    .all(|oracle| oracle.best_including(other) > oracle.best_including(chosen))
        };
        let was_foreseeable = match tick.checked_sub(1).map(|before| route.spot_at(before)) {
            None => beats_chosen(Spot::new(0, seen.best_start())),
            Some(from) => Move::ALL.iter().any(|step| beats_chosen(step.repeated(field, from, 1))),
        };
        if was_foreseeable { Blame::Mistake } else { Blame::BadLuck }
    }

    /// The solution of the eggs in sight at `now`, unless every egg has been seen.
    fn partial_view(&mut self, now: Tick) -> Option<&Oracle> {
        let level = self.level;
        let sighted = level.eggs_landing(0..=level.last_in_sight(now)).len();
        if sighted == level.eggs().len() {
            return None;
        }
        let visible = level.visible_at(now);
        let total = self.eggs_solved + visible.eggs().len();
        let can_afford = total <= INITIAL_BUDGET + BUDGET_PER_EGG * sighted;
        let is_out_of_date = self.solved.as_ref().is_some_and(|(known, _)| *known < sighted);
        if is_out_of_date && can_afford {
            self.solved = None;
        }
        let (_, seen) = self.solved.get_or_insert_with(|| {
            self.eggs_solved = total;
            (sighted, Oracle::of_visible(visible))
        });
        Some(seen)
    }
}
