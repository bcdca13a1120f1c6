//! A rush: moves that are already made, played quickly. It is the way to an egg, or the solver's
//! rest of a run.

use std::sync::Arc;

use super::{Phase, Round, Run, feel};
use crate::level::Tick;
use crate::rules::Assist;

impl Round {
    pub(super) fn leave_to_solver(&mut self, run: Arc<Run>) {
        if self.phase == Phase::Choosing {
            self.referee.open(self.state, &mut self.events);
        }
        self.help(Assist::Solver);
        (self.run, self.is_paused) = (run, false);
        self.rush(feel::SOLVERS_REST);
    }

    /// Whether the basket is on its way by itself.
    pub fn is_rushing(&self) -> bool {
        self.steering.is_some() && self.is_replaying()
    }

    /// Whether every move is made, and it only remains to see them.
    pub fn is_playing_out(&self) -> bool {
        self.is_rushing() && self.run.is_over()
    }

    pub(super) fn arrive(&mut self) {
        if self.is_rushing() {
            self.play_to(Tick::MAX);
        }
    }

    /// The tick that undo goes back to: where the last rush began, if that is what ended here.
    pub(super) fn tick_to_undo(&mut self) -> Option<Tick> {
        let now = self.state.now();
        let rush = self.rushes.pop_if(|ticks| now <= ticks.end);
        rush.map(|ticks| ticks.start).or(now.checked_sub(1))
    }

    /// Plays what the run has ahead of it in at most `seconds`.
    pub(super) fn rush(&mut self, seconds: f64) {
        let ticks = self.state.now()..self.run.state().now();
        let own_speed = self.level().about.speed.ticks_per_second();
        self.rush_speed = own_speed.max((ticks.end - ticks.start) as f64 / seconds);
        (self.phase, self.progress) = (Phase::Running, 0.0);
        self.rushes.push(ticks);
        self.finish_if_over();
    }
}
