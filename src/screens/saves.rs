//! Taking a browser's saves out as a file, and bringing them back in.

use std::io;

use super::screen::{Context, Input, Intent, Next, Purpose, Request, Screen, Tip};
use super::widgets::{Dialog, Item, MENU_INTENTS, Pick};
use crate::canvas::{Backdrop, Canvas, Mood};
use crate::host::Job;
use crate::store::archive::Archive;
use crate::world::World;

const ABOUT: &str = "Your progress, settings and levels are kept in this browser only, and go if \
    its data is cleared. A file that you bring in adds to them: the better record stays.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    TakeOut,
    BringIn,
    Back,
}

pub struct SavesMenu {
    dialog: Dialog<Choice>,
    packing: Option<Job<io::Result<String>>>,
}

impl SavesMenu {
    pub fn new() -> Self {
        let items = vec![
            Item::new(Choice::TakeOut, "Take them out as a file"),
            Item::new(Choice::BringIn, "Bring a file in…"),
            Item::new(Choice::Back, "Back"),
        ];
        Self { dialog: Dialog::asking("Your saves", ABOUT.into(), items), packing: None }
    }
}

impl Screen for SavesMenu {
    fn listens_for(&self) -> Vec<Intent> {
        MENU_INTENTS.into()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match self.dialog.menu.handle(input, context) {
            Some(Pick::Chosen(Choice::TakeOut)) => {
                let pack = Archive::packer(&context.store);
                self.packing = Some(context.jobs.start("Packing", |task| pack(task.host())));
                Next::Stay
            }
            Some(Pick::Chosen(Choice::BringIn)) => Next::ChooseFiles(Purpose::PLAY),
            Some(_) => Next::BACK,
            None => Next::Stay,
        }
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        let Some(packed) = self.packing.as_ref().and_then(Job::poll) else { return Next::Stay };
        self.packing = None;
        match packed {
            Ok(Ok(text)) => {
                let name = format!("eggfall-saves-{}.ron", context.jobs.host().today());
                context.notify(format!("Look for {name} in your downloads."));
                context.request(Request::Download { name, text });
            }
            Ok(Err(cause)) => context.refuse(format!("Not taken out: {cause}.")),
            Err(_) => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        Backdrop::of(World::Orchard).draw(canvas, Mood::default());
        self.dialog.draw(canvas);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        Tip::for_menu()
    }

    fn holds_input(&self) -> bool {
        self.packing.is_some()
    }
}
