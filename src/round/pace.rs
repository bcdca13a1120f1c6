//! How time goes in a round.

use super::{Phase, Round, feel, is_long};
use crate::level::Speed;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// Time waits for each move.
    Turns,
    /// Time waits for the next egg to be chosen, and then hurries to it.
    EggByEgg,
    /// Real time, at the level's own speed times this.
    Scaled(f64),
    /// Real time, whatever the level's own speed is.
    Steady(Speed),
    /// Steady near each catch of a recorded run, and ever faster between them.
    Hurried(Speed),
}

impl Pace {
    /// Whether time waits for the player.
    pub fn waits(self) -> bool {
        matches!(self, Self::Turns | Self::EggByEgg)
    }
}

impl Round {
    pub fn pace(&self) -> Pace {
        if self.rules().is_on_board {
            Pace::Turns
        } else if self.is_egg_by_egg {
            Pace::EggByEgg
        } else {
            self.chosen_pace
        }
    }

    /// Play egg by egg goes on as it is, and gets this pace when it is switched off.
    pub fn set_pace(&mut self, pace: Pace) {
        let was_waiting = self.pace().waits();
        self.chosen_pace = pace;
        self.follow_change_of_pace(was_waiting);
    }

    pub fn set_egg_by_egg(&mut self, is_on: bool) {
        let was_waiting = self.pace().waits();
        self.is_egg_by_egg = is_on;
        self.follow_change_of_pace(was_waiting);
    }

    /// An endless game's level grows long, but is never played as a long one.
    pub fn is_long(&self) -> bool {
        is_long(self.level()) && self.mode.endless().is_none()
    }

    pub(super) fn switch_egg_by_egg(&mut self) {
        if self.is_long() && !self.is_playing_out() {
            self.arrive();
            self.set_egg_by_egg(!self.is_egg_by_egg);
        }
    }

    /// The speed that the level is meant to have at this point.
    pub(super) fn own_speed(&self) -> Speed {
        self.mode.endless().map_or(self.level().about.speed, |endless| endless.wave().speed)
    }

    /// The speed at which eggs fall, before any hurrying. It is None where time waits.
    pub(super) fn steady_speed(&self) -> Option<Speed> {
        match self.pace() {
            Pace::Turns | Pace::EggByEgg => None,
            Pace::Scaled(factor) => Some(self.own_speed().times(factor)),
            Pace::Steady(speed) | Pace::Hurried(speed) => Some(speed),
        }
    }

    fn follow_change_of_pace(&mut self, was_waiting: bool) {
        let waits = self.pace().waits();
        if waits && !was_waiting {
            self.progress = 0.0;
            self.reset_steering();
            if !matches!(self.phase, Phase::Choosing | Phase::Over) {
                self.phase = Phase::Running;
            }
        } else if was_waiting && !waits && self.is_ticking() && !self.is_replaying() {
            self.count_in(feel::FULL_COUNT);
        }
    }
}
