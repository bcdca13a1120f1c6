//! The daily level: one try that counts, a streak of days, and a result to share.

use eggfall::generate;
use eggfall::input::Event;
use eggfall::level::Start;
use eggfall::screens::Destination;
use eggfall::solver::Oracle;
use eggfall::store::Day;
use jiff::civil::{Date, date};

use crate::harness::{Game, TURNS};

const FIRST: Date = date(2027, 3, 14);

/// From the lobby, plays the day's level perfectly, and returns its optimum.
pub fn play_perfectly(game: &mut Game, choice: &str) -> u32 {
    let today = *game.host.today.lock().unwrap();
    let level = generate::daily(today.year(), today.month(), today.day());
    let oracle = Oracle::new(&level);
    game.click(choice);
    if level.field().start() == Start::Free {
        game.keys(&"<".repeat(20)).keys(&">".repeat(oracle.best_start() as usize)).keys("\n");
    }
    game.follow(&oracle.optimal_route(&level));
    oracle.optimum()
}

fn day(game: &Game) -> Option<Day> {
    game.stored().progress.day(FIRST).cloned()
}

#[test]
fn the_first_try_counts_and_its_result_can_be_copied() {
    let mut game = Game::open(TURNS, [Destination::Daily]);
    let optimum = play_perfectly(game.expect("March 2027").expect("first try"), "Play today's");
    assert_eq!(game.lines, [format!("Daily 2027-03-14: caught {optimum}, optimum {optimum}")]);
    game.wait(6.0).expect("1 day in a row").click("Copy the result").expect("is copied");
    let shared =
        format!("Eggfall daily 2027-03-14\n{optimum}/{optimum} 🥇, by turns\n{}", "🟩".repeat(8));
    assert_eq!(*game.host.clipboard.lock().unwrap(), Some(shared));
}

#[test]
fn a_try_that_is_left_or_restarted_still_counts_and_later_ones_are_practice() {
    let mut game = Game::open(TURNS, [Destination::Daily]);
    game.click("Play today's").keys("!").click("Leave");
    assert_eq!(day(&game), None, "a look before the first tick is no try");

    game.click("Play today's").expect("This try counts").keys("\n").keys(&"v".repeat(30));
    assert!(day(&game).is_some(), "a kill would not take it back");
    let first = day(game.keys("r").expect("throws this run away").keys("\n").expect("Practice"));
    game.keys("!").click("Leave");
    play_perfectly(&mut game, "Practise");
    assert_eq!(day(game.send(Event::CloseRequested)), first);
}

#[test]
fn help_before_the_first_tick_begins_the_try() {
    let mut game = Game::open(TURNS, [Destination::Daily]);
    game.click("Play today's").keys("h!").click("Leave").expect("Practise");
    assert_eq!(day(&game).unwrap().kind, eggfall::rules::RunKind::Assisted);
}

#[test]
fn days_in_a_row_make_a_streak_and_a_missed_one_ends_it() {
    let mut game = Game::open(TURNS, [Destination::Daily]);
    for (day, streak_before, streak) in [(30, 0, 1), (31, 1, 2), (1, 2, 3), (3, 0, 1)] {
        let today = date(2027, if day > 3 { 3 } else { 4 }, day);
        *game.host.today.lock().unwrap() = today;
        assert_eq!(game.stored().progress.streak_of_days(today), streak_before);
        play_perfectly(game.wait(0.1), "Play today's");
        assert_eq!(game.keys("!").stored().progress.streak_of_days(today), streak);
    }
    game.expect("April 2027").keys(">").expect("April 2027").keys("<").expect("March 2027");
}
