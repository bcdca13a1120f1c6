//! What to tell the player about one mistake.

use crate::catalog::LoadedLevel;
use crate::level::Egg;
use crate::round::BetterRoute;
use crate::rules::{Move, Route};
use crate::solver::{Cause, Mistake};
use crate::ui::widgets::words::grouped;

const MOST_NAMED_EGGS: usize = 2;

/// One sentence on what to do instead. Its directions come from the routes that are drawn.
pub fn what_to_do(
    mistake: Mistake,
    own: &Route,
    better: &BetterRoute,
    is_egg_by_egg: bool,
) -> String {
    let decision = better.first_tick();
    let best_move = better.route.move_at(decision);
    let goal =
        better.missed.first().map_or(better.route.end(), |egg| better.route.spot_at(egg.tick()));
    let to_goal = Move::towards(own.place_at(goal.tick()), goal.column());
    let way = side(if best_move == Move::Stay { to_goal } else { best_move });
    match (mistake.cause, best_move) {
        (Cause::BadLuck, _) => "These eggs were out of sight. Nobody could have known.".into(),
        (Cause::BadStart, _) => {
            let way = side(Move::towards(own.start().column(), better.route.start().column()));
            format!("Start further {way}.")
        }
        _ if is_egg_by_egg => "Go for the ringed egg: it leads to more.".into(),
        (Cause::Early, Move::Stay) if own.move_at(decision) != Move::Stay => {
            format!("Wait for the egg, then go {}.", side(own.move_at(decision)))
        }
        (Cause::Early, _) => "Wait for the egg before you move on.".into(),
        (Cause::Overshot, Move::Stay) => "Stop under the egg.".into(),
        (Cause::SmallerBunch, Move::Stay) => "Stay for the bigger bunch.".into(),
        (_, Move::Stay) => "Stay where you are.".into(),
        (Cause::Late, _) => format!("Set off {way} sooner."),
        (Cause::Overshot, _) => format!("Turn back {way} sooner."),
        (Cause::StoppedShort, _) => format!("Keep going {way}."),
        (Cause::SmallerBunch, _) => format!("Go {way} for the bigger bunch."),
        (Cause::WrongWay | Cause::StoodStill, _) => format!("Go {way}, where the eggs are."),
    }
}

/// For a file, in its own numbers.
pub fn exactly(loaded: &LoadedLevel, own: &Route, mistake: Mistake, missed: &[Egg]) -> String {
    let column = loaded.column_number(own.place_at(mistake.first.saturating_sub(1)));
    let named = missed.iter().take(MOST_NAMED_EGGS.min(mistake.eggs as usize));
    let eggs: Vec<_> = named
        .map(|egg| format!("{} at {}", loaded.column_number(egg.column()), egg.tick()))
        .collect();
    let more = if mistake.eggs as usize > eggs.len() { " and more" } else { "" };
    let tick = grouped(mistake.first);
    format!("Tick {tick}, column {column}. Missed column {}{more}.", eggs.join(", "))
}

fn side(step: Move) -> &'static str {
    if step == Move::Left { "left" } else { "right" }
}
