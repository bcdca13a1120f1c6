//! How the basket answers the hand, and how time runs.

use eggfall::input::Key;
use eggfall::screens::Event;

use crate::harness::{EXAMPLE, FRAME, Game, PERFECT_EXAMPLE, REAL_TIME, TURNS};

/// Five ticks a second for ten seconds, with room to run both ways.
const OPEN_FIELD: &str =
    "Level(version: 1, width: 50, start: At(25), speed: 5, eggs: List([(1, 50)]))";
const TICK: f64 = 0.2;
const COUNT: f64 = 1.2;

/// A run that is under way, and a way to read how far the basket has moved.
fn running() -> (Game, impl Fn(&mut Game) -> i32) {
    let mut game = Game::playing(OPEN_FIELD, REAL_TIME);
    game.wait(COUNT + 0.1);
    let start = game.basket();
    (game, move |game: &mut Game| (game.basket().x - start.x) / start.height)
}

fn pass_milliseconds(game: &mut Game, milliseconds: u32) {
    (0..milliseconds).for_each(|_| game.frame(0.001));
}

fn tap_for_10_ms(game: &mut Game, key: Key) {
    game.send(Event::KeyDown(key));
    pass_milliseconds(game, 10);
    game.send(Event::KeyUp(key));
}

#[test]
fn a_short_tap_at_any_phase_moves_exactly_one_column() {
    for phase in (0..200).step_by(5) {
        let (mut game, moved) = running();
        pass_milliseconds(&mut game, phase);
        tap_for_10_ms(&mut game, Key::Right);
        assert_eq!(moved(game.wait(4.0 * TICK)), 1, "at {phase} ms");
    }
}

#[test]
fn two_quick_taps_move_two_columns() {
    for phase in (0..200).step_by(10) {
        let (mut game, moved) = running();
        pass_milliseconds(&mut game, phase);
        tap_for_10_ms(&mut game, Key::Left);
        pass_milliseconds(&mut game, 20);
        tap_for_10_ms(&mut game, Key::Left);
        assert_eq!(moved(game.wait(4.0 * TICK)), -2, "at {phase} ms");
    }
}

#[test]
fn holding_moves_every_tick_and_letting_go_stops_at_once() {
    let (mut game, moved) = running();
    for ticks in 1..=8 {
        // The keyboard's own repeats must add nothing.
        game.send(Event::KeyDown(Key::Right)).send(Event::KeyDown(Key::Right));
        assert_eq!(moved(game.wait(TICK)), ticks);
    }
    assert_eq!(moved(game.send(Event::KeyUp(Key::Right)).wait(1.0)), 8);
}

#[test]
fn the_latest_held_key_wins_and_the_earlier_one_takes_over() {
    let (mut game, moved) = running();
    game.send(Event::KeyDown(Key::Right)).wait(3.0 * TICK);
    assert_eq!(moved(game.send(Event::KeyDown(Key::Left)).wait(2.0 * TICK)), 1);
    assert_eq!(moved(game.send(Event::KeyUp(Key::Left)).wait(2.0 * TICK)), 3);
}

#[test]
fn the_basket_stops_within_two_ticks_of_mashing() {
    let (mut game, moved) = running();
    (0..60).for_each(|_| tap_for_10_ms(&mut game, Key::Right));
    let soon = moved(game.wait(2.0 * TICK));
    assert_eq!(moved(game.wait(2.0)), soon);
}

#[test]
fn turn_by_turn_loses_no_press_even_within_one_frame() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let keys = [
        Key::Down,
        Key::Right,
        Key::Right,
        Key::Right,
        Key::Space,
        Key::Space,
        Key::Down,
        Key::Left,
        Key::Left,
        Key::Left,
    ];
    for key in keys {
        game.app.handle(Event::KeyDown(key));
        game.app.handle(Event::KeyUp(key));
    }
    game.frame(FRAME);
    assert_eq!(game.lines, ["test: caught 7, optimum 7"]);
}

#[test]
fn the_tick_rate_is_the_same_from_30_to_1000_frames_a_second() {
    for rate in [30, 60, 75, 144, 240, 1000] {
        let (mut game, mut frames) = (Game::playing(OPEN_FIELD, REAL_TIME), 0);
        while game.lines.is_empty() {
            game.frame(1.0 / f64::from(rate));
            frames += 1;
        }
        let seconds = f64::from(frames) / f64::from(rate);
        assert!(
            (seconds - (COUNT + 50.0 * TICK)).abs() < 0.07,
            "{seconds} s at {rate} frames a second"
        );
    }
}

#[test]
fn a_stall_or_a_suspend_causes_no_burst_of_ticks() {
    for stall in [0.5, 3.0, 86_400.0] {
        let (mut game, moved) = running();
        game.send(Event::KeyDown(Key::Right)).frame(stall);
        game.frame(FRAME);
        assert!(moved(&mut game) <= 1, "after {stall} s");
    }
}

#[test]
fn losing_focus_pauses_and_lets_go_of_keys_and_resuming_counts_in() {
    let (mut game, moved) = running();
    game.send(Event::KeyDown(Key::Right)).wait(2.0 * TICK);
    game.send(Event::Focus(false)).wait(30.0).expect("Paused");
    assert!(!game.app.is_moving());

    let paused = game.send(Event::Focus(true)).tap(Key::Enter).wait(0.05).picture();
    assert!(game.wait(0.3).picture() == paused, "nothing falls during the count");
    assert_eq!(moved(game.wait(3.0)), 2);
    assert!(game.lines.is_empty());
}

#[test]
fn retry_is_one_key_and_needs_no_time() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let start = game.basket();
    assert_eq!(game.keys(">>>r").basket(), start);
    game.keys(PERFECT_EXAMPLE).keys("r").keys(PERFECT_EXAMPLE);
    assert_eq!(game.lines, ["test: caught 7, optimum 7"; 2]);
}

#[test]
fn a_key_held_from_a_menu_takes_no_turns_but_one_pressed_in_play_repeats() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let hold_space = |game: &mut Game| {
        (0..20).for_each(|_| game.app.handle(Event::KeyDown(Key::Space)));
        game.send(Event::KeyUp(Key::Space)).lines.len()
    };
    assert_eq!(hold_space(game.keys("v!")), 0);
    assert_eq!(hold_space(&mut game), 1);
}
