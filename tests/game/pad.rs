//! A gamepad alone.

use crate::harness::{EXAMPLE, Game, REAL_TIME, TURNS};
use eggfall::input::PadButton::*;
use eggfall::input::{Event, PadButton};
use eggfall::ui::WatchMode;

const PERFECT_EXAMPLE: [PadButton; 10] = [A, Right, Right, Right, Down, A, A, Left, Left, Left];

#[test]
fn a_level_is_played_undone_and_reviewed() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.press_pad(&[Right, Right, LeftBumper, Select]).press_pad(&PERFECT_EXAMPLE);
    assert_eq!(game.lines, ["test: caught 7, optimum 7"]);
    game.wait(2.0).press_pad(&[Select]).press_pad(&[A; 10]).choose_by_pad("Fix mistakes");
    game.expect("take over").press_pad(&[B]).expect("Retry");
}

#[test]
fn every_entry_of_the_title_is_entered_and_left() {
    let entries = [
        ("Puzzles", "solved"),
        ("Daily", "month"),
        ("Two players", "Against a friend"),
        ("Files and editor", "Sample files"),
    ];
    for (entry, words) in entries {
        Game::title().choose_by_pad(entry).expect(words).press_pad(&[B]).expect("Endless");
    }
    let deeper = [
        ("More…", "Settings", "Scanlines"),
        ("More…", "Watch perfect", "speed"),
        ("Files and editor", "Open a file", "Type a path"),
        ("Files and editor", "A level from", "Difficulty"),
        ("Files and editor", "Sample files", "Hourglass"),
        ("Files and editor", "Your levels", "draw a level"),
    ];
    for (menu, entry, words) in deeper {
        let mut game = Game::title();
        game.choose_by_pad(menu).choose_by_pad(entry).expect(words);
        game.press_pad(&[B]).expect(entry);
    }
    let mut game = Game::title();
    game.choose_by_pad("Play").press_pad(&[A]).press_pad(&[B]).choose_by_pad("Leave");
    game.expect("world").press_pad(&[B]).expect("Endless");
}

#[test]
fn a_level_is_drawn_mirrored_tested_and_saved() {
    let mut game = Game::title();
    game.choose_by_pad("Files and editor").choose_by_pad("Editor").expect("A draws");
    game.press_pad(&[A, Up, A, X, Down, A]).choose_by_pad("Mirror").press_pad(&[B]);
    game.press_pad(&[Y])
        .expect("Eggs left")
        .press_pad(&[Start])
        .choose_by_pad("Back to the editor")
        .press_pad(&[Select])
        .expect("Saved as");
    assert!(game.home.path().join("levels/my-level.ron").is_file());
}

#[test]
fn a_prompt_and_a_wait_for_a_key_can_be_left() {
    let mut game = Game::title();
    game.choose_by_pad("More…")
        .choose_by_pad("Settings")
        .choose_by_pad("Keys…")
        .choose_by_pad("Move left")
        .expect("press a key");
    game.press_pad(&[X, Left, B]).expect_no("press a key");
    assert_eq!(game.stored().settings.keys, Default::default());
}

#[test]
fn the_key_bar_shows_the_device_that_was_pressed_last() {
    let mut game = Game::watching(EXAMPLE, WatchMode::Loop);
    game.expect("Esc")
        .expect("Space")
        .press_pad(&[X])
        .expect("play")
        .expect_no("Esc")
        .expect_no("Space");
    game.keys("<").expect("Esc");
}

#[test]
fn pulling_out_the_pad_in_hand_pauses_and_pulling_out_another_does_not() {
    let mut game = Game::playing("5 1\n3 900\n", REAL_TIME);
    game.wait(3.0).press_pad(&[Right]).send(Event::PadLost).expect("Paused").expect("disconnected");
    game.press_pad(&[Start]).expect_no("Paused").keys("<").send(Event::PadLost).expect_no("Paused");
}
