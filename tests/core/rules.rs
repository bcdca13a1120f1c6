use eggfall::level::{Basket, Field, Sight, Start};
use eggfall::rules::{self, Move, Route, State, WallPushes};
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
    let route = Route::parse(&level, 0, "1S3R3S3L").unwrap();
    assert_eq!(rules::score(&level, &route), 7);
    for moves in ["SRRRSSSLLL", "s 3 r\r\n2S\u{a0}s\u{200b}0R3l", "# best\n1S3R // 4 eggs\r3S3L"] {
        assert_eq!(Route::parse(&level, 0, moves).as_ref(), Ok(&route), "{moves}");
    }
    for moves in ["3", "1X", "1é", "1 2S", "99999999999S", "99999999999999999999999S", "-1S", "/"]
    {
        assert!(Route::parse(&level, 0, moves).is_err(), "{moves}");
    }
    assert!(Route::parse(&level, 1, "1S").is_err());
}

#[test]
fn moves_that_could_be_read_two_ways_are_refused_when_given_and_still_open_when_saved() {
    let level = example();
    for (moves, cause) in [
        ("", "found no moves at all"),
        (" ,\r\n# nothing\n", "found no moves at all"),
        ("7\nSRR", "character 1: found a number alone on a line"),
        ("SRR\r\n 2, // score\r\nS", "line 2, character 2: found a number alone on a line"),
        ("1 S\n2 R\n3 R\n", "found lines numbered in order"),
        ("# tick,move\n0,S\n\n1,R", "found lines numbered in order"),
        ("1S\n2R\n3R", "found lines numbered in order"),
        ("R3 S2 L", "character 2: found a count that hangs on the letter before it"),
        ("1S R3,S", "character 5: found a count that hangs"),
        ("2 R3 S", "character 4: found a count that hangs"),
        ("R 3, S 2, L", "character 3: found a count that hangs"),
        ("R 3\nS", "character 3: found a count that hangs"),
        ("2R 3\nS", "character 4: found a count at the end of a line"),
    ] {
        let error = Route::parse_given(&level, 0, moves).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{moves:?}: {error}");
        assert!(Route::parse_through(&level, 0, moves).is_ok(), "{moves:?}");
    }
}

#[test]
fn moves_that_only_resemble_doubtful_ones_are_read() {
    let level = example();
    let route = Route::parse(&level, 0, "1S3R3S3L").unwrap();
    for moves in [
        "1S,3R, 3S ,3L,",
        "S,R,R,R,S,S,S,L,L,L",
        "1 S\n3 R\n3 S\n3 L\n",
        "1,S\n3,R\n3,S\n3,L",
        "1,S 3,R 3,S 3,L",
        "S 3 R 3 S 3 L",
        "1S3R1S\n2S3L",
        "1 S\n2 R\nR3S3L",
    ] {
        assert_eq!(Route::parse_given(&level, 0, moves), Ok((route.clone(), None)), "{moves:?}");
    }
}

#[test]
fn moves_into_a_wall_are_counted_from_the_first() {
    let pushes = |moves| Route::parse_given(&example(), 0, moves).unwrap().1;
    assert_eq!(pushes("5R5L"), Some(WallPushes { tick: 4, step: Move::Right, count: 4 }));
    assert_eq!(pushes("SL"), Some(WallPushes { tick: 2, step: Move::Left, count: 1 }));
    assert_eq!(pushes("0L3R4S3L"), None);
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
        prop_assert_eq!(Route::parse(&level, start, &route.to_string()), Ok(route));
    }

    #[test]
    fn a_route_is_the_same_by_its_columns(level in small_level(), moves in any_moves(7), first in 0..2u32) {
        let route = route_of(&level, level.field().usual_start(), &moves);
        for gap in [" ", ", ", "\r\n"] {
            let columns = (0..=level.last_tick()).map(|tick| route.place_at(tick) + first);
            let text: String = columns.map(|column| format!("{column}{gap}")).collect();
            prop_assert_eq!(Route::parse_columns(&level, first, &text), Ok(route.clone()));
        }
    }

    #[test]
    fn any_text_is_read_as_it_would_be_if_saved_or_refused_in_printable_words(
        text in "([lRS]|[0-3]|[ ,\n\r]|[#/é\u{1b}\u{200b}]){0,9}",
    ) {
        let level = example();
        match Route::parse_given(&level, 0, &text) {
            Ok((route, _)) => prop_assert_eq!(Route::parse_through(&level, 0, &text), Ok(route)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
        match Route::parse_columns(&level, 1, &text) {
            Ok(route) => prop_assert_eq!(route.end().tick(), level.last_tick()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
