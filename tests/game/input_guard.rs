//! Input that was meant for the screen before.

use std::fs;

use crate::editor::killed_and_started_again;
use crate::harness::{EXAMPLE, Game, REAL_TIME, TURNS};
use eggfall::canvas::Point;
use eggfall::input::{Button, Event, Key, PadButton};
use eggfall::ui::Destination;

type Press = fn(&mut Game, Point);

const CLICK: Press = |game, point| _ = game.click_at(point);
const TAP: Press = |game, point| _ = game.touch_at(point);
const ENTER: Press = |game, _| _ = game.keys("\n");
const PAD_A: Press = |game, _| _ = game.press_pad(&[PadButton::A]);

/// Presses six times in quick succession, with the hand a little unsteady.
fn hammer(game: &mut Game, item: &str, press: Press) {
    let place = game.select(item).place_of(item).offset(9, 3);
    (0..6).for_each(|nth| press(game.wait(0.15), place.offset(nth, 0)));
}

#[test]
fn pressing_twice_on_help_gives_nothing_away() {
    for press in [CLICK, TAP, ENTER, PAD_A] {
        let mut game = Game::playing(EXAMPLE, TURNS);
        hammer(game.keys("v!"), "Help…", press);
        game.expect("Watch a perfect run").read().keys("\n").expect("Assisted").expect("Hint");
    }
}

#[test]
fn a_second_tap_on_resume_spends_no_move() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let before = game.on_a_phone().touch("wait").wait(2.0).basket();
    game.touch("menu");
    hammer(&mut game, "Resume", TAP);
    assert_eq!(game.wait(2.0).basket(), before);
}

#[test]
fn pressing_twice_deletes_no_level_wherever_its_row_is() {
    for (press, row) in [CLICK, TAP].into_iter().flat_map(|it| (0..9).map(move |row| (it, row))) {
        let mut game = Game::in_browser();
        let folder = game.home.path().join("levels");
        fs::create_dir(&folder).unwrap();
        (0..9).for_each(|level| {
            fs::write(folder.join(format!("level {level}.ron")), EXAMPLE).unwrap()
        });
        hammer(game.more("Your saves").click("Delete a level"), &format!("level {row}"), press);
        game.expect("Delete it?");
        assert_eq!(folder.read_dir().unwrap().count(), 9);
    }
}

#[test]
fn pressing_twice_discards_one_draft() {
    for press in [CLICK, TAP, ENTER, PAD_A] {
        let mut game = Game::open(TURNS, [Destination::NewLevel]);
        game.keys(" ");
        let mut game = killed_and_started_again(game);
        game.choose("Later").workshop("Editor").keys(" ^ ");
        let mut game = killed_and_started_again(game);
        hammer(game.expect("2 drafts"), "Discard it", press);
        game.expect("with 1 egg");
    }
}

#[test]
fn the_second_half_of_a_double_click_does_nothing_on_any_screen_but_a_dial_takes_both() {
    let mut game = Game::title();
    hammer(&mut game, "Play", CLICK);
    game.expect("The wind took").keys("!!").choose("Settings");
    let arrow = game.read().place_of("60%").offset(16, 3);
    game.click_at(arrow).click_at(arrow).expect("80%").expect_no("60%");
}

#[test]
fn nothing_is_chosen_on_results_that_are_not_yet_drawn() {
    let mut seen = Game::playing(EXAMPLE, TURNS);
    let retry = seen.keys("vvvvvvvvvv").read().place_of("Retry");
    let late: [Press; 6] =
        [CLICK, TAP, ENTER, PAD_A, |game, _| _ = game.keys("!"), |game, _| _ = game.keys("v")];
    for press in late {
        let mut game = Game::playing(EXAMPLE, TURNS);
        game.keys("vvvvvvvvvv");
        (0..4).for_each(|_| press(game.wait(0.1), retry));
        game.read().expect("Retry").keys("\n").expect_no("Retry").expect("wait");
    }
}

#[test]
fn hammering_on_through_the_end_of_a_run_never_reaches_the_results() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    (0..30).for_each(|_| _ = game.press_pad(&[PadButton::A]).wait(0.15));
    game.expect("Retry");
}

#[test]
fn coming_back_to_the_window_chooses_nothing() {
    let mut game = Game::playing("5 1\n3 900\n", REAL_TIME);
    let leave = game.wait(3.0).keys("!").place_of("Leave");
    for is_known in [false, true] {
        game.keys("!");
        if is_known {
            game.send(Event::PointerMoved(leave));
        }
        game.send(Event::Focus(false)).wait(1.0).send(Event::Focus(true)).read();
        game.send(Event::PointerMoved(leave)).send(Event::PointerMoved(leave)).keys("\n");
        game.expect_no("Leave").expect("Eggs left").keys("!");
    }
    game.send(Event::Focus(false)).wait(1.0).send(Event::Focus(true));
    game.send(Event::ButtonDown(Button::Main, leave)).send(Event::ButtonUp).expect("Paused");
    game.read().send(Event::PointerMoved(leave.offset(1, 1))).keys("\n").expect("Endless");
}

#[test]
fn a_press_after_a_stall_or_in_one_moves_one_row() {
    for frames in [[30.0, 0.1], [0.0, 30.0]] {
        let mut game = Game::title();
        game.app.handle(Event::KeyDown(Key::Down));
        frames.into_iter().for_each(|seconds| game.frame(seconds));
        game.send(Event::KeyUp(Key::Down)).keys("\n").expect("solved");
    }
}
