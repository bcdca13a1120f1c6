//! The daily level: one try that counts, a streak of days, and a result to share.

use crate::harness::{Game, TURNS};
use eggfall::catalog::{MadePuzzle, Recipe, code};
use eggfall::generate;
use eggfall::generate::Difficulty;
use eggfall::input::{Event, Key};
use eggfall::level::Start;
use eggfall::rules::RunKind;
use eggfall::solver::Oracle;
use eggfall::store::{Day, LevelId, Progress, Segment};
use eggfall::ui::Destination;
use jiff::civil::{Date, date};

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
    game.click("Go on").resume().expect("This try counts").keys("vvv!").click("Leave").keys("!");
    game.expect("run waiting").click("Daily").click("Go on").resume().expect("This try counts");
    game.keys("!r").expect("End today's try?").keys("r!").choose("Restart").choose("End it");
    let first = day(game.expect("Practice")).unwrap();
    assert!(first.score > 0 && !first.is_under_way);
    play_perfectly(game.keys("!").click("Leave"), "Practise");
    assert_eq!(day(game.send(Event::CloseRequested)), Some(first));
}

#[test]
fn a_hint_is_only_in_the_pause_menu_and_marks_the_try_at_once() {
    let mut game = under_way();
    Game::playing(crate::harness::EXAMPLE, TURNS).expect("hint").on_a_phone().expect("undo");
    game.expect_no("hint").keys("h\t").expect("in the pause menu");
    game.on_a_phone().expect_no("hint").expect_no("undo");
    assert_eq!(day(&game).unwrap().kind, RunKind::ByTurns);
    game.wait(9.0).touch("menu").touch("Help…").touch("Hint");
    assert_eq!(day(&game).unwrap().kind, RunKind::Assisted);
}

#[test]
fn a_pasted_copy_is_the_same_try_and_a_friends_run_marks_nothing() {
    let mut game = under_way();
    game.leave().paste(&friends_run()).wait(3.0).keys("!");
    assert_eq!(day(&game).unwrap().kind, RunKind::ByTurns);

    let copy = code::write(&Recipe::Daily(FIRST).level(), None).unwrap();
    game.another(None).paste(&copy).resume().expect("This try counts");
}

#[test]
fn a_route_that_is_not_yet_submitted_waits_after_leaving_or_a_kill() {
    let mut game = Game::open(TURNS, [Destination::Daily]);
    solve_the_puzzle(game.click("Solve today's"), FIRST).wait(1.0);
    let mut after_kill = game.another([Destination::Daily]);
    after_kill.click("Solve today's").resume().expect("Is this the most?").leave();
    after_kill.click("Solve today's").resume().click("submit").expect("Solved!");
}

#[test]
fn by_touch_submit_stands_beside_restart_and_never_in_its_place() {
    let mut game = Game::open(TURNS, [Destination::Daily]);
    let restart = game.click("Solve today's").on_a_phone().read().place_of("restart");
    game.keys(&"v".repeat(30)).on_a_phone().expect("submit");
    assert_eq!(game.place_of("restart"), restart);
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
    second.leave().keys("!").expect("1 of 2 done");
    *second.host.today.lock().unwrap() = FIRST.tomorrow().unwrap();
    second.wait(0.1).expect_no("1 of 2 done");
}

#[test]
fn a_try_that_runs_past_midnight_counts_for_its_own_day() {
    let mut game = under_way();
    *game.host.today.lock().unwrap() = FIRST.tomorrow().unwrap();
    game.keys(&"v".repeat(400)).read().expect("1 day in a row").keys("!").expect("Play today's");
    assert!(!day(&game).unwrap().segments.contains(&Segment::Unplayed));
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

/// Climbs the day's puzzle in a straight line, three columns further right for each of `steps`.
pub fn submit_a_poor_route(game: &mut Game, steps: usize) -> &mut Game {
    game.keys("r").keys(&">".repeat(3 * steps)).keys(&"v".repeat(30)).click("submit")
}

fn solve_the_puzzle(game: &mut Game, date: Date) -> &mut Game {
    let level = MadePuzzle::OfTheDay(date).level();
    game.keys("r").follow(&Oracle::new(&level).optimal_route(&level))
}

#[test]
fn the_days_puzzle_keeps_its_target_until_a_best_route_is_submitted() {
    let mut game = Game::open(TURNS, [Destination::Daily]);
    game.expect("Puzzle: difficulty 10").expect("Level: difficulty").click("Solve today's");
    submit_a_poor_route(game.expect("caught").expect("Route 1 of 3"), 0).expect("a better");
    game.click("submit").expect("already").wait(9.0);
    // Another way to the same eggs costs no route either.
    game.keys("~>").click("submit").expect("already").wait(9.0).expect("Route 2 of 3");

    let mut game = game.another([Destination::Daily]);
    game.expect("2 routes left").click("Go on with the puzzle").resume();
    solve_the_puzzle(&mut game, FIRST).expect("Is this the most?").expect("caught");
    assert!(game.lines.is_empty());
    game.click("submit").expect("Solved!").click("copy the result");
    let shared = "Eggfall puzzle 2027-03-14\nSolved with route 2 of 3\n❌🟩⚫";
    assert_eq!(game.host.clipboard.lock().unwrap().as_deref(), Some(shared));
    game.keys("!").expect("Puzzle: solved").keys("!").expect("1 of 2 done");
    assert_eq!(game.stored().progress.streak_of_days(FIRST), 1);
}

#[test]
fn two_games_share_the_three_routes_and_what_follows_is_practice() {
    let mut first = Game::open(TURNS, [Destination::Daily]);
    let mut second = first.another(None);
    second.paste(&code::write(&MadePuzzle::OfTheDay(FIRST).level(), None).unwrap());
    submit_a_poor_route(first.focus_from(&mut second).click("Solve today's"), 0);
    submit_a_poor_route(second.focus_from(&mut first).expect("Route 2 of 3"), 1);
    submit_a_poor_route(first.focus_from(&mut second), 2).expect("your last route");
    solve_the_puzzle(second.focus_from(&mut first), FIRST).expect("Solved!");
    let day = second.stored().progress.puzzle_day(FIRST).cloned().unwrap();
    assert_eq!(day.segments(), [Segment::LostEggs; 3]);
}

#[test]
fn a_puzzle_counts_for_its_own_day_with_its_help_and_joins_the_streak_of_levels() {
    let (mut game, monday) = (Game::open(TURNS, [Destination::Daily]), FIRST.tomorrow().unwrap());
    game.click("Solve today's").keys("h!").choose("Leave").click("Solve today's");
    *game.host.today.lock().unwrap() = monday;
    solve_the_puzzle(game.wait(0.1), FIRST)
        .click("submit")
        .keys("!")
        .expect("Puzzle: difficulty 2");
    assert_eq!(game.stored().progress.puzzle_day(FIRST).unwrap().kind, RunKind::Assisted);
    play_perfectly(&mut game, "Play today's");
    game.wait(6.0).expect("2 days in a row");
}

#[test]
fn each_days_puzzle_stays_what_it_is_and_grows_harder_through_the_week() {
    let week = (8..=14).map(|day| MadePuzzle::OfTheDay(date(2027, 3, day)));
    assert!(week.map(MadePuzzle::difficulty).is_sorted_by(|earlier, later| earlier < later));
    let id = LevelId::of(&MadePuzzle::OfTheDay(FIRST).level());
    assert_eq!(format!("{id:?}"), r#"LevelId("de3204caf4ed9f9fee97848e4de13a5d")"#);
}

#[test]
fn saves_that_are_brought_together_keep_their_routes_and_their_numbered_puzzles() {
    let [mut here, mut there] = [0, 1].map(|wait| {
        let mut game = Game::open(TURNS, [Destination::Daily]);
        let store = submit_a_poor_route(game.click("Solve today's"), wait).stored();
        Progress::clone(&store.progress)
    });
    there.add_number_solved(Difficulty::HARDEST, 12);
    (0..2).for_each(|_| here.merge(&there));
    assert_eq!(here.puzzle_day(FIRST).unwrap().routes_left(), 1);
    assert!(here.numbers_solved(Difficulty::HARDEST).eq([12]));
}
