//! The way to every level that is not on the journey: files, samples, seeds and the editor.

use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Destination, DialogPage, Purpose};
use crate::world::World;

pub struct WorkshopMenu;

impl DialogPage for WorkshopMenu {
    fn world(&self) -> World {
        World::Glacier
    }

    fn dialog(&self, _context: &Context) -> Option<Dialog<Self>> {
        let items = vec![
            Item::opening("Open a file", || Destination::FilePicker(Purpose::Play)),
            Item::opening("Sample files", || Destination::Samples),
            Item::opening("Your levels", || Destination::OwnLevels),
            Item::opening("A level from a seed", || Destination::Seed),
            Item::opening("Editor", || Destination::NewLevel),
        ];
        Some(Dialog::new("Files and editor", items))
    }
}
