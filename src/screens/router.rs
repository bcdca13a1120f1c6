//! Builds the screen for each destination. This is the only module that knows them all.

use std::sync::Arc;
use std::time::Duration;

use super::bindings::BindingsMenu;
use super::browser::Browser;
use super::editor::Editor;
use super::endless::EndlessLobby;
use super::frame::{Destination, Purpose, Screen, Shell};
use super::lesson::Lesson;
use super::levels::LevelList;
use super::loading::Loading;
use super::play::Play;
use super::review::Review;
use super::seed::SeedMenu;
use super::settings::SettingsMenu;
use super::title::Title;
use super::watch::Watch;

/// A level that loads this quickly opens with no loading screen.
const UNNOTICED_WAIT: Duration = Duration::from_millis(40);

pub fn open(destination: Destination, shell: &mut Shell) -> Box<dyn Screen> {
    match destination {
        Destination::Title => Box::new(Title::new()),
        Destination::Levels => Box::new(LevelList::built_in(shell)),
        Destination::Folder(folder) => Box::new(LevelList::of_folder(folder)),
        Destination::Browser => Box::new(Browser::new(shell)),
        Destination::Seed => Box::new(SeedMenu::new(shell)),
        Destination::Endless => Box::new(EndlessLobby::new()),
        Destination::Settings => Box::new(SettingsMenu::new(shell)),
        Destination::Bindings => Box::new(BindingsMenu::new(shell)),
        Destination::NewLevel => Box::new(Editor::blank()),
        Destination::Load(mut loader, playlist, purpose) => match loader.take(UNNOTICED_WAIT) {
            Some(Ok(stage)) => open(Destination::Open(Arc::new(stage), playlist, purpose), shell),
            Some(Err(error)) => Box::new(Loading::failed(&error, playlist, purpose, shell)),
            None => Box::new(Loading::new(loader, playlist, purpose)),
        },
        Destination::Open(stage, playlist, purpose) => match purpose {
            Purpose::Play(occasion) => Box::new(Play::new(stage, playlist, occasion, shell)),
            Purpose::Watch(programme) => Box::new(Watch::new(stage, playlist, programme, shell)),
            Purpose::Edit => Box::new(Editor::of(&stage, shell)),
        },
        Destination::Review(verdict) => Box::new(Review::new(*verdict, shell)),
        Destination::Lesson(stage, world, table) => Box::new(Lesson::new(stage, world, table)),
    }
}
