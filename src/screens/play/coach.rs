//! Teaches the keys during a newcomer's first level.

use std::sync::Arc;

use crate::campaign;
use crate::catalog::LoadedLevel;
use crate::level::Tick;
use crate::round::{Pace, Phase, Round};
use crate::rules::Move;
use crate::ui::{Context, Input, Intent};

/// Time stops for an untried key when the next egg leaves only this many ticks to spare.
const SPARE_TICKS: Tick = 3;

pub struct Coach {
    untried: Vec<Move>,
}

impl Coach {
    pub fn for_newcomer(loaded: &LoadedLevel, context: &Context) -> Option<Self> {
        let is_first_level =
            Arc::ptr_eq(loaded.level(), campaign::chapters().first()?.levels.first()?);
        let is_new = context.store.progress.record(loaded.id()).is_none();
        (is_first_level && is_new).then(|| Self { untried: vec![Move::Left, Move::Right] })
    }

    pub fn notice(&mut self, input: Input, round: &Round) {
        match input {
            Input::Press(Intent::Steer(step)) if round.phase() == Phase::Running => {
                self.untried.retain(|&untried| untried != step)
            }
            // A player who steers with the mouse or a finger has no keys to learn.
            Input::Click(..) | Input::Drag(_) => self.untried.clear(),
            Input::Hover(_) if round.basket_place() != round.state().place() => {
                self.untried.clear()
            }
            _ => {}
        }
    }

    /// The key that the newcomer must try before time goes on.
    pub fn awaited_move(&self, round: &Round) -> Option<Move> {
        let basket = round.state().basket();
        let catch =
            round.solved().oracle.best_catches(basket).find(|it| it.tick() > basket.tick())?;
        let step = Move::towards(basket.column(), catch.column());
        let spare =
            catch.tick() - basket.tick() - Tick::from(catch.column().abs_diff(basket.column()));
        let is_in_sight = catch.tick() <= round.level().last_in_sight(basket.tick());
        let is_running = round.phase() == Phase::Running && round.pace() != Pace::Turns;
        (is_running && is_in_sight && spare <= SPARE_TICKS && self.untried.contains(&step))
            .then_some(step)
    }
}
