//! What the screens do differently in a browser, and saves as a file.

use std::fs;
use std::sync::atomic::Ordering::SeqCst;

use eggfall::input::{Event, Key, Modifiers};

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, TURNS, level};
use crate::host::Request;
use crate::long::FIVE_EGGS;

const OTHER: &str = "3 1\n1 1\n";
const OWN: &str = "Level(version: 1, name: \"Mine \\\"é\\\"\", width: 4, eggs: List([(1, 2)]))\n";

fn play(game: &mut Game, text: &str, keys: &str) {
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
    while !game.offers("Open a file") {
        game.keys("!");
    }
    saves
}

fn downloaded(game: &mut Game, expected: &str) -> String {
    match game.host.requests.lock().unwrap().pop() {
        Some(Request::Download { name, bytes }) if name == expected => {
            String::from_utf8(bytes).unwrap()
        }
        other => panic!("{other:?}"),
    }
}

fn bring_in(game: &mut Game, bytes: impl AsRef<[u8]>) -> &mut Game {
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
fn there_is_no_quitting_and_no_path_to_type() {
    Game::title()
        .click("More…")
        .expect("Quit")
        .keys("!")
        .click("Open a file")
        .expect("Type a path")
        .expect("older above");
    let mut game = Game::in_browser();
    game.click("More…")
        .expect_no("Quit")
        .keys("!")
        .click("Open a file")
        .expect_no("Type a path")
        .expect_no("older above");
    game.click("Choose files").click("Paste a code");
    assert_eq!(*game.host.requests.lock().unwrap(), [Request::ChooseFiles, Request::Paste]);
}

#[test]
fn full_screen_follows_the_page_and_is_never_saved() {
    let mut game = Game::in_browser();
    assert!(game.tap(Key::F11).app.is_full_screen());
    assert!(!game.send(Event::FullScreen(false)).app.is_full_screen());
    assert_eq!(game.host.writes.load(SeqCst), 0);
}

#[test]
fn a_file_chosen_in_the_editor_is_edited() {
    let mut game = Game::in_browser();
    game.more("Editor").tap(Key::Escape).click("Open a file").click("Choose files");
    bring_in(&mut game, EXAMPLE).expect("7/10");
}

#[test]
fn pasted_text_is_a_level_or_names_its_fault_and_a_link_is_only_a_code() {
    let mut game = Game::in_browser();
    game.send(Event::Pasted("5 2\n1 1\n9 9\n".into())).expect("line 3");
    game.send(Event::Pasted("Dear Sam".into())).expect("there is no code");
    game.send(Event::Link(EXAMPLE.into())).wait(30.0).expect("there is no code").click("On to the");
    game.send(Event::Pasted(EXAMPLE.replace('\n', "\r\n"))).keys(PERFECT_EXAMPLE);
    assert_eq!(game.lines, ["Pasted level: caught 7, optimum 7"]);
}

#[test]
fn a_copy_is_asked_for_within_the_press_and_announced_only_once_it_is_made() {
    let mut game = Game::in_browser();
    game.paste(EXAMPLE).app.handle(Event::Shortcut(Modifiers::Control, Key::Char('c')));
    assert!(game.host.clipboard.lock().unwrap().take().is_some());
    game.send(Event::Copied).expect("is copied").wait(9.0);
    game.send(Event::Shortcut(Modifiers::Control, Key::Char('c'))).expect_no("is copied");
}

#[test]
fn back_goes_back_one_screen_and_leaves_a_finger_its_buttons() {
    let mut game = Game::in_browser();
    game.on_a_phone().touch("More…").touch("Settings").send(Event::Back).expect("Your saves");
    assert!(!game.expect("back").app.is_at_first_screen());
    assert!(game.send(Event::Back).app.is_at_first_screen());
    game.paste(EXAMPLE).send(Event::Back).expect("Paused");
}

#[test]
fn saves_that_may_be_erased_are_offered_once_there_is_something_to_lose() {
    let (mut unsafe_page, mut safe_page) = (Game::in_browser(), Game::in_browser());
    unsafe_page.host.may_lose_saves.store(true, SeqCst);
    assert!(!unsafe_page.read().offers("Back up"));
    play(&mut unsafe_page, EXAMPLE, PERFECT_EXAMPLE);
    play(&mut safe_page, EXAMPLE, PERFECT_EXAMPLE);
    unsafe_page.click("Back up").expect("may erase").expect("Take them out");
    safe_page.expect_no("Back up");
}

#[test]
fn reduced_motion_is_taken_from_the_system_until_the_player_chooses() {
    let mut game = Game::in_browser();
    game.app.suggest_reduced_motion();
    assert!(game.app.settings().reduced_motion);
    let mut later = game.more("Settings").click("Reduced motion").another(None);
    later.app.suggest_reduced_motion();
    assert!(!later.app.settings().reduced_motion);
}

#[test]
fn a_desktop_opens_a_pasted_level_too() {
    let mut game = Game::title();
    *game.host.clipboard.lock().unwrap() = Some(EXAMPLE.into());
    game.send(Event::Shortcut(Modifiers::Control, Key::Char('v'))).expect("Pasted level");
}

#[test]
fn saves_that_are_brought_in_add_and_take_nothing_away() {
    let (mut there, mut here) = (Game::in_browser(), Game::in_browser());
    play(&mut there, EXAMPLE, "vvvvvvvvvv");
    play(&mut there, OTHER, "v");
    add_level(&there, OWN);
    there.more("Settings").click("Scanlines").keys("!!");
    play(&mut here, EXAMPLE, PERFECT_EXAMPLE);
    add_level(&here, EXAMPLE);

    let saves = take_out(&mut there);
    let as_on_windows = format!("\u{FEFF}\n{saves}").replace('\n', "\r\n");
    let utf16: Vec<_> = as_on_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [saves.as_bytes(), as_on_windows.as_bytes(), &utf16] {
        bring_in(&mut here, bytes).expect("records of 2 levels");
        assert_eq!([best(&here, EXAMPLE), best(&here, OTHER)], [Some(7), Some(1)]);
        assert_eq!(own_levels(&here), [EXAMPLE, OWN]);
        assert!(here.stored().settings.scanlines);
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
    let files =
        ["progress.ron", "settings.ron", "unfinished.ron"].map(|it| desktop.home.path().join(it));
    let progress = fs::read_to_string(&files[0]).unwrap();
    bring_in(&mut page, progress.replacen("version: 3", "version: 9", 1)).expect("newer Eggfall");
    bring_in(&mut page, progress).expect("Brought in records of 1 level");
    assert!(best(&page, EXAMPLE) == Some(7) && !page.stored().settings.scanlines);
    page.send(Event::Dropped(files.map(Into::into).into())).paste(FIVE_EGGS).expect("from tick");
    assert!(page.stored().settings.scanlines);
}

#[test]
fn the_editor_shares_a_level_that_was_never_saved() {
    let mut game = Game::title();
    game.more("Editor").keys(" !").click("Copy its code").expect("is copied");
    let code = game.host.clipboard.lock().unwrap().clone().unwrap();
    Game::title().paste(&code).expect("My level");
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
    bring_in(&mut here, saves.replacen("version: 1", "version: 2", 1)).expect("newer Eggfall");
    bring_in(&mut here, saves.replacen("version: 3", "version: 9", 2)).expect("newer Eggfall");
    assert_eq!(here.host.writes.load(SeqCst), 0);
    bring_in(&mut here, saves.replace("mine.ron", "../progress.ron")).expect("Added 1 file");
    assert_eq!(own_levels(&here), [OWN]);
}

#[test]
fn a_run_and_a_level_that_cannot_be_stored_are_downloaded() {
    let mut game = Game::in_browser();
    game.host.is_read_only.store(true, SeqCst);
    game.more("Editor").keys(" s").expect("download it").tap(Key::Escape).wait(9.0);
    let drawn = downloaded(game.click("Download as"), "my-level.ron");
    assert_eq!(level(&drawn).eggs().len(), 1);

    let mut game = Game::in_browser();
    game.send(Event::Pasted(EXAMPLE.into())).keys(PERFECT_EXAMPLE).wait(2.0);
    let run = downloaded(game.more("Save this run"), "pasted-level-run.ron");
    assert!(run.starts_with("Run(") && run.contains("1S3R3S3L"), "{run}");
}

#[test]
fn a_level_is_deleted_only_on_a_second_word() {
    let mut game = Game::in_browser();
    add_level(&game, OWN);
    game.more("Your saves").click("Delete a level").choose("mine.ron").read().keys("\n");
    assert_eq!(own_levels(&game), [OWN]);
    game.choose("mine.ron").choose("Delete").expect("no levels of your own").keys("\n");
    assert!(own_levels(&game).is_empty());
}

#[test]
fn a_large_file_is_announced_since_reading_it_stops_the_picture() {
    let mut game = Game::in_browser();
    bring_in(&mut game, EXAMPLE.to_owned() + &"\n".repeat(7 << 20)).expect("Reading given.txt");
    bring_in(&mut Game::in_browser(), EXAMPLE).expect_no("Reading given.txt");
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
    there.paste(FIVE_EGGS).keys("h!").choose("Leave");
    let saves = take_out(&mut there);
    bring_in(&mut here, &saves).paste(FIVE_EGGS).expect("Assisted");

    third.paste(FIVE_EGGS).keys("v!").choose("Leave");
    bring_in(&mut third, &saves).expect("stays in the").paste(FIVE_EGGS).expect("from tick 1.");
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

#[test]
fn a_draft_that_storage_refuses_is_unsaved_until_it_is_discarded() {
    let mut game = Game::in_browser();
    game.host.is_read_only.store(true, SeqCst);
    assert!(game.more("Editor").keys(" ").app.has_failed_to_save());
    assert!(!game.keys("!").click("Leave").click("Discard").app.has_failed_to_save());
}

#[test]
fn discarded_changes_do_not_wait_under_the_file_that_is_opened() {
    let mut game = Game::in_browser();
    game.more("Editor").keys(" !").click("Open a file").click("Discard").click("Choose files");
    bring_in(&mut game, EXAMPLE).expect("7/10").keys("!").click("Leave").expect("Your saves");
}
