//! A route through a level, which can quickly give the state at any of its ticks.

use std::sync::Arc;

use crate::level::{Column, Level, Tick};
use crate::rules::{self, Move, Route, State};

/// Finding a state replays about this many eggs at most.
const EGGS_BETWEEN_CHECKPOINTS: usize = 256;

#[derive(Clone, Debug)]
pub struct Run {
    level: Arc<Level>,
    route: Route,
    /// In order, beginning with tick 0.
    checkpoints: Vec<State>,
    state: State,
}

impl Run {
    pub fn new(level: Arc<Level>, start: Column) -> Self {
        let state = State::start(&level, start);
        Self { level, route: Route::new(state.basket()), checkpoints: vec![state], state }
    }

    /// Plays a route that begins at tick 0.
    pub fn along(level: Arc<Level>, route: Route) -> Self {
        let mut run = Self::new(level, route.start().column());
        run.route = route;
        run.catch_up();
        run
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    /// The state at the end of the route so far.
    pub fn state(&self) -> State {
        self.state
    }

    pub fn is_over(&self) -> bool {
        self.state.is_over(&self.level)
    }

    /// Makes one move for a number of ticks, or until the level ends.
    pub fn repeat(&mut self, step: Move, ticks: Tick) {
        let ticks = ticks.min(self.level.last_tick() - self.state.now());
        if self.level.is_duel() {
            let mut state = self.state;
            for _ in 0..ticks {
                state = self.route.play(&self.level, state, step);
            }
        } else {
            self.route.go_to(step.repeated(self.level.field(), self.state.basket(), ticks));
        }
        self.catch_up();
    }

    /// Undoes everything after `tick`.
    pub fn rewind_to(&mut self, tick: Tick) {
        self.state = self.state_at(tick);
        self.route.truncate(tick);
        self.checkpoints.truncate(self.checkpoints.partition_point(|state| state.now() <= tick));
    }

    pub fn state_at(&self, tick: Tick) -> State {
        let from = self.last_checkpoint(|state| state.now() <= tick);
        rules::follow(&self.level, &self.route, from, tick.min(self.state.now()))
    }

    /// The first tick after `state` in which this run catches an egg.
    pub fn next_catch(&self, state: State) -> Option<Tick> {
        let from = self.last_checkpoint(|earlier| earlier.score() <= state.score());
        let mut landings = rules::landings(&self.level, &self.route, from, self.state.now());
        landings.find(|later| later.score() > state.score()).map(State::now)
    }

    /// The last tick, up to `tick`, in which this run catches an egg.
    pub fn last_catch_by(&self, tick: Tick) -> Option<Tick> {
        let score = self.state_at(tick).score();
        let from = self.last_checkpoint(|earlier| earlier.score() < score);
        let mut landings = rules::landings(&self.level, &self.route, from, tick);
        landings.find(|later| later.score() == score && from.score() < score).map(State::now)
    }

    fn last_checkpoint(&self, is_early_enough: impl FnMut(&State) -> bool) -> State {
        self.checkpoints[self.checkpoints.partition_point(is_early_enough).saturating_sub(1)]
    }

    fn catch_up(&mut self) {
        let falling = |state: State| state.falling(&self.level).len();
        let mut falling_at_checkpoint = falling(self.checkpoints[self.checkpoints.len() - 1]);
        for state in rules::landings(&self.level, &self.route, self.state, self.route.end().tick())
        {
            if falling_at_checkpoint - falling(state) >= EGGS_BETWEEN_CHECKPOINTS {
                falling_at_checkpoint = falling(state);
                self.checkpoints.push(state);
            }
            self.state = state;
        }
    }
}
