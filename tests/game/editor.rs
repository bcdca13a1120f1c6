//! Drawing, setting, testing and saving levels.

use std::fs;
use std::path::Path;

use eggfall::canvas::Point;
use eggfall::formats;
use eggfall::host::IfPresent;
use eggfall::input::{Button, Event, Key};
use eggfall::level::{Basket, Egg, Level, Sight, Start};
use eggfall::platform::DesktopHost;
use eggfall::screens::{Destination, Purpose};
use eggfall::store::own_levels;

use crate::harness::{EXAMPLE, Game, TURNS, level};

fn editor() -> Game {
    Game::open(TURNS, [Destination::NewLevel])
}

fn saved(game: &Game, name: &str) -> Level {
    formats::read(fs::File::open(game.home.path().join("levels").join(name)).unwrap(), None)
        .unwrap()
        .level
}

#[test]
fn a_level_is_drawn_saved_found_and_beaten() {
    let mut game = editor();
    game.keys(" ^> ")
        .expect("2/2")
        .keys("\tv\n")
        .type_text("5")
        .keys("^^\n")
        .type_text("Ráno / Утро")
        .keys("s");
    assert_eq!(saved(&game, "ráno-утро.ron").eggs(), [Egg::new(4, 5), Egg::new(5, 6)]);
    game.wait(6.0).keys("!!").click("Leave").click("Play").click("Yours").keys("\nvvvvv");
    assert_eq!(game.lines, ["Ráno / Утро: caught 2, optimum 2"]);
}

#[test]
fn a_stroke_skips_no_cell_and_is_undone_as_one() {
    let mut game = editor();
    let (from, to) = (Point::new(116, 100), Point::new(204, 100));
    game.send(Event::ButtonDown(Button::Main, from))
        .send(Event::PointerMoved(to))
        .send(Event::ButtonUp)
        .expect("2/12");
    game.send(Event::ButtonDown(Button::Other, from)).send(Event::ButtonUp).expect("2/11");
    game.keys("zz").expect("0/0").keys("y").expect("2/12");
    game.keys("^")
        .send(Event::KeyDown(Key::Space))
        .keys("^^")
        .send(Event::KeyUp(Key::Space))
        .expect("/15")
        .keys("~")
        .expect("2/12");
}

#[test]
fn every_property_can_be_set() {
    let mut game = editor();
    game.keys("\t>v<v>v\n").type_text("free").keys("v\n").type_text("full").keys("v>s");
    let level = saved(&game, "my-level.ron");
    let field = level.field();
    assert_eq!(
        (field.width(), level.last_tick(), level.about.speed.ticks_per_second()),
        (13, 59, 5.5)
    );
    assert_eq!(
        (field.basket(), field.start(), field.sight()),
        (Basket::Single, Start::Free, Sight::Full)
    );
    game.keys("\n").type_text("fast").expect("expected a speed");
}

#[test]
fn a_needed_guess_is_reported_as_the_sight_changes() {
    let mut game = editor();
    game.keys("^^^^^^^^^^<<<<< ")
        .expect("Needs no guess")
        .keys("\tvvvv\n")
        .type_text("2")
        .expect("Guess at");
}

#[test]
fn test_play_comes_back_to_the_same_place_and_saves_no_progress() {
    let mut game = editor();
    let before = game.keys(&"^".repeat(30)).keys(" ").picture();
    game.keys("t").keys(&"v".repeat(60)).click("Back to the editor").wait(0.3);
    assert!(game.picture() == before);
    assert!(!game.home.path().join("progress.ron").exists());
}

#[test]
fn a_puzzle_file_is_saved_as_ron_and_left_alone() {
    for text in [EXAMPLE, "7 4\n3\n1 5\n-\n-\n"] {
        let (mut game, path) = Game::with_file(text, TURNS, Purpose::Edit);
        let (copy, original) = (saved(game.keys("s"), "puzzle.ron"), level(text));
        assert_eq!(
            (copy.field(), copy.eggs(), copy.last_tick()),
            (original.field(), original.eggs(), original.last_tick())
        );
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn another_file_is_never_overwritten_without_asking() {
    let mut game = editor();
    game.keys(" s^ s!").click("New level").keys("s").expect("Replace the file?").keys("!");
    assert_eq!(saved(&game, "my-level.ron").eggs().len(), 2);
    game.keys("s").click("Keep both");
    assert_eq!(
        [saved(&game, "my-level.ron"), saved(&game, "my-level-2.ron")]
            .map(|level| level.eggs().len()),
        [2, 0]
    );

    game.keys(" ");
    fs::write(game.home.path().join("levels/my-level-2.ron"), "changed elsewhere").unwrap();
    game.keys("s").click("Replace it");
    assert_eq!(saved(&game, "my-level-2.ron").eggs().len(), 1);
}

#[test]
fn unsaved_work_is_asked_about_even_from_test_play() {
    let mut game = editor();
    for after in ["New level", "Open a file…", "Leave"] {
        game.keys(" ^!").click(after).expect("Save first?").keys("!");
    }
    game.keys("t")
        .send(Event::CloseRequested)
        .expect("Save first?")
        .send(Event::CloseRequested)
        .keys("\n");
    assert!(game.app.is_finished());
    assert_eq!(saved(&game, "my-level.ron").eggs().len(), 3);
}

#[test]
fn a_failed_save_keeps_the_editor_open() {
    let mut game = editor();
    fs::write(game.home.path().join("levels"), "a file where the folder should be").unwrap();
    game.keys(" ").send(Event::CloseRequested).keys("\n").expect("Not saved").expect("1/1");
}

#[test]
fn any_name_gives_a_plain_file_that_the_list_finds() {
    let folder = tempfile::TempDir::new().unwrap();
    let long = "ж".repeat(300);
    let names = [
        ("../../etc/passwd", "etc-passwd"),
        ("...", "level"),
        ("CON", "level-con"),
        ("README", "readme"),
        (&long, &long[..96]),
    ];
    for (name, stem) in names {
        let file = own_levels::file_for(&folder.path().into(), name);
        assert_eq!(
            file.as_path().strip_prefix(&folder).unwrap(),
            Path::new(&format!("{stem}.ron"))
        );
        own_levels::save(
            &DesktopHost::within(folder.path()),
            &level(EXAMPLE),
            &file,
            IfPresent::Refuse,
        )
        .unwrap();
    }
    assert_eq!(eggfall::files::levels_in(folder.path()).unwrap().len(), names.len());
}
