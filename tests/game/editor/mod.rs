//! Drawing, setting, testing and saving levels.

mod blocks;
mod drafts;
mod large;

pub use drafts::killed_and_started_again;

use std::fs;
use std::path::Path;

use crate::harness::{EXAMPLE, Game, TURNS, level, single};
use eggfall::canvas::{Point, Rect};
use eggfall::catalog::Playlist;
use eggfall::formats;
use eggfall::input::{Button, Event, Key, Modifiers};
use eggfall::level::{Basket, Egg, Level, Sight, Start};
use eggfall::platform::DesktopHost;
use eggfall::store::own_levels;
use eggfall::store::own_levels::Target;
use eggfall::ui::{Destination, Purpose, WatchMode};

fn editor() -> Game {
    Game::open(TURNS, [Destination::NewLevel])
}

fn editing(text: &str) -> Game {
    Game::open(TURNS, [Destination::Load(single(text), Purpose::Edit)])
}

fn control(letter: char) -> Event {
    Event::Shortcut(Modifiers::Control, Key::Char(letter))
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
        .keys("\t")
        .choose("Length")
        .type_text("5")
        .choose("Name")
        .type_text("Ráno / Утро")
        .keys("s");
    assert_eq!(saved(&game, "ráno-утро.ron").eggs(), [Egg::new(4, 5), Egg::new(5, 6)]);
    game.wait(6.0).keys("!!").click("Leave").workshop("Your levels").keys("\nvvvvv");
    assert_eq!(game.lines, ["Ráno / Утро: caught 2, optimum 2"]);
}

#[test]
fn a_stroke_skips_no_cell_and_is_undone_as_one() {
    let mut game = editor();
    let (from, to) = (Point::new(75, 100), Point::new(163, 100));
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
    game.keys("\t>").select("Length").keys("<").select("Basket").keys(">").choose("Start");
    game.type_text("free").choose("Sight").type_text("full").select("Speed").keys(">s");
    let level = saved(&game, "my-level.ron");
    let field = level.field();
    assert_eq!(
        (field.width(), level.last_tick(), level.about.speed.ticks_per_second()),
        (13, 1, 5.5)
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
        .keys("\t")
        .choose("Sight")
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
    game.keys(" s^ s!").click("New level").keys("s").expect("You already have My level").keys("!");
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
        .choose("Save");
    assert!(game.app.is_finished());
    assert_eq!(saved(&game, "my-level.ron").eggs().len(), 3);
}

#[test]
fn a_failed_save_keeps_the_editor_open() {
    let mut game = editor();
    fs::write(game.home.path().join("levels"), "a file where the folder should be").unwrap();
    game.keys(" ").send(Event::CloseRequested).choose("Save").expect("Not saved").expect("1/1");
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
        let host = DesktopHost::within(folder.path());
        own_levels::save(&host, &level(EXAMPLE), None, Target::New(file)).unwrap();
    }
    assert_eq!(eggfall::files::levels_in(folder.path()).unwrap().len(), names.len());
}

#[test]
fn a_new_level_ends_soon_after_its_last_egg_until_its_length_is_set() {
    let mut game = editor();
    let mut length_after = |keys| saved(game.keys(keys).keys("s"), "my-level.ron").last_tick();
    assert_eq!(length_after(" "), 6);
    assert_eq!(length_after("^^^^^^^^^^^^^^^^ "), 22);
    assert_eq!(length_after(" "), 6);
    assert_eq!(length_after("\tv>>>\tvvvvvvvvvvvvvvvv "), 9);
}

#[test]
fn no_figure_reaches_the_dials() {
    let piled = format!("12 25000\n{}", "1 3\n".repeat(25_000));
    let vast = "4294967295 4294967295\n3\n0 4294967294\n-\n7\n";
    let wide = format!("5000 3\n1200\n{}", "7\n".repeat(1200));
    let plain = editor().picture();
    for text in [&piled, vast, &wide] {
        let mut game = editing(text);
        game.tap(Key::End).expect("Width");
        // From the rule over the dials to the top of their first label.
        let (picture, band) = (game.picture(), Rect::new(241, 48, 75, 6));
        assert!(band.points().all(|point| picture.get(point) == plain.get(point)));
    }
}

#[test]
fn the_figures_of_an_ordinary_level_change_in_the_frame_of_the_stroke() {
    let mut game = editor();
    game.keys(" ^").app.handle(Event::KeyDown(Key::Space));
    game.frame(0.0);
    let at_once = game.picture();
    assert!(game.wait(1.0).expect("2/2").picture() == at_once);
}

#[test]
fn the_table_reaches_a_caught_egg_within_seconds_however_late_it_lands() {
    for text in [EXAMPLE, "12 1\n9 40\n", "200 2\n200 4000\n1 5000\n"] {
        let mut game = Game::watching(text, WatchMode::Loop);
        game.keys("t").wait(2.2).keys(" ").expect("+1");
    }
}

/// Opens `levels/{path}`, which holds `text`, in the editor.
fn editing_own(path: &str, text: &str) -> Game {
    let home = tempfile::TempDir::new().unwrap();
    let file = home.path().join("levels").join(path);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, text).unwrap();
    let playlist = Playlist::of_files([file.into()]).unwrap();
    Game::at(home, TURNS, [Destination::Load(playlist, Purpose::Edit)])
}

#[test]
fn a_save_keeps_every_comment_however_often_it_is_made() {
    let text = "// For Sam\r\nLevel(\r\n version: 1,\r\n name: \"Not // a comment\",\r\n \
        // Narrow, for a start\r\n width: 4, /* no wider */\r\n speed: 5, // the default\r\n \
        eggs: List([\r\n (1, 2), // the bait\r\n ]),\r\n) // The end";
    let expected = "// For Sam\n// the default\n// The end\nLevel(\n    version: 1,\n    \
        name: \"Not // a comment\",\n    // Narrow, for a start\n    /* no wider */\n    width: 4,\n";
    let mut game = editing_own("mine.ron", text);
    for eggs in [2, 3] {
        game.keys("^^ s");
        let text = fs::read_to_string(game.home.path().join("levels/mine.ron")).unwrap();
        assert!(text.starts_with(expected) && text.contains("// the bait\n    eggs:"), "{text}");
        assert_eq!(saved(&game, "mine.ron").eggs().len(), eggs);
    }
}

#[test]
fn a_level_in_a_folder_is_saved_there_and_so_is_its_copy() {
    let text = "Level(version: 1, name: \"Kite Day\", width: 4, eggs: List([(1, 2)]))";
    let mut game = editing_own("kites/first.ron", text);
    game.keys("^^ s").wait(6.0).keys("!").choose("Save a copy");
    assert_eq!(saved(&game, "kites/first.ron").eggs().len(), 2);
    assert_eq!(saved(&game, "kites/kite-day.ron").eggs().len(), 2);
    assert_eq!(fs::read_dir(game.home.path().join("levels")).unwrap().count(), 1);
}

#[test]
fn the_question_about_a_file_names_the_level_that_is_in_it_now() {
    let mut game = editor();
    game.keys(" s\t").choose("Name").type_text("Kite Day").keys("s").wait(6.0);
    game.keys("!!").choose("New level").keys("s").expect("You already have Kite Day");
}
