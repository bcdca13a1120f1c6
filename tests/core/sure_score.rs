//! The sure score, held to a search of every run.

use eggfall::level::{Basket, Egg, Field, Level, Score, Start};
use eggfall::rules::{self, Move, State};
use eggfall::solver::rating::{TooLargeToCheck, first_guess, sure_score};
use eggfall::solver::{Oracle, fair};
use proptest::prelude::*;

use crate::support::{level, rows, seeded, small_level};

/// The best score that any moves from `state` reach by the tick `horizon`.
fn best_by(level: &Level, state: State, horizon: u64) -> Score {
    if state.now() >= horizon {
        return state.score();
    }
    let scores = Move::ALL.map(|step| best_by(level, rules::tick(level, state, step), horizon));
    scores.into_iter().max().unwrap()
}

/// The least final score, taking in turn each of the `choices` that look best at `now`.
fn least_after(level: &Level, choices: &[State], now: u64) -> Score {
    let worth = |&state: &State| best_by(level, state, level.last_in_sight(now));
    let best = choices.iter().map(worth).max().unwrap();
    let scores = choices.iter().filter(|state| worth(state) == best).map(|&state| {
        if state.is_over(level) {
            return state.score();
        }
        least_after(level, &Move::ALL.map(|step| rules::tick(level, state, step)), state.now())
    });
    scores.min().unwrap()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn it_is_the_least_of_all_runs_that_are_best_for_the_eggs_in_sight(level in small_level()) {
        let starts: Vec<_> = level.field().starts().map(|it| State::start(&level, it)).collect();
        let sure = sure_score(&level).unwrap();
        prop_assert_eq!(sure, least_after(&level, &starts, 0));
        prop_assert!(sure <= fair::score(&level));
        let needs_no_guess = first_guess(&level) == Ok(None);
        prop_assert_eq!(needs_no_guess, sure == Oracle::new(&level).optimum());
    }
}

#[test]
fn it_is_the_optimum_at_any_size_if_every_egg_is_seen_in_time() {
    let field = Field::new(1_000_000, Basket::Single, Start::Free, rows(2_000_000)).unwrap();
    let eggs = [(0, 2_000_000), (999_999, 2_000_001), (999_999, 2_000_002)];
    assert_eq!(sure_score(&level(field, &eggs)), Ok(2));
}

/// Two lanes take the lead in turn, so each new egg changes what every row in sight is worth.
#[test]
fn a_level_that_would_take_hours_is_given_up() {
    let field = Field::new(40, Basket::Single, Start::Free, rows(40_000)).unwrap();
    let mut eggs = Vec::new();
    for tick in 1..90_000 {
        eggs.extend([0, 39, tick as u32 % 2 * 39].map(|column| Egg::new(tick, column)));
    }
    assert_eq!(sure_score(&Level::new(field, eggs).unwrap()), Err(TooLargeToCheck));
}
