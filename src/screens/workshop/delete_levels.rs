//! Deleting the player's levels, as a browser has little room and no file manager.

use std::io;

use crate::canvas::Canvas;
use crate::host::{Job, Location};
use crate::ui::widgets::words::grouped;
use crate::ui::widgets::{Dialog, Item, Menu, Pick, options_page};
use crate::ui::{Context, Input, Next, Screen};

/// Each level with its bytes.
type Levels = Vec<(Location, u64)>;

pub struct Deleting {
    levels: Levels,
    menu: Menu<usize>,
    /// The level that was chosen, and whether to delete it.
    question: Option<(Location, Dialog<bool>)>,
    work: Job<io::Result<Levels>>,
}

impl Deleting {
    pub fn new(context: &Context) -> Self {
        let (menu, work) = (Menu::new(Vec::new()), list_after(None, context));
        Self { levels: Vec::new(), menu, question: None, work }
    }
}

fn list_after(deleting: Option<Location>, context: &Context) -> Job<io::Result<Levels>> {
    let folder = context.store.levels.clone();
    context.jobs.start("Reading a folder", move |task| {
        let host = task.host();
        deleting.map_or(Ok(()), |file| host.remove(&file))?;
        let files = host.list(&folder).unwrap_or_default().levels.into_iter();
        Ok(files.filter_map(|file| host.stamp(&file).map(|stamp| (file, stamp.bytes))).collect())
    })
}

fn ask_about(file: &Location) -> Dialog<bool> {
    let message = format!("{} will be gone for good, unless you have taken it out.", file.name());
    Dialog::confirming("Delete it?", message, "Keep it", "Delete")
}

impl Screen for Deleting {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if let Some((file, dialog)) = &mut self.question {
            let Some(is_meant) = dialog.is_confirmed(input, context) else { return Next::Stay };
            if is_meant {
                self.work = list_after(Some(file.clone()), context);
            }
            self.question = None;
            return Next::Stay;
        }
        match self.menu.handle(input, context) {
            Some(Pick::Chosen(index)) => {
                let (file, _) = &self.levels[index];
                self.question = Some((file.clone(), ask_about(file)));
                Next::Stay
            }
            Some(_) => Next::BACK,
            None => Next::Stay,
        }
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        match self.work.take() {
            Some(Ok(levels)) => self.levels = levels,
            Some(Err(cause)) => context.refuse(format!("Not deleted: {cause}.")),
            None => return Next::Stay,
        }
        let item = |(index, (file, bytes)): (usize, &(Location, u64))| {
            Item::new(index, file.name()).showing(format!("{} KB", grouped(bytes.div_ceil(1000))))
        };
        self.menu.set_items(self.levels.iter().enumerate().map(item).collect());
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let help = match self.levels[..] {
            [] => "You have no levels of your own here",
            _ => "Your records for it are kept",
        };
        options_page::draw(canvas, context.viewport, "Delete a level", &self.menu, help);
        self.question.iter().for_each(|(_, dialog)| dialog.draw(canvas, context.viewport));
    }

    fn holds_input(&self) -> bool {
        self.work.is_running()
    }
}
