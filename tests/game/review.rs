//! Stepping through a run's losses, and playing on from one.

use std::sync::Arc;

use eggfall::canvas::Ink;
use eggfall::level::Egg;
use eggfall::round::{BetterRoute, Run, SolvedLevel};
use eggfall::rules::Route;
use eggfall::solver::review;

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, TURNS, level};

const TWO_SLIPS: &str = "v>>vvvvv<<";

#[test]
fn each_loss_shows_its_cost_and_what_was_left() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys(TWO_SLIPS).expect("2 mistakes cost 2 eggs").click("Review");
    game.expect("1 of 2").expect("7 → 6").keys(">").expect("2 of 2").expect("6 → 5");
    game.keys(">").expect("2 of 2").keys("<").expect("1 of 2");
}

#[test]
fn a_perfect_run_has_nothing_to_review() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys(PERFECT_EXAMPLE).expect("No mistakes").click("Review").expect("Every move");
}

#[test]
fn playing_on_starts_just_before_the_mistake_with_the_answer_hidden() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let scenery = game.count(Ink::Lime);
    game.keys("hh").keys(TWO_SLIPS).keys("\n\n").wait(0.3);
    assert_eq!(game.count(Ink::Lime), scenery);
    game.keys(">vvv<<<");
    assert_eq!(game.lines[1], "test: caught 7, optimum 7");
}

#[test]
fn an_unseen_loss_is_called_bad_luck() {
    let mut game = Game::playing("20 2\n3\n-\n-\n19\n", TURNS);
    game.keys("\nvvvv")
        .expect("bad luck cost 1 egg")
        .expect("Fair score")
        .keys("\n")
        .expect("Bad luck");
}

#[test]
fn the_ghost_is_shown_the_eggs_that_the_run_missed() {
    let solved = SolvedLevel::new(level(EXAMPLE));
    let route = Route::parse(solved.level.field(), 0, "1S2R5S2L").unwrap();
    let losses: Vec<_> = review(&solved.level, &solved.oracle, &route).collect();
    let run = Run::along(Arc::clone(&solved.level), route);
    let missed: Vec<_> =
        losses.iter().map(|&loss| BetterRoute::new(&solved, &run, loss).missed).collect();
    assert_eq!(missed, [[Egg::new(4, 4)], [Egg::new(7, 4)]]);
}

#[test]
fn a_field_of_any_narrow_width_can_be_reviewed() {
    for width in 2..=6 {
        let text =
            format!("Level(version: 1, width: {width}, basket: 1, eggs: List([({width}, 5)]))");
        Game::playing(&text, TURNS).keys("vvvvv\n").wait(6.0).expect("1 → 0");
    }
}
