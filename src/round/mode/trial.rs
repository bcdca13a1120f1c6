//! A level tried from the editor: it plays as it will for others, and nothing of it is kept.

use super::{EarlyEnd, HelpLasts, Rules, Stake, ordinary};

pub const RULES: Rules = Rules {
    has_undo: true,
    is_always_by_turns: false,
    lives: None,
    hides_losses: false,
    offers_solution: true,
    early_end: EarlyEnd::ScoredSoFar,
    kind_with: ordinary::kind_with,
    help_lasts: HelpLasts::ForTheRun,
    stake: Stake::Nothing,
};
