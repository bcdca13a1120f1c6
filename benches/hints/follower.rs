//! A model of a player who does only what the first hint shows, and is slow to see it.

use std::collections::VecDeque;
use std::sync::Arc;

use eggfall::level::{Level, Score, Spot, Tick};
use eggfall::round::{Command, Hint, Knowledge, Mode, Pace, Phase, Round, SolvedLevel};
use eggfall::rules::Move;

const FRAME_SECONDS: f64 = 1.0 / 60.0;

/// What the model reads from a hint.
#[derive(Clone, Copy)]
pub enum Sign {
    /// The best next moves, which is all that a hint by turns needs.
    Arrows,
    /// Where to be, and by when.
    Catches,
}

/// The eggs that it catches. It taps once a tick at most, in the middle of the tick.
pub fn follow_hints(level: &Arc<Level>, sign: Sign, reaction: f64) -> Score {
    let solved = Arc::new(SolvedLevel::new(Arc::clone(level)));
    let advice = |round: &Round| Hint::new(&solved, round.hint_request(None));
    let mut round =
        Round::new(Arc::clone(&solved), Mode::Ordinary, Pace::Scaled(1.0), Knowledge::WholeLevel);
    if let Some(place) = advice(&round).best_start {
        round.apply(Command::HeadFor(place));
        round.apply(Command::Press(Move::Stay));
    }
    let (mut not_yet_seen, mut tapped_for) = (VecDeque::new(), 0);
    while !round.is_over() {
        not_yet_seen.push_back(advice(&round));
        let is_due = not_yet_seen.len() > (reaction / FRAME_SECONDS).round() as usize;
        let seen = is_due.then(|| not_yet_seen.pop_front()).flatten();
        let coming = (round.time() + 0.5).max(0.0) as Tick;
        let is_counting = matches!(round.phase(), Phase::Counting { .. });
        if let Some(seen) = seen.filter(|_| coming > tapped_for && !is_counting) {
            tapped_for = coming;
            let step = choose(&seen, sign, Spot::new(coming - 1, round.basket_place()));
            if step != Move::Stay {
                round.apply(Command::Press(step));
                round.apply(Command::Release(step));
            }
        }
        round.pass(FRAME_SECONDS);
    }
    round.state().score()
}

fn choose(seen: &Hint, sign: Sign, basket: Spot) -> Move {
    match sign {
        Sign::Arrows if seen.moves.contains(Move::Stay) => Move::Stay,
        Sign::Arrows => seen.moves.iter().next().unwrap_or(Move::Stay),
        Sign::Catches => {
            let mut ahead = seen.catches.iter().filter(|it| it.tick() > basket.tick());
            match ahead.find(|&&catch| basket.reaches(catch)).map(|it| it.column()) {
                Some(column) if column < basket.column() => Move::Left,
                Some(column) if column > basket.column() => Move::Right,
                _ => Move::Stay,
            }
        }
    }
}
