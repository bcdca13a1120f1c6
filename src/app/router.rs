//! Builds the screen for each destination. This is the only module that knows them all.

use super::bad_link::BadLink;
use super::loading::{Loading, Status};
use crate::catalog::LevelKind;
use crate::host::Folder;
use crate::owner::Request;
use crate::screens::challenges::{DailyLobby, EndlessLobby};
use crate::screens::journey::{Map, Tale};
use crate::screens::options::{BindingsMenu, DelayFinder, SavesMenu, SettingsMenu};
use crate::screens::play::{Lesson, Play, Practice, Review};
use crate::screens::puzzles::Board;
use crate::screens::title::{Attract, More, Title};
use crate::screens::watch::{TableScreen, Watch};
use crate::screens::workshop::{Deleting, DraftOffer, Editor, FilePicker, LevelList, SeedMenu};
use crate::ui::{Context, Destination, Purpose, Question, Screen};

pub fn open(destination: Destination, context: &mut Context) -> Box<dyn Screen> {
    match destination {
        Destination::Title => Box::new(Title::new(context)),
        Destination::Attract => Box::new(Attract::new(None, context)),
        Destination::Cabinet(playlist) => Box::new(Attract::new(Some(playlist), context)),
        Destination::More { selects_quit } => More { selects_quit }.screen(context),
        Destination::List(playlist) => Box::new(LevelList::of_playlist(playlist)),
        Destination::Map => Box::new(Map::new(context)),
        Destination::Samples => Box::new(LevelList::of_samples()),
        Destination::OwnLevels => Box::new(LevelList::of_own_levels(context)),
        Destination::Puzzles => Box::new(LevelList::of_puzzles(context)),
        Destination::Numbered(difficulty) => Box::new(LevelList::of_numbered(difficulty, context)),
        Destination::Folder(folder) => Box::new(LevelList::of_folder(folder, context)),
        Destination::FilePicker => Box::new(FilePicker::new(Folder::Current, context)),
        Destination::Seed => Box::new(SeedMenu::new(context)),
        Destination::Endless => Box::new(EndlessLobby::new(context)),
        Destination::Daily => Box::new(DailyLobby::new(context)),
        Destination::Settings => Box::new(SettingsMenu::new(context)),
        Destination::Bindings => Box::new(BindingsMenu::new(context)),
        Destination::SoundDelay => Box::new(DelayFinder::new(context)),
        Destination::SavesPicker => Box::new(FilePicker::new(Folder::Downloads, context)),
        Destination::Saves => SavesMenu.screen(context),
        Destination::BadLink(cause) => BadLink(cause).screen(context),
        Destination::Deleting => Box::new(Deleting::new(context)),
        Destination::NewLevel => Box::new(Editor::blank(context)),
        Destination::Drafts(drafts) => DraftOffer::new(drafts).screen(context),
        Destination::Draft(draft, level, identity) => {
            Box::new(Editor::resuming(draft, level, identity, context))
        }
        Destination::Load(playlist, purpose) => {
            Box::new(Loading::start(playlist, purpose, context))
        }
        Destination::WatchNext(playlist, mode) => {
            Box::new(Loading::in_a_loop(playlist, Purpose::Watch(mode), context))
        }
        Destination::Await(loader, playlist, purpose) => {
            Box::new(Loading::new(Status::Loading(loader), playlist, purpose, context))
        }
        Destination::Open(loaded, playlist, purpose) => {
            Box::new(Loading::new(Status::Loaded(loaded), playlist, purpose, context))
        }
        Destination::Ready(loaded, playlist, purpose) => match purpose {
            Purpose::Play if matches!(loaded.identity.kind, LevelKind::Puzzle(_)) => {
                Box::new(Board::new(loaded, playlist, context))
            }
            Purpose::Play => Box::new(Play::new(loaded, playlist, Request::Play, context)),
            Purpose::Trial => Box::new(Play::new(loaded, playlist, Request::Trial, context)),
            Purpose::Watch(mode) => Box::new(Watch::new(loaded, playlist, mode, context)),
            Purpose::Edit => Box::new(Editor::of(loaded, context)),
        },
        Destination::Board(loaded, playlist) => Box::new(Board::new(loaded, playlist, context)),
        Destination::Opening => Box::new(Tale::opening(context)),
        Destination::Story(world) => Box::new(Tale::of_egg(world, context)),
        Destination::Lesson(loaded, playlist) => Box::new(Lesson::new(loaded, playlist, context)),
        Destination::Practice { drills, offers_level } => {
            Box::new(Practice::new(drills, offers_level, context))
        }
        Destination::Built(screen) => screen,
        Destination::Review(run) => Box::new(Review::new(run, context)),
        Destination::Table(loaded, ticks, world) => {
            Box::new(TableScreen::new(loaded, ticks, world, context))
        }
    }
}
