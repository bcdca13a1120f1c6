//! The level list, the settings, and the first level's lesson.

use eggfall::campaign;
use eggfall::canvas::Palette;
use eggfall::input::{Key, KeyAction};
use eggfall::screens::Destination;
use eggfall::solver::Oracle;
use eggfall::store::Timing;

use crate::harness::{EXAMPLE, Game, REAL_TIME, TURNS};

#[test]
fn a_newcomer_is_taught_each_arrow_before_time_goes_on() {
    let mut game = Game::title();
    game.keys("\n\n").wait(120.0);
    assert!(game.lines.is_empty());
    for _ in 0..2 {
        game.keys("<>").wait(30.0);
    }
    assert_eq!(game.lines.len(), 1);
    assert_eq!(game.keys("r").wait(60.0).lines.len(), 2, "the lesson is given once");
}

#[test]
fn next_goes_on_and_the_list_follows_with_the_medal() {
    let [first, second, ..] = &campaign::chapters()[0].levels[..] else { panic!() };
    let mut game = Game::open(TURNS, [Destination::Levels]);
    game.keys("\n").follow(&Oracle::new(first).optimal_route(first)).click("Next level");
    game.expect(second.about.name.as_ref().unwrap()).keys("!").click("Leave");
    game.expect(second.about.advice.as_ref().unwrap()).keys("<").expect(", by turns");
}

#[test]
fn the_last_level_is_open_from_the_start() {
    let last = campaign::chapters()[4].levels.last().unwrap();
    Game::title()
        .click("Play")
        .click("Samples")
        .keys("<<\n")
        .expect(last.about.name.as_ref().unwrap())
        .expect("Score");
}

#[test]
fn settings_take_effect_and_are_saved_as_they_change() {
    let mut game = Game::title();
    game.click("Settings")
        .keys(">")
        .select("Speed")
        .keys("<<")
        .select("Music")
        .keys(">")
        .click("High contrast")
        .tap(Key::F11);
    assert_eq!(game.app.palette(), Palette::HighContrast);
    let settings = game.stored().settings;
    assert_eq!(
        (settings.timing, settings.speed.percent(), settings.music.percent()),
        (Timing::TurnByTurn, 80, 70)
    );
    assert!(settings.high_contrast && settings.full_screen && !settings.scanlines);
}

#[test]
fn a_rebound_key_works_and_a_clash_swaps() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys("!")
        .click("Settings")
        .click("Keys…")
        .click("Move right")
        .keys("<")
        .expect("keeps its job")
        .keys("h");
    assert_eq!(game.stored().settings.keys.key(KeyAction::Hint), Key::Char('d'));
    game.keys("!!!").keys("vhhhvvv<<<");
    assert_eq!(game.lines, ["test: caught 7, optimum 7"]);
}

#[test]
fn the_key_bar_takes_clicks() {
    Game::playing(EXAMPLE, REAL_TIME).click("menu").expect("Paused");
}

#[test]
fn quit_and_closing_the_window_end_the_game() {
    assert!(Game::title().click("Quit").app.is_finished());
    assert!(
        Game::playing(EXAMPLE, TURNS).send(eggfall::input::Event::CloseRequested).app.is_finished()
    );
}

#[test]
fn the_title_continues_and_the_list_opens_where_the_player_was() {
    let [_, _, third, fourth, ..] = &campaign::chapters()[1].levels[..] else { panic!() };
    let mut game = Game::open(TURNS, None);
    game.keys("\n\t>>\n").follow(&Oracle::new(third).optimal_route(third));
    let mut game = Game::at(game.home, TURNS, None);
    game.click("Play").expect(third.about.advice.as_ref().unwrap()).expect("all 1/45").keys("!");
    game.click("Continue").expect(fourth.about.name.as_ref().unwrap()).expect("Score");
    Game::title().expect_no("Continue");
}

#[test]
fn the_high_scores_of_version_1_stay_on_view() {
    let home = tempfile::TempDir::new().unwrap();
    std::fs::write(home.path().join("progress.ron"), include_str!("saved/0.1.0/progress.ron"))
        .unwrap();
    let mut game = Game::at(home, TURNS, [Destination::Endless]);
    game.click("earlier").expect("2026-12-31").keys(">").expect_no("2026-12-31");
}
