//! Levels that would last for days: seeing them, playing them egg by egg, leaving and ending them.

use crate::harness::{EXAMPLE, Game, REAL_TIME, TURNS, level, single};
use eggfall::canvas::{Ink, Point, USUAL_SCREEN, scatter};
use eggfall::catalog::Playlist;
use eggfall::input::Event;
use eggfall::solver::Oracle;
use eggfall::store::LevelId;
use eggfall::ui::{Destination, Purpose, WatchMode};

/// Three eggs in a row that can all be had, one that is then out of reach, and a last one.
pub const FIVE_EGGS: &str = "600 5\n300 1000\n100 2000\n500 3000\n1 3010\n200 900000\n";

/// 3,000 eggs over 90,000 ticks: five hours at its own speed.
pub fn long_level() -> String {
    let egg = |egg: u32| {
        format!("{} {}\n", 1 + scatter(2 * egg) % 600, 1 + scatter(2 * egg + 1) % 90_000)
    };
    format!("600 3000\n{}", (0..3000).map(egg).collect::<String>())
}

pub fn catch(game: &mut Game, eggs: usize) -> &mut Game {
    (0..eggs).for_each(|_| _ = game.keys("\n").wait(0.5));
    game
}

/// The top left dot of each egg on the screen, from the top down.
fn eggs_seen(game: &mut Game) -> Vec<Point> {
    let picture = game.picture();
    let is_egg = |point: Point| USUAL_SCREEN.contains(point) && picture.get(point) == Ink::Egg;
    USUAL_SCREEN
        .points()
        .filter(|&it| is_egg(it) && !is_egg(it.offset(-1, 0)) && !is_egg(it.offset(0, -1)))
        .collect()
}

/// Another game with the same home folder, as after a kill.
fn reopened(game: Game, text: &str) -> Game {
    Game::at(game.home, REAL_TIME, [Destination::Load(single(text), Purpose::Play)])
}

#[test]
fn any_level_opens_with_eggs_to_see_and_says_how_long_it_is() {
    let late = "9 6\n1 40\n3 41\n5 42\n7 43\n9 44\n1 45\n";
    let wide =
        "4000000000 5\n1000000000 1\n2000000000 2\n3000000000 3\n4000000000 4\n500000000 5\n";
    for (text, length) in
        [(&*long_level(), "4 hours"), (FIVE_EGGS, "2 days"), (late, "0:09"), (wide, "0:01")]
    {
        let mut game = Game::playing(text, REAL_TIME);
        let seen = eggs_seen(game.expect(length));
        assert!(seen.len() >= if text == FIVE_EGGS { 4 } else { 5 }, "{length}: {seen:?}");
    }
    Game::playing(&long_level(), REAL_TIME).expect("zoom");
}

#[test]
fn twenty_eggs_take_twenty_presses_and_ending_the_run_scores_it_exactly() {
    let text = long_level();
    let mut game = Game::playing(&text, REAL_TIME);
    catch(&mut game, 20);
    let whole = level(&text);
    let kept = game.keys("!").wait(1.1).stored().runs.run(&LevelId::of(&whole)).cloned();
    let end = kept.unwrap().route(&whole).unwrap().end().tick();
    let so_far = eggfall::level::Level::new(whole.field(), whole.eggs_landing(0..=end).to_vec());
    let optimum = Oracle::new(&so_far.unwrap()).optimum();
    game.click("This file…").click("End the run here").click("Fix mistakes").expect("take over");
    assert_eq!(game.lines, [format!("test: caught 20, optimum {optimum}")]);
}

#[test]
fn the_arrows_and_the_pointer_choose_among_the_eggs_in_reach() {
    let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
    catch(game.keys("^"), 3);
    assert_eq!(game.lines, ["test: caught 3, optimum 4"]);

    let mut game = Game::playing("600 3\n300 1000\n100 2000\n500 3000\n", REAL_TIME);
    catch(game.keys("<"), 1).keys("~");
    let highest = eggs_seen(&mut game)[0];
    assert_eq!(game.click_at(highest).wait(0.5).lines, ["test: caught 1, optimum 3"]);
}

#[test]
fn egg_by_egg_loses_no_quick_press_and_keeps_within_the_sight() {
    let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
    assert_eq!(game.keys("\n\n\n\n").wait(0.5).lines, ["test: caught 4, optimum 4"]);

    let text = "Level(version: 1, width: 30, sight: Rows(40), eggs: List([(20, 5000), (3, 9000)]))";
    let mut game = Game::playing(text, REAL_TIME);
    assert!(eggs_seen(game.expect("wait")).is_empty());
    catch(&mut game, 1).expect("catch");
    assert_eq!(catch(&mut game, 3).lines, ["test: caught 2, optimum 2"]);
}

#[test]
fn a_long_run_goes_on_after_leaving_and_after_a_kill() {
    let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
    game.keys("\n").send(Event::CloseRequested);
    let mut game = reopened(game, FIVE_EGGS);
    catch(game.expect("at tick 1,000").resume(), 1).wait(1.0);
    let mut game = reopened(game, FIVE_EGGS);
    catch(game.expect("at tick 2,000").resume(), 2).read().expect("Played egg by egg");
    assert_eq!(game.lines, ["test: caught 4, optimum 4"]);
    game.wait(1.1);
    reopened(game, FIVE_EGGS).expect_no("You left").expect("2 days");
}

#[test]
fn a_run_that_was_ended_and_then_played_on_is_saved_again() {
    let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
    catch(&mut game, 1).keys("!").click("This file…").click("End the run here").wait(3.0);
    game.click("Play on").send(Event::CloseRequested);
    reopened(game, FIVE_EGGS).expect("at tick 1,000").resume();
}

#[test]
fn the_solvers_rest_cannot_be_ended_or_asked_for_again_and_leaving_it_is_still_assistance() {
    let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
    catch(&mut game, 1)
        .keys("!")
        .click("This file…")
        .expect("End the run here")
        .expect("Egg by egg");
    game.keys("!")
        .click("Help…")
        .click("Let it play the rest")
        .click("Let it play the rest")
        .wait(1.0);
    game.keys("!").click("This file…").expect_no("End the run here").expect_no("Egg by egg");
    game.keys("!").click("Help…").expect_no("Let it play the rest");
    game.send(Event::CloseRequested);
    let mut game = reopened(game, FIVE_EGGS);
    catch(game.expect("at tick 1,000").resume(), 3).wait(1.0);
    let record = game.stored().progress.record(&LevelId::of(&level(FIVE_EGGS))).cloned().unwrap();
    assert!(record.assisted.is_some(), "{record:?}");
}

#[test]
fn a_run_that_is_resumed_tells_nothing_of_eggs_out_of_sight() {
    let eggs = "(30, 33), (30, 34), (30, 35), (20, 90000)";
    let text = format!("Level(version: 1, width: 40, sight: Rows(3), eggs: List([{eggs}]))");
    let mut game = Game::playing(&text, TURNS);
    let losses = game.keys(&"v".repeat(12)).count(Ink::Rose);
    game.send(Event::CloseRequested);
    let mut game = Game::at(game.home, TURNS, [Destination::Load(single(&text), Purpose::Play)]);
    assert_eq!(game.expect("at tick 12").resume().wait(9.0).count(Ink::Rose), losses);
}

#[test]
fn the_solver_can_play_the_rest_and_that_is_assistance() {
    let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
    catch(game.keys("^"), 1).keys("!").click("Help…").click("Let it play the rest");
    game.click("Let it play the rest").wait(8.1).read().expect("solver");
    assert_eq!(game.lines, ["test: caught 3, optimum 4"]);
    let record = game.stored().progress.record(&LevelId::of(&level(FIVE_EGGS))).cloned().unwrap();
    assert!(record.assisted.is_some() && record.unassisted.is_none());
}

#[test]
fn the_pause_menu_goes_on_to_the_next_level() {
    let origins = [FIVE_EGGS, EXAMPLE].map(|text| single(text).current().origin.clone());
    let playlist = Playlist::of_origins(origins).unwrap();
    Game::open(TURNS, [Destination::Load(playlist, Purpose::Play)])
        .keys("!")
        .click("This file…")
        .click("Next level")
        .expect("10 left");
}

#[test]
fn watching_a_long_level_shows_something_and_the_time_left() {
    let mut game = Game::watching(&long_level(), WatchMode::Once);
    assert!(eggs_seen(game.expect("2:00")).len() > 20);
    assert!(game.wait(60.0).lines.is_empty() && game.wait(60.0).lines.len() == 1);
}

#[test]
fn a_level_of_a_few_seconds_waits_for_the_first_key() {
    let mut game = Game::playing(EXAMPLE, REAL_TIME);
    assert!(game.wait(30.0).expect("Ready?").lines.is_empty());
    assert_eq!(game.keys(">").wait(2.5).lines.len(), 1);
}
