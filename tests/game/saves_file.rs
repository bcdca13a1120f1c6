//! Taking the saves out as one file, and bringing them in.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;

use eggfall::host::Host;
use eggfall::input::{Event, Key};
use eggfall::ui::Destination;
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, TURNS, level};
use crate::host::Request;
use crate::long::FIVE_EGGS;

const OTHER: &str = "3 1\n1 1\n";
const OWN: &str = "Level(version: 1, name: \"Mine \\\"é\\\"\", width: 4, eggs: List([(1, 2)]))\n";

pub fn play(game: &mut Game, text: &str, keys: &str) {
    game.send(Event::Pasted(text.into())).keys(keys).wait(2.0).tap(Key::Escape);
}

fn best(game: &Game, text: &str) -> Option<u32> {
    let id = eggfall::store::LevelId::of(&level(text));
    Some(game.stored().progress.record(&id)?.highest()?.0.score)
}

fn add_level(game: &Game, text: &str) {
    fs::create_dir_all(game.home.path().join("levels")).unwrap();
    fs::write(game.home.path().join("levels/mine.ron"), text).unwrap();
}

fn take_out(game: &mut Game) -> String {
    let name = "eggfall-saves-2027-03-14.ron";
    let saves = downloaded(game.more("Your saves").click("Take them out"), name);
    while !game.offers("Two players") {
        game.keys("!");
    }
    saves
}

pub fn downloaded(game: &mut Game, expected: &str) -> String {
    match game.host.requests.lock().unwrap().pop() {
        Some(Request::Download { name, bytes }) if name == expected => {
            String::from_utf8(bytes).unwrap()
        }
        other => panic!("{other:?}"),
    }
}

pub fn bring_in(game: &mut Game, bytes: impl AsRef<[u8]>) -> &mut Game {
    let file = game.home.path().join("given.txt");
    fs::write(&file, bytes).unwrap();
    game.send(Event::Chosen(vec![file.into()]))
}

fn own_levels(game: &Game) -> Vec<String> {
    let files = fs::read_dir(game.home.path().join("levels")).into_iter().flatten();
    let mut texts: Vec<_> =
        files.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()).collect();
    texts.sort();
    texts
}

#[test]
fn saves_that_are_brought_in_add_and_take_nothing_away() {
    let (mut there, mut here) = (Game::in_browser(), Game::in_browser());
    play(&mut there, EXAMPLE, "vvvvvvvvvv");
    play(&mut there, OTHER, "v");
    add_level(&there, OWN);
    play(&mut here, EXAMPLE, PERFECT_EXAMPLE);
    add_level(&here, EXAMPLE);

    let saves = take_out(&mut there);
    let as_on_windows = format!("\u{FEFF}\n{saves}").replace('\n', "\r\n");
    let utf16: Vec<_> = as_on_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [saves.as_bytes(), as_on_windows.as_bytes(), &utf16] {
        bring_in(&mut here, bytes).expect("records of 2 levels");
        assert_eq!([best(&here, EXAMPLE), best(&here, OTHER)], [Some(7), Some(1)]);
        assert_eq!(own_levels(&here), [EXAMPLE, OWN]);
    }
}

#[test]
fn saves_go_from_a_page_to_a_desktop_and_back_by_the_same_menu() {
    let (mut page, mut desktop) = (Game::in_browser(), Game::open(TURNS, None));
    play(&mut page, EXAMPLE, PERFECT_EXAMPLE);
    add_level(&page, OWN);
    fs::write(desktop.home.path().join("from-page.ron"), take_out(&mut page)).unwrap();
    play(&mut desktop, OTHER, "v");
    desktop.tap(Key::F11).more("Your saves").click("Bring a file").click("from-page.ron");
    desktop.click("Bring them in").expect("Added 1 file").keys("!");
    assert_eq!((best(&desktop, EXAMPLE), own_levels(&desktop)), (Some(7), vec![OWN.into()]));
    assert!(desktop.stored().settings.full_screen && desktop.errors.is_empty());

    desktop.click("Take them out").click("Take them out").expect("Saved as");
    for name in ["eggfall-saves-2027-03-14.ron", "eggfall-saves-2027-03-14-2.ron"] {
        let saves = fs::read(desktop.home.path().join(name)).unwrap();
        assert_eq!(best(bring_in(&mut Game::in_browser(), saves), OTHER), Some(1));
    }
}

#[test]
fn the_files_of_a_desktops_folder_are_saves_too() {
    let (mut desktop, mut page) = (Game::open(TURNS, None), Game::in_browser());
    play(desktop.more("Settings").click("Scanlines").keys("!!"), EXAMPLE, PERFECT_EXAMPLE);
    desktop.paste(FIVE_EGGS).keys("vvv!").choose("Leave");
    let home = desktop.home.path();
    let mut files = desktop.host.list(&home.join("runs").into()).unwrap().levels;
    files.extend(["progress.ron", "settings.ron"].map(|name| home.join(name).into()));
    let progress = fs::read_to_string(home.join("progress.ron")).unwrap();
    bring_in(&mut page, progress.replacen("version: ", "version: 9", 1)).expect("newer Eggfall");
    page.send(Event::Dropped(files)).expect("Brought in records of 1 level");
    assert!(best(&page, EXAMPLE) == Some(7) && page.stored().settings.scanlines);
    page.paste(FIVE_EGGS).expect("You left");
}

#[test]
fn what_could_not_be_saved_can_still_be_taken_out() {
    let (mut there, mut here) = (Game::in_browser(), Game::in_browser());
    there.host.is_read_only.store(true, SeqCst);
    play(&mut there, EXAMPLE, PERFECT_EXAMPLE);
    assert!(there.app.has_failed_to_save());
    bring_in(&mut here, take_out(there.wait(8.0)));
    assert_eq!(best(&here, EXAMPLE), Some(7));
}

#[test]
fn bad_saves_change_nothing_and_no_name_leads_out_of_the_folder() {
    let (mut there, mut here) = (Game::in_browser(), Game::in_browser());
    add_level(&there, OWN);
    let saves = take_out(&mut there);
    bring_in(&mut here, &saves[..saves.len() - 9]).expect("cut short");
    bring_in(&mut here, saves.replacen("version: ", "version: 9", 1)).expect("newer Eggfall");
    bring_in(&mut here, saves.replacen("version: 4", "version: 9", 1)).expect("newer Eggfall");
    for name in ["../progress.ron", "/progress.ron", "a/../../progress.ron", ""] {
        bring_in(&mut here, saves.replace("mine.ron", name)).expect("damaged").wait(9.0);
    }
    assert_eq!(here.host.writes.load(SeqCst), 0);
}

#[test]
fn a_level_is_deleted_only_on_a_second_word() {
    let mut game = Game::in_browser();
    add_level(&game, OWN);
    game.more("Your saves").click("Delete a level").choose("Mine").read().keys("\n");
    assert_eq!(own_levels(&game), [OWN]);
    game.choose("Mine").choose("Delete").expect("no levels of your own").keys("\n");
    assert!(own_levels(&game).is_empty());
}

#[test]
fn saves_taken_out_of_an_older_tab_hold_what_the_other_has_saved() {
    let (mut older, mut elsewhere) = (Game::in_browser(), Game::in_browser());
    let mut newer = older.another(None);
    play(newer.more("Settings").click("Scanlines").keys("!!"), EXAMPLE, PERFECT_EXAMPLE);
    bring_in(&mut elsewhere, take_out(&mut older));
    assert!(best(&elsewhere, EXAMPLE) == Some(7) && elsewhere.stored().settings.scanlines);
}

#[test]
fn a_run_that_is_brought_in_brings_its_help_and_never_takes_another_runs_place() {
    let (mut there, mut here, mut third) =
        (Game::in_browser(), Game::in_browser(), Game::in_browser().another(None));
    there.paste(FIVE_EGGS).keys("vvv!").choose("Leave");
    bring_in(&mut here, take_out(&mut there));
    there.paste(FIVE_EGGS).resume().keys("h").leave();
    let saves = take_out(&mut there);
    bring_in(&mut here, &saves).paste(FIVE_EGGS).resume().expect("Assisted");

    third.paste(FIVE_EGGS).keys("v").leave();
    bring_in(&mut third, &saves).expect("stays in the");
    let (_, run) =
        third.stored().runs.all().map(|(id, run)| (id.clone(), run.clone())).next().unwrap();
    assert!(!run.assists.contains(&eggfall::rules::Assist::Hints));
}

#[test]
fn saves_that_are_brought_in_show_at_once() {
    let mut there = Game::in_browser();
    crate::daily::play_perfectly(there.click("Daily"), "Play today's");
    there.read().keys("!!").click("Play").keys("\n").keys(&"v".repeat(99)).read().keys("!!");
    let saves = take_out(there.expect("done").expect("Continue"));
    bring_in(Game::in_browser().expect_no("Continue"), &saves).expect("done").expect("Continue");
    bring_in(Game::in_browser().click("Daily"), &saves).expect("Practise");
}

/// The files of a game's home that a saves file must carry, by their paths.
fn files_of(game: &Game) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for file in game.host.all_files(&game.home.path().into()).unwrap() {
        let path = file.as_path().strip_prefix(game.home.path()).unwrap().to_string_lossy();
        if !path.ends_with(".lock") && path != "given.txt" {
            files.insert(path.into_owned(), fs::read(file.as_path()).unwrap());
        }
    }
    files
}

fn write_file(file: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, bytes).unwrap();
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(27), failure_persistence: None, ..Config::default() })]

    #[test]
    fn saves_taken_out_and_brought_into_an_empty_home_give_the_same_files(
        levels in btree_map(
            "([ab]é? ?[0-9]/){0,2}[a-cЖ][ -]?2?\\.(ron|in|out|txt)",
            prop_oneof![Just(OWN.as_bytes().to_vec()), ".*".prop_map(String::into_bytes), vec(any::<u8>(), 0..40)],
            0..8,
        ),
        moves in "[<>v]{10}",
        moves_before_leaving in "v{1,3}",
    ) {
        let mut there = Game::in_browser();
        for (path, bytes) in &levels {
            write_file(&there.home.path().join("levels").join(path), bytes);
        }
        there.more("Settings").click("Scanlines").keys("!!");
        play(&mut there, EXAMPLE, &moves);
        there.paste(FIVE_EGGS).keys(&moves_before_leaving).leave();
        there.another([Destination::NewLevel]).keys(" ").wait(1.0);

        let mut here = Game::in_browser();
        let saves = take_out(&mut there);
        for _ in 0..2 {
            bring_in(&mut here, &saves).wait(2.0);
            prop_assert_eq!(files_of(&here), files_of(&there));
        }
        prop_assert_eq!(files_of(&here).len(), levels.len() + 4);
    }
}

#[test]
fn a_game_with_progress_keeps_its_settings_and_revives_no_mistake() {
    let mut there = Game::in_browser();
    there.more("Settings").click("Scanlines").keys("!!");
    play(&mut there, EXAMPLE, "vv>>>vv<<<");
    let saves = take_out(&mut there);

    let mut here = Game::in_browser();
    bring_in(&mut here, &saves).expect("The settings came too.");
    assert!(here.stored().settings.scanlines);
    assert_eq!(here.stored().progress.mistakes.all().len(), 1);

    here.wait(9.0).more("Settings").click("Scanlines").keys("!!");
    play(&mut here, EXAMPLE, PERFECT_EXAMPLE);
    bring_in(&mut here, &saves).expect("are unchanged");
    assert!(!here.stored().settings.scanlines);
    assert_eq!(here.stored().progress.mistakes.all(), []);
}

#[test]
fn an_open_list_of_your_levels_shows_what_came() {
    let mut there = Game::in_browser();
    write_file(&there.home.path().join("levels/kites/contest.in"), EXAMPLE);
    let mut here = Game::open(TURNS, [Destination::OwnLevels]);
    bring_in(&mut here, take_out(&mut there)).wait(9.0).click("kites").expect("contest");
}
