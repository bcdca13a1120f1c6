//! What the app runs: screens, and the dialogs that lie over them.

use std::any::Any;

use super::widgets::MENU_INTENTS;
use super::{Context, Input, Intent, KeyHint, Next, Purpose, Reply, Viewport};
use crate::canvas::{Canvas, Point};
use crate::sound::Music;

pub trait Screen: Any + Send {
    /// The intents that it takes now. Where a key means two of them, the earlier one is meant.
    fn listens_for(&self) -> Vec<Intent> {
        MENU_INTENTS.into()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next;

    /// Called every frame for the top screen, even while a dialog lies over it.
    fn update(&mut self, _seconds: f64, _context: &mut Context) -> Next {
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// A warning to show for as long as this returns it.
    fn warning(&self) -> Option<String> {
        None
    }

    /// What to show along the bottom edge.
    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        KeyHint::for_menu()
    }

    /// Called when the screen above this one has closed.
    fn on_return(&mut self, _reply: Option<Reply>, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Called just before the screen goes, whatever the reason.
    fn close(&mut self, _context: &mut Context) {}

    /// The music to play, or `None` for the tune of the screen below.
    fn music(&self) -> Option<Music> {
        None
    }

    /// Whether the screen changes by itself, and so needs the full frame rate.
    fn is_moving(&self, _context: &Context) -> bool {
        false
    }

    /// Whether a level is being played or watched, so that the display must stay on.
    fn keeps_awake(&self) -> bool {
        false
    }

    /// Whether a finger acts as it lands, and drags. Otherwise a tap acts, and a swipe scrolls.
    fn follows_finger(&self) -> bool {
        false
    }

    /// The intent that a finger at `point` holds down, on a screen that has buttons of its own.
    fn button_at(&self, _point: Point, _viewport: Viewport) -> Option<Intent> {
        None
    }

    /// Whether input should wait a moment, for a job whose result it may depend on.
    fn holds_input(&self) -> bool {
        false
    }

    /// Whether it has nothing to show yet, so that the last picture and music stay.
    fn is_blank(&self) -> bool {
        false
    }

    /// What a file that is dropped on this screen is opened for.
    fn opens_files_for(&self) -> Purpose {
        Purpose::Play
    }

    /// Called when a saves file has added to the player's levels and progress.
    fn on_saves_brought_in(&mut self, _context: &mut Context) {}

    /// Whether closing the window should come to this screen as `Input::CloseRequested` first.
    fn has_unsaved_work(&self) -> bool {
        false
    }
}

/// A dialog or a prompt. It lies over the screen that opened it, takes that screen's input, and
/// acts on it.
pub trait Overlay: Send {
    fn listens_for(&self) -> Vec<Intent>;

    fn handle(
        &mut self,
        input: Input,
        screen: &mut dyn Screen,
        context: &mut Context,
    ) -> OverlayResult;

    /// Lets the browser's Back do something other than Escape does.
    fn browser_back(&mut self, _screen: &mut dyn Screen, _context: &mut Context) -> Option<Next> {
        None
    }

    fn draw(&self, canvas: &mut Canvas, viewport: Viewport);

    fn key_hints(&self) -> Vec<KeyHint>;
}

pub enum OverlayResult {
    StaysOpen(Next),
    /// Closes this overlay, and any that it was opened from.
    Done(Next),
    /// Closes only this overlay.
    Cancelled,
}

impl dyn Screen {
    /// The screen under an overlay, as the type that the overlay's actions take.
    pub(super) fn downcast<S: Screen>(&mut self) -> &mut S {
        (self as &mut dyn Any).downcast_mut().expect("a screen opens only its own dialogs")
    }
}
