//! A few seconds around one mistake. It ends at the first loss, or once the moment is past.

use super::{EarlyEnd, HelpLasts, Rules, Stake};
use crate::level::Tick;
use crate::round::{Phase, Round};
use crate::rules::RunKind;

pub const RULES: Rules = Rules {
    // A miss starts again sooner than a rewind would.
    has_undo: false,
    is_always_by_turns: false,
    lives: None,
    hides_losses: false,
    offers_solution: false,
    early_end: EarlyEnd::Barred,
    kind_with: |_| RunKind::Assisted,
    help_lasts: HelpLasts::ForTheRun,
    stake: Stake::Nothing,
};

impl Round {
    /// In a drill that is decided, whether it was passed.
    pub fn verdict(&self) -> Option<bool> {
        let super::Mode::Drill(until) = self.mode else { return None };
        let state = self.run.state_at(Tick::min(self.state.now(), until));
        let has_lost =
            state.score() + self.solved.oracle.best_after(state.basket()) < self.solved.optimum();
        (self.phase != Phase::Choosing && (has_lost || state.now() >= until)).then_some(!has_lost)
    }
}
