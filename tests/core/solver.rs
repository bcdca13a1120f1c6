use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use eggfall::level::{
    Basket, EggSink, Field, Level, MAX_TICK, Score, Sight, SmallEgg, Spot, Start,
};
use eggfall::rules::{self, Move, Route, State};
use eggfall::solver::{Oracle, StreamingSolver, Table, fair};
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

/// The longest chain of catches, with none of the solver's tricks.
fn plain_chain(level: &Level) -> Score {
    let mut catches = Vec::new();
    for egg in level.eggs() {
        let tick = egg.tick() as i64;
        let places = level.field().places_under(egg.column()).map(i64::from);
        catches.extend(
            places.filter(|&place| place <= tick).map(|place| (tick + place, tick - place)),
        );
    }
    catches.sort_unstable();
    let mut tops = Vec::new();
    for (_, difference) in catches {
        let pile = tops.partition_point(|&top| top <= difference);
        match tops.get_mut(pile) {
            Some(top) => *top = difference,
            None => tops.push(difference),
        }
    }
    tops.len() as Score
}

/// How the eggs of a file lie: anywhere, in a few heaps, in the far corner, or along the edge of
/// what the start can reach.
#[derive(Clone, Copy, Debug)]
enum Spread {
    Even,
    Heaps,
    Corner,
    Edge,
}

const SPREADS: [Spread; 4] = [Spread::Even, Spread::Heaps, Spread::Corner, Spread::Edge];

fn scattered(width: u32, top: u32, count: usize, spread: Spread, seed: u64) -> Vec<SmallEgg> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut up_to = |last: u32| (random.next_u64() % (u64::from(last) + 1)) as u32;
    let egg = |_| {
        let column = up_to(width - 1);
        let tick = up_to(top);
        let (column, tick) = match spread {
            Spread::Even => (column, tick),
            Spread::Heaps => (column % 3, (top / 4 * up_to(3)).max(tick % 9)),
            Spread::Corner => (width - 1 - column % 50, top - tick % 200),
            Spread::Edge => (column, column.saturating_add(up_to(4)).saturating_sub(2)),
        };
        SmallEgg { column, tick }
    };
    (0..count).map(egg).collect()
}

/// Holds the level's sort, the oracle, its route and the streaming solver to the plain method.
fn assert_all_agree(width: u32, eggs: &[SmallEgg], batch: usize) {
    let field = Field::new(width, Basket::Double, Start::At(0), Sight::Full).unwrap();
    let mut sorted: Vec<Spot> = eggs.iter().map(|&egg| egg.into()).collect();
    let level = Level::new(field, sorted.clone()).unwrap();
    sorted.sort_unstable();
    assert!(level.eggs() == sorted);

    let mut shares = [(); 2].map(|()| StreamingSolver::new(field, eggs.len() as u32));
    eggs.chunks(batch).enumerate().for_each(|(turn, batch)| shares[turn % 2].add(batch));
    let oracle = Oracle::new(&level);
    let replayed = rules::score(&level, &oracle.optimal_route(&level));
    let scores =
        [StreamingSolver::optimum(shares), oracle.optimum(), fair::score(&level), replayed];
    assert_eq!(scores, [plain_chain(&level); 4]);
}

#[test]
fn levels_large_enough_for_threads_and_a_growing_grid_are_solved_alike() {
    for (width, top, spread) in [
        (16, 30_000, Spread::Even),
        (500, 1_000_000, Spread::Even),
        (u32::MAX, u32::MAX, Spread::Heaps),
        (40, u32::MAX, Spread::Corner),
    ] {
        assert_all_agree(width, &scattered(width, top, 70_000, spread, 1), 9_000);
    }
    // Its grid is over 2 MiB, so the first batches must wait until the grid may grow.
    assert_all_agree(1_000, &scattered(1_000, 17_000, 280_000, Spread::Even, 1), 9_000);
}

#[test]
fn crowded_fields_of_every_narrow_width_are_solved_alike_with_and_without_stacked_eggs() {
    for width in 2..=41 {
        for top in [0, 1, 30, 600] {
            assert_all_agree(width, &scattered(width, top, 500, Spread::Even, width.into()), 200);
        }
    }
}

#[test]
fn the_example_has_the_published_table() {
    let table = Table::new(&example()).unwrap().to_string();
    assert!(table.ends_with("2 | 1 1 1 .\n1 | 1 1 . .\n0 | 0 . . .\n"), "{table}");
    assert_eq!(Oracle::new(&example()).optimum(), 7);
}

#[test]
fn the_largest_field_is_solved_to_its_corners() {
    let width = u32::MAX;
    let far = u64::from(u32::MAX);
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

        prop_assert_eq!(Table::new(&level).unwrap().greatest(), best);

        let route = oracle.optimal_route(&level);
        prop_assert!(starts.contains(&route.start().column()));
        prop_assert_eq!(route.end().tick(), level.last_tick());
        prop_assert_eq!(rules::score(&level, &route), best);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_fast_methods_agree_with_the_plain_one_at_every_shape(
        width in prop_oneof![2..20u32, 2..300u32, 2..=u32::MAX, Just(u32::MAX)],
        top in prop_oneof![0..20u32, 0..3_000u32, any::<u32>(), Just(u32::MAX)],
        count in prop_oneof![0..40usize, 0..1_500usize],
        spread in prop::sample::select(&SPREADS[..]),
        by_tick: bool,
        seed: u64,
    ) {
        let mut eggs = scattered(width, top, count, spread, seed);
        if by_tick {
            eggs.sort_by_key(|egg| egg.tick);
        }
        assert_all_agree(width, &eggs, 1 + count / 5);
    }
}
