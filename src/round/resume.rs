//! Resuming a saved run, exactly as it was left.

use std::sync::Arc;

use super::{Event, Round, Run, feel};
use crate::level::Tick;
use crate::rules::{Assist, Assists, Route, RunStats};

impl Round {
    /// What `resume` needs besides the route and the assists.
    pub fn stats(&self) -> RunStats {
        if self.is_rushing() {
            // The route that is saved already holds the moves that are still being shown.
            let mut arrived = self.clone();
            arrived.arrive();
            return arrived.referee.stats(arrived.state);
        }
        self.referee.stats(self.state)
    }

    /// Brings a new round to the end of `route`, which is slow. It gives None if the run would be
    /// over, except on the board, where a run that has reached the top can still go back.
    pub fn resume(mut self, route: Route, assists: Assists, stats: RunStats) -> Option<Self> {
        if route.end().tick() > self.level().last_tick() && self.mode.endless().is_none() {
            return None;
        }
        // Going on egg by egg would change the kind of a run that was steered.
        if route.end().tick() > 0 && !assists.contains(&Assist::EggByEgg) {
            self.set_egg_by_egg(false);
        }
        self.choose_start(route.start().column());
        if route.end().tick() == 0 {
            self.start_afresh(feel::FULL_COUNT);
        } else {
            if self.rules().is_one_try {
                self.play_tick_by_tick(&route);
            } else {
                self.run = Arc::new(Run::along(Arc::clone(&self.solved.level), route));
                self.jump_to(Tick::MAX);
                self.referee.resume(self.state, stats);
            }
            if self.is_over() {
                return None;
            }
            self.reset_steering();
            self.count_in(feel::FULL_COUNT);
        }
        if self.is_over() && !self.rules().is_on_board {
            return None;
        }
        self.assists = assists;
        self.events = vec![Event::Jumped];
        Some(self)
    }

    /// Points, lives and the day's result depend on when each egg was lost.
    fn play_tick_by_tick(&mut self, route: &Route) {
        self.begin(feel::FULL_COUNT);
        while self.state.now() < route.end().tick() && !self.is_over() {
            if let Some(work) = self.work_for_waves() {
                self.add_waves(work());
            }
            self.make_move(route.move_at(self.state.now()), 1);
        }
    }
}
