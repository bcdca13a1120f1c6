//! Going on with a run that was left unfinished.

use std::sync::Arc;

use super::{Event, Pace, Round, Run, feel};
use crate::level::Tick;
use crate::rules::{Assist, Assists, Route, Standing};

impl Round {
    /// What `take_up` needs beside the route and the assists.
    pub fn standing(&self) -> Standing {
        Standing { lost: self.referee.lost(), streak: self.referee.streak(self.state) }
    }

    /// Brings a new round to the end of `route`, which is slow. None if the run would be over.
    pub fn take_up(mut self, route: Route, assists: Assists, standing: Standing) -> Option<Self> {
        if self.rules().stake.needs_every_tick() {
            self.play_again(&route);
        } else if route.end().tick() < self.level().last_tick() {
            self.run = Arc::new(Run::along(Arc::clone(&self.solved.level), route));
            self.jump_to(Tick::MAX);
            self.referee.take_up(self.state, standing);
        } else {
            return None;
        }
        // Going on egg by egg would change the kind of a run that was steered.
        if self.pace == Pace::EggByEgg && !assists.contains(&Assist::EggByEgg) {
            self.switch_egg_by_egg();
        }
        (!self.is_over()).then(|| {
            (self.assists, self.events) = (assists, vec![Event::Jumped]);
            self.hand_over();
            self.count_in(feel::FULL_COUNT);
            self
        })
    }

    fn play_again(&mut self, route: &Route) {
        self.choose_start(route.start().column());
        self.begin(feel::FULL_COUNT);
        while self.state.now() < route.end().tick() && !self.is_over() {
            if let Some(work) = self.work_for_waves() {
                self.add_waves(work());
            }
            self.make(route.move_at(self.state.now()), 1);
        }
    }
}
