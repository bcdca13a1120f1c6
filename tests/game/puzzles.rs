//! Puzzles, and turn-by-turn records on other levels.

use eggfall::campaign::puzzles;
use eggfall::rules::RunKind;
use eggfall::screens::{Destination, PlayMode, Purpose};
use eggfall::sound::Cue;
use eggfall::store::LevelId;

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, REAL_TIME, TURNS, level, single};
use crate::story::{after, golds, name, play_perfectly};

pub fn puzzle() -> Game {
    Game::open(REAL_TIME, [Destination::Load(single(EXAMPLE), Purpose::Play(PlayMode::Puzzle))])
}

/// The kind under which the perfect run was filed.
fn solved_as(game: &mut Game) -> Option<RunKind> {
    let store = game.keys(PERFECT_EXAMPLE).stored();
    let record = store.progress.record(&LevelId::of(&level(EXAMPLE)))?;
    let kinds = [RunKind::Unassisted, RunKind::ByTurns, RunKind::Assisted];
    kinds.into_iter().find(|&kind| record.best(kind).is_some_and(|best| best.score == 7))
}

#[test]
fn a_puzzle_waits_shows_its_target_and_keeps_its_answer() {
    let mut game = puzzle();
    game.wait(5.0).expect("Target").keys("vvvvvvvvvv").expect("Not yet");
    assert!(!game.cues.contains(&Cue::Lost) && !game.shows("lapse"));
}

#[test]
fn in_a_puzzle_undo_is_free_and_only_a_hint_is_assistance() {
    assert_eq!(solved_as(puzzle().keys("vvvvvvvvvv~~~~~~~~~~")), Some(RunKind::Unassisted));
    assert_eq!(solved_as(puzzle().keys("hr")), Some(RunKind::Assisted));
    let mut game = puzzle();
    game.keys("vvvvvvvvvv").click("Show me where").keys("!r");
    assert_eq!(solved_as(&mut game), Some(RunKind::Assisted));
}

#[test]
fn elsewhere_turn_by_turn_is_a_kind_of_its_own() {
    assert_eq!(solved_as(&mut Game::playing(EXAMPLE, TURNS)), Some(RunKind::ByTurns));
    assert_eq!(solved_as(Game::playing(EXAMPLE, TURNS).keys("v~")), Some(RunKind::Assisted));
}

#[test]
fn the_list_opens_at_the_first_unsolved_and_next_stays_among_puzzles() {
    let (all, near_miss) = (puzzles(), (&puzzles()[2], 1, RunKind::Unassisted));
    let mut game = after(golds(&all[..2]).chain([near_miss]), REAL_TIME, None);
    game.click("Puzzles").expect(&format!("2 of {} solved", all.len())).keys("\n");
    play_perfectly(game.expect(name(&all[2])), &all[2]).click("Next puzzle");
    game.wait(9.0).expect(name(&all[3])).expect("Target").keys("!").click("Leave");
    game.expect(&format!("3 of {} solved", all.len()))
        .keys("!")
        .expect(&format!("3/{}", all.len()));
}

#[test]
fn the_list_shows_no_answer_and_the_last_puzzle_has_no_next() {
    let mut game = Game::open(REAL_TIME, [Destination::Puzzles]);
    game.keys("we").expect("Turn by turn, with free undo").keys("<\n");
    let last = puzzles().last().unwrap();
    play_perfectly(game.expect(name(last)), last).expect("Retry");
    assert!(!game.shows("Next puzzle"));
}

#[test]
fn a_puzzle_opened_as_a_file_is_still_a_puzzle() {
    let text = include_str!("../../levels/turns/01-early-bird.in");
    let (mut game, _) = Game::with_file(text, REAL_TIME, Purpose::PLAY);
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
