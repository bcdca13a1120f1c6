//! A level played for its record.

use super::{EarlyEnd, HelpLasts, Rules, Stake};
use crate::rules::{Assist, RunKind};

pub const RULES: Rules = Rules {
    has_undo: true,
    is_always_by_turns: false,
    lives: None,
    hides_losses: false,
    offers_solution: true,
    early_end: EarlyEnd::ScoredSoFar,
    kind_with,
    // Learning the route and then running it unhelped is how a level is meant to be won.
    help_lasts: HelpLasts::ForTheRun,
    stake: Stake::Record,
};

pub fn kind_with(assist: Assist) -> RunKind {
    use Assist::*;
    match assist {
        TurnByTurn | EggByEgg => RunKind::ByTurns,
        Undo | Slower | Hints | Skips | Solution | Ghost | Solver => RunKind::Assisted,
    }
}
