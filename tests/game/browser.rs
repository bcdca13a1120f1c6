//! What the screens do differently in a browser.

use std::sync::atomic::Ordering::SeqCst;

use eggfall::input::{Event, Key, Modifiers};

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, level};
use crate::host::Request;
use crate::saves_file::{bring_in, downloaded, play};

#[test]
fn there_is_no_quitting_and_no_path_to_type() {
    Game::title()
        .click("More…")
        .expect("Quit")
        .keys("!")
        .workshop("Open a file")
        .expect("Type a path")
        .expect("older above");
    let mut game = Game::in_browser();
    game.click("More…")
        .expect_no("Quit")
        .keys("!")
        .workshop("Open a file")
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
    game.workshop("Editor").tap(Key::Escape).click("Open a file").click("Choose files");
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
    assert!(!unsafe_page.read().offers("back up"));
    play(&mut unsafe_page, EXAMPLE, PERFECT_EXAMPLE);
    play(&mut safe_page, EXAMPLE, PERFECT_EXAMPLE);
    unsafe_page.click("back up").click("Your saves").expect("may erase").expect("Take them out");
    safe_page.expect_no("back up");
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
fn the_editor_shares_a_level_that_was_never_saved() {
    let mut game = Game::title();
    game.workshop("Editor").keys(" !").click("Copy its code").expect("is copied");
    let code = game.host.clipboard.lock().unwrap().clone().unwrap();
    Game::title().paste(&code).expect("My level");
}

#[test]
fn a_run_and_a_level_that_cannot_be_stored_are_downloaded() {
    let mut game = Game::in_browser();
    game.host.is_read_only.store(true, SeqCst);
    game.workshop("Editor").keys(" s").expect("download it").tap(Key::Escape).wait(9.0);
    let drawn = downloaded(game.click("Download as"), "my-level.ron");
    assert_eq!(level(&drawn).eggs().len(), 1);

    let mut game = Game::in_browser();
    game.send(Event::Pasted(EXAMPLE.into())).keys(PERFECT_EXAMPLE).wait(2.0);
    let run = downloaded(game.more("Save this run"), "pasted-level-run.ron");
    assert!(run.starts_with("Run(") && run.contains("1S3R3S3L"), "{run}");
}

#[test]
fn a_large_file_is_announced_since_reading_it_stops_the_picture() {
    let mut game = Game::in_browser();
    bring_in(&mut game, EXAMPLE.to_owned() + &"\n".repeat(7 << 20)).expect("Reading given.txt");
    bring_in(&mut Game::in_browser(), EXAMPLE).expect_no("Reading given.txt");
}

#[test]
fn a_draft_that_storage_refuses_is_unsaved_until_it_is_discarded() {
    let mut game = Game::in_browser();
    game.host.is_read_only.store(true, SeqCst);
    assert!(game.workshop("Editor").keys(" ").app.has_failed_to_save());
    assert!(!game.keys("!").click("Leave").click("Discard").app.has_failed_to_save());
}

#[test]
fn discarded_changes_do_not_wait_under_the_file_that_is_opened() {
    let mut game = Game::in_browser();
    game.workshop("Editor").keys(" !").click("Open a file").click("Discard").click("Choose files");
    bring_in(&mut game, EXAMPLE).expect("7/10").keys("!").click("Leave").expect("Your levels");
}
