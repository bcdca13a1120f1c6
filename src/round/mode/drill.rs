//! A few seconds around one mistake. The round ends at the first loss, or once the moment is past.

use super::Mode;
use crate::round::{Phase, Round};

impl Round {
    /// Whether a drill was passed. It is None until that is decided, and in every other mode.
    pub fn verdict(&self) -> Option<bool> {
        let Mode::Drill(until) = self.mode else { return None };
        if self.phase == Phase::Choosing {
            return None;
        }
        let state = self.run.state_at(self.state.now().min(until));
        if self.solved.eggs_behind(state) > 0 {
            Some(false)
        } else if state.now() >= until {
            Some(true)
        } else {
            None
        }
    }
}
