//! The way out of the game. It waits for what is being saved, and asks if that fails.

use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, DialogPage, Next};
use crate::world::World;

#[derive(Default)]
pub struct ExitPage {
    /// Why something is not saved. The page shows nothing until a save has failed.
    failure: Option<String>,
}

impl ExitPage {
    fn try_again(&mut self, context: &mut Context) {
        self.failure = None;
        context.store.retry_now();
    }
}

impl DialogPage for ExitPage {
    const BACK_LABEL: Option<&'static str> = None;
    const GUARDS_EXIT: bool = true;

    fn world(&self) -> World {
        World::Night
    }

    fn dialog(&self, _context: &Context) -> Option<Dialog<Self>> {
        let items = vec![
            Item::doing("Try again", Self::try_again),
            Item::new("Quit and lose the changes", |_, _| Next::QuitAnyway),
        ];
        let dialog = Dialog::asking("Not everything is saved", self.failure.clone()?, items);
        Some(dialog.on_cancel(|_, _| Next::Stay))
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        if context.store.is_saving() || !context.background_tasks.is_empty() {
            return Next::Stay;
        }
        self.failure = context.store.failure().map(String::from);
        if self.failure.is_none() { Next::QuitAnyway } else { Next::Stay }
    }
}
