//! Unsaved work outlives the game.

use std::fs;
use std::sync::atomic::Ordering::SeqCst;

use super::{editor, saved};
use crate::harness::{EXAMPLE, Game, TURNS};
use eggfall::app::App;
use eggfall::host::Jobs;
use eggfall::input::Event;
use eggfall::ui::Destination;

/// Dropping a game runs none of its ways out.
pub fn killed_and_started_again(mut game: Game) -> Game {
    game.wait(1.0);
    let Game { home, app, .. } = game;
    drop(app);
    Game::at(home, TURNS, None)
}

/// Starts a second game in the same folder, and returns the first, which is still running.
fn start_another(game: &mut Game, screen: Option<Destination>) -> App {
    let screens = [Destination::Title].into_iter().chain(screen).collect();
    let second = App::new(Jobs::new(game.host.clone()), TURNS, screens);
    let first = std::mem::replace(&mut game.app, second);
    game.settle();
    first
}

fn drafts(game: &Game) -> usize {
    let files = fs::read_dir(game.home.path().join("drafts")).unwrap();
    files.filter(|file| file.as_ref().unwrap().path().extension().unwrap() == "ron").count()
}

#[test]
fn a_draft_comes_back_whole_even_from_test_play() {
    let mut game = editor();
    game.keys(" ^> \t").choose("Name").type_text("Ráno \"2\"").keys("t");
    let mut game = killed_and_started_again(game);
    game.expect("Ráno \"2\", with 2 eggs").click("Go on editing").expect("* Ráno").expect("2/2");
    let mut game = killed_and_started_again(game);
    game.choose("Go on editing").keys("s");
    assert_eq!((saved(&game, "ráno-2.ron").eggs().len(), drafts(&game)), (2, 0));
}

#[test]
fn a_draft_remembers_its_file_and_whether_that_has_changed() {
    for is_changed in [false, true] {
        let mut game = editor();
        game.keys(" s^ ");
        if is_changed {
            fs::write(game.home.path().join("levels/my-level.ron"), EXAMPLE).unwrap();
        }
        let mut game = killed_and_started_again(game);
        assert_eq!(
            game.expect("my-level.ron").choose("Go on").keys("s").offers("Replace it"),
            is_changed
        );
        assert_eq!(saved(&game, "my-level.ron").eggs().len(), if is_changed { 10 } else { 2 });
    }
}

#[test]
fn later_keeps_a_draft_and_new_work_does_not_replace_it() {
    let mut game = editor();
    game.keys(" ");
    let mut game = killed_and_started_again(game);
    game.click("Later").workshop("Editor").keys(" ^ ^ ");
    let mut game = killed_and_started_again(game);
    game.expect("2 drafts").expect("3 eggs").click("Discard it").expect("1 egg");
    assert_eq!(drafts(game.keys("!").expect("Endless")), 1);
}

#[test]
fn a_draft_goes_when_the_work_is_saved_undone_or_discarded() {
    let endings: [fn(&mut Game) -> &mut Game; 6] = [
        |game| game.keys("!").click("Open a file").click("Discard").keys("!").expect("0/0"),
        |game| game.keys("s"),
        |game| game.keys("z"),
        |game| game.keys("!").click("Leave").click("Discard"),
        |game| game.keys("!").click("New level").click("Discard"),
        |game| game.send(Event::CloseRequested).click("Discard"),
    ];
    for end in endings {
        let mut game = editor();
        assert_eq!(drafts(game.keys(" ")), 1);
        assert_eq!(drafts(end(&mut game)), 0);
    }
}

#[test]
fn two_games_neither_take_nor_overwrite_each_others_drafts() {
    let mut game = editor();
    game.keys(" ");
    let first = start_another(&mut game, None);
    game.workshop("Editor").keys(" ^ ");
    drop(first);
    // A draft that is on offer in one game is not offered in the next.
    let second = start_another(&mut game, None);
    game.expect("Unsaved work").expect("1 egg");
    let third = start_another(&mut game, None);
    game.expect_no("Unsaved work");
    drop((second, third));
    killed_and_started_again(game).expect("2 drafts");
}

#[test]
fn two_editors_in_one_game_keep_a_draft_each() {
    let mut game = editor();
    let other = game.home.path().join("other.in");
    fs::write(&other, EXAMPLE).unwrap();
    game.keys(" ").send(Event::Dropped(vec![other.into()]));
    game.keys("!").click("This file…").click("Open in the editor").keys(" ");
    killed_and_started_again(game).expect("2 drafts");
}

#[test]
fn quick_changes_are_written_together() {
    let mut game = editor();
    game.keys(&" ^".repeat(20)).wait(5.0);
    assert_eq!(game.host.writes.load(SeqCst), 2);
    killed_and_started_again(game).expect("20 eggs");
}

#[test]
fn a_draft_that_cannot_be_kept_is_said_and_tried_again() {
    let mut game = editor();
    game.host.is_read_only.store(true, SeqCst);
    game.keys(" ").expect("cannot be kept");
    game.host.is_read_only.store(false, SeqCst);
    assert_eq!(drafts(game.wait(3.1).expect("kept again")), 1);
}

#[test]
fn a_damaged_draft_says_so_and_stays_until_it_is_discarded() {
    let game = editor();
    fs::create_dir(game.home.path().join("drafts")).unwrap();
    fs::write(game.home.path().join("drafts/draft-1.ron"), "Level(version: 1, wid").unwrap();
    let mut game = killed_and_started_again(game);
    assert_eq!(drafts(game.choose("Go on").expect("draft-1.ron: line 1")), 1);
    assert_eq!(drafts(game.click("Discard it")), 0);
}
