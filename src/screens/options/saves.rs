//! Taking the saves out as a file, and bringing them back in.

use crate::store::archive::{self, Archive};
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Destination, DialogPage, Next, Purpose, share};
use crate::world::World;

const ON_A_DESKTOP: &str = "One file carries all your saves to a browser or another computer.";
const IN_A_BROWSER: &str = "Your saves are in this browser only, and go if its data is cleared.";
const AT_RISK: &str = "This browser may erase your saves: Safari does after a week away, and \
    sooner inside another site.";

pub struct SavesMenu;

impl SavesMenu {
    fn take_out(&mut self, context: &mut Context) {
        let pack = Archive::packer(&context.store);
        share::download(format!("eggfall-saves-{}", context.today()), context, pack);
    }

    fn choose_file(&mut self, context: &mut Context) -> Next {
        match context.host().file_exchange() {
            Some(_) => Next::ChooseFiles(Purpose::Play),
            None => Next::Push(Destination::SavesPicker),
        }
    }
}

impl DialogPage for SavesMenu {
    fn world(&self) -> World {
        World::Orchard
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<Self>> {
        let items = vec![
            Item::doing("Take them out as a file", Self::take_out),
            Item::new("Bring a file in…", Self::choose_file),
            Item::opening("Delete a level of yours…", || Destination::DeleteLevels),
            Item::new("Back", |_, _| Next::BACK),
        ];
        let about = match context.host().file_exchange() {
            None => ON_A_DESKTOP,
            Some(_) if context.host().abilities().can_keep_saves => IN_A_BROWSER,
            Some(_) => AT_RISK,
        };
        let effect = archive::effect_on(&context.store);
        Some(Dialog::asking("Your saves", format!("{about} A file brought in {effect}"), items))
    }
}
