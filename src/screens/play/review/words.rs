//! A mistake in one sentence, which is made from the move itself so that the two agree.

use crate::formats::counted;
use crate::level::Egg;
use crate::rules::Move;
use crate::solver::{Cause, Mistake};
use crate::ui::ReviewedRun;
use crate::ui::widgets::words::grouped;

const MOST_NAMED_EGGS: usize = 2;

pub fn sentence(ReviewedRun { loaded, run, .. }: &ReviewedRun, mistake: Mistake) -> String {
    let eggs = counted(mistake.eggs.into(), "egg");
    let Some(before) = mistake.first.checked_sub(1).filter(|_| mistake.cause.is_avoidable()) else {
        return match mistake.cause {
            Cause::BadLuck => format!("What cost {eggs} here was still out of sight."),
            _ => format!("Starting elsewhere would have won {eggs}."),
        };
    };
    let (made, moves) =
        (run.route().move_at(before), loaded.solved.oracle.best_moves(run.route().spot_at(before)));
    let best = if moves.contains(Move::Stay) {
        Move::Stay
    } else {
        moves.iter().next().unwrap_or(Move::Stay)
    };
    let did = match (mistake.cause, made) {
        (Cause::Late, Move::Stay) => "waited too long".into(),
        (Cause::StoppedShort, Move::Stay) => "stopped too soon".into(),
        (Cause::Early, Move::Stay) => "had left too early".into(),
        (Cause::Overshot, Move::Stay) => "had gone too far".into(),
        (Cause::WrongWay, Move::Stay) => "were on the wrong side".into(),
        (_, Move::Stay) => "stayed".into(),
        (Cause::Early, step) => format!("went {} too early", side(step)),
        (Cause::Overshot, step) => format!("went too far {}", side(step)),
        (_, step) => format!("went {}", side(step)),
    };
    let better =
        if best == Move::Stay { "staying".into() } else { format!("going {}", side(best)) };
    format!("You {did} where {better} was best, and lost {eggs}.")
}

/// For a file, in its own numbers.
pub fn exactly(
    ReviewedRun { loaded, run, .. }: &ReviewedRun,
    mistake: Mistake,
    missed: &[Egg],
) -> String {
    let column = loaded.column_number(run.route().place_at(mistake.first.saturating_sub(1)));
    let named = missed.iter().take(MOST_NAMED_EGGS.min(mistake.eggs as usize));
    let eggs: Vec<_> = named
        .map(|egg| format!("{} at {}", loaded.column_number(egg.column()), egg.tick()))
        .collect();
    let more = if mistake.eggs as usize > eggs.len() { "…" } else { "." };
    let (tick, eggs) = (grouped(mistake.first), eggs.join(", "));
    format!("Tick {tick}, basket in column {column}. Missed column {eggs}{more}")
}

fn side(step: Move) -> &'static str {
    if step == Move::Left { "left" } else { "right" }
}
