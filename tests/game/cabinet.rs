//! A screen that is left to itself, on a folder.

use std::fs;
use std::path::PathBuf;

use crate::harness::{EXAMPLE, Game, REAL_TIME, single};
use eggfall::catalog::{Playlist, Source};
use eggfall::ui::{Destination, Options, Purpose, WatchMode};
use tempfile::TempDir;

const RUN: &str = r#"Run(version: 1, start: 1, moves: ["3S"],
    level: Level(version: 1, width: 5, eggs: List([(4, 3)])))"#;

/// A level, a saved run that loses an egg, and a file that is no level.
fn on_a_mixed_folder(screen: fn(Playlist) -> Destination) -> (Game, PathBuf) {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("show");
    fs::create_dir(&folder).unwrap();
    let files = [("a.in", EXAMPLE), ("b.ron", RUN), ("c.in", "no level")].map(|(name, text)| {
        fs::write(folder.join(name), text).unwrap();
        folder.join(name).into()
    });
    let source = Source { places: vec![(&folder).into()], format: None, is_shuffled: false };
    let playlist = Playlist::of_files(files).unwrap().following(source);
    (Game::at(home, REAL_TIME, [screen(playlist)]), folder)
}

fn shown(game: &mut Game, count: usize) -> String {
    game.lines.clear();
    for _ in 0..200 {
        if game.lines.len() < count {
            game.wait(1.0);
        }
    }
    game.lines.iter().map(|line| &line[..1]).collect()
}

#[test]
fn the_loop_goes_past_a_run_and_a_bad_file_and_follows_its_folder() {
    let watch = |playlist| Destination::Load(playlist, Purpose::Watch(WatchMode::Loop));
    for screen in [watch, Destination::Cabinet] {
        let (mut game, folder) = on_a_mixed_folder(screen);
        assert_eq!(shown(&mut game, 3), "aba");
        assert!(game.errors[0].contains("c.in"), "{:?}", game.errors);
        fs::write(folder.join("d.in"), EXAMPLE).unwrap();
        fs::remove_file(folder.join("a.in")).unwrap();
        assert_eq!(shown(&mut game, 4), "bbdb");

        fs::remove_dir_all(&folder).unwrap();
        game.wait(40.0);
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("e.in"), EXAMPLE).unwrap();
        assert_eq!(shown(&mut game, 2), "ee");
    }
}

#[test]
fn a_cabinet_is_left_only_by_a_second_key_and_m_mutes_it() {
    let (mut game, _) = on_a_mixed_folder(Destination::Cabinet);
    let loud = game.app.volumes();
    assert!(game.keys("m").app.volumes() != loud && game.keys("m").app.volumes() == loud);
    game.wait(5.0).keys("!").expect("to leave").wait(5.0).expect_no("to leave").keys("!");
    assert!(!game.app.is_finished() && game.keys("!").app.is_finished());
}

#[test]
fn other_keys_do_not_stand_for_the_first_of_a_cabinets_two_escapes() {
    let (mut game, _) = on_a_mixed_folder(Destination::Cabinet);
    assert!(!game.keys("m< !").app.is_finished());
    assert!(!game.keys(" !").app.is_finished());
    assert!(game.keys("!").app.is_finished());
}

#[test]
fn mute_and_full_screen_last_for_one_start_and_change_no_setting() {
    let mut game = Game::playing(EXAMPLE, Options { mute: true, full_screen: true, ..REAL_TIME });
    let usual = Game::title();
    assert!(game.app.is_full_screen() && game.app.volumes() != usual.app.volumes());
    assert!(game.keys("m").wait(2.0).app.volumes() == usual.app.volumes());
    assert!(*game.stored().settings == *usual.stored().settings);
}

#[test]
fn the_screen_is_kept_awake_only_while_a_level_is_watched_or_played() {
    assert!(!Game::title().wait(30.0).app.keeps_awake());
    assert!(on_a_mixed_folder(Destination::Cabinet).0.app.keeps_awake());
    let mut game = Game::watching(EXAMPLE, WatchMode::Loop);
    assert!(game.app.keeps_awake() && !game.keys(" ").app.keeps_awake());
    let mut game = Game::playing("19 1\n1 600\n", REAL_TIME);
    assert!(game.keys("\n").wait(2.0).app.keeps_awake() && !game.keys("!").app.keeps_awake());
}

#[test]
fn a_crowded_level_holds_a_cabinet_for_two_minutes() {
    let eggs: String = (1..=20_000).map(|egg| format!("1 {}\n", 50 * egg)).collect();
    let level = single(&format!("9 20000\n{eggs}"));
    let mut game = Game::open(REAL_TIME, [Destination::Cabinet(level)]);
    assert_eq!(game.wait(130.0).lines, ["test: caught 20000, optimum 20000"]);
}
