use std::collections::HashSet;

use eggfall::level::{Basket, Egg, Field, Level, Score, Sight, Start};
use eggfall::round::BetterRoute;
use eggfall::rules::{self, Move, Route};
use eggfall::solver::{Blame, Loss, Oracle, mistakes, review};
use proptest::prelude::*;

use crate::support::{any_moves, example, level, route_of, rows, seeded, small_level, wider_level};

fn losses(level: &Level, start: u32, moves: &str) -> Vec<Loss> {
    review(level, &Oracle::new(level), &Route::parse(level, start, moves).unwrap()).collect()
}

#[test]
fn all_sixteen_optimal_runs_of_the_example_show_no_loss() {
    let level = example();
    let optimal: HashSet<String> = (0..3usize.pow(10))
        .map(|code| (0..10).map(|digit| Move::ALL[code / 3usize.pow(digit) % 3]).collect())
        .map(|moves: Vec<Move>| route_of(&level, 0, &moves))
        .filter(|route| rules::score(&level, route) == 7)
        .map(|route| route.to_string())
        .collect();
    assert_eq!(optimal.len(), 16);
    for moves in optimal {
        assert_eq!(losses(&level, 0, &moves), [], "{moves}");
    }
}

#[test]
fn a_loss_is_bad_luck_only_if_it_was_out_of_sight() {
    let with_sight = |sight| {
        let field = Field::new(9, Basket::Single, Start::At(0), sight).unwrap();
        losses(&level(field, &[(8, 10)]), 0, "10S")
    };
    assert_eq!(with_sight(rows(7)), [Loss { tick: 3, eggs: 1, blame: Blame::BadLuck }]);
    assert_eq!(with_sight(rows(8)), [Loss { tick: 3, eggs: 1, blame: Blame::Mistake }]);
}

#[test]
fn a_poor_start_is_a_loss_at_tick_zero() {
    let field = Field::new(9, Basket::Single, Start::Free, rows(3)).unwrap();
    let found = losses(&level(field, &[(8, 1), (8, 2)]), 0, "2S");
    assert_eq!(found, [Loss { tick: 0, eggs: 2, blame: Blame::Mistake }]);
}

#[test]
fn a_loss_is_found_among_billions_of_empty_ticks() {
    let field = Field::new(1000, Basket::Single, Start::At(0), Sight::Full).unwrap();
    let found = losses(&level(field, &[(999, 4_000_000_000)]), 0, "4000000000S");
    assert_eq!(found, [Loss { tick: 3_999_999_002, eggs: 1, blame: Blame::Mistake }]);
}

#[test]
fn blame_is_kept_when_there_are_too_many_eggs_in_sight_to_solve_for_each_loss() {
    // The basket stands at the left wall. Near eggs fall in plain sight, and far ones can be
    // reached only by setting off before they are seen.
    let sight = 2_000;
    let ticks = 20_000;
    let with_eggs_in = |column| {
        let field = Field::new(3_000, Basket::Single, Start::At(0), rows(sight)).unwrap();
        let eggs = (3_000..ticks).map(|tick| Egg::new(tick, column)).collect();
        losses(&Level::new(field, eggs).unwrap(), 0, &format!("{}S", ticks - 1))
    };
    let (near, far) = (with_eggs_in(1), with_eggs_in(2_500));
    assert_eq!([near.len(), far.len()], [17_000; 2]);
    assert!(near.iter().all(|loss| loss.blame == Blame::Mistake));
    assert!(far.iter().all(|loss| loss.blame == Blame::BadLuck));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn losses_add_up_to_the_optimum_less_the_score(level in small_level(), moves in any_moves(7)) {
        let oracle = Oracle::new(&level);
        let route = route_of(&level, level.field().usual_start(), &moves);
        let losses: Vec<_> = review(&level, &oracle, &route).collect();
        let lost: Score = losses.iter().map(|loss| loss.eggs).sum();
        prop_assert_eq!(lost, oracle.optimum() - rules::score(&level, &route));

        for loss in losses.iter().filter(|loss| loss.tick > 0) {
            let from = route.spot_at(loss.tick - 1);
            let step = route.move_at(loss.tick - 1);
            prop_assert_eq!(loss.eggs, oracle.best_after(from) - oracle.best_with(from, step));
            let hint = Oracle::of_visible(level.visible_at(from.tick())).best_moves(from);
            prop_assert!(!hint.contains(step) || loss.blame == Blame::BadLuck);
        }
    }

    #[test]
    fn every_mistake_missed_eggs_that_were_in_reach_and_were_not_caught(
        level in prop_oneof![small_level(), wider_level()], moves in any_moves(120),
    ) {
        let field = level.field();
        let oracle = Oracle::new(&level);
        let route = route_of(&level, field.usual_start(), &moves);
        let losses: Vec<_> = review(&level, &oracle, &route).collect();
        for mistake in mistakes(&level, &oracle, &route, &losses) {
            let better = BetterRoute::of(&level, &oracle, &route, mistake);
            prop_assert!(!better.missed.is_empty(), "{mistake:?}");
            for egg in better.missed {
                let catches =
                    |route: &Route| field.covered(route.place_at(egg.tick())).contains(&egg.column());
                prop_assert!(level.eggs().contains(&egg) && egg.tick() >= mistake.first);
                prop_assert!(catches(&better.route) && !catches(&route));
            }
        }
    }

    #[test]
    fn a_route_that_ends_early_has_the_losses_so_far(
        level in small_level(), moves in any_moves(7), end in 0..7u64,
    ) {
        let oracle = Oracle::new(&level);
        let mut route = route_of(&level, level.field().usual_start(), &moves);
        let so_far: Vec<_> = review(&level, &oracle, &route).filter(|it| it.tick <= end).collect();
        route.truncate(end);
        prop_assert_eq!(review(&level, &oracle, &route).collect::<Vec<_>>(), so_far);
    }
}
