//! Deleting the player's levels, as a browser has little room and no file manager.

use std::io;

use crate::canvas::Canvas;
use crate::host::{Host, Job, Location};
use crate::store::own_levels::{self, StoredLevel};
use crate::ui::widgets::words::grouped;
use crate::ui::widgets::{Dialog, Item, Menu, options_page};
use crate::ui::{Context, Input, Next, Screen};

pub struct DeleteLevels {
    menu: Menu<Self>,
    has_levels: bool,
    /// Lists the levels, after deleting one if the player has asked for that.
    listing: Job<io::Result<Vec<StoredLevel>>>,
}

impl DeleteLevels {
    pub fn new(context: &Context) -> Self {
        let folder = context.store.levels.clone();
        let listing =
            context.jobs.start("Reading a folder", move |task| Ok(list(task.host(), &folder)));
        Self { menu: Menu::new(Vec::new()), has_levels: true, listing }
    }

    fn delete(&mut self, level: StoredLevel, context: &Context) {
        let folder = context.store.levels.clone();
        self.listing = context.jobs.start("Deleting", move |task| {
            level.delete(task.host())?;
            Ok(list(task.host(), &folder))
        });
    }
}

fn list(host: &dyn Host, folder: &Location) -> Vec<StoredLevel> {
    let files = own_levels::files_in(host, folder);
    files.into_iter().map(|file| StoredLevel::read(host, file)).collect()
}

fn item_for(level: StoredLevel) -> Item<DeleteLevels> {
    let size = format!("{} KB", grouped(level.bytes().div_ceil(1000)));
    let label = level.name.clone().unwrap_or_else(|| level.file.name());
    Item::new(label, move |_, context| Next::dialog(question(level.clone(), context))).showing(size)
}

fn question(level: StoredLevel, context: &Context) -> Dialog<DeleteLevels> {
    let description = level.describe(&context.store.levels);
    let message = format!("{description} will be gone for good, unless you have taken it out.");
    let delete = Item::doing("Delete", move |screen: &mut DeleteLevels, context| {
        screen.delete(level.clone(), context);
    });
    Dialog::asking("Delete it?", message, vec![Item::closing("Keep it"), delete])
}

impl Screen for DeleteLevels {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match self.menu.handle(input, context) {
            Some(action) => action.run(self, context),
            None => Next::Stay,
        }
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        match self.listing.take() {
            Some(Ok(levels)) => {
                self.has_levels = !levels.is_empty();
                self.menu.set_items(levels.into_iter().map(item_for).collect());
            }
            Some(Err(cause)) => {
                context.refuse(format!("Not deleted: {cause}."));
                self.listing = Self::new(context).listing;
            }
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let help = if self.has_levels {
            "Your records for it are kept"
        } else {
            "You have no levels of your own here"
        };
        options_page::draw(canvas, context.viewport, "Delete a level", &self.menu, help);
    }

    fn holds_input(&self) -> bool {
        self.listing.is_running()
    }
}
