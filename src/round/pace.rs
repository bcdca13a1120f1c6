//! How time goes in a round: what the player has chosen, and what that comes to.

use super::{Phase, Round, feel, is_long, is_long_and_sparse};
use crate::level::Speed;

/// The player's choice, for any level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tempo {
    Turns,
    /// Of each level's own speed.
    Share(f64),
    Fixed(Speed),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// Time waits for each move.
    Turns,
    /// Time waits for the next egg to be chosen, and hurries to it.
    EggByEgg,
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
        self.pace
    }

    /// Play egg by egg goes on as it is.
    pub fn set_tempo(&mut self, tempo: Tempo) {
        self.tempo = tempo;
        if self.pace != Pace::EggByEgg {
            self.set_pace(self.chosen_pace());
        }
    }

    pub fn set_pace(&mut self, pace: Pace) {
        let was_waiting = std::mem::replace(&mut self.pace, pace).waits();
        if pace.waits() && !was_waiting {
            self.progress = 0.0;
            self.hand_over();
            if !matches!(self.phase, Phase::Choosing | Phase::Over) {
                self.phase = Phase::Running;
            }
        } else if was_waiting && !pace.waits() && self.is_ticking() && !self.is_replaying() {
            self.count_in(feel::FULL_COUNT);
        }
    }

    /// A level of waves grows long, but is never played as a long one.
    pub fn is_long(&self) -> bool {
        is_long(self.level()) && self.mode.waves().is_none()
    }

    pub(super) fn opening_pace(&self) -> Pace {
        match (self.chosen_pace(), self.tempo) {
            (Pace::Steady(_), Tempo::Share(_)) if is_long_and_sparse(self.level()) => {
                Pace::EggByEgg
            }
            (chosen, _) => chosen,
        }
    }

    pub(super) fn switch_egg_by_egg(&mut self) {
        if self.is_long() && !self.is_playing_out() {
            self.arrive();
            let is_on = self.pace == Pace::EggByEgg;
            self.set_pace(if is_on { self.chosen_pace() } else { Pace::EggByEgg });
        }
    }

    /// The speed that the level is meant to have at this point.
    pub(super) fn own_speed(&self) -> Speed {
        self.mode.waves().map_or(self.level().about.speed, |endless| endless.wave().speed)
    }

    fn chosen_pace(&self) -> Pace {
        match self.tempo {
            _ if self.rules().is_always_by_turns => Pace::Turns,
            Tempo::Turns => Pace::Turns,
            Tempo::Share(share) => Pace::Steady(self.own_speed().times(share)),
            Tempo::Fixed(speed) => Pace::Steady(speed),
        }
    }
}
