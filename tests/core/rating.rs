use eggfall::level::{
    Basket, Column, Field, Level, MAX_TICK, Score, Sight, Speed, Spot, Start, Tick,
};
use eggfall::rules::{self, Move, State};
use eggfall::solver::Oracle;
use eggfall::solver::rating::{Rating, TooLargeToCheck, first_guess, greedy_score};
use proptest::prelude::*;

use crate::support::{example, level, rows, seeded, small_level};

/// Plays every run that follows the hints through the rules. Gives the lowest score among them,
/// and the first tick at which one of them made a choice that lost an egg.
pub fn hinted_runs(level: &Level) -> (Score, Option<Tick>) {
    let truth = Oracle::new(level);
    let seen = Oracle::of_visible(level.visible_at(0));
    let mut runs: Vec<_> = (level.field().starts())
        .filter(|&place| seen.best_including(Spot::new(0, place)) == seen.optimum())
        .map(|place| State::start(level, place))
        .collect();
    let has_lost = |run: &State| run.score() + truth.best_after(run.basket()) < truth.optimum();
    let mut guess = runs.iter().any(has_lost).then_some(0);
    for now in 0..level.last_tick() {
        let seen = Oracle::of_visible(level.visible_at(now));
        let hinted = |run: State| {
            seen.best_moves(run.basket()).iter().map(move |step| rules::tick(level, run, step))
        };
        runs = runs.into_iter().flat_map(hinted).collect();
        runs.sort_by_key(|run| (run.place(), run.score()));
        runs.dedup_by_key(|run| run.place());
        guess = guess.or(runs.iter().any(has_lost).then_some(now));
    }
    (runs.iter().map(|run| run.score()).min().unwrap(), guess)
}

/// The best final score of a chaser, found by trying each of its choices.
fn chase(level: &Level, state: State) -> Score {
    if state.is_over(level) {
        return state.score();
    }
    let field = level.field();
    let targets: Vec<_> = (level.visible_at(state.now()).eggs().iter())
        .flat_map(|egg| field.places_under(egg.column()).map(|place| Spot::new(egg.tick(), place)))
        .filter(|&target| target.tick() > state.now() && state.basket().reaches(target))
        .collect();
    let run_to = |target: &Spot| {
        (state.now()..target.tick()).fold(state, |state, _| {
            rules::tick(level, state, Move::towards(state.place(), target.column()))
        })
    };
    let next = targets.iter().filter(|target| target.tick() == targets[0].tick());
    next.map(|target| chase(level, run_to(target)))
        .max()
        .unwrap_or_else(|| chase(level, rules::tick(level, state, Move::Stay)))
}

/// Wider and longer than a small level, so that sight and reach come into play more often.
fn roomy_level() -> impl Strategy<Value = Level> {
    let basket = prop_oneof![Just(Basket::Single), Just(Basket::Double)];
    let eggs = prop::collection::vec((0..12u32, 0..30u64), 0..24);
    (basket, prop::option::of(0..11u32), 1..16u32, eggs).prop_map(|(basket, start, sight, eggs)| {
        let start = start.map_or(Start::Free, Start::At);
        level(Field::new(12, basket, start, rows(sight)).unwrap(), &eggs)
    })
}

/// A full row leaves a chaser at every place, far more than the lone eggs after it call for.
fn crowd_level() -> impl Strategy<Value = Level> {
    let eggs = prop::collection::vec((0..90u32, 2..14u64), 0..20);
    (0..6u32, eggs).prop_map(|(sight, mut eggs)| {
        eggs.extend((0..90).map(|column| (column, 1)));
        level(Field::new(90, Basket::Single, Start::Free, rows(sight)).unwrap(), &eggs)
    })
}

fn one_pixel(sight: Sight, eggs: &[(Column, Tick)]) -> Level {
    level(Field::new(9, Basket::Single, Start::At(4), sight).unwrap(), eggs)
}

/// Eggs four columns apart, to and fro, with `spare` ticks left over for each.
fn rally(count: u32, spare: Tick, speed: f64) -> Rating {
    let eggs: Vec<_> = (1..=count).map(|n| (4 + n % 2 * 4, Tick::from(n) * (4 + spare))).collect();
    let mut level = one_pixel(Sight::Full, &eggs);
    level.about.speed = Speed::new(speed).unwrap();
    Rating::of(&level)
}

#[test]
fn the_ingredients_are_those_of_the_optimal_route() {
    let rating = rally(10, 2, 5.0);
    assert_eq!((rating.optimum, rating.moves, rating.reversals), (10, 40, 9));
    assert_eq!((rating.slack, rating.greed_shortfall), (2.0, 0));
}

#[test]
fn a_run_with_the_key_held_is_one_dash() {
    let held = one_pixel(Sight::Full, &[(5, 1), (6, 2), (7, 3), (8, 4), (7, 8)]);
    assert_eq!(Rating::of(&held).slack, 0.6);
}

#[test]
fn longer_tighter_and_faster_are_each_harder() {
    let base = rally(10, 2, 5.0).difficulty();
    for harder in [rally(20, 2, 5.0), rally(10, 1, 5.0), rally(10, 2, 6.0)] {
        assert!(harder.difficulty() > base, "{harder:?}");
    }
    assert_eq!(rally(1, 6, 3.0).to_string(), "1.1");
    assert_eq!(rally(100, 0, 30.0).to_string(), "9.6");
}

#[test]
fn standing_still_is_easy_at_any_speed() {
    for eggs in [&[][..], &[(4, 1), (4, 2), (4, 9)]] {
        let mut level = one_pixel(rows(1), eggs);
        level.about.speed = Speed::new(Speed::FASTEST).unwrap();
        assert_eq!(Rating::of(&level).difficulty(), Rating::EASIEST);
    }
}

#[test]
fn greed_takes_the_bait_but_wins_a_tie() {
    let bait = one_pixel(Sight::Full, &[(1, 3), (7, 4), (7, 5), (7, 6)]);
    assert_eq!((greedy_score(&bait), Rating::of(&bait).greed_shortfall), (1, 2));
    for side in [1, 7] {
        assert_eq!(greedy_score(&one_pixel(Sight::Full, &[(1, 3), (7, 3), (side, 4)])), 2);
    }
}

#[test]
fn the_largest_field_is_rated_but_not_checked_for_guesses() {
    let far = u32::MAX - 1;
    let eggs = [(far, far.into()), (0, MAX_TICK - 1), (0, MAX_TICK)];
    let field = |sight| Field::new(u32::MAX, Basket::Single, Start::At(0), sight).unwrap();
    let open = level(field(Sight::Full), &eggs);
    assert_eq!((Rating::of(&open).moves, greedy_score(&open)), (2 * u64::from(far), 3));
    assert_eq!(first_guess(&open), Ok(None));
    assert_eq!(first_guess(&level(field(rows(5)), &eggs)), Err(TooLargeToCheck));
}

#[test]
fn a_fork_is_a_guess_until_its_reward_can_be_seen() {
    let fork = |sight| one_pixel(rows(sight), &[(1, 3), (7, 3), (7, 5)]);
    assert_eq!(first_guess(&fork(4)), Ok(Some(0)));
    assert_eq!(first_guess(&fork(5)), Ok(None));
    assert_eq!(first_guess(&example()), Ok(None));
}

#[test]
fn one_hinted_run_that_loses_makes_a_guess() {
    // Waiting in the middle would do, but with nothing in sight every move is a hint.
    assert_eq!(first_guess(&one_pixel(rows(4), &[(8, 9)])), Ok(Some(2)));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_first_guess_is_where_a_hinted_run_first_loses(
        level in prop_oneof![small_level(), roomy_level()],
    ) {
        let (lowest, guess) = hinted_runs(&level);
        prop_assert_eq!(first_guess(&level), Ok(guess));
        prop_assert_eq!(guess.is_none(), lowest == Oracle::new(&level).optimum());
    }

    #[test]
    fn greed_gets_the_best_of_its_choices(
        level in prop_oneof![small_level(), roomy_level(), crowd_level()],
    ) {
        let field = level.field();
        let best = match (field.start(), level.eggs().first()) {
            (Start::Free, Some(first)) => (level.eggs_landing(first.tick()..=first.tick()).iter())
                .flat_map(|egg| field.places_under(egg.column()))
                .map(|place| {
                    let wait = |state, _| rules::tick(&level, state, Move::Stay);
                    chase(&level, (0..first.tick()).fold(State::start(&level, place), wait))
                })
                .max(),
            _ => Some(chase(&level, State::start(&level, field.usual_start()))),
        };
        prop_assert_eq!(Some(greedy_score(&level)), best);
    }

    #[test]
    fn a_rating_is_from_one_to_ten(level in roomy_level(), speed in 0.1..60.0) {
        let mut level = level;
        level.about.speed = Speed::new(speed).unwrap();
        prop_assert!((Rating::EASIEST..=Rating::HARDEST).contains(&Rating::of(&level).difficulty()));
    }
}
