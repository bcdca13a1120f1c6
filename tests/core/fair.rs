use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use eggfall::level::{Basket, Column, Egg, Field, Level, MAX_TICK, Sight, Start, Tick};
use eggfall::rules;
use eggfall::solver::{Oracle, fair};
use proptest::prelude::*;

use crate::support::{level, rows, seeded, small_level};

fn deltas_field(width: u32, sight: u32) -> Field {
    Field::new(width, Basket::Single, Start::Free, rows(sight)).unwrap()
}

/// `per_line` eggs on each of `lines` lines, in the columns that `column` makes of a line and a
/// random number.
fn rain(field: Field, lines: Tick, per_line: u32, column: impl Fn(Tick, u32) -> Column) -> Level {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    let lines = (0..lines).flat_map(|line| (0..per_line).map(move |_| line));
    let eggs = lines.map(|line| {
        Egg::new(field.sight().horizon(line), column(line, random.next_u32()) % field.width())
    });
    Level::new(field, eggs.collect()).unwrap()
}

fn share_of_optimum(level: &Level) -> f64 {
    f64::from(fair::score(level)) / f64::from(Oracle::new(level).optimum())
}

/// Any mix of the rules under limited sight, long enough for plans to change.
fn longer_level() -> impl Strategy<Value = Level> {
    let basket = prop_oneof![Just(Basket::Single), Just(Basket::Double)];
    let eggs = prop::collection::vec((0..600u32, 0..60u64), 0..90);
    (basket, 0..24u32, prop::option::of(0..600u32), 1..20u32, eggs).prop_map(
        |(basket, last_place, start, sight, mut eggs)| {
            let width = last_place + basket.pixels();
            let start = start.map_or(Start::Free, |place| Start::At(place % (last_place + 1)));
            eggs.iter_mut().for_each(|egg| egg.0 %= width);
            level(Field::new(width, basket, start, rows(sight)).unwrap(), &eggs)
        },
    )
}

/// Checks that the player moves alike in both levels for as long as they look alike.
fn assert_cannot_tell_apart(one: &Level, other: &Level) {
    let route = fair::route(one);
    let other_route = fair::route(other);
    for tick in 0..one.last_tick().min(other.last_tick()) {
        if one.visible_at(tick).eggs().last() != other.visible_at(tick).eggs().last()
            || one.visible_at(tick).eggs().len() != other.visible_at(tick).eggs().len()
        {
            break;
        }
        assert_eq!(route.spot_at(tick), other_route.spot_at(tick));
        assert_eq!(route.move_at(tick), other_route.move_at(tick), "at tick {tick}");
    }
}

#[test]
fn it_learns_to_wait_where_the_eggs_fall() {
    let by_the_wall = rain(deltas_field(100, 4), 500, 1, |_, random| 94 + random % 4);
    assert!(share_of_optimum(&by_the_wall) > 0.97);

    let after_a_stray = |line, random| if line == 0 { 0 } else { 71_234 + random % 4 };
    let speck = rain(deltas_field(100_000, 5), 100_000, 1, after_a_stray);
    assert!(share_of_optimum(&speck) > 0.25);
}

#[test]
fn it_follows_eggs_that_move_house() {
    let column = |line, random| [5, 50, 20][line as usize / 400] + random % 3;
    assert!(share_of_optimum(&rain(deltas_field(60, 3), 1_200, 1, column)) > 0.9);
}

#[test]
fn it_stays_strong_when_it_cannot_afford_to_plan_at_every_tick() {
    for (width, sight) in [(300, 600), (8, 3_000), (20, 20)] {
        let level = rain(deltas_field(width, sight), 8_000, 2, |_, random| random);
        let share = share_of_optimum(&level);
        assert!(share > 0.98, "{share} at {width} by {sight}");
    }
}

#[test]
fn its_thrift_gives_nothing_away() {
    let [short, long] =
        [3_000, 4_000].map(|lines| rain(deltas_field(200, 600), lines, 2, |_, random| random));
    assert_cannot_tell_apart(&short, &long);
}

#[test]
fn a_crowd_that_is_all_in_sight_in_time_gives_the_optimum() {
    for (width, lines) in [(50, 20_000), (1, 40_000), (50, 40_000)] {
        let level = rain(deltas_field(width, lines + width), lines.into(), 1, |_, random| random);
        assert_eq!(fair::score(&level), Oracle::new(&level).optimum());
    }
}

#[test]
fn more_eggs_in_sight_than_it_can_link_are_still_well_played() {
    let level = rain(deltas_field(6, 4_000), 10_000, 10, |_, random| random);
    assert_eq!(fair::score(&level), Oracle::new(&level).optimum());
}

#[test]
fn tall_stacks_of_eggs_are_all_counted() {
    let field = Field::new(40, Basket::Double, Start::At(0), rows(3)).unwrap();
    for stack in [120, 250, 400] {
        let level =
            rain(field, 20, stack, |line, random| if random % 3 == 0 { 39 } else { line as u32 });
        assert_eq!(fair::score(&level), Oracle::new(&level).optimum());
    }
}

#[test]
fn a_long_run_scores_what_its_route_catches() {
    let level = rain(deltas_field(12, 4), 5_000, 2, |_, random| random);
    assert_eq!(fair::score(&level), rules::score(&level, &fair::route(&level)));
}

#[test]
fn a_free_start_is_made_where_the_first_eggs_suggest() {
    let eggs = [90, 92, 93, 95, 97, 40].map(|column| (column, 5));
    let start = fair::route(&level(deltas_field(100, 5), &eggs)).start().column();
    assert!((85..100).contains(&start), "{start}");
}

#[test]
fn the_largest_field_is_played_to_its_corners() {
    let most = u32::MAX;
    let far = Tick::from(u32::MAX);
    let level = level(deltas_field(most, most), &[(0, far), (0, far + 1), (most - 1, MAX_TICK)]);
    assert_eq!(fair::score(&level), 2);

    let field = Field::new(most, Basket::Double, Start::At(0), rows(most)).unwrap();
    let level = crate::support::level(field, &[(most - 1, far - 2), (0, MAX_TICK)]);
    assert_eq!(fair::score(&level), 2);
}

/// The fair score of a file must be the same on every platform.
#[test]
fn its_moves_are_pinned() {
    let level = rain(deltas_field(30, 5), 40, 1, |_, random| (random % 30).min(random / 30 % 30));
    assert_eq!(fair::route(&level).to_string(), "1S2L1S5L2R1S4L1R1L1R1S1R1L1R5S1L6R5L1S2L1R");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_run_is_whole_and_scores_what_is_claimed(level in small_level()) {
        let route = fair::route(&level);
        prop_assert!(level.field().starts().contains(&route.start().column()));
        prop_assert_eq!((route.start().tick(), route.end().tick()), (0, level.last_tick()));
        prop_assert_eq!(rules::score(&level, &route), fair::score(&level));
        if level.field().sight() == Sight::Full {
            prop_assert_eq!(fair::score(&level), Oracle::new(&level).optimum());
        }
    }

    #[test]
    fn every_move_keeps_the_best_visible_catch(level in longer_level()) {
        let route = fair::route(&level);
        let first = Oracle::of_visible(level.visible_at(0));
        prop_assert_eq!(first.best_including(route.start()), first.optimum());
        for tick in 0..level.last_tick() {
            let best = Oracle::of_visible(level.visible_at(tick)).best_moves(route.spot_at(tick));
            let step = route.move_at(tick);
            prop_assert!(best.contains(step), "{step:?} at tick {tick}");
            prop_assert!(route.place_at(tick + 1) <= level.field().last_place());
        }
    }

    #[test]
    fn levels_that_begin_alike_get_the_same_moves(
        level in longer_level(),
        cut in 0..60u64,
        ending in prop::collection::vec((0..600u32, 0..30u64), 0..10),
        tail in 0..30u64,
    ) {
        let field = level.field();
        let mut eggs = level.eggs_landing(0..=cut).to_vec();
        // The endings differ from their first egg, so a count of the eggs in sight tells them
        // apart.
        let later = level.eggs().get(eggs.len()).map_or(cut, |egg| egg.tick()) + 1;
        eggs.extend(ending.iter().map(|&(x, tick)| Egg::new(later + tick, x % field.width())));
        let other = Level::new(field, eggs).unwrap();
        let last_tick = other.last_tick() + tail;
        assert_cannot_tell_apart(&level, &other.ending_at(last_tick).unwrap());
    }

    #[test]
    fn sight_of_the_lines_and_the_width_gives_the_optimum(
        width in 1..30u32,
        lines in 1..30u32,
        eggs in prop::collection::vec((0..600u32, 0..600u32), 0..60),
    ) {
        let sight = lines + width;
        let eggs: Vec<_> =
            eggs.iter().map(|&(x, line)| (x % width, Tick::from(sight + line % lines))).collect();
        let level = level(deltas_field(width, sight), &eggs);
        prop_assert_eq!(fair::score(&level), Oracle::new(&level).optimum());
    }
}
