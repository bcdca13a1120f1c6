//! Teaches the keys during a newcomer's first level.

use std::sync::Arc;

use super::Play;
use crate::campaign;
use crate::input::Action;
use crate::level::Tick;
use crate::play::Stage;
use crate::rules::Move;
use crate::screens::frame::Shell;

/// Time stops for an untried key when the next egg leaves only this many ticks to spare.
const SPARE_TICKS: Tick = 3;

pub struct Coach {
    untried: Vec<Move>,
}

impl Coach {
    pub fn for_newcomer(stage: &Stage, shell: &Shell) -> Option<Self> {
        let is_first_level = Arc::ptr_eq(&stage.level, campaign::worlds().first()?.levels.first()?);
        let is_new = shell.store.progress.record(&stage.id).is_none();
        (is_first_level && is_new).then(|| Self { untried: vec![Move::Left, Move::Right] })
    }

    pub fn notice(&mut self, step: Move) {
        self.untried.retain(|&untried| untried != step);
    }

    /// The lesson for a run that is `share` of the way through.
    pub fn lesson(&self, share: f64, shell: &Shell) -> String {
        match share {
            _ if !self.untried.is_empty() => {
                "Press ← and → to get the blue basket under the orange eggs.".into()
            }
            ..0.5 => "Tap for one step. Hold to keep going.".into(),
            ..0.68 => format!("Unsure? {} shows the best move.", shell.key(Action::Hint)),
            ..0.86 => "Missed one? Hold Backspace to rewind.".into(),
            _ => format!("{} restarts. Esc pauses.", shell.key(Action::Restart)),
        }
    }
}

impl Play {
    /// The key that the newcomer must try before time goes on.
    pub(super) fn awaited_move(&self) -> Option<Move> {
        let coach = self.coach.as_ref()?;
        let basket = self.run.state().basket();
        let catch =
            self.stage.oracle.best_catches(basket).find(|catch| catch.tick() > basket.tick())?;
        let step = Move::towards(basket.column(), catch.column());
        let spare =
            catch.tick() - basket.tick() - Tick::from(catch.column().abs_diff(basket.column()));
        let is_in_sight = catch.tick() <= self.stage.level.field().sight().horizon(basket.tick());
        (is_in_sight && spare <= SPARE_TICKS && coach.untried.contains(&step)).then_some(step)
    }
}
