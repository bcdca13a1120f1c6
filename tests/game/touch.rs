//! A finger alone.

use eggfall::canvas::Point;
use eggfall::input::{Device, Event, Key, PadButton, Tile};
use eggfall::screens::{Destination, TouchButton};

use crate::harness::{EXAMPLE, Game, REAL_TIME, TURNS};

fn tap(game: &mut Game, point: Point) -> &mut Game {
    game.send(Event::FingerDown(point)).send(Event::FingerUp)
}

fn tiles(game: &Game) -> Vec<TouchButton> {
    let buttons = game.app.buttons().expect("a finger was used last");
    buttons
        .arrows
        .into_iter()
        .chain([buttons.main, buttons.back])
        .chain(buttons.others)
        .flatten()
        .collect()
}

fn press(game: &mut Game, label: &str) {
    let tile = tiles(game).into_iter().find(|button| button.label == label).expect(label).tile;
    game.send(Event::TileDown(tile)).send(Event::TileUp(tile));
}

#[test]
fn the_basket_heads_for_a_finger_in_a_near_or_a_far_view_and_from_below_the_picture() {
    let near = "Level(version: 1, width: 12, sight: Rows(12), eggs: List([(3, 200)]))";
    for level in [near, "21 1\n3 200\n"] {
        let mut game = Game::playing(level, REAL_TIME);
        game.wait(3.0).send(Event::FingerDown(Point::new(160, 400))).wait(4.0);
        assert!(game.basket().centre().x.abs_diff(160) <= 6, "{level}");
        game.send(Event::FingerMoved(Point::new(130, 400))).send(Event::FingerUp).wait(3.0);
        assert!(game.basket().centre().x.abs_diff(130) <= 6, "{level}");
    }
}

#[test]
fn a_tap_is_one_move_and_one_notch_of_a_dial() {
    let mut by_key = Game::playing(EXAMPLE, TURNS);
    let mut game = Game::playing(EXAMPLE, TURNS);
    tap(&mut game, Point::new(240, 90)).wait(1.0);
    assert_eq!(game.basket(), by_key.keys(">").wait(1.0).basket());

    let mut game = Game::open(REAL_TIME, [Destination::Settings]);
    let dial = game.place_of("60%");
    tap(&mut game, dial.offset(16, 3)).expect("70%");
    let [music, scanlines] = ["Music", "Scanlines"].map(|name| game.place_of(name));
    tap(tap(&mut game, music), scanlines).expect("70%");
    assert!(game.stored().settings.scanlines);
}

#[test]
fn a_swipe_scrolls_a_menu_and_chooses_nothing() {
    let mut game = Game::title();
    let play = game.place_of("Play");
    game.send(Event::FingerDown(play)).send(Event::FingerMoved(play.offset(2, -25)));
    game.send(Event::FingerUp).expect("Open a file");
    press(&mut game, "confirm");
    game.expect("month");
}

#[test]
fn a_finger_that_the_system_takes_makes_no_tap() {
    let mut game = Game::title();
    let play = game.place_of("Play");
    game.send(Event::FingerDown(play)).send(Event::FingerLost).send(Event::FingerUp);
    game.expect("Open a file");
}

#[test]
fn a_late_tap_for_the_basket_does_not_choose_on_the_results() {
    let retry = Game::playing(EXAMPLE, TURNS).keys("vvvvvvvvvv").wait(2.0).place_of("Retry");
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.app.expect(Device::Touch);
    (0..10).for_each(|_| press(&mut game, "wait"));
    press(&mut game, "confirm");
    tap(&mut game, retry).wait(2.0).expect("Retry");
    press(&mut game, "confirm");
    assert!(tiles(&game).iter().any(|button| button.label == "try from here"));
    press(&mut game, "back");
    tap(game.read(), retry).expect_no("Retry");
}

#[test]
fn every_screen_has_a_tile_that_leaves_it() {
    use Destination::*;
    for screen in
        [Levels, Puzzles, FilePicker, Seed, Endless, Daily, Settings, Bindings, Saves, Deleting]
    {
        let mut game = Game::open(REAL_TIME, [screen]);
        game.app.expect(Device::Touch);
        press(&mut game, "back");
        game.expect("Open a file");
    }
}

#[test]
fn play_has_only_the_arrows_that_steer() {
    let mut game = Game::playing("5 1\n3 200\n", REAL_TIME);
    assert_eq!(game.app.buttons(), None);
    game.wait(3.0).app.expect(Device::Touch);
    let arrows = tiles(&game).into_iter().map(|button| button.tile);
    let arrows: Vec<_> = arrows.filter(|tile| matches!(tile, Tile::Arrow(_))).collect();
    assert_eq!(arrows, [Tile::Arrow(Key::Left), Tile::Arrow(Key::Right)]);
}

#[test]
fn a_tile_keeps_its_place_as_a_run_begins() {
    let mut game = Game::playing(EXAMPLE, REAL_TIME);
    game.app.expect(Device::Touch);
    let before = game.app.buttons().unwrap().others;
    press(&mut game, "start");
    let after = game.app.buttons().unwrap().others;
    assert_ne!(before, after);
    assert!(before.iter().zip(after).all(|(&old, new)| old.is_none() || old == new));
}

#[test]
fn the_tiles_come_back_when_a_pad_is_pulled_out() {
    let mut game = Game::title();
    tap(&mut game, Point::new(1, 1)).press_pad(&[PadButton::Down]);
    assert_eq!(game.app.buttons(), None);
    assert!(game.send(Event::PadLost).app.buttons().is_some());
}
