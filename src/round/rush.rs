//! A rush: moves that are already in the run, shown quickly while the player only watches. It is
//! the basket's way to a chosen egg, or the solver's rest of a run.

use std::sync::Arc;

use super::{Phase, Round, Run, feel};
use crate::level::Tick;
use crate::rules::Assist;

impl Round {
    /// Whether the basket is on its way by itself.
    pub fn is_rushing(&self) -> bool {
        self.steering.is_some() && self.is_replaying()
    }

    /// Whether every move is made, and it only remains to see them.
    pub fn is_playing_out(&self) -> bool {
        self.is_rushing() && self.run.is_over()
    }

    pub fn solver_took_over_at(&self) -> Option<Tick> {
        self.solver_took_over_at
    }

    pub(super) fn leave_to_solver(&mut self, run: Arc<Run>) {
        if self.phase == Phase::Choosing {
            self.referee.judge_start(self.state, &mut self.events);
        }
        self.assists.insert(Assist::Solver);
        self.solver_took_over_at = Some(self.state.now());
        self.run = run;
        self.is_paused = false;
        self.rush(feel::SOLVERS_REST);
    }

    /// Ends a rush at once.
    pub(super) fn arrive(&mut self) {
        if self.is_rushing() {
            self.play_to(Tick::MAX);
        }
    }

    /// Plays the moves that the run has ahead of it in at most `seconds`.
    pub(super) fn rush(&mut self, seconds: f64) {
        let ticks = self.run.state().now() - self.state.now();
        let own_speed = self.level().about.speed.ticks_per_second();
        self.rush_speed = own_speed.max(ticks as f64 / seconds);
        self.phase = Phase::Running;
        self.progress = 0.0;
        self.edits += 1;
        self.finish_if_over();
    }
}
