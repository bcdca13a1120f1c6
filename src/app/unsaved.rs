//! The way out of the game. It waits for what is being saved, and asks if that fails.

use crate::ui::widgets::Dialog;
use crate::ui::{Context, Next, Question};
use crate::world::World;

#[derive(Default)]
pub struct Unsaved {
    cause: Option<String>,
}

impl Question for Unsaved {
    /// Whether to quit anyway.
    type Answer = bool;
    const BACK: Option<&'static str> = None;
    const GUARDS_EXIT: bool = true;

    fn world(&self) -> World {
        World::Night
    }

    fn dialog(&self, _context: &Context) -> Option<Dialog<bool>> {
        let (heading, cause) = ("Not everything is saved", self.cause.clone()?);
        Some(Dialog::confirming(heading, cause, "Try again", "Quit and lose the changes"))
    }

    fn answer(&mut self, answer: Option<bool>, context: &mut Context) -> Next {
        if answer == Some(false) {
            self.cause = None;
            context.store.retry_now();
        }
        if answer == Some(true) { Next::QuitAnyway } else { Next::Stay }
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        if context.store.is_saving() || !context.errands.is_empty() {
            return Next::Stay;
        }
        self.cause = context.store.unsaved().map(String::from);
        if self.cause.is_none() { Next::QuitAnyway } else { Next::Stay }
    }
}
