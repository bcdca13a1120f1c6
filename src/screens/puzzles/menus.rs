//! The dialogs of the board.

use std::sync::Arc;

use super::Board;
use crate::formats::counted;
use crate::round::Mode;
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Destination, Intent, Next, Purpose};

pub fn main(board: &Board, context: &Context) -> Dialog<Board> {
    let round = board.round();
    let mut items = vec![
        Item::closing("Resume"),
        Item::doing("Restart", Board::restart).showing_key(Intent::Restart, context),
    ];
    match round.mode() {
        Mode::DailyPuzzle(..) if round.routes_left() == 0 => {
            items.push(Item::doing("Copy the result", Board::copy_result))
        }
        Mode::Puzzle if board.is_on_journey() => {
            items.push(Item::new("Next level", Board::next_puzzle))
        }
        Mode::Puzzle => items.push(Item::new("Next puzzle", Board::next_puzzle)),
        Mode::Board => items.push(Item::new("Play it as it falls", play_as_it_falls)),
        _ => {}
    }
    items.push(
        Item::doing("Copy its code", Board::copy_code).showing_key(Intent::CopyCode, context),
    );
    if round.is_over() {
        items.push(Item::doing("Copy it with my route", Board::copy_route));
    }
    items.push(Item::new("Settings", |_, _| Next::Push(Destination::Settings)));
    let is_test = board.run.purpose() == Purpose::TestPlay;
    items.push(Item::new(if is_test { "Back to the editor" } else { "Leave" }, Board::leave));
    Dialog::new(&board.run.loaded().name, items)
        .with_shortcut(Intent::Restart, |board, context| {
            board.restart(context);
            Next::Stay
        })
        .with_shortcut(Intent::CopyCode, |board, context| {
            board.copy_code(context);
            Next::Stay
        })
        .on_browser_back(Board::leave)
}

/// For a level that has been opened with a saved route.
pub fn resume_offer(board: &Board) -> Dialog<Board> {
    let eggs = counted(board.round().state().score().into(), "egg");
    let items = vec![Item::closing("Resume"), Item::doing("Start again", Board::restart)];
    Dialog::asking(&board.run.loaded().name, format!("You left a route with {eggs} caught."), items)
        .on_cancel(Board::leave)
}

/// Takes the run back to the play screen, where a file has its other views.
fn play_as_it_falls(board: &mut Board, context: &mut Context) -> Next {
    board.run.leave_board(context);
    let level = Arc::clone(board.run.loaded());
    Next::Replace(Destination::loaded(level, board.playlist.clone(), Purpose::Play))
}
