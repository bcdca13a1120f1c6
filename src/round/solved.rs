//! A level with the solver's answers.

use std::borrow::Cow;
use std::sync::Arc;

use super::Run;
use crate::level::{Level, Score, Sight, Tick};
use crate::rules::{Medal, State};
use crate::solver::{DuelOracle, Oracle, fair};

#[derive(Debug)]
pub struct SolvedLevel {
    pub level: Arc<Level>,
    pub oracle: Oracle,
    pub optimal: Arc<Run>,
    /// The fair player's run, where sight is limited.
    pub fair: Option<Arc<Run>>,
    /// In a duel this gives the best play, and `oracle` only helps the steering.
    pub duel: Option<DuelOracle>,
}

impl SolvedLevel {
    pub fn new(level: Arc<Level>) -> Self {
        let oracle = Oracle::new(&level);
        let played = |route| Arc::new(Run::along(Arc::clone(&level), route));
        let duel = DuelOracle::new(&level);
        let best_route = match &duel {
            Some(duel) => duel.best_route(&level),
            None => oracle.optimal_route(&level),
        };
        let has_fair_run = level.field().sight() != Sight::Full && duel.is_none();
        let fair = if has_fair_run { Some(played(fair::route(&level))) } else { None };
        Self { optimal: played(best_route), fair, duel, oracle, level }
    }

    /// The medal for a run that ends in `state`.
    pub fn medal(&self, state: State) -> Option<Medal> {
        match self.duel {
            Some(_) => Medal::for_lead(state.lead(), self.optimal.state().lead()),
            None => Medal::won(state.score(), self.optimum()),
        }
    }

    pub fn optimum(&self) -> Score {
        self.optimal.state().score()
    }

    /// By how many eggs a run in this state must at least fall short of the optimum.
    pub fn eggs_behind(&self, state: State) -> Score {
        self.optimum() - state.score() - self.oracle.best_after(state.basket())
    }

    /// The same level without what lands after `tick`.
    pub fn up_to(&self, tick: Tick) -> Self {
        Self::new(Arc::new(self.level.up_to(tick)))
    }

    /// `run` with the best moves for the rest of the level.
    pub fn finish(&self, run: &Run) -> Run {
        let mut route = run.route().clone();
        self.oracle.best_catches(route.end()).for_each(|catch| route.go_to(catch));
        route.wait_until(self.level.last_tick());
        Run::along(Arc::clone(&self.level), route)
    }

    /// An oracle that gives nothing away at `now`.
    pub fn oracle_in_sight(&self, now: Tick) -> Cow<'_, Oracle> {
        match self.level.next_sighting(now) {
            None => Cow::Borrowed(&self.oracle),
            Some(_) => Cow::Owned(Oracle::of_visible(self.level.visible_at(now))),
        }
    }

    /// The eggs that `oracle_in_sight` has to solve.
    pub fn unsolved_in_sight(&self, now: Tick) -> usize {
        self.level.next_sighting(now).map_or(0, |_| self.level.visible_at(now).eggs().len())
    }
}
