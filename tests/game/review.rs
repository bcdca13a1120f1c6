//! Stepping through a run's mistakes.

use std::sync::Arc;

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, TURNS, level};
use eggfall::catalog::{Origin, Playlist};
use eggfall::formats::Format;
use eggfall::level::Egg;
use eggfall::round::{BetterRoute, Mistakes, Run, SolvedLevel};
use eggfall::rules::Route;
use eggfall::ui::{Destination, Purpose, WatchMode};
use eggfall::world::World;

const TWO_SLIPS: &str = "v>>vvvvv<<";

#[test]
fn a_mistake_is_told_in_one_sentence_and_for_a_file_in_its_own_numbers() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys(TWO_SLIPS).click("See lost eggs").expect("1/2").expect("you").expect("best");
    game.expect("Tick 4, basket in").expect("at 4.");
}

#[test]
fn mistakes_come_in_the_order_of_time_and_are_counted_by_cause() {
    // A step too late for one egg, a smaller bunch for three, and a step too far for two.
    let eggs = "[(3, 2), (1, 20), (9, 20), (9, 20), (9, 20), (9, 20), (4, 40), (4, 40)]";
    let text = format!("Level(version: 1, width: 9, basket: 1, eggs: List({eggs}))");
    let mut game = Game::playing(&text, TURNS);
    game.keys(&format!("v>><<{}>>>>", "v".repeat(31)));
    game.read().expect("Smaller bunch once").click("See lost eggs");
    game.expect("Late once, 1 egg").expect("Overshot once, 2 eggs").expect("3 eggs");
    game.expect("1/3").expect("waited too").keys(">").expect("2/3").keys(">").expect("too far");
    game.keys(">").expect("3/3").keys("<").expect("2/3");
}

#[test]
fn watching_a_route_of_ones_own_ends_in_its_review_and_playing_races_it() {
    let level = level(EXAMPLE);
    let route = Route::parse(&level, 0, "1S2R5S2L").unwrap();
    let playlist =
        Playlist::single(Origin::Given(level, Some(Arc::new(route)), Format::Eggs), World::Meadow);
    let open = |purpose| Game::open(TURNS, [Destination::Load(playlist.clone(), purpose)]);
    let mut game = open(Purpose::Watch(WatchMode::Loop));
    game.expect("Replay").wait(3.0).expect("and lost").keys("!").keys("f").expect("Solution");
    assert_eq!(game.lines, ["test: caught 5, optimum 7"]);
    open(Purpose::Play).expect("To beat");
}

#[test]
fn a_perfect_run_has_nothing_to_review() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys(PERFECT_EXAMPLE).read().expect("Nobody could catch more");
    assert!(!game.offers("See lost eggs") && !game.offers("Fix mistakes"));
}

#[test]
fn an_unseen_loss_is_called_bad_luck() {
    let mut game = Game::playing("20 2\n3\n-\n-\n19\n", TURNS);
    game.keys("\nvvvv")
        .read()
        .expect("Bad luck once, 1 egg")
        .expect("Fair score")
        .click("See lost eggs")
        .expect("out of sight");
}

#[test]
fn the_ghost_is_shown_the_eggs_that_the_run_missed() {
    let solved = SolvedLevel::new(level(EXAMPLE));
    let route = Route::parse(&solved.level, 0, "1S2R5S2L").unwrap();
    let run = Run::along(Arc::clone(&solved.level), route);
    let mistakes = Mistakes::find(&solved, &run, None, || false);
    let missed = |&mistake| BetterRoute::new(&solved, &run, mistake).missed;
    let missed: Vec<_> = mistakes.in_time().iter().map(missed).collect();
    assert_eq!(missed, [[Egg::new(4, 4)], [Egg::new(7, 4)]]);
}

#[test]
fn a_field_of_any_narrow_width_can_be_reviewed() {
    for width in 2..=6 {
        let text =
            format!("Level(version: 1, width: {width}, basket: 1, eggs: List([({width}, 5)]))");
        Game::playing(&text, TURNS)
            .keys("vvvvv")
            .choose("See lost eggs")
            .wait(6.0)
            .expect("Stood still");
    }
}
