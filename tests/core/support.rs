//! Levels and settings shared by the tests.

use std::num::NonZeroU32;

use eggfall::level::{Basket, Column, Egg, Field, Level, Sight, Spot, Start};
use eggfall::rules::{Move, Route};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(0xE66),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn rows(rows: u32) -> Sight {
    NonZeroU32::new(rows).map_or(Sight::Full, Sight::Rows)
}

/// A level of `(column, tick)` pairs, columns from 0.
pub fn level(field: Field, eggs: &[(Column, u64)]) -> Level {
    Level::new(field, eggs.iter().map(|&(column, tick)| Egg::new(tick, column)).collect()).unwrap()
}

/// The five-column example of the manual, whose optimum is 7.
pub fn example() -> Level {
    let field = Field::new(5, Basket::Double, Start::At(0), Sight::Full).unwrap();
    level(
        field,
        &[(1, 1), (0, 4), (4, 4), (3, 5), (4, 7), (3, 7), (1, 7), (1, 9), (0, 10), (4, 10)],
    )
}

/// Any mix of the rules, small enough for exhaustive search.
pub fn small_level() -> impl Strategy<Value = Level> {
    let basket = prop_oneof![Just(Basket::Single), Just(Basket::Double)];
    let eggs = prop::collection::vec((0..60u32, 0..=7u64), 0..14);
    (basket, 0..6u32, prop::option::of(0..60u32), 0..4u32, eggs).prop_map(
        |(basket, last_place, start, sight, eggs)| {
            let width = last_place + basket.pixels();
            let start = start.map_or(Start::Free, |place| Start::At(place % (last_place + 1)));
            let eggs: Vec<_> = eggs.iter().map(|&(column, tick)| (column % width, tick)).collect();
            level(Field::new(width, basket, start, rows(sight)).unwrap(), &eggs)
        },
    )
}

/// From crowded to nearly empty, and wide enough for routes to part and meet again.
pub fn wider_level() -> impl Strategy<Value = Level> {
    let eggs = prop::collection::vec((0..600u32, 0..600u64), 0..150);
    (any::<bool>(), 2..50u32, 1..120u64, prop::option::of(0..600u32), eggs).prop_map(
        |(is_single, width, ticks, start, eggs)| {
            let basket = if is_single { Basket::Single } else { Basket::Double };
            let start = start.map_or(Start::Free, |place| Start::At(place % (width - 1)));
            let eggs: Vec<_> = eggs.iter().map(|egg| (egg.0 % width, egg.1 % ticks)).collect();
            level(Field::new(width, basket, start, Sight::Full).unwrap(), &eggs)
        },
    )
}

pub fn any_moves(count: usize) -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(prop::sample::select(&Move::ALL[..]), count)
}

/// The whole run of `level` that makes `moves` from `start`.
pub fn route_of(level: &Level, start: Column, moves: &[Move]) -> Route {
    let mut route = Route::new(Spot::new(0, start));
    for step in &moves[..level.last_tick() as usize] {
        route.go_to(step.repeated(level.field(), route.end(), 1));
    }
    route
}
