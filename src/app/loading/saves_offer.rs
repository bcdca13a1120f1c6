//! Offers to bring in a saves file that was opened as if it were a level.

use crate::host::Location;
use crate::store::archive;
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, DialogPage, Next};
use crate::world::World;

pub struct SavesOffer {
    pub file: Location,
}

impl SavesOffer {
    fn bring_in(&mut self, _context: &mut Context) -> Next {
        Next::back_then(Next::BringIn(self.file.clone()))
    }
}

impl DialogPage for SavesOffer {
    fn world(&self) -> World {
        World::Orchard
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<Self>> {
        let message = format!("{} {}", self.file.name(), archive::effect_on(&context.store));
        let items =
            vec![Item::new("Back", |_, _| Next::BACK), Item::new("Bring them in", Self::bring_in)];
        Some(Dialog::asking("Bring these saves in?", message, items))
    }
}
