//! The daily level: one try that counts, a streak of days, and a result to share.

use eggfall::catalog::{Recipe, code};
use eggfall::generate;
use eggfall::input::{Event, Key};
use eggfall::level::Start;
use eggfall::rules::{Part, RunKind};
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

/// A try of 30 ticks.
fn under_way() -> Game {
    let mut game = Game::open(TURNS, [Destination::Daily]);
    game.click("Play today's").expect("This try counts").keys("\n").keys(&"v".repeat(30)).wait(1.0);
    game
}

/// The day's level with its solution, as a friend would send it.
fn friends_run() -> String {
    let level = Recipe::Daily(FIRST).level();
    code::write(&level, Some(&Oracle::new(&level).optimal_route(&level))).unwrap()
}

#[test]
fn a_try_goes_on_after_leaving_or_a_kill_until_it_is_given_up() {
    let mut game = Game::open(TURNS, [Destination::Daily]);
    game.click("Play today's").keys("!").click("Leave");
    assert_eq!(day(&game), None, "a look before the first tick is no try");

    let mut game = under_way().another([Destination::Daily]);
    game.click("Go on").expect("This try counts").keys("vvv!").click("Leave").keys("!");
    game.expect("begun").click("Daily").click("Go on").expect("This try counts");
    game.keys("!r").expect("End today's try?").keys("r!").choose("Restart").choose("End it");
    let first = day(game.expect("Practice")).unwrap();
    assert!(first.score > 0 && !first.is_under_way);
    play_perfectly(game.keys("!").click("Leave"), "Practise");
    assert_eq!(day(game.send(Event::CloseRequested)), Some(first));
}

#[test]
fn help_is_stored_at_once_and_marks_the_try_even_before_it_begins() {
    assert_eq!(day(under_way().keys("h")).unwrap().kind, RunKind::Assisted);

    let mut game = Game::open(TURNS, [Destination::Daily]);
    play_perfectly(game.click("Play today's").keys("h!").click("Leave"), "Play today's");
    assert_eq!(day(&game).unwrap().kind, RunKind::Assisted);
}

#[test]
fn a_pasted_copy_is_the_same_level_with_the_same_try() {
    let mut game = under_way();
    game.keys("!").click("Leave").paste(&friends_run()).expect("Your try at this daily");
    assert_eq!(day(game.choose("Show it anyway")).unwrap().kind, RunKind::Assisted);

    let mut game = Game::open(TURNS, [Destination::Daily]);
    game.paste(&friends_run()).choose("Show it anyway").keys("!");
    assert_eq!(day(game.click("Play today's").keys("\nv")).unwrap().kind, RunKind::Assisted);

    let copy = code::write(&Recipe::Daily(FIRST).level(), None).unwrap();
    under_way().another(None).paste(&copy).expect("Your try goes on").expect("This try counts");
}

#[test]
fn tomorrows_level_cannot_be_practised_and_undo_after_the_try_says_that_it_is_over() {
    let tomorrow = FIRST.tomorrow().unwrap();
    let mut game = Game::open(TURNS, [Destination::Daily]);
    game.paste(&code::write(&Recipe::Daily(tomorrow).level(), None).unwrap());
    game.expect("This try counts").keys("\n").keys(&"v".repeat(400)).tap(Key::Backspace);
    game.expect("try has been counted").wait(9.0).expect("Practice");
    assert!(game.stored().progress.day(tomorrow).is_some_and(|day| !day.is_under_way));
}

#[test]
fn a_second_game_learns_that_the_try_is_over_and_the_title_that_the_day_is() {
    let mut first = Game::open(TURNS, [Destination::Daily]);
    let mut second = first.another([Destination::Daily]);
    second.click("Play today's").expect("This try counts");
    play_perfectly(first.focus_from(&mut second), "Play today's");
    second.focus_from(&mut first).wait(9.0).expect_no("This try counts").expect("Practice");
    second.keys("!").click("Leave").keys("!").expect("done");
    *second.host.today.lock().unwrap() = FIRST.tomorrow().unwrap();
    second.wait(0.1).expect_no("done");
}

#[test]
fn a_try_that_runs_past_midnight_counts_for_its_own_day() {
    let mut game = under_way();
    *game.host.today.lock().unwrap() = FIRST.tomorrow().unwrap();
    game.keys(&"v".repeat(400)).read().expect("1 day in a row").keys("!").expect("Play today's");
    assert!(!day(&game).unwrap().parts.contains(&Part::Unplayed));
}

#[test]
fn days_in_a_row_make_a_streak_and_a_missed_one_ends_it() {
    let mut game = Game::open(TURNS, [Destination::Daily]);
    for (day, streak_before, streak) in [(30, 0, 1), (31, 1, 2), (1, 2, 3), (3, 0, 1)] {
        let today = date(2027, if day > 3 { 3 } else { 4 }, day);
        *game.host.today.lock().unwrap() = today;
        assert_eq!(game.stored().progress.streak_of_days(today), streak_before);
        play_perfectly(game.wait(0.1), "Play today's");
        assert_eq!(game.read().keys("!").stored().progress.streak_of_days(today), streak);
    }
    game.expect("April 2027").keys(">").expect("April 2027").keys("<").expect("March 2027");
}
