//! The menu that is one step on from the title.

use crate::catalog::Playlist;
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Destination, DialogPage, Next, Purpose, WatchMode};
use crate::world::World;

pub struct More {
    pub selects_quit: bool,
}

impl DialogPage for More {
    fn world(&self) -> World {
        World::Meadow
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<Self>> {
        let mut items =
            vec![
                Item::opening("Settings", || Destination::Settings),
                Item::opening("Watch perfect play", || {
                    Destination::Load(Playlist::to_watch(), Purpose::Watch(WatchMode::Loop))
                }),
                Item::opening("Your saves", || Destination::Saves)
                    .showing(if needs_backup(context) { "back up" } else { "" }),
            ];
        if context.host().abilities().can_quit {
            items.push(Item::new("Quit", |_, _| Next::Quit));
        }
        let mut dialog = Dialog::new("More", items);
        if self.selects_quit {
            dialog.menu.select("Quit");
        }
        Some(dialog)
    }
}

/// Whether there is something to lose, in a browser that may erase it.
pub fn needs_backup(context: &Context) -> bool {
    !context.host().abilities().can_keep_saves && context.store.progress.has_records()
}
