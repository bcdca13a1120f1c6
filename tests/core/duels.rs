//! Duels: the rule, the solver, saved runs, and how models of players fare against each rival.

use std::cmp::Reverse;
use std::fs::File;
use std::sync::Arc;

use eggfall::catalog::code;
use eggfall::formats;
use eggfall::generate::match_level;
use eggfall::level::{Basket, Column, Field, Habit, Level, Rival, Sight, Spot, Start, Tick};
use eggfall::round::{Knowledge, Mode, Pace, Round, Run, SolvedLevel};
use eggfall::rules::{self, Assists, Move, Route, State, duel};
use eggfall::solver::{DuelOracle, Oracle};
use eggfall::store::LevelId;
use eggfall::world::World;
use proptest::prelude::*;

use crate::players::{Chaser, ClumsyHand};
use crate::support::{any_moves, level, rows, seeded};

const FILES: [&str; 5] = ["1-goose", "2-pig", "3-vulture", "4-penguin", "5-owl"];
/// How far ahead the model that knows the habit plans: two or three seconds, all in sight.
const PLANNED_ROWS: Tick = 12;
const TRIES: u64 = 40;
const SMALL_TICKS: Tick = 7;

fn built_in_duels() -> [Level; 5] {
    FILES.map(|name| {
        let file = File::open(format!("levels/duels/{name}.ron")).unwrap();
        formats::read(file, None).unwrap().level
    })
}

fn start_of(level: &Level) -> State {
    State::start(level, level.field().usual_start())
}

fn rival_place(state: State) -> Column {
    state.rival().unwrap().place
}

fn new_round(solved: &Arc<SolvedLevel>) -> Round {
    Round::new(Arc::clone(solved), Mode::Ordinary, Pace::Scaled(1.0), Knowledge::WholeLevel)
}

fn lead_of(level: &Level, choose: impl Fn(State) -> Move) -> i64 {
    let mut state = start_of(level);
    while !state.is_over(level) {
        state = rules::tick(level, state, choose(state));
    }
    state.lead()
}

fn chasing_lead(level: &Level, chaser: Chaser) -> i64 {
    lead_of(level, |state| {
        let places = chaser.targets(level, state.basket()).into_iter().map(|it| it.column());
        let nearest = places.min_by_key(|place| place.abs_diff(state.place()));
        Move::towards(state.place(), nearest.unwrap_or(state.place()))
    })
}

/// Follows a route that would be best on an empty field, and finds a new one when it is blocked.
fn lead_as_if_alone(level: &Level) -> i64 {
    let oracle = Oracle::new(level);
    lead_of(level, |state| {
        let next = oracle.best_catches(state.basket()).find(|catch| catch.tick() > state.now());
        Move::towards(state.place(), next.map_or(state.place(), |catch| catch.column()))
    })
}

/// The first move of the best plan for the next few rows of `seen`. Of equal plans it takes the one
/// with the fewest steps.
fn planned_move(seen: &Level, from: State) -> Move {
    let rank = |&(state, steps, _): &(State, u32, Move)| (Reverse(state.lead()), steps);
    let places = |state: State| (state.place(), rival_place(state));
    let mut plans = vec![(from, 0, Move::Stay)];
    for row in 0..PLANNED_ROWS {
        let mut longer = Vec::new();
        for (state, steps, first) in plans {
            for step in Move::ALL {
                let first = if row == 0 { step } else { first };
                // A late step counts for more, so that it sets off as soon as it knows where to.
                let cost = if step == Move::Stay { 0 } else { 100 + row as u32 };
                longer.push((rules::tick(seen, state, step), steps + cost, first));
            }
        }
        longer.sort_by_key(|plan| (places(plan.0), rank(plan)));
        longer.dedup_by_key(|plan| places(plan.0));
        plans = longer;
    }
    plans.into_iter().min_by_key(rank).unwrap().2
}

fn seen_at(level: &Level, now: Tick) -> Level {
    level.up_to(level.field().sight().horizon(now))
}

/// Each move is chosen about a tick before its press, from what is on the screen then.
fn clumsy_lead(solved: &Arc<SolvedLevel>, seed: u64) -> i64 {
    let level = &solved.level;
    let mut hand = ClumsyHand::new(solved, seed);
    let mut planned = Move::Stay;
    for tick in 1..=level.last_tick() {
        let mut expected = hand.round.state();
        let seen = seen_at(level, expected.now());
        while expected.now() + 1 < tick {
            expected = rules::tick(&seen, expected, planned);
        }
        planned = planned_move(&seen, expected);
        let wanted = planned.repeated(level.field(), expected.basket(), 1).column();
        hand.steer(tick, wanted);
    }
    hand.finish().lead()
}

#[test]
fn each_world_has_a_duel_of_a_readable_size() {
    for (index, level) in built_in_duels().into_iter().enumerate() {
        let field = level.field();
        let seconds = level.last_tick() as f64 / level.about.speed.ticks_per_second();
        assert!((40.0..=60.0).contains(&seconds), "{}: {seconds} s", FILES[index]);
        assert_eq!(level.rival().unwrap().habit, Habit::ALL[index]);
        assert_eq!(level.about.world, Some(World::ALL[index]));
        assert_eq!(field.basket(), Basket::Double);
        assert!(field.width() <= 20 && field.sight().horizon(0) <= 16);
        assert!(level.eggs()[0].tick() >= 6);
        assert!(level.about.advice.unwrap().chars().count() <= 52);
    }
}

/// With `--nocapture` this prints the table of docs/duels.md.
#[test]
fn only_knowing_the_habit_beats_each_rival() {
    println!(
        "| duel | still | shadowing | soonest | biggest | as if alone | greatest | steady \
         | clumsy | wins |"
    );
    let mut faults = Vec::new();
    for (index, level) in built_in_duels().into_iter().enumerate() {
        let name = level.about.name.clone().unwrap();
        let thoughtless = [
            lead_of(&level, |_| Move::Stay),
            lead_of(&level, |state| Move::towards(state.place(), rival_place(state))),
            chasing_lead(&level, Chaser::Soonest),
            chasing_lead(&level, Chaser::Biggest),
        ];
        let alone = lead_as_if_alone(&level);
        let steady = lead_of(&level, |state| planned_move(&seen_at(&level, state.now()), state));
        let solved = Arc::new(SolvedLevel::new(Arc::new(level)));
        let greatest = solved.optimal.state().lead();
        let mut leads: Vec<_> = (0..TRIES).map(|seed| clumsy_lead(&solved, seed)).collect();
        leads.sort_unstable();
        let median = leads[leads.len() / 2];
        let wins = leads.iter().filter(|&&lead| lead > 0).count() as u64;
        let [still, shadowing, soonest, biggest] = thoughtless;
        println!(
            "| {name} | {still} | {shadowing} | {soonest} | {biggest} | {alone} | {greatest} \
             | {steady} | {median} | {wins} of {TRIES} |"
        );

        if thoughtless.iter().any(|&lead| lead >= 0) {
            faults.push(format!("{name} does not beat a thoughtless player"));
        }
        if alone >= greatest {
            faults.push(format!("{name} can be ignored"));
        }
        let needed = if index == 0 { TRIES * 9 / 10 } else { TRIES / 2 };
        if wins < needed {
            faults.push(format!("{name} is too hard for an unsteady hand"));
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

/// Any basket, sight and pair of starts, small enough for exhaustive search.
fn small_duel() -> impl Strategy<Value = Level> {
    let basket = prop_oneof![Just(Basket::Single), Just(Basket::Double)];
    let eggs = prop::collection::vec((0..60u32, 0..=SMALL_TICKS), 0..20);
    let habit = prop::sample::select(&Habit::ALL[..]);
    (basket, [0..3u32, 0..3, 0..3], any::<bool>(), 0..5u32, eggs, habit).prop_map(
        |(basket, [left, between, right], is_swapped, sight, eggs, habit)| {
            let mut starts = [left, left + basket.pixels() + between];
            let width = starts[1] + basket.pixels() + right;
            if is_swapped {
                starts.reverse();
            }
            let field = Field::new(width, basket, Start::At(starts[0]), rows(sight)).unwrap();
            let mut eggs: Vec<_> = eggs.iter().map(|egg| (egg.0 % width, egg.1)).collect();
            eggs.push((0, SMALL_TICKS));
            level(field, &eggs).against(Rival { habit, start: starts[1] }).unwrap()
        },
    )
}

fn with_habit(level: &Level, habit: Habit) -> Level {
    level.clone().against(Rival { habit, ..level.rival().unwrap() }).unwrap()
}

fn exhaustive_lead(level: &Level, state: State) -> i64 {
    if state.is_over(level) {
        return state.lead();
    }
    let leads = Move::ALL.map(|step| exhaustive_lead(level, rules::tick(level, state, step)));
    leads.into_iter().max().unwrap()
}

fn run_of(level: &Arc<Level>, moves: &[Move]) -> Run {
    let mut run = Run::new(Arc::clone(level), level.field().usual_start());
    for &step in moves {
        run.repeat(step, 1);
    }
    run
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_solver_agrees_with_exhaustive_search(level in small_duel(), moves in any_moves(7)) {
        for habit in Habit::ALL {
            let level = with_habit(&level, habit);
            let oracle = DuelOracle::new(&level).unwrap();
            let mut state = start_of(&level);
            for &step in &moves {
                let best = exhaustive_lead(&level, state);
                prop_assert_eq!(oracle.best_lead(state), best);
                let route = oracle.route_from(&level, state);
                prop_assert_eq!(rules::follow(&level, &route, state, SMALL_TICKS).lead(), best);
                for tried in Move::ALL {
                    let after = exhaustive_lead(&level, rules::tick(&level, state, tried));
                    prop_assert_eq!(oracle.best_moves(state).contains(tried), after == best);
                }
                state = rules::tick(&level, state, step);
            }
        }
    }

    #[test]
    fn a_planner_heads_for_a_catch_of_a_best_route(level in small_duel()) {
        let own = start_of(&level).basket();
        let last_row = level.field().sight().horizon(0).min(5);
        let near = Level::new(level.field(), level.eggs_landing(1..=last_row).to_vec()).unwrap();
        let oracle = Oracle::new(&near);
        match duel::target_of(Habit::Planner, &level, own, level.rival().unwrap().start) {
            None => prop_assert_eq!(oracle.best_after(own), 0),
            Some(target) => {
                let catch = Spot::new(target.egg.tick(), target.place);
                prop_assert_eq!(oracle.best_including(catch), oracle.best_after(own));
            }
        }
    }

    #[test]
    fn a_run_with_blocked_moves_comes_back_however_it_is_kept(
        level in small_duel(), moves in any_moves(7), cut in 1..7usize,
    ) {
        let level = Arc::new(level);
        let start = level.field().usual_start();
        let end = moves.iter().fold(start_of(&level), |state, &it| rules::tick(&level, state, it));
        let mut run = run_of(&level, &moves);
        let route = run.route().clone();
        prop_assert_eq!(run.state(), end);
        prop_assert_eq!(rules::outcome(&level, &route), end);
        prop_assert_eq!(&Route::parse_through(&level, start, &route.to_string()).unwrap(), &route);

        let mut text = Vec::new();
        formats::write_ron(&level, Some(&route), &mut text).unwrap();
        let file = formats::read(&text[..], None).unwrap();
        prop_assert_eq!((&file.level, file.route.as_ref()), (&*level, Some(&route)));
        let opened = code::read(&code::write(&level, Some(&route)).unwrap()).unwrap();
        prop_assert_eq!((&opened.level, opened.route.as_ref()), (&*level, Some(&route)));

        let part = run_of(&level, &moves[..cut]);
        run.rewind_to(cut as Tick);
        prop_assert_eq!((run.state(), run.route()), (part.state(), part.route()));
        let saved = Route::parse(&level, start, &part.route().to_string()).unwrap();
        let round = new_round(&Arc::new(SolvedLevel::new(Arc::clone(&level))));
        let stats = round.stats();
        let resumed = round.resume(saved, Assists::new(), stats).unwrap();
        prop_assert_eq!(resumed.state(), part.state());
    }

    #[test]
    fn a_match_level_is_short_and_the_same_from_both_sides(
        seed in "[a-z]{1,8}", number in 0..4u32, first in any_moves(150), second in any_moves(150),
    ) {
        let level = match_level(&seed, number, false, Habit::Chaser);
        let mirror = match_level(&seed, number, true, Habit::Chaser);
        let seconds = level.last_tick() as f64 / level.about.speed.ticks_per_second();
        prop_assert!((12.0..=25.0).contains(&seconds), "{} s", seconds);
        let flip = |step: Move| Move::ALL[2 - step as usize];
        let mut state = start_of(&level);
        let mut mirrored = start_of(&mirror);
        for (&one, &other) in first.iter().zip(&second).take(level.last_tick() as usize) {
            state = rules::tick_against(&level, state, one, other);
            mirrored = rules::tick_against(&mirror, mirrored, flip(other), flip(one));
            prop_assert_eq!(state.score(), mirrored.rival().unwrap().score);
            prop_assert_eq!(state.lead(), -mirrored.lead());
        }
        prop_assert!(state.is_over(&level) && mirrored.is_over(&mirror));
    }
}

#[test]
fn baskets_never_overlap_or_pass() {
    for basket in [Basket::Single, Basket::Double] {
        let field = Field::new(7, basket, Start::At(0), Sight::Full).unwrap();
        let last = field.last_place();
        let pairs = (0..=last).flat_map(|left| (0..=last).map(move |right| (left, right)));
        for (left, right) in pairs.filter(|&(left, right)| left + basket.pixels() <= right) {
            for steps in Move::ALL.into_iter().flat_map(|one| Move::ALL.map(|other| [one, other])) {
                let moved = |place: Column, step| match step {
                    Move::Left => place.saturating_sub(1),
                    Move::Stay => place,
                    Move::Right => (place + 1).min(last),
                };
                let mut expected = [moved(left, steps[0]), moved(right, steps[1])];
                if expected[0] + basket.pixels() > expected[1] {
                    if steps[0] == Move::Right {
                        expected[0] = left;
                    }
                    if steps[1] == Move::Left {
                        expected[1] = right;
                    }
                }
                let after = duel::places_after(field, [left, right], steps);
                assert_eq!(after, expected);
                assert!(after[0] + basket.pixels() <= after[1]);
                let swapped = duel::places_after(field, [right, left], [steps[1], steps[0]]);
                assert_eq!(swapped, [after[1], after[0]]);
            }
        }
    }
}

#[test]
fn ids_and_codes_tell_rivals_apart() {
    let field = Field::new(8, Basket::Double, Start::At(0), Sight::Full).unwrap();
    let alone = level(field, &[(3, 4)]);
    let mut levels = vec![alone.clone()];
    for habit in Habit::ALL {
        levels.extend([4, 5].map(|start| alone.clone().against(Rival { habit, start }).unwrap()));
    }
    for (index, one) in levels.iter().enumerate() {
        for other in &levels[..index] {
            assert_ne!(LevelId::of(one), LevelId::of(other));
            assert_ne!(code::write(one, None), code::write(other, None));
        }
    }
}
