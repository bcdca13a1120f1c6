//! The stack of screens, each with the dialogs that lie over it, and moving between them.

use super::exit::ExitPage;
use super::{App, router};
use crate::canvas::Canvas;
use crate::ui::{
    Context, Destination, DialogPage, Input, Intent, KeyHint, Next, Overlay, OverlayResult,
    Purpose, Screen,
};

pub struct Layer {
    pub screen: Box<dyn Screen>,
    /// Only the last is shown. Cancelling it goes back to the one before.
    dialogs: Vec<Box<dyn Overlay>>,
}

impl Layer {
    pub fn new(screen: Box<dyn Screen>) -> Self {
        Self { screen, dialogs: Vec::new() }
    }

    pub fn has_dialog(&self) -> bool {
        !self.dialogs.is_empty()
    }

    pub fn listens_for(&self) -> Vec<Intent> {
        match self.dialogs.last() {
            Some(dialog) => dialog.listens_for(),
            None => self.screen.listens_for(),
        }
    }

    pub fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        match self.dialogs.last() {
            Some(dialog) => dialog.key_hints(),
            None => self.screen.key_hints(context),
        }
    }

    pub fn follows_finger(&self) -> bool {
        !self.has_dialog() && self.screen.follows_finger()
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.screen.draw(canvas, context);
        if let Some(dialog) = self.dialogs.last() {
            dialog.draw(canvas, context.viewport);
        }
    }
}

impl App {
    /// Gives input to the top dialog, or else to the top screen.
    pub(super) fn send(&mut self, input: Input) {
        let Some(top) = self.stack.last_mut() else { return };
        // Even under a dialog, a screen must know which keys have come up, and if the player has gone.
        let is_for_screen =
            matches!(input, Input::Release(_) | Input::FocusLost | Input::CloseRequested);
        let Some(dialog) = top.dialogs.last_mut().filter(|_| !is_for_screen) else {
            let next = top.screen.handle(input, &mut self.context);
            self.go(next);
            return;
        };
        match dialog.handle(input, &mut *top.screen, &mut self.context) {
            OverlayResult::StaysOpen(next) => self.go(next),
            OverlayResult::Done(next) => {
                top.dialogs.clear();
                self.go(next);
            }
            OverlayResult::Cancelled => {
                top.dialogs.pop();
                self.go(Next::Stay);
            }
        }
        // The screen shows what the dialog did to it before any further input comes.
        self.update_screen(0.0);
    }

    /// Offers the browser's Back to the top dialog, and says whether that took it.
    pub(super) fn offer_browser_back(&mut self) -> bool {
        let Some(top) = self.stack.last_mut() else { return false };
        let Some(dialog) = top.dialogs.last_mut() else { return false };
        let Some(next) = dialog.browser_back(&mut *top.screen, &mut self.context) else {
            return false;
        };
        top.dialogs.clear();
        self.go(next);
        true
    }

    pub(super) fn update_screen(&mut self, seconds: f64) {
        if let Some(top) = self.stack.last_mut() {
            let next = top.screen.update(seconds, &mut self.context);
            self.go(next);
        }
    }

    pub(super) fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Dissolve => self.start_transition(),
            Next::Dialog(dialog) => {
                if let Some(top) = self.stack.last_mut() {
                    top.dialogs.push(dialog);
                }
                self.note_dialogs();
                self.context.input_guard.note_new_view();
                // The screen may have to pause for it.
                self.update_screen(0.0);
            }
            Next::CloseDialogs => self.close_dialogs(),
            Next::Push(destination) => self.push(destination),
            Next::Replace(destination) => {
                self.pop();
                self.push(destination);
            }
            Next::Pop(reply) => {
                self.pop();
                match self.stack.last_mut() {
                    Some(top) => {
                        let next = top.screen.on_return(reply, &mut self.context);
                        self.go(next);
                    }
                    None => self.exit(),
                }
            }
            Next::PopThen(next) => {
                self.go(Next::BACK);
                self.go(*next);
            }
            Next::OpenPasted => self.ask_for_clipboard(),
            Next::ChooseFiles(purpose) => {
                self.chooser_purpose = purpose;
                if let Some(exchange) = self.context.host().file_exchange() {
                    exchange.choose();
                }
            }
            Next::BringIn(file) => self.open_files(vec![file], Purpose::Play),
            Next::Quit => {
                self.pop();
                self.exit();
            }
            Next::QuitAnyway => {
                if let Some(failure) = self.context.store.failure() {
                    self.context.output.errors.push(failure.into());
                }
                self.close_screens_from(0);
            }
        }
        self.note_dialogs();
    }

    /// Ends the game, once no screen has work to ask about and everything is saved.
    pub(super) fn exit(&mut self) {
        match self.stack.iter().rposition(|layer| layer.screen.has_unsaved_work()) {
            Some(index) => {
                self.close_screens_from(index + 1);
                self.close_dialogs();
                self.send(Input::CloseRequested);
            }
            None => {
                self.close_screens_from(0);
                self.context.store.retry_now();
                self.push(ExitPage::default().into_destination(&self.context));
            }
        }
    }

    fn push(&mut self, destination: Destination) {
        let screen = router::open(destination, &mut self.context);
        self.stack.push(Layer::new(screen));
        self.note_new_screen();
    }

    fn pop(&mut self) {
        self.close_screens_from(self.stack.len().saturating_sub(1));
        self.note_new_screen();
    }

    fn close_screens_from(&mut self, index: usize) {
        let mut closing = self.stack.split_off(index);
        for layer in &mut closing {
            layer.screen.close(&mut self.context);
        }
        // A screen may hold millions of eggs, which take more than a frame to free.
        self.context.jobs.discard(closing);
    }

    fn close_dialogs(&mut self) {
        if let Some(top) = self.stack.last_mut() {
            top.dialogs.clear();
        }
        self.note_dialogs();
    }

    fn note_dialogs(&mut self) {
        self.context.has_dialog = self.stack.last().is_some_and(Layer::has_dialog);
    }

    fn note_new_screen(&mut self) {
        self.note_dialogs();
        self.controls.change_screen();
        self.context.input_guard.note_new_view();
        self.start_transition();
    }
}
