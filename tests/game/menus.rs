//! The map and the settings.

use crate::harness::{EXAMPLE, Game, REAL_TIME, TURNS};
use crate::journey::{after, golds};
use eggfall::campaign;
use eggfall::canvas::Palette;
use eggfall::input::{Key, KeyAction};
use eggfall::solver::Oracle;
use eggfall::ui::Destination;
use eggfall::world::World;

#[test]
fn next_goes_on_and_the_list_follows_with_the_medal() {
    let [first, second, ..] = campaign::path_of(World::Meadow) else { panic!() };
    let mut game = Game::open(TURNS, [Destination::Map]);
    game.keys("\n").follow(&Oracle::new(first).optimal_route(first)).click("Next level");
    game.expect(second.about.name.as_ref().unwrap()).keys("!").click("Leave");
    game.expect(second.about.advice.as_ref().unwrap()).keys("<").expect(", by turns");
}

#[test]
fn the_last_world_can_be_played_first() {
    let last = campaign::path_of(World::Night).last().unwrap();
    let mut game = after(
        golds(campaign::path_of(World::Night).iter().filter(|it| !it.is_duel())),
        TURNS,
        None,
    );
    game.keys("\n^$<<<\n").expect(last.about.name.as_ref().unwrap()).expect("Lead");
}

#[test]
fn settings_take_effect_and_are_saved_as_they_change() {
    let mut game = Game::title();
    game.more("Settings")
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
        (settings.turn_by_turn, settings.speed.percent(), settings.music.percent()),
        (true, 80, 70)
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
fn a_key_that_would_do_nothing_is_neither_bound_nor_swapped_in() {
    let mut game = Game::open(REAL_TIME, [Destination::Bindings]);
    game.click("Zoom in");
    for key in ["e", "t", "c", "5"] {
        game.keys(key).expect("keeps its job");
    }
    game.keys("i").click("Move left").keys("i").expect("Give Zoom in another key").keys("!");
    let keys = &game.stored().settings.keys;
    assert_eq!(
        [KeyAction::ZoomIn, KeyAction::Left].map(|it| keys.key(it)),
        ['i', 'a'].map(Key::Char)
    );
}

#[test]
fn the_key_bar_takes_clicks() {
    Game::playing(EXAMPLE, REAL_TIME).click("menu").expect("Paused");
}

#[test]
fn quit_and_closing_the_window_end_the_game() {
    assert!(Game::title().more("Quit").app.is_finished());
    assert!(
        Game::playing(EXAMPLE, TURNS).send(eggfall::input::Event::CloseRequested).app.is_finished()
    );
}

#[test]
fn the_high_scores_of_version_1_stay_on_view() {
    let home = tempfile::TempDir::new().unwrap();
    std::fs::write(home.path().join("progress.ron"), include_str!("saved/0.1.0/progress.ron"))
        .unwrap();
    let mut game = Game::at(home, TURNS, None);
    game.choose("Endless")
        .keys("!")
        .choose("End the game")
        .more("Scores from before")
        .expect("2026-12-31");
}
