//! What was opened as a level is a file of saves.

use crate::host::Location;
use crate::ui::widgets::Dialog;
use crate::ui::{Context, Next, Question};
use crate::world::World;

pub struct SavesOffer(pub Location);

impl Question for SavesOffer {
    type Answer = bool;

    fn world(&self) -> World {
        World::Orchard
    }

    fn dialog(&self, _context: &Context) -> Option<Dialog<bool>> {
        let name = self.0.name();
        let message = format!(
            "{name} adds to your saves: the better record stays. Any settings in it replace yours."
        );
        Some(Dialog::confirming("Bring these saves in?", message, "Back", "Bring them in"))
    }

    fn answer(&mut self, answer: Option<bool>, _context: &mut Context) -> Next {
        if answer == Some(true) { Next::BringIn(self.0.clone()) } else { Next::BACK }
    }
}
