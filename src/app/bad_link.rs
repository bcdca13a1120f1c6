//! Says why a link does not open, and stays until that has been read.

use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Next, Question};
use crate::world::World;

pub struct BadLink(pub String);

impl Question for BadLink {
    type Answer = ();

    fn world(&self) -> World {
        World::Meadow
    }

    fn dialog(&self, _context: &Context) -> Option<Dialog<()>> {
        let items = vec![Item::new((), "On to the game")];
        Some(Dialog::asking("This link does not work", self.0.clone(), items))
    }

    fn answer(&mut self, _answer: Option<()>, _context: &mut Context) -> Next {
        Next::BACK
    }
}
