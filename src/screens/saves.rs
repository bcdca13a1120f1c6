//! Taking a browser's saves out as a file, and bringing them back in.

use super::screen::{Context, Destination, Input, Intent, Next, Purpose, Screen, Tip};
use super::widgets::{Dialog, Item, MENU_INTENTS, Pick};
use crate::canvas::{Backdrop, Canvas, Mood};
use crate::store::archive::Archive;
use crate::world::World;

const ABOUT: &str = "Your progress, settings and levels are kept in this browser only, and go if \
    its data is cleared. A file that you bring in adds to them: the better record stays.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    TakeOut,
    BringIn,
    Delete,
    Back,
}

pub struct SavesMenu {
    dialog: Dialog<Choice>,
}

impl SavesMenu {
    pub fn new() -> Self {
        let items = vec![
            Item::new(Choice::TakeOut, "Take them out as a file"),
            Item::new(Choice::BringIn, "Bring a file in…"),
            Item::new(Choice::Delete, "Delete a level of yours…"),
            Item::new(Choice::Back, "Back"),
        ];
        Self { dialog: Dialog::asking("Your saves", ABOUT.into(), items) }
    }
}

impl Screen for SavesMenu {
    fn listens_for(&self) -> Vec<Intent> {
        MENU_INTENTS.into()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match self.dialog.menu.handle(input, context) {
            Some(Pick::Chosen(Choice::TakeOut)) => {
                let name = format!("eggfall-saves-{}.ron", context.today());
                context.download(name, Archive::packer(&context.store));
                Next::Stay
            }
            Some(Pick::Chosen(Choice::BringIn)) => Next::ChooseFiles(Purpose::Play),
            Some(Pick::Chosen(Choice::Delete)) => Next::Push(Destination::Deleting),
            Some(_) => Next::BACK,
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        Backdrop::of(World::Orchard).draw(canvas, Mood::default());
        self.dialog.draw(canvas);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        Tip::for_menu()
    }
}
