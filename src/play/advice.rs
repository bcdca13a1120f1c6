//! What the solver may tell a player: only what follows from the eggs in sight.

use std::sync::Arc;

use super::Stage;
use crate::level::{Column, Score, Spot, Tick};
use crate::rules::{Move, Route, State};
use crate::solver::{BestMoves, Oracle};

/// A skip stops this many ticks before the player is needed.
const SKIP_LEAD: Tick = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub moves: BestMoves,
    /// The score so far and all that can still be had in sight.
    pub possible: Score,
}

pub struct Adviser {
    stage: Arc<Stage>,
    /// The tick at which the eggs in sight were last solved, and their solution.
    solved: Option<(Tick, Oracle)>,
}

impl Adviser {
    pub fn new(stage: Arc<Stage>) -> Self {
        Self { stage, solved: None }
    }

    pub fn hint(&mut self, state: State) -> Hint {
        let oracle = self.oracle(state.now());
        let possible = state.score() + oracle.best_after(state.basket());
        Hint { moves: oracle.best_moves(state.basket()), possible }
    }

    /// A best route from `from`, up to its first catch at or after the tick `until`.
    pub fn route(&mut self, from: Spot, until: Tick) -> Route {
        let mut route = Route::new(from);
        for catch in self.oracle(from.tick()).best_catches(from) {
            route.go_to(catch);
            if catch.tick() >= until {
                break;
            }
        }
        route
    }

    /// `place` if no start is better, and otherwise a best one.
    pub fn best_start(&mut self, place: Column) -> Column {
        let oracle = self.oracle(0);
        let is_best = oracle.best_including(Spot::new(0, place)) == oracle.optimum();
        if is_best { place } else { oracle.best_start() }
    }

    /// How long the basket can stand before an egg matters: shortly before it must move or makes
    /// a catch, or else when a new egg comes into sight.
    pub fn idle_ticks(&mut self, state: State) -> Tick {
        let level = Arc::clone(&self.stage.level);
        let (from, oracle) = (state.basket(), self.oracle(state.now()));
        let news = level.next_sighting(state.now()).unwrap_or(level.last_tick()) - state.now();
        let best = oracle.best_after(from);
        if best == 0 {
            return news;
        }
        // A catch lowers what is still to be had, just as a missed chance does.
        let (mut idle, mut too_long) = (0, level.last_tick() - state.now());
        while idle + 1 < too_long {
            let ticks = idle.midpoint(too_long);
            if oracle.best_after(Move::Stay.repeated(level.field(), from, ticks)) == best {
                idle = ticks;
            } else {
                too_long = ticks;
            }
        }
        news.min(idle.saturating_sub(SKIP_LEAD))
    }

    fn oracle(&mut self, now: Tick) -> &Oracle {
        let level = &self.stage.level;
        if level.next_sighting(now).is_none() {
            return &self.stage.oracle;
        }
        let is_current =
            |at: Tick| at <= now && level.next_sighting(at).is_some_and(|next| now < next);
        self.solved.take_if(|(at, _)| !is_current(*at));
        &self.solved.get_or_insert_with(|| (now, Oracle::of_visible(level.visible_at(now)))).1
    }
}
