//! The keys of the board, and what each does.

use super::pen::Pen;
use super::{Board, Stage, menus};
use crate::catalog::Excerpt;
use crate::round::Mode;
use crate::rules::Move;
use crate::ui::{Context, Input, Intent, Keymap, Next, share};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyAction {
    Steer(Move),
    Undo,
    Restart,
    Hint,
    Submit,
    NextPuzzle,
    CopyCode,
    CopyResult,
    Menu,
    Leave,
}

impl Board {
    pub(super) fn keymap(&self, is_touched: bool) -> Keymap<KeyAction> {
        use KeyAction::*;
        let steer = |step| (Intent::Steer(step), Steer(step));
        let left_right = [steer(Move::Left), steer(Move::Right)];
        let mut keymap = match self.stage {
            Stage::ChoosingStart => Keymap::default()
                .keys("start", left_right)
                .key(Intent::Confirm, "start here", Steer(Move::Stay))
                .hidden([steer(Move::Stay)]),
            Stage::Climbing => Keymap::default()
                .keys("move", left_right)
                .key_without_button(Intent::Steer(Move::Stay), "wait", Steer(Move::Stay))
                .hidden([(Intent::Up, Steer(Move::Stay))]),
            Stage::Short | Stage::Unjudged => Keymap::default(),
            Stage::Solved => return self.solved_keys(),
        };
        // A button that came only at the top would move the others from under a finger.
        if self.round().routes_left() > 0 && self.stage != Stage::ChoosingStart {
            let is_shown = is_touched || self.stage == Stage::Unjudged;
            keymap = keymap.keys_shown_if(is_shown, "submit", [(Intent::Confirm, Submit)]);
        }
        keymap
            .key(Intent::Restart, "restart", Restart)
            .key(Intent::Rewind, "undo", Undo)
            .key(Intent::Hint, "hint", Hint)
            .key(Intent::Back, "menu", Menu)
            .hidden([(Intent::CopyCode, CopyCode)])
    }

    fn solved_keys(&self) -> Keymap<KeyAction> {
        use KeyAction::*;
        let keymap = match self.round().mode() {
            Mode::DailyPuzzle(..) => {
                Keymap::default().key(Intent::Confirm, "copy the result", CopyResult)
            }
            Mode::Puzzle if self.is_on_journey() => {
                Keymap::default().key(Intent::Confirm, "next level", NextPuzzle)
            }
            Mode::Puzzle => Keymap::default().key(Intent::Confirm, "next puzzle", NextPuzzle),
            _ => Keymap::default(),
        };
        keymap
            .key(Intent::NextPage, "more", Menu)
            .key(Intent::Back, "leave", Leave)
            .hidden([(Intent::Restart, Restart), (Intent::CopyCode, CopyCode)])
    }

    pub(super) fn handle_input(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            // A browser's page that is left may never run again.
            Input::FocusLost => self.run.save_now(context),
            // A pad's A waits a row, so it may still be being pressed at the top.
            Input::Press(Intent::Confirm)
                if self.round().is_over() && context.input_guard.is_too_soon(input) => {}
            Input::Press(intent)
            | Input::Repeat(intent @ (Intent::Steer(_) | Intent::Up | Intent::Rewind)) => {
                if let Some(action) = self.keymap(false).action(intent) {
                    self.pen = Pen::default();
                    return self.perform(action, context);
                }
            }
            _ if self.stage == Stage::Solved => {}
            _ => self.point(input, context),
        }
        Next::Stay
    }

    fn perform(&mut self, action: KeyAction, context: &mut Context) -> Next {
        match action {
            KeyAction::Steer(step) => self.steer(step, context),
            KeyAction::Undo => self.undo(context),
            KeyAction::Restart => self.restart(context),
            KeyAction::Hint => self.show_hint(context),
            KeyAction::Submit => self.submit(context),
            KeyAction::NextPuzzle => return self.next_puzzle(context),
            KeyAction::CopyCode => self.copy_code(context),
            KeyAction::CopyResult => self.copy_result(context),
            KeyAction::Menu => {
                self.run.save_now(context);
                return Next::dialog(menus::main(self, context));
            }
            KeyAction::Leave => return self.leave(context),
        }
        Next::Stay
    }

    pub(super) fn copy_code(&mut self, context: &mut Context) {
        share::copy_code(Excerpt::of_level(self.run.loaded()), context);
    }

    pub(super) fn copy_route(&mut self, context: &mut Context) {
        let run = self.round().run();
        share::copy_code(Excerpt::of_run(self.run.loaded(), run, run.state().now()), context);
    }

    pub(super) fn copy_result(&mut self, context: &mut Context) {
        if let Some(date) = self.date() {
            share::copy_daily_result(date, context);
        }
    }
}
