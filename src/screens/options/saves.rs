//! Taking the saves out as a file, and bringing them back in.

use crate::store::archive::Archive;
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Destination, Next, Purpose, Question, share};
use crate::world::World;

const ON_A_DESKTOP: &str = "One file carries your progress, settings and levels to a browser or \
    another computer.";
const IN_A_BROWSER: &str = "Your progress, settings and levels are kept in this browser only, and \
    go if its data is cleared.";
const AT_RISK: &str = "This browser may erase your progress and levels: Safari does after a week \
    away, and sooner inside another site.";
const MERGING: &str = "A file that you bring in adds to them: the better record stays.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    TakeOut,
    BringIn,
    Delete,
    Back,
}

pub struct SavesMenu;

impl Question for SavesMenu {
    type Answer = Choice;

    fn world(&self) -> World {
        World::Orchard
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<Choice>> {
        let items = vec![
            Item::new(Choice::TakeOut, "Take them out as a file"),
            Item::new(Choice::BringIn, "Bring a file in…"),
            Item::new(Choice::Delete, "Delete a level of yours…"),
            Item::new(Choice::Back, "Back"),
        ];
        let about = match context.host().file_exchange() {
            None => ON_A_DESKTOP,
            Some(_) if context.host().abilities().can_keep_saves => IN_A_BROWSER,
            Some(_) => AT_RISK,
        };
        Some(Dialog::asking("Your saves", format!("{about} {MERGING}"), items))
    }

    fn answer(&mut self, answer: Option<Choice>, context: &mut Context) -> Next {
        match answer.unwrap_or(Choice::Back) {
            Choice::TakeOut => {
                let pack = Archive::packer(&context.store);
                share::download(format!("eggfall-saves-{}", context.today()), context, pack);
                Next::Stay
            }
            Choice::BringIn => match context.host().file_exchange() {
                Some(_) => Next::ChooseFiles(Purpose::Play),
                None => Next::Push(Destination::SavesPicker),
            },
            Choice::Delete => Next::Push(Destination::Deleting),
            Choice::Back => Next::BACK,
        }
    }
}
