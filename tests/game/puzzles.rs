//! Puzzles, and turn-by-turn records on other levels.

use eggfall::rules::RunKind;
use eggfall::screens::{Destination, PlayMode, Purpose};
use eggfall::sound::Cue;
use eggfall::store::LevelId;

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, REAL_TIME, TURNS, level, single};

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
