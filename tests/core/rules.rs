use eggfall::level::{Basket, Field, Sight, Start};
use eggfall::rules::{self, Move, Route, State};
use proptest::prelude::*;

use crate::support::{any_moves, example, level, route_of, seeded, small_level};

#[test]
fn a_move_into_a_wall_is_a_stay() {
    let level = example();
    assert_eq!(rules::tick(&level, State::start(&level, 0), Move::Left).place(), 0);
    assert_eq!(rules::tick(&level, State::start(&level, 3), Move::Right).place(), 3);
}

#[test]
fn eggs_of_tick_zero_and_eggs_in_one_cell_each_count() {
    let field = Field::new(4, Basket::Double, Start::At(0), Sight::Full).unwrap();
    let level = level(field, &[(0, 0), (1, 0), (1, 0), (2, 0)]);
    assert_eq!(State::start(&level, 0).score(), 3);
}

#[test]
fn written_moves_are_read_and_bad_ones_refused() {
    let level = example();
    let route = Route::parse(level.field(), 0, "1S3R3S3L").unwrap();
    assert_eq!(rules::score(&level, &route), 7);
    for moves in ["SRRRSSSLLL", "s 3 r\r\n2S\u{a0}s\u{200b}0R3l", "# best\n1S3R // 4 eggs\r3S3L"] {
        assert_eq!(Route::parse(level.field(), 0, moves).as_ref(), Ok(&route), "{moves}");
    }
    for moves in ["3", "1X", "1é", "1 2S", "99999999999S", "99999999999999999999999S", "-1S", "/"]
    {
        assert!(Route::parse(level.field(), 0, moves).is_err(), "{moves}");
    }
    assert!(Route::parse(level.field(), 1, "1S").is_err());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_route_replays_as_its_single_ticks(level in small_level(), moves in any_moves(7)) {
        let start = level.field().usual_start();
        let route = route_of(&level, start, &moves);
        let first = State::start(&level, start);
        let mut state = first;
        for &step in &moves[..level.last_tick() as usize] {
            state = rules::tick(&level, state, step);
            prop_assert_eq!(rules::follow(&level, &route, first, state.now()), state);

            let mut shortened = route.clone();
            shortened.truncate(state.now());
            prop_assert_eq!(shortened.end(), state.basket());
            prop_assert_eq!(rules::follow(&level, &shortened, first, state.now()), state);
        }
    }

    #[test]
    fn a_route_is_written_in_joined_runs(level in small_level(), moves in any_moves(7)) {
        let start = level.field().usual_start();
        let route = route_of(&level, start, &moves);
        let runs: Vec<_> = route.runs().collect();
        prop_assert!(runs.windows(2).all(|pair| pair[0].0 != pair[1].0));
        prop_assert_eq!(Route::parse(level.field(), start, &route.to_string()), Ok(route));
    }
}
