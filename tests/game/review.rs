//! Stepping through a run's lapses, and playing on from one.

use std::sync::Arc;

use eggfall::canvas::Ink;
use eggfall::catalog::{Origin, Playlist};
use eggfall::level::Egg;
use eggfall::round::{BetterRoute, Lapses, Run, SolvedLevel};
use eggfall::rules::Route;
use eggfall::screens::{Destination, Purpose, WatchMode};
use eggfall::world::World;

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, TURNS, level};

const TWO_SLIPS: &str = "v>>vvvvv<<";

#[test]
fn each_lapse_shows_its_cost_and_what_was_left() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys(TWO_SLIPS).read().expect("2 lapses cost 2 eggs").click("Review").expect("7 → 6");
}

#[test]
fn the_costliest_lapses_come_first_each_with_its_cause() {
    // A step too late for one egg, a smaller bunch for three, and a step too far for two.
    let eggs = "[(3, 2), (1, 20), (9, 20), (9, 20), (9, 20), (9, 20), (4, 40), (4, 40)]";
    let text = format!("Level(version: 1, width: 9, basket: 1, eggs: List({eggs}))");
    let mut game = Game::playing(&text, TURNS);
    game.keys(&format!("v>><<{}>>>>", "v".repeat(31)));
    game.read()
        .expect("3 lapses cost 6 eggs")
        .expect("Smaller bunch −3")
        .expect("Late −1")
        .click("Review");
    game.expect("Smaller bunch").expect("1 of 3").expect("6 → 3");
    game.keys(">").expect("Overshot").expect("3 → 1").keys(">").expect("Late").expect("7 → 6");
    game.keys(">").expect("3 of 3").keys("<").expect("2 of 3");
}

#[test]
fn watching_a_route_of_ones_own_ends_in_its_review_and_playing_races_it() {
    let level = level(EXAMPLE);
    let route = Route::parse(level.field(), 0, "1S2R5S2L").unwrap();
    let playlist = Playlist::single(Origin::Run(level, Arc::new(route)), World::Meadow);
    let open = |purpose| Game::open(TURNS, [Destination::Load(playlist.clone(), purpose)]);
    let mut game = open(Purpose::Watch(WatchMode::Loop));
    game.expect("Replay").wait(3.0).expect("Still possible").keys("!").keys("f").expect("Solution");
    assert_eq!(game.lines, ["test: caught 5, optimum 7"]);
    open(Purpose::Play).expect("To beat");
}

#[test]
fn a_perfect_run_has_nothing_to_review() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys(PERFECT_EXAMPLE).read().expect("No mistakes").click("Review").expect("Every move");
}

#[test]
fn playing_on_starts_just_before_the_mistake_with_the_answer_hidden() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let scenery = game.count(Ink::Lime);
    game.keys("hh").expect("Hint").keys(TWO_SLIPS).choose("Review").keys("\n").wait(0.3);
    assert!(game.expect_no("Hint").count(Ink::Lime) < scenery + 50);
    game.keys(">vvv<<<");
    assert_eq!(game.lines[1], "test: caught 7, optimum 7");
}

#[test]
fn an_unseen_loss_is_called_bad_luck() {
    let mut game = Game::playing("20 2\n3\n-\n-\n19\n", TURNS);
    game.keys("\nvvvv")
        .read()
        .expect("bad luck cost 1 egg")
        .expect("Fair score")
        .keys("\n")
        .expect("Bad luck");
}

#[test]
fn the_ghost_is_shown_the_eggs_that_the_run_missed() {
    let solved = SolvedLevel::new(level(EXAMPLE));
    let route = Route::parse(solved.level.field(), 0, "1S2R5S2L").unwrap();
    let run = Run::along(Arc::clone(&solved.level), route);
    let lapses = Lapses::find(&solved, &run, None, || false);
    let missed = |&lapse| BetterRoute::new(&solved, &run, lapse).missed;
    let missed: Vec<_> = lapses.in_time().iter().map(missed).collect();
    assert_eq!(missed, [[Egg::new(4, 4)], [Egg::new(7, 4)]]);
}

#[test]
fn a_field_of_any_narrow_width_can_be_reviewed() {
    for width in 2..=6 {
        let text =
            format!("Level(version: 1, width: {width}, basket: 1, eggs: List([({width}, 5)]))");
        Game::playing(&text, TURNS).keys("vvvvv").choose("Review").wait(6.0).expect("1 → 0");
    }
}
