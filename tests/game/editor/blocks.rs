//! Select, copy, paste and mirror.

use eggfall::canvas::{Ink, Point};
use eggfall::input::{Button, Event, Key};
use eggfall::level::Start;

use super::{control, editing, editor, saved};
use crate::harness::{EXAMPLE, Game};

/// Saves, and gives each egg's tick and column.
fn eggs(game: &mut Game) -> Vec<(u64, u32)> {
    let level = saved(game.keys("s"), "my-level.ron");
    level.eggs().iter().map(|egg| (egg.tick(), egg.column())).collect()
}

/// Two eggs, with the cursor on the upper one.
fn drawn() -> Game {
    let mut game = editor();
    game.keys(" ^>> ");
    game
}

const DRAWN: [(u64, u32); 2] = [(4, 5), (5, 7)];

#[test]
fn each_is_one_step_to_undo() {
    let mut game = drawn();
    assert_eq!(eggs(game.keys("a<<vm!")), [(4, 7), (5, 5)]);
    assert_eq!(eggs(game.keys("z")), DRAWN);
    assert_eq!(eggs(game.keys("a>>^").send(control('c')).keys("^^").send(control('v'))), {
        [(4, 5), (5, 7), (7, 7), (8, 9)]
    });
    assert_eq!(eggs(game.keys("z")), DRAWN);
    assert_eq!(eggs(game.send(control('a')).tap(Key::Delete)), []);
    assert_eq!(eggs(game.keys("z").send(control('a')).send(control('x'))), []);
    assert_eq!(eggs(game.send(control('v'))), DRAWN);
    assert_eq!(eggs(game.keys("zz")), DRAWN);
}

#[test]
fn the_mouse_alone_selects_copies_and_pastes() {
    let cell = |tick: i32, column: i32| Point::new(75 + 8 * column, 160 - 8 * tick);
    let mut game = drawn();
    game.click("select").send(Event::ButtonDown(Button::Main, cell(5, 7)));
    game.send(Event::PointerMoved(cell(4, 5))).send(Event::ButtonUp).click("copy");
    game.wait(5.0).click("paste").send(Event::PointerMoved(cell(10, 11)));
    assert!(game.count(Ink::Lilac) > 0);
    // Against the wall, the block stays inside.
    assert_eq!(eggs(game.click_at(cell(10, 11))), [(4, 5), (5, 7), (10, 9), (11, 11)]);
}

#[test]
fn the_arrows_enter_and_escape_reach_them_all() {
    let mut game = drawn();
    game.keys("!").choose("Select, copy").choose("Select a block").keys("<<v\n").choose("Cut");
    game.expect("0/0").keys("!").choose("Select, copy").choose("Paste").keys("^\n");
    assert_eq!(eggs(&mut game), [(5, 5), (6, 7)]);
}

#[test]
fn a_level_mirrored_whole_plays_as_it_did() {
    let mut game = editing(EXAMPLE);
    let level = saved(game.keys("ms").expect("7/10"), "test.ron");
    assert_eq!((level.field().start(), level.eggs()[0].column()), (Start::At(3), 3));
}

#[test]
fn stacks_are_copied_whole() {
    let mut game = editing("4 3\n1 1\n1 1\n2 1\n");
    game.send(control('a')).keys("c^^").send(control('v')).keys("m").expect("/6");
}

#[test]
fn what_cannot_be_done_is_said() {
    let mut game = drawn();
    game.keys("c").expect("Nothing is selected").send(control('v')).expect("Nothing has been");
    game.send(control('a')).keys("c\t<\t").send(control('v')).expect("12 columns wide");
}
