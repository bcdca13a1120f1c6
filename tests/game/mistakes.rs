//! The one flow for mistakes: the results, the replay, taking over, and practice on another day.

use std::sync::Arc;

use crate::harness::{EXAMPLE, FRAME, Game, PERFECT_EXAMPLE, REAL_TIME, TURNS, level, single};
use crate::journey::after;
use eggfall::canvas::Ink;
use eggfall::catalog::{Origin, Playlist};
use eggfall::formats::Format;
use eggfall::input::{Event, Key};
use eggfall::level::Score;
use eggfall::rules::Route;
use eggfall::solver::Cause;
use eggfall::ui::{Destination, Purpose, WatchMode};
use eggfall::world::World;
use jiff::ToSpan;

/// Two steps right catch the first three eggs. Far later, the last is one step back.
const LEVEL: &str = "Level(version: 1, width: 9, basket: 1, speed: 4,
    eggs: List([(3, 2), (3, 3), (3, 4), (2, 30)]))";

fn late_once() -> String {
    format!("v>>v<{}", "v".repeat(25))
}

fn after_one_slip() -> Game {
    let mut game = after([], TURNS, [Destination::Load(single(LEVEL), Purpose::Play)]);
    game.keys(&late_once()).read().expect("Set off too late");
    game
}

fn in_a_real_time_drill() -> Game {
    let mut game = Game::playing(LEVEL, REAL_TIME);
    game.keys("\n").wait_for("Fix mistakes").read().keys("p>").expect("Your turn");
    game
}

fn saved(game: &mut Game) -> Vec<(Cause, Score)> {
    game.wait(1.0).stored().progress.mistakes.all().iter().map(|it| (it.cause, it.eggs)).collect()
}

/// Opens the saved mistakes from the map, some days later.
fn practice(game: &Game, days: i32) -> Game {
    *game.host.today.lock().unwrap() += days.days();
    let mut later = game.another([Destination::Map]);
    later.click("old mistakes");
    later
}

#[track_caller]
fn frames_until(game: &mut Game, words: &str) -> usize {
    let frames = (0..300).take_while(|_| !game.wait(FRAME).offers(words)).count();
    game.expect(words);
    frames
}

#[test]
fn a_mistake_is_watched_taken_over_and_fixed_on_one_screen_and_makes_no_record() {
    let mut game = after_one_slip();
    let before = (*game.wait(1.0).stored().progress).clone();
    game.choose("Fix mistakes").expect("1 lost").expect("Set off right sooner").expect("you");
    game.expect("Tick 1, column 1.").keys(">").expect("Your turn");
    game.keys("v").expect("Again").wait(0.6).expect_no("Again");
    game.keys(">>").expect("Fixed!").wait(1.5).expect("All fixed!");
    assert!(*game.stored().progress == before);
    game.choose("Play it again").keys(&late_once());
    assert_eq!(game.lines, ["test: caught 3, optimum 4"; 2]);
}

#[test]
fn the_results_add_up_and_the_mistakes_open_on_the_costliest() {
    // A step too late for one egg, a smaller bunch for three, and a step too far for two.
    let eggs = "[(3, 2), (1, 20), (9, 20), (9, 20), (9, 20), (9, 20), (4, 40), (4, 40)]";
    let mut game = Game::playing(
        &format!("Level(version: 1, width: 9, basket: 1, eggs: List({eggs}))"),
        TURNS,
    );
    game.keys(&format!("v>><<{}>>>>", "v".repeat(31))).read().expect("Your costliest mistake");
    let mut row_of = |words| game.place_of(words).y;
    assert!(row_of("Bigger bunches got away") < row_of("Lost in other ways"));
    assert_eq!(game.lines, ["test: caught 1, optimum 7"]);

    game.expect("−3").choose("Fix mistakes").expect("2 of 3").expect("3 lost");
    game.keys("\t")
        .expect("3 of 3")
        .expect("2 lost")
        .keys("\t")
        .expect("1 lost")
        .keys("~")
        .expect("3 of 3");
}

#[test]
fn nearby_mistakes_are_saved_apart_and_add_up_to_what_was_lost() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys("vv>>>vvvvv");
    assert_eq!(game.lines, ["test: caught 5, optimum 7"]);
    assert_eq!(saved(&mut game).iter().map(|it| it.1).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn perfect_play_that_is_ended_early_has_no_mistake() {
    let text = "Level(version: 1, width: 9, eggs: List([(1, 3), (9, 7), (9, 8), (9, 9)]))";
    let mut game = Game::playing(text, TURNS);
    game.keys(">>>>!").choose("This file…").choose("End the run here").read().expect("100%");
    assert!(!game.offers("Fix mistakes") && saved(&mut game).is_empty());
}

#[test]
fn egg_by_egg_a_poor_choice_is_called_that_and_is_drilled_egg_by_egg() {
    let eggs = "[(1, 1000), (900, 1200), (900, 1201), (900, 1202), (900, 90000)]";
    let mut game =
        Game::playing(&format!("Level(version: 1, width: 900, eggs: List({eggs}))"), REAL_TIME);
    game.keys("\n").wait(1.0).keys("!").choose("This file…").choose("End the run here").read();
    game.expect("Bigger bunches got away").choose("Fix mistakes").expect("ringed egg");
    game.keys("\n").wait(9.0).expect("Your turn").expect("aim");
}

#[test]
fn a_route_that_came_with_a_level_ends_in_its_mistakes_and_is_not_called_yours() {
    let level = level(EXAMPLE);
    let route = Route::parse(&level, 0, "1S2R5S2L").unwrap();
    let playlist =
        Playlist::single(Origin::Given(level, Some(Arc::new(route)), Format::Eggs), World::Meadow);
    let open = |purpose| Game::open(TURNS, [Destination::Load(playlist.clone(), purpose)]);
    let mut game = open(Purpose::Watch(WatchMode::Loop));
    game.expect("Replay").wait(3.0).expect("this run").keys("!").keys("f").expect("Solution");
    assert_eq!(game.lines, ["test: caught 5, optimum 7"]);
    open(Purpose::Play).expect("To beat");
}

#[test]
fn with_nothing_to_fix_the_key_says_so() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys(PERFECT_EXAMPLE).read().expect("Nobody could catch more");
    assert!(!game.offers("Fix mistakes"));
    game.keys("p").expect("There is no mistake to fix.");

    let mut game = Game::playing("20 2\n3\n-\n-\n19\n", TURNS);
    game.keys("\nvvvv").read().expect("Bad luck, out of sight").expect("Fair score");
    game.keys("p").expect("These eggs were").keys(">").expect("nothing to fix");
}

#[test]
fn a_field_of_any_narrow_width_can_be_replayed() {
    for width in 2..=6 {
        let text =
            format!("Level(version: 1, width: {width}, basket: 1, eggs: List([({width}, 5)]))");
        Game::playing(&text, TURNS)
            .keys("vvvvv")
            .choose("Fix mistakes")
            .wait(6.0)
            .expect("Go right");
    }
}

#[test]
fn two_misses_show_the_line_and_the_drill_must_then_be_passed_without_it() {
    let mut game = after_one_slip();
    let unaided = game.keys("p>").keys("v").wait(0.6).count(Ink::Lime);
    assert!(game.keys("v").wait(0.6).expect("Follow it").count(Ink::Lime) > unaided + 50);
    game.keys(">>").expect("Now alone").wait(0.6).expect_no("Follow it");
    game.keys(">>").expect("Fixed!");
}

#[test]
fn in_real_time_it_slows_down_after_two_misses_and_climbs_back() {
    let mut game = in_a_real_time_drill();
    for _ in 0..2 {
        assert!(frames_until(game.keys("v"), "Again") < 120, "it is decided within two seconds");
        game.wait(0.55).expect_no("Again");
    }
    for (status, verdict) in
        [("60% speed", "Faster now"), ("80% speed", "Faster now"), ("Your turn", "Fixed!")]
    {
        game.expect(status);
        while game.app.music().unwrap().pulse.is_none_or(|it| it.tick < 0.2) {
            game.wait(FRAME);
        }
        frames_until(game.keys(">>"), verdict);
        game.wait(0.55);
    }
}

#[test]
fn a_drill_goes_back_to_the_replay_on_escape_on_losing_the_focus_and_under_a_held_key() {
    in_a_real_time_drill().keys("!").expect("take over");
    in_a_real_time_drill().send(Event::Focus(false)).expect("take over");
    let mut game = in_a_real_time_drill();
    let before = game.cues.len();
    game.hold(Key::Left, 20.0).expect("take over");
    assert!(game.cues.len() - before < 20);
}

#[test]
fn a_pointer_that_rests_on_the_right_column_passes_the_next_try() {
    let mut game = in_a_real_time_drill();
    let basket = game.basket();
    let column = basket.centre().offset(2 * basket.width, -20);
    game.keys("v").wait_for("Again").click_at(column).wait_for("Fixed!");
}

#[test]
fn a_saved_mistake_retires_only_when_passed_first_time_on_another_day() {
    let mut game = after_one_slip();
    assert_eq!(saved(practice(&game, 0).keys(">>>").expect("Fixed!")), [(Cause::Late, 1)]);

    let mut next_day = practice(&game, 1);
    next_day.keys(">v").wait(0.6).keys("!").keys(">>>").expect("Fixed!");
    assert_eq!(saved(&mut next_day), [(Cause::Late, 1)], "the first try was a miss");

    // The clock was wrong, and has been put back.
    practice(&game, -400).keys(">>>").expect("Fixed!");
    assert_eq!(saved(&mut game), []);
}

#[test]
fn gold_retires_a_levels_mistakes_unless_it_had_help_and_the_same_slip_is_saved_once() {
    let perfect = format!(">>vv<{}", "v".repeat(25));
    let mut game = after_one_slip();
    assert_eq!(saved(game.keys("r").keys(&late_once())).len(), 1);
    assert_eq!(saved(game.keys("rh").keys(&perfect)).len(), 1);
    game.expect("Best without help: 3");
    assert_eq!(saved(game.keys("r").keys(&perfect)).len(), 0);
}

#[test]
fn the_store_is_bounded_and_practice_goes_through_all_of_it() {
    let first = after_one_slip();
    for width in 10..60 {
        let level = single(&LEVEL.replace("width: 9", &format!("width: {width}")));
        Game::at(first.home.clone(), TURNS, [Destination::Load(level, Purpose::Play)])
            .keys(&late_once())
            .wait(0.1);
    }
    let mut game = first.another([Destination::Map]);
    assert_eq!(saved(&mut game).len(), 40);
    for _ in 0..10 {
        game.keys("p").expect("1 of 4").keys("!");
    }
    assert!(game.wait(1.0).stored().progress.mistakes.all().iter().all(|it| it.last_offered > 0));
}
