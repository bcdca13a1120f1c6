//! The keyboard habits that people bring from other programs.

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, REAL_TIME, TURNS};
use eggfall::input::{Event, Key, Modifiers};
use eggfall::ui::Destination;

fn control(letter: char) -> Event {
    Event::Shortcut(Modifiers::Control, Key::Char(letter))
}

#[test]
fn control_v_pastes_one_line_and_control_a_selects() {
    let mut game = Game::title();
    game.workshop("A level from a seed").keys("\n").send(control('v')).expect("no text to paste");
    *game.host.clipboard.lock().unwrap() = Some(" brown hen\r\nsecond line".into());
    game.send(control('v')).send(control('v')).expect("brown henbrown hen");
    game.send(control('a')).send(control('v')).keys("\n").expect("brown hen");
    assert!(!game.shows_name("henbrown") && !game.shows_name("second"));
}

#[test]
fn control_z_undoes_and_with_shift_redoes() {
    let mut game = Game::open(TURNS, [Destination::NewLevel]);
    game.keys(" ").expect("1/1").send(control('z')).expect("0/0");
    game.send(Event::Shortcut(Modifiers::ControlShift, Key::Char('z'))).expect("1/1");
}

#[test]
fn alt_enter_is_full_screen_and_chooses_nothing() {
    let mut game = Game::title();
    game.keys("!").send(Event::Shortcut(Modifiers::Alt, Key::Enter));
    assert!(game.app.settings().full_screen && !game.app.is_finished());
}

#[test]
fn a_held_f11_toggles_once() {
    let mut game = Game::title();
    for _ in 0..4 {
        assert!(game.send(Event::KeyDown(Key::F11)).wait(0.5).app.settings().full_screen);
    }
}

#[test]
fn control_r_does_not_restart() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys(&PERFECT_EXAMPLE[..5]).send(control('r')).keys(&PERFECT_EXAMPLE[5..]);
    assert_eq!(game.lines, ["test: caught 7, optimum 7"]);
}

#[test]
fn a_held_arrow_repeats_only_with_the_system_and_a_held_enter_never() {
    let mut game = Game::open(TURNS, [Destination::Settings]);
    game.select("Music").send(Event::KeyDown(Key::Left)).wait(3.0);
    assert_eq!(game.app.settings().music.percent(), 50);
    game.send(Event::KeyRepeat(Key::Left)).send(Event::KeyRepeat(Key::Left));
    assert_eq!(game.app.settings().music.percent(), 30);
    // Repeats that pile up behind a slow frame count as one.
    for _ in 0..3 {
        game.app.handle(Event::KeyRepeat(Key::Left));
    }
    assert_eq!(game.wait(0.1).app.settings().music.percent(), 20);
    Game::title().hold(Key::Enter, 2.0).expect("The wind took");
}

#[test]
fn a_held_pad_button_repeats_after_half_a_second_and_then_ten_times_a_second() {
    let mut game = Game::open(TURNS, [Destination::Settings]);
    game.select("Music").send(Event::PadDown(eggfall::input::PadButton::Left));
    assert_eq!(game.wait(0.45).app.settings().music.percent(), 50);
    assert_eq!(game.wait(0.3).app.settings().music.percent(), 20);
}

#[test]
fn a_key_proves_focus_and_the_wheel_does_not_pause_a_run() {
    let mut game = Game::playing(EXAMPLE, REAL_TIME);
    assert!(game.send(Event::Focus(false)).keys("\n").app.is_focused());
    assert_eq!(game.keys("\n").send(Event::Wheel(1)).wait(4.0).lines.len(), 1);
}
