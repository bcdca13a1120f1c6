//! Guides a newcomer: through the keys on the first level, and through the first fork on the second.
//! Time stops for a move that must be made, so nobody can fail the lesson or be scolded for it.

use crate::canvas::Ink;
use crate::catalog::{LoadedLevel, journey};
use crate::level::{Spot, Tick};
use crate::round::{Pace, Phase, Round};
use crate::rules::Move;
use crate::scene::Remark;
use crate::ui::widgets::words::move_name;
use crate::ui::{Context, Device, Input, Intent};

/// Time stops for a key that has never been tried when a catch leaves only this many ticks to spare.
const SPARE_TICKS_FOR_A_NEW_KEY: Tick = 3;
const SPARE_TICKS_AT_THE_FORK: Tick = 1;

pub enum Coach {
    Keys { untried: Vec<Move> },
    FirstFork,
}

impl Coach {
    pub fn for_newcomer(loaded: &LoadedLevel, context: &Context) -> Option<Self> {
        let stop = journey::stop_of(loaded.id())?;
        let progress = &context.store.progress;
        match stop.place {
            0 if progress.record(&stop.id).is_none() => {
                Some(Self::Keys { untried: vec![Move::Left, Move::Right] })
            }
            1 if !stop.is_passed(progress) => Some(Self::FirstFork),
            _ => None,
        }
    }

    pub fn notice(&mut self, input: Input, round: &Round) {
        let Self::Keys { untried } = self else { return };
        match input {
            Input::Press(Intent::Steer(step)) if round.phase() == Phase::Running => {
                untried.retain(|&other| other != step)
            }
            // A player who steers with the mouse or a finger has no keys to learn.
            Input::Click(..) | Input::Drag(_) => untried.clear(),
            Input::Hover(_) if round.basket_place() != round.state().place() => untried.clear(),
            _ => {}
        }
    }

    /// Whether the first fork is still ahead.
    fn is_at_fork(&self, round: &Round) -> bool {
        matches!(self, Self::FirstFork) && round.state().score() == 0 && round.is_faultless()
    }

    /// The move that the player must make before time goes on.
    pub fn awaited_move(&self, round: &Round) -> Option<Move> {
        if round.phase() != Phase::Running || round.pace() == Pace::Turns {
            return None;
        }
        let basket = round.state().basket();
        let catch = next_catch_in_sight(round)?;
        let step = Move::towards(basket.column(), catch.column());
        let distance = Tick::from(catch.column().abs_diff(basket.column()));
        let spare_ticks = catch.tick() - basket.tick() - distance;
        let is_awaited = match self {
            _ if step == Move::Stay => false,
            Self::Keys { untried } => {
                spare_ticks <= SPARE_TICKS_FOR_A_NEW_KEY && untried.contains(&step)
            }
            Self::FirstFork => {
                self.is_at_fork(round)
                    && spare_ticks <= SPARE_TICKS_AT_THE_FORK
                    && round.heading() != step
            }
        };
        if is_awaited { Some(step) } else { None }
    }

    /// What the hen should be saying.
    pub fn remark(&self, round: &Round, device: Device) -> Option<Remark> {
        let verb = if device == Device::Touch { "Slide" } else { "Press" };
        let words = match (self.awaited_move(round), self.is_at_fork(round)) {
            (Some(step), true) => format!("{verb} {} for the three!", move_name(step)),
            (Some(step), false) => format!("{verb} {}", move_name(step)),
            (None, true) => "No time for both. One egg, or three?".into(),
            (None, false) => return None,
        };
        let is_waiting = self.awaited_move(round).is_some();
        Some(Remark { words, ink: if is_waiting { Ink::Gold } else { Ink::White } })
    }
}

fn next_catch_in_sight(round: &Round) -> Option<Spot> {
    let basket = round.state().basket();
    let mut catches = round.solved().oracle.best_catches(basket);
    let catch = catches.find(|catch| catch.tick() > basket.tick())?;
    if catch.tick() <= round.level().last_in_sight(basket.tick()) { Some(catch) } else { None }
}
