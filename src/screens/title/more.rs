//! All that is one step from the title.

use crate::catalog::Playlist;
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Destination, Next, Purpose, Question, WatchMode};
use crate::world::World;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Settings,
    Watch,
    Seed,
    Samples,
    OwnLevels,
    Editor,
    Saves,
    Quit,
}

pub struct More {
    pub selects_quit: bool,
}

impl Question for More {
    type Answer = Choice;

    fn world(&self) -> World {
        World::Meadow
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<Choice>> {
        let items = [
            Some((Choice::Settings, "Settings")),
            Some((Choice::Watch, "Watch perfect play")),
            Some((Choice::Seed, "A level from a seed")),
            Some((Choice::Samples, "Sample files")),
            Some((Choice::OwnLevels, "Your levels")),
            Some((Choice::Editor, "Editor")),
            Some((Choice::Saves, "Your saves")),
            context.host().abilities().can_quit.then_some((Choice::Quit, "Quit")),
        ];
        let mut dialog = Dialog::new(
            "More",
            items.into_iter().flatten().map(|(it, label)| Item::new(it, label)).collect(),
        );
        dialog.menu.select(if self.selects_quit { Choice::Quit } else { Choice::Settings });
        Some(dialog)
    }

    fn answer(&mut self, answer: Option<Choice>, _context: &mut Context) -> Next {
        Next::Push(match answer {
            None => return Next::BACK,
            Some(Choice::Quit) => return Next::Quit,
            Some(Choice::Settings) => Destination::Settings,
            Some(Choice::Watch) => {
                Destination::Load(Playlist::built_in(), Purpose::Watch(WatchMode::Loop))
            }
            Some(Choice::Seed) => Destination::Seed,
            Some(Choice::Samples) => Destination::Samples,
            Some(Choice::OwnLevels) => Destination::OwnLevels,
            Some(Choice::Editor) => Destination::NewLevel,
            Some(Choice::Saves) => Destination::Saves,
        })
    }
}
