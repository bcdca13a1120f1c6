//! Puzzles, and turn-by-turn records on other levels.

use std::fs;

use eggfall::campaign::puzzles;
use eggfall::catalog::{Playlist, code};
use eggfall::rules::RunKind;
use eggfall::screens::{Destination, Purpose};
use eggfall::solver::Oracle;
use eggfall::sound::Cue;
use eggfall::store::LevelId;

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, REAL_TIME, TURNS, level};
use crate::story::{after, golds, name, play_perfectly};

const FIRST: &str = include_str!("../../levels/turns/01-early-bird.in");

fn first() -> Destination {
    Destination::Load(Playlist::puzzles(), Purpose::Play)
}

pub fn puzzle() -> Game {
    Game::open(REAL_TIME, [first()])
}

pub fn fail(game: &mut Game) -> &mut Game {
    game.keys(&"v".repeat(puzzles()[0].last_tick() as usize)).read()
}

/// The kind under which the first puzzle's solution was filed.
fn solved_as(game: &mut Game) -> Option<RunKind> {
    let store = play_perfectly(game, &puzzles()[0]).stored();
    store.progress.record(&LevelId::of(&puzzles()[0]))?.solved()
}

fn example_filed_as(game: &mut Game) -> Option<RunKind> {
    let store = game.keys(PERFECT_EXAMPLE).stored();
    store.progress.record(&LevelId::of(&level(EXAMPLE)))?.solved()
}

#[test]
fn a_puzzle_waits_shows_its_target_and_keeps_its_answer() {
    Game::playing(EXAMPLE, TURNS).keys("vvvvvvvvvv").read().expect("Stood still");
    let mut game = puzzle();
    fail(game.wait(5.0).expect("of 5")).expect("Not yet").expect_no("Stood still");
    assert!(!game.cues.contains(&Cue::Lost));
}

#[test]
fn in_a_puzzle_undo_is_free_and_only_a_hint_is_assistance() {
    assert_eq!(solved_as(fail(&mut puzzle()).keys(&"~".repeat(30))), Some(RunKind::Unassisted));
    assert_eq!(solved_as(puzzle().keys("hr")), Some(RunKind::Assisted));
    assert_eq!(
        solved_as(fail(&mut puzzle()).click("Show me where").keys("!r")),
        Some(RunKind::Assisted)
    );
}

#[test]
fn a_hint_is_remembered_for_the_rest_of_the_day_and_no_longer() {
    let mut game = puzzle();
    game.keys("h!").choose("Leave").choose("Puzzles").keys("\n").expect("Assisted");
    let mut tomorrow = game.another(None);
    assert_eq!(solved_as(&mut game.another([first()])), Some(RunKind::Assisted));
    *tomorrow.host.today.lock().unwrap() = jiff::civil::date(2027, 3, 15);
    assert_eq!(solved_as(tomorrow.paste(FIRST)), Some(RunKind::Unassisted));
}

#[test]
fn someones_solution_of_a_puzzle_is_help_and_says_so_first() {
    let route = Oracle::new(&puzzles()[0]).optimal_route(&puzzles()[0]);
    let run = code::write(&puzzles()[0], Some(&route)).unwrap();
    let mut game = puzzle();
    game.paste(&run).expect("counts as help").choose("Go back").keys("v~");
    game.paste(&run).choose("Show it anyway").keys("!");
    assert_eq!(solved_as(&mut game), Some(RunKind::Assisted));
}

#[test]
fn a_file_that_changes_is_played_as_what_it_has_become() {
    let (mut game, path) = Game::with_file(FIRST, TURNS, Purpose::Play);
    fs::write(&path, EXAMPLE).unwrap();
    game.expect("of 5").wait(1.0).expect_no("of 5");
    assert_eq!(example_filed_as(game.keys("v~")), Some(RunKind::Assisted));
    fs::write(&path, FIRST).unwrap();
    assert_eq!(solved_as(game.wait(1.0).keys("v~")), Some(RunKind::Unassisted));
}

#[test]
fn elsewhere_turn_by_turn_is_a_kind_of_its_own() {
    assert_eq!(example_filed_as(&mut Game::playing(EXAMPLE, TURNS)), Some(RunKind::ByTurns));
    assert_eq!(example_filed_as(Game::playing(EXAMPLE, TURNS).keys("v~")), Some(RunKind::Assisted));
}

#[test]
fn the_list_opens_at_the_first_unsolved_and_next_stays_among_puzzles() {
    let (all, near_miss) = (puzzles(), (&puzzles()[2], 1, RunKind::Unassisted));
    let mut game = after(golds(&all[..2]).chain([near_miss]), REAL_TIME, None);
    game.click("Puzzles").expect("2 solved").keys("\n");
    play_perfectly(game.expect(name(&all[2])), &all[2]).click("Next puzzle");
    game.wait(9.0).expect(name(&all[3])).keys("!").click("Leave");
    game.expect("3 solved").keys("!").expect("3 solved");
}

#[test]
fn the_list_shows_no_answer_and_next_goes_round_to_one_that_is_unsolved() {
    let mut game = Game::open(REAL_TIME, [Destination::Puzzles]);
    game.keys("we").expect("0 solved").keys("<\n");
    let last = puzzles().last().unwrap();
    fail(&mut puzzle()).expect("Next puzzle");
    play_perfectly(game.expect(name(last)), last)
        .read()
        .choose("Next puzzle")
        .expect(name(&puzzles()[0]));
}

#[test]
fn a_puzzle_opened_as_a_file_is_still_a_puzzle() {
    let (mut game, _) = Game::with_file(FIRST, REAL_TIME, Purpose::Play);
    play_perfectly(game.wait(9.0), &puzzles()[0]);
    let (store, id) = (game.stored(), LevelId::of(&puzzles()[0]));
    assert_eq!(store.progress.record(&id).unwrap().solved(), Some(RunKind::Unassisted));
}

#[test]
fn the_list_has_room_for_each_puzzles_question() {
    let mut game = Game::open(REAL_TIME, [Destination::Puzzles]);
    for puzzle in puzzles() {
        game.expect(puzzle.about.advice.as_ref().unwrap()).keys(">");
    }
}
