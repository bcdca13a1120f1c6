//! Finds each decision of a run that lowered the best score still possible.

use super::Oracle;
use crate::level::{Level, Score, Sight, Spot, Tick};
use crate::rules::{self, Move, Route, State};

/// A decision that cost eggs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The tick that the move led to. At 0 the decision was the choice of start.
    pub tick: Tick,
    pub eggs: Score,
    pub blame: Blame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The eggs in sight pointed to something better.
    Mistake,
    /// Only eggs out of sight made it worse.
    BadLuck,
}

/// The losses along a route from tick 0, in order. For a whole run they add up to the optimum
/// less the score.
pub fn review(level: &Level, oracle: &Oracle, route: &Route) -> Vec<Loss> {
    let mut reviewer = Reviewer { level, oracle, route, losses: Vec::new() };
    let mut state = State::start(level, route.start().column());
    reviewer.record(0, oracle.optimum() - oracle.best_including(route.start()));

    let mut to_be_had = oracle.best_after(state.basket());
    for next in rules::landings(level, route, state, route.end().tick()) {
        let on_arrival = oracle.best_including(next.basket());
        reviewer.search((state.now(), to_be_had), (next.now(), on_arrival));
        to_be_had = on_arrival - (next.score() - state.score());
        state = next;
    }
    reviewer.losses
}

struct Reviewer<'a> {
    level: &'a Level,
    oracle: &'a Oracle,
    route: &'a Route,
    losses: Vec<Loss>,
}

impl Reviewer<'_> {
    /// Bisects a stretch with no landing inside it, given the eggs to be had at each end.
    /// That number only falls, so equal ends clear everything between them.
    fn search(&mut self, early: (Tick, Score), late: (Tick, Score)) {
        if early.1 == late.1 || early.0 + 1 == late.0 {
            return self.record(late.0, early.1 - late.1);
        }
        let tick = early.0.midpoint(late.0);
        let middle = (tick, self.oracle.best_including(self.route.spot_at(tick)));
        self.search(early, middle);
        self.search(middle, late);
    }

    fn record(&mut self, tick: Tick, eggs: Score) {
        if eggs > 0 {
            let blame = if self.was_foreseeable(tick) { Blame::Mistake } else { Blame::BadLuck };
            self.losses.push(Loss { tick, eggs, blame });
        }
    }

    /// Whether a choice that looked better at the time really was better.
    fn was_foreseeable(&self, tick: Tick) -> bool {
        let field = self.level.field();
        if field.sight() == Sight::Full {
            return true;
        }
        let seen = Oracle::of_visible(self.level.visible_at(tick.saturating_sub(1)));
        let chosen = self.route.spot_at(tick);
        let beats_chosen = |other: Spot| {
            [&seen, self.oracle]
                .iter()
                .all(|oracle| oracle.best_including(other) > oracle.best_including(chosen))
        };
        match tick.checked_sub(1) {
            None => beats_chosen(Spot::new(0, seen.best_start())),
            Some(before) => {
                let from = self.route.spot_at(before);
                Move::ALL.into_iter().any(|step| beats_chosen(step.repeated(field, from, 1)))
            }
        }
    }
}
