//! The player's own files: browsing, dropping, errors and reloading.

use std::fs;

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, REAL_TIME, TURNS};
use eggfall::input::Event;
use eggfall::ui::{Purpose, WatchMode};

#[test]
fn the_browser_opens_a_file_and_passes_over_answers() {
    let mut game = Game::open(TURNS, None);
    let folder = game.home.path().to_owned();
    fs::write(folder.join("one.in"), EXAMPLE).unwrap();
    fs::write(folder.join("one.out"), "7\n").unwrap();
    game.workshop("Open a file")
        .click("Type a path")
        .type_text(folder.to_str().unwrap())
        .expect("1 file");
    assert!(!game.shows_name("one.out"));
    game.click("one.in").keys(PERFECT_EXAMPLE);
    assert_eq!(game.lines, ["one: caught 7, optimum 7"]);
}

#[test]
fn a_dropped_folder_is_listed_and_a_bad_file_can_be_passed() {
    let mut game = Game::open(TURNS, None);
    let folder = game.home.path().to_owned();
    fs::write(folder.join("a.in"), "6 2\n3 1\n7 3\n").unwrap();
    fs::write(folder.join("b.in"), EXAMPLE).unwrap();
    game.send(Event::Dropped(vec![folder.into()]))
        .expect("a.in: line 3")
        .keys("\n")
        .click("Next level")
        .keys(PERFECT_EXAMPLE);
    assert_eq!((game.errors.len(), game.lines.len()), (1, 1));
}

#[test]
fn a_changed_file_reloads_and_a_broken_one_leaves_the_last_good_level() {
    let (mut game, path) = Game::with_file("5 1\n1 1\n", TURNS, Purpose::Play);
    fs::write(&path, EXAMPLE).unwrap();
    game.wait(1.0).expect("reloaded");
    fs::write(&path, "5 2\n1 1\n9 oops\n").unwrap();
    game.wait(6.0).expect("puzzle.in: line 3").keys(PERFECT_EXAMPLE);
    assert_eq!(game.lines, ["puzzle: caught 7, optimum 7"]);
    fs::write(&path, "5 1\n1 1\n").unwrap();
    game.wait(6.0).expect_no("puzzle.in: line 3");
}

#[test]
fn a_watched_file_reloads_and_a_mended_one_opens() {
    let (mut game, path) = Game::with_file("5 1\n", TURNS, Purpose::Watch(WatchMode::Loop));
    game.expect("cannot be read");
    fs::write(&path, "5 1\n1 1\n").unwrap();
    game.wait(1.0);
    fs::write(&path, EXAMPLE).unwrap();
    assert_eq!(
        game.wait(3.0).lines,
        ["puzzle: caught 1, optimum 1", "puzzle: caught 7, optimum 7"]
    );
}

#[test]
fn a_save_that_changes_nothing_keeps_the_run() {
    let (mut game, path) = Game::with_file(EXAMPLE, TURNS, Purpose::Play);
    game.keys(&PERFECT_EXAMPLE[..5]);
    fs::write(&path, format!("{EXAMPLE}# checked\n")).unwrap();
    assert_eq!(game.wait(1.0).keys(&PERFECT_EXAMPLE[5..]).lines, ["puzzle: caught 7, optimum 7"]);
}

#[test]
fn a_level_that_opens_without_focus_waits() {
    let (mut game, path) = Game::with_file("5 1\n", REAL_TIME, Purpose::Play);
    game.send(Event::Focus(false));
    fs::write(&path, "5 1\n1 40\n").unwrap();
    assert!(game.wait(10.0).expect("Paused").lines.is_empty());
}

#[test]
fn the_cursor_stays_on_its_file_when_the_folder_changes() {
    let mut game = Game::open(TURNS, None);
    let folder = game.home.path().join("set");
    fs::create_dir(&folder).unwrap();
    ["b.in", "c.in"].iter().for_each(|name| fs::write(folder.join(name), EXAMPLE).unwrap());
    game.send(Event::Dropped(vec![(&folder).into()])).keys(">\n");
    fs::write(folder.join("a.in"), EXAMPLE).unwrap();
    game.keys(PERFECT_EXAMPLE).read().keys("!\n").keys(PERFECT_EXAMPLE);
    assert_eq!(game.lines, ["c: caught 7, optimum 7"; 2]);
}

#[test]
fn a_folder_among_the_players_levels_shows_with_its_medals_and_its_levels_with_their_author() {
    let mut game = Game::open(TURNS, None);
    let folder = game.home.path().join("levels/Seaside");
    std::fs::create_dir_all(&folder).unwrap();
    for width in [3, 4] {
        let level =
            format!(r#"Level(version: 1, author: "Hen", width: {width}, eggs: List([(1, 1)]))"#);
        std::fs::write(folder.join(format!("{width}.ron")), level).unwrap();
    }
    game.workshop("Your levels").expect("Seaside").expect("0/2").keys("\n").expect("by Hen");
    game.keys("\nv").read().keys("!").keys("!").expect("1/2");
}
