use eggfall::level::{Basket, Field, Level, MAX_TICK, Score, Sight, Spot, Start};
use eggfall::rules::{self, Move, Route, State};
use eggfall::solver::{Oracle, Table};
use proptest::prelude::*;

use crate::support::{example, level, seeded, small_level};

/// The best final score, found by trying every sequence of moves.
fn exhaustive(level: &Level, state: State) -> Score {
    if state.is_over(level) {
        return state.score();
    }
    let scores = Move::ALL.map(|step| exhaustive(level, rules::tick(level, state, step)));
    scores.into_iter().max().unwrap()
}

fn standing_at(level: &Level, spot: Spot) -> State {
    let start = State::start(level, spot.column());
    rules::follow(level, &Route::new(start.basket()), start, spot.tick())
}

#[test]
fn the_example_has_the_published_table() {
    let table = Table::new(&example()).unwrap().to_string();
    assert!(table.ends_with("2 | 1 1 1 .\n1 | 1 1 . .\n0 | 0 . . .\n"), "{table}");
    assert_eq!(Oracle::new(&example()).optimum(), 7);
}

#[test]
fn the_largest_field_is_solved_to_its_corners() {
    let (width, far) = (u32::MAX, u64::from(u32::MAX));
    let field = Field::new(width, Basket::Double, Start::At(0), Sight::Full).unwrap();
    let eggs = [(width - 1, far - 3), (width - 1, far - 2), (0, MAX_TICK), (1, MAX_TICK)];
    let level = level(field, &eggs);
    let oracle = Oracle::new(&level);
    let route = oracle.optimal_route(&level);
    assert_eq!((oracle.optimum(), rules::score(&level, &route)), (3, 3));
    assert_eq!(route.to_string(), "4294967293R4294967293L3S");
    assert!(Table::new(&level).is_err());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_oracle_agrees_with_exhaustive_search_from_every_state(level in small_level()) {
        let oracle = Oracle::new(&level);
        for tick in 0..level.last_tick() {
            for place in 0..=level.field().last_place() {
                let state = standing_at(&level, Spot::new(tick, place));
                let best = exhaustive(&level, state);
                prop_assert_eq!(state.score() + oracle.best_after(state.basket()), best);

                let route = oracle.route_from(state.basket());
                let end = rules::follow(&level, &route, state, level.last_tick());
                prop_assert_eq!(end.score(), best);

                for step in Move::ALL {
                    let next = rules::tick(&level, state, step);
                    let as_made = Move::towards(place, next.place());
                    let hinted = oracle.best_moves(state.basket()).contains(as_made);
                    prop_assert_eq!(hinted, exhaustive(&level, next) == best);
                }
            }
        }
    }

    #[test]
    fn every_method_finds_the_optimum_and_its_route_scores_it(level in small_level()) {
        let starts = level.field().starts();
        let best = starts.clone().map(|place| exhaustive(&level, State::start(&level, place)));
        let best = best.max().unwrap();
        let oracle = Oracle::new(&level);
        prop_assert_eq!(oracle.optimum(), best);

        let traced = Table::new(&level).unwrap().trace_back(level.last_tick());
        for route in [oracle.optimal_route(&level), traced] {
            prop_assert!(starts.contains(&route.start().column()));
            prop_assert_eq!(route.end().tick(), level.last_tick());
            prop_assert_eq!(rules::score(&level, &route), best);
        }
    }
}
