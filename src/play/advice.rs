//! What the solver may tell a player: only what follows from the eggs in sight.

use std::sync::Arc;

use super::Stage;
use crate::level::{Column, Score, Spot, Tick};
use crate::rules::{Route, State};
use crate::solver::{BestMoves, Oracle};

/// A skip stops this many ticks before the player is needed.
const SKIP_LEAD: Tick = 6;
/// Each sighting is solved afresh, so a skip over very many stops early and keeps the window alive.
const MOST_EGGS_SOLVED_IN_A_SKIP: usize = 200_000;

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

    /// How long the basket can stand before an egg matters: until shortly before it must move or
    /// makes a catch. Each egg is weighed only from the tick at which it comes into sight.
    pub fn idle_ticks(&mut self, state: State) -> Tick {
        let level = Arc::clone(&self.stage.level);
        let (mut now, mut eggs_solved) = (state.now(), 0);
        loop {
            let needed = self.needed_at(Spot::new(now, state.place()));
            let stop =
                needed.map_or(level.last_tick(), |tick| tick.saturating_sub(SKIP_LEAD).max(now));
            match level.next_sighting(now).filter(|&sighting| sighting <= stop) {
                Some(sighting) if eggs_solved < MOST_EGGS_SOLVED_IN_A_SKIP => now = sighting,
                Some(sighting) => return sighting - state.now(),
                None => return stop - state.now(),
            }
            eggs_solved += level.visible_at(now).eggs().len();
        }
    }

    /// The last tick up to which standing at `from` neither catches nor loses an egg in sight.
    fn needed_at(&mut self, from: Spot) -> Option<Tick> {
        let (mut idle, mut too_late) = (from.tick(), self.stage.level.last_tick());
        let oracle = self.oracle(from.tick());
        let best = Some(oracle.best_after(from)).filter(|&best| best > 0)?;
        // A catch lowers what is still to be had, just as a missed chance does.
        while idle + 1 < too_late {
            let tick = idle.midpoint(too_late);
            if oracle.best_after(Spot::new(tick, from.column())) == best {
                idle = tick;
            } else {
                too_late = tick;
            }
        }
        Some(idle)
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
