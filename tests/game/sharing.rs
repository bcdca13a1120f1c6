//! Copying, pasting and saving levels and runs.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::Ordering::SeqCst;

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, TURNS};
use eggfall::catalog::{Playlist, code};
use eggfall::input::{Event, Key, Modifiers};
use eggfall::ui::{Destination, Purpose, WatchMode};

const LATE: &str = "vv>>>vv<<<";

fn finished(keys: &str) -> Game {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys(keys).wait(0.6);
    game
}

fn control(game: &mut Game, letter: char) -> &mut Game {
    game.send(Event::Shortcut(Modifiers::Control, Key::Char(letter)))
}

fn clipboard(game: &Game) -> String {
    game.host.clipboard.lock().unwrap().clone().unwrap()
}

fn holding(text: &str, screen: Option<Destination>) -> Game {
    let game = Game::open(TURNS, screen);
    *game.host.clipboard.lock().unwrap() = Some(text.into());
    game
}

fn save_run(game: &mut Game) -> PathBuf {
    game.more("Save this run");
    game.home.path().join("levels/test-run-1.ron")
}

#[test]
fn a_copied_run_is_watched_in_another_game_and_then_raced() {
    let mut first = finished(LATE);
    first.more("Copy this run").expect("This run's code is copied.");
    let text = clipboard(&first);

    let mut second = holding(&format!("Beat this: `{text}`"), None);
    control(&mut second, 'v').expect("Replay: test");
    assert_eq!(clipboard(control(&mut second, 'c')), text);
    second.wait(4.0).keys("!\n").click("Race this run").keys(PERFECT_EXAMPLE);
    assert_eq!(second.lines, ["test: caught 6, optimum 7", "test: caught 7, optimum 7"]);
}

#[test]
fn a_level_is_copied_in_play_and_in_watching_and_pasted_from_the_browser() {
    let mut first = Game::playing(EXAMPLE, TURNS);
    first
        .keys("v!")
        .click("This file…")
        .click("Copy its code")
        .expect("This level's code is copied.");
    let text = clipboard(&first);
    assert_eq!(clipboard(control(&mut Game::playing(EXAMPLE, TURNS), 'c')), text);
    assert_eq!(clipboard(control(&mut Game::watching(EXAMPLE, WatchMode::Loop), 'c')), text);

    let mut second = holding(&text, Some(Destination::FilePicker(Purpose::Play)));
    second.click("Paste a code").keys(PERFECT_EXAMPLE);
    assert_eq!(second.lines, ["test: caught 7, optimum 7"]);
}

#[test]
fn a_run_waits_under_what_is_pasted() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys("v>>>").paste("3 1\n1 1\n").leave().keys("vvv<<<");
    assert_eq!(game.lines, ["test: caught 7, optimum 7"]);
}

#[test]
fn a_bad_paste_is_refused_and_changes_nothing() {
    for (text, refusal) in [("hello", "no code here"), ("eggfall-1-aaq", "cut short")] {
        let mut game = holding(text, Some(Destination::Samples));
        control(&mut game, 'v').expect(refusal);
        assert!(game.errors.is_empty());
    }
}

#[test]
fn a_run_ended_early_keeps_its_score_and_optimum() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys("vvvv!").click("This file…").click("End the run here");
    control(&mut game, 'c');
    assert_eq!(code::read(&clipboard(&game)).unwrap().level.last_tick(), 4);
    control(&mut game, 'v').wait(3.0);
    assert_eq!(game.lines, ["test: caught 2, optimum 2"; 2]);
}

#[test]
fn a_saved_run_takes_no_other_file_and_is_watched_from_the_list() {
    let mut game = finished(LATE);
    let first = save_run(&mut game);
    game.expect("Saved among your levels");
    fs::write(&first, "mine").unwrap();
    save_run(&mut game);
    assert_eq!(fs::read_to_string(&first).unwrap(), "mine");
    fs::remove_file(&first).unwrap();

    let folder = Destination::Folder(first.parent().unwrap().into());
    let mut later = Game::at(game.home, TURNS, [folder]);
    later.keys("w").expect("Replay: test").wait(3.0);
    assert_eq!(later.lines, ["test: caught 6, optimum 7"]);
}

#[test]
fn a_run_that_cannot_be_saved_says_so() {
    let mut game = finished(LATE);
    game.host.is_read_only.store(true, SeqCst);
    assert!(!save_run(&mut game).exists());
    game.expect("Not saved: permission denied");
}

#[test]
fn a_run_reloads_when_only_its_moves_change() {
    let mut saving = finished(LATE);
    let file = save_run(&mut saving);
    let playlist = Playlist::of_files([(&file).into()]).unwrap();
    let mut game =
        Game::open(TURNS, [Destination::Load(playlist, Purpose::Watch(WatchMode::Loop))]);
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("2S3R2S", "S3R3S")).unwrap();
    game.wait(4.0);
    assert_eq!(game.lines, ["test: caught 7, optimum 7"]);
}

#[test]
fn the_editor_never_saves_over_a_run() {
    let mut saving = finished(LATE);
    let file = save_run(&mut saving);
    let (before, playlist) = (fs::read(&file).unwrap(), Playlist::of_files([(&file).into()]));
    let mut game =
        Game::at(saving.home, TURNS, [Destination::Load(playlist.unwrap(), Purpose::Edit)]);
    game.keys(" s");
    assert_eq!(fs::read(&file).unwrap(), before);
    assert!(file.with_file_name("test.ron").exists());
}
