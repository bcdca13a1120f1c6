//! A level to be thought out. Taking turns and taking them back is how it is meant to be played.

use super::{EarlyEnd, HelpLasts, Rules, Stake};
use crate::rules::{Assist, RunKind};

pub const RULES: Rules = Rules {
    has_undo: true,
    is_always_by_turns: true,
    lives: None,
    // With free undo, knowing which egg was the wrong one to let go would solve it.
    hides_losses: true,
    offers_solution: true,
    early_end: EarlyEnd::Barred,
    kind_with,
    // The answer is all there is to it, and starting again does not unsee it.
    help_lasts: HelpLasts::ForTheDay,
    stake: Stake::Record,
};

fn kind_with(assist: Assist) -> RunKind {
    use Assist::*;
    match assist {
        TurnByTurn | EggByEgg | Undo | Slower => RunKind::Unassisted,
        Hints | Skips | Solution | Ghost | Solver => RunKind::Assisted,
    }
}
