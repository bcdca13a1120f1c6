//! A finger alone.

use crate::harness::{EXAMPLE, FINGER, Game, PHONE, REAL_TIME, TURNS};
use eggfall::canvas::{Point, Rect, USUAL_SCREEN};
use eggfall::input::{Device, Event, PadButton};
use eggfall::ui::Destination;

const NEAR: &str = "Level(version: 1, width: 12, sight: Rows(12), eggs: List([(3, 200)]))";

#[test]
fn the_basket_heads_for_a_finger_in_a_near_or_a_far_view_and_from_off_the_field() {
    for level in [NEAR, "21 1\n3 200\n"] {
        let mut game = Game::playing(level, REAL_TIME);
        game.on_a_phone().wait(3.0).send(Event::FingerDown(0, Point::new(120, 20))).wait(4.0);
        assert!(game.basket().centre().x.abs_diff(120) <= 8, "{level}");
        game.send(Event::FingerMoved(0, Point::new(60, 20))).send(Event::FingerUp(0)).wait(3.0);
        assert!(game.basket().centre().x.abs_diff(60) <= 8, "{level}");
    }
}

#[test]
fn a_second_finger_does_not_cut_off_the_first() {
    let mut game = Game::playing(NEAR, REAL_TIME);
    game.on_a_phone().wait(3.0).send(Event::FingerDown(4, Point::new(120, 200))).wait(1.0);
    game.send(Event::FingerDown(5, Point::new(150, 200))).wait(0.2).send(Event::FingerUp(5));
    game.send(Event::FingerMoved(4, Point::new(60, 200))).wait(4.0);
    assert!(game.basket().centre().x.abs_diff(60) <= 8);
}

#[test]
fn a_near_miss_of_a_button_does_not_steer() {
    let mut game = Game::playing(NEAR, REAL_TIME);
    let before = game.on_a_phone().wait(3.0).basket();
    let button = game.place_of("menu");
    game.touch_at(Point::new(PHONE.width - 3, button.y)).wait(2.0);
    assert_eq!(game.basket(), before);
    game.touch_at(Point::new(button.x, button.y - 10)).expect("Paused");
}

#[test]
fn a_tap_is_one_move_and_one_notch_of_a_dial() {
    let (mut by_key, mut game) = (Game::playing(EXAMPLE, TURNS), Game::playing(EXAMPLE, TURNS));
    game.on_a_phone().touch_at(Point::new(180, 200)).wait(1.0);
    assert_eq!(game.basket(), by_key.keys(">").on_a_phone().wait(1.0).basket());

    let mut game = Game::open(REAL_TIME, [Destination::Settings]);
    let dial = game.on_a_phone().place_of("60%");
    game.touch_at(dial.offset(16, 3)).expect("70%");
    game.touch("Music").touch("Scanlines").expect("70%");
    assert!(game.stored().settings.scanlines);
}

#[test]
fn a_swipe_moves_a_list_with_the_finger_and_chooses_nothing() {
    let mut game = Game::open(REAL_TIME, [Destination::Settings]);
    game.app.expect(Device::Touch);
    let before = game.resize(USUAL_SCREEN).place_of("Music");
    game.send(Event::FingerDown(0, before)).send(Event::FingerMoved(0, before.offset(2, -27)));
    assert_eq!(game.place_of("Music"), before.offset(0, -27));
    game.send(Event::FingerUp(0)).expect("60%");
    assert_eq!(game.home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_finger_that_the_system_takes_makes_no_tap() {
    let mut game = Game::title();
    let play = game.on_a_phone().place_of("Play");
    game.send(Event::FingerDown(0, play)).send(Event::FingerLost(0)).send(Event::FingerUp(0));
    game.expect("Two players");
}

#[test]
fn a_late_tap_for_the_basket_does_not_choose_on_the_results() {
    let mut seen = Game::playing(EXAMPLE, TURNS);
    let retry = seen.keys("vvvvvvvvvv").on_a_phone().wait(2.0).place_of("Retry");
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.on_a_phone();
    (0..10).for_each(|_| _ = game.touch("wait"));
    game.wait(0.5).touch_at(retry).wait(2.0).touch("Retry").expect_no("Retry");
}

#[test]
fn every_screen_has_a_button_that_leaves_it() {
    use Destination::*;
    let more = More { selects_quit: false };
    let lists = [Samples, OwnLevels, Puzzles, FilePicker(eggfall::ui::Purpose::Play), more];
    for screen in lists.into_iter().chain([
        Seed,
        TwoPlayers,
        Workshop,
        NumberedPuzzles,
        Daily,
        Settings,
        Bindings,
        Saves,
        DeleteLevels,
    ]) {
        let mut game = Game::open(REAL_TIME, [screen]);
        game.on_a_phone().read().touch_at(Point::new(150, 316)).expect("Two players");
    }
}

#[test]
fn a_menus_rows_are_as_high_as_a_finger() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let resume = game.on_a_phone().touch("menu").place_of("Resume");
    assert_eq!(game.place_of("Restart").y - resume.y, FINGER);
}

#[test]
fn turning_the_phone_loses_no_tick() {
    let (mut still, mut turned) = (Game::playing(NEAR, REAL_TIME), Game::playing(NEAR, REAL_TIME));
    for turn in 0..40 {
        still.wait(0.2);
        turned.resize([PHONE, Rect::new(0, 0, 332, 195)][turn % 2]).wait(0.2);
    }
    let tick = |game: &Game| game.app.music().unwrap().pulse.unwrap().tick;
    assert!(tick(&still) > 10.0 && tick(&still) == tick(&turned));
}

#[test]
fn the_buttons_come_back_when_a_pad_is_pulled_out() {
    let mut game = Game::open(REAL_TIME, [Destination::Settings]);
    game.on_a_phone().press_pad(&[PadButton::Down]).expect("confirm");
    game.send(Event::PadLost).expect_no("confirm").expect("back");
}
