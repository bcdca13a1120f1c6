//! Praise for a good trade: exact, on time, and rare.

use std::sync::Arc;

use eggfall::campaign;
use eggfall::catalog::{Recipe, puzzles};
use eggfall::level::{Egg, Level, Score, Spot};
use eggfall::round::{
    Command, Event, GoodTrade, Knowledge, Mode, Pace, Round, Run, SolvedLevel, TradeFinder,
};
use eggfall::rules::{self, Move, Route, State};
use eggfall::world::World;
use jiff::civil::date;

use crate::round::solved;

/// One egg on the left at tick 4, or three on the right from tick 5.
const FORK: &str = "Level(version: 1, width: 12, start: At(6), length: 12, \
    eggs: List([(2, 4), (11, 5), (11, 6), (11, 7)]))";

fn trades(solved: &SolvedLevel, run: &Run) -> Vec<GoodTrade> {
    TradeFinder::along(solved, run, run.state().now()).1
}

fn trades_with(text: &str, moves: &str) -> Vec<GoodTrade> {
    let solved = solved(text);
    let route = Route::parse_through(&solved.level, 5, moves).unwrap();
    trades(&solved, &Run::along(Arc::clone(&solved.level), route))
}

/// The best score of any play from `from` that catches `bait`, by trying every move.
fn best_with_bait(level: &Level, from: State, bait: Egg) -> Score {
    let mut states = vec![from];
    for tick in from.now() + 1..=level.last_tick() {
        let moved = |&state: &State| Move::ALL.map(|step| rules::tick(level, state, step));
        states = states.iter().flat_map(moved).collect();
        states.retain(|it| {
            tick != bait.tick() || level.field().covered(it.place()).contains(&bait.column())
        });
        states.sort_by_key(|it| (it.place(), std::cmp::Reverse(it.score())));
        states.dedup_by_key(|it| it.place());
    }
    states.iter().map(|it| it.score()).max().unwrap()
}

#[test]
fn one_for_three_pays_two_at_the_third_egg() {
    let trade = GoodTrade { bait: Egg::new(4, 1), gain: 2, from: 0, until: 7 };
    assert_eq!(trades_with(FORK, "4R"), [trade]);
}

#[test]
fn there_is_no_praise_for_the_bait_for_a_fumble_or_for_an_egg_out_of_reach() {
    for moves in ["4L", "4R2S2L", "12S"] {
        assert_eq!(trades_with(FORK, moves), [], "{moves}");
    }
    assert_eq!(trades_with(&FORK.replace("(2, 4)", "(2, 3)"), "4R"), []);
    assert_eq!(trades_with(&FORK.replace("(2, 4)", "(2, 5)"), "4R"), [], "it is beside the bunch");
}

#[test]
fn on_the_path_each_gain_is_what_was_caught_less_the_best_with_the_bait() {
    let mut praised = 0;
    for level in World::ALL.into_iter().flat_map(campaign::path_of).filter(|it| !it.is_duel()) {
        let solved = SolvedLevel::new(Arc::clone(level));
        let found = trades(&solved, &solved.optimal);
        praised += u32::from(!found.is_empty() && !puzzles::is_puzzle(level));
        for trade in found {
            let with_bait = best_with_bait(level, solved.optimal.state_at(trade.from), trade.bait);
            assert_eq!(trade.gain, solved.optimum() - with_bait, "{:?}", level.about.name);
        }
    }
    assert!(praised >= 20, "only {praised} levels have a good trade");
}

#[test]
fn even_perfect_play_of_a_daily_level_is_praised_only_every_few_seconds() {
    let (mut seconds, mut count) = (0.0, 0);
    for day in 1..=28 {
        let solved = SolvedLevel::new(Arc::new(Recipe::Daily(date(2027, 2, day)).level()));
        seconds += crate::campaign::seconds(&solved.level);
        count += trades(&solved, &solved.optimal).len();
    }
    let between = seconds / count as f64;
    println!("a good trade every {between:.1} seconds");
    assert!((5.0..60.0).contains(&between), "{between}");
}

#[test]
fn a_round_tells_of_the_same_trade_after_an_undo_in_the_middle_of_it() {
    let mut round = Round::new(solved(FORK), Mode::Ordinary, Pace::Turns, Knowledge::WholeLevel);
    for step in [Move::Right; 4].into_iter().chain([Move::Stay; 2]) {
        round.apply(Command::Press(step));
    }
    round.apply(Command::Undo);
    round.apply(Command::Press(Move::Stay));
    round.take_events();
    round.apply(Command::Press(Move::Stay));
    assert_eq!(round.state().basket(), Spot::new(7, 9));
    assert!(round.take_events().contains(&Event::GoodTrade(trades_with(FORK, "4R")[0])));
}
