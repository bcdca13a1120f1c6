//! Builds the screen for each destination. This is the only module that knows them all.

use std::sync::Arc;

use super::loading::Loading;
use crate::catalog::{LevelKind, LoadedLevel, MadePuzzle, Origin, Playlist, Recipe, puzzles};
use crate::screens::daily::DailyLobby;
use crate::screens::journey::{Map, Story};
use crate::screens::options::{BindingsMenu, DelayFinder, SavesMenu, SettingsMenu};
use crate::screens::play::{MatchLobby, MistakesScreen, Play};
use crate::screens::puzzles::{Board, NumberedPuzzles};
use crate::screens::title::{Attract, More, Title};
use crate::screens::watch::{TableScreen, Watch};
use crate::screens::workshop::{
    DeleteLevels, DraftOffer, Editor, FilePicker, LevelList, SeedMenu, WorkshopMenu,
};
use crate::ui::{Context, Destination, DialogPage, Purpose, Screen};

pub fn open(destination: Destination, context: &mut Context) -> Box<dyn Screen> {
    match destination {
        Destination::Title => Box::new(Title::new(context)),
        Destination::More { selects_quit } => More { selects_quit }.into_screen(context),
        Destination::Attract => Box::new(Attract::new(None, context)),
        Destination::Cabinet(playlist) => Box::new(Attract::new(Some(playlist), context)),

        Destination::Map => Box::new(Map::new(context)),
        Destination::Cutscene(scene) => Box::new(Story::new(scene, context)),
        Destination::SideLevels(world) => Box::new(LevelList::of_side_levels(world, context)),
        Destination::Daily => Box::new(DailyLobby::new(context)),
        Destination::Workshop => WorkshopMenu.into_screen(context),
        Destination::TwoPlayers => MatchLobby.into_screen(context),
        Destination::Puzzles => Box::new(LevelList::of_puzzles(context)),
        Destination::NumberedPuzzles => Box::new(NumberedPuzzles::new(context)),

        Destination::Load(playlist, purpose) => {
            Box::new(Loading::start(playlist, purpose, level_screen, context))
        }
        Destination::Open(loader, playlist, purpose) => {
            Box::new(Loading::with_loader(loader, playlist, purpose, level_screen, context))
        }
        Destination::Mistakes(run) => Box::new(MistakesScreen::of_run(run, context)),
        Destination::Practice(drills) => Box::new(MistakesScreen::of_saved(drills, context)),
        Destination::Table(loaded, ticks, world) => {
            Box::new(TableScreen::new(loaded, ticks, world, context))
        }

        Destination::Samples => Box::new(LevelList::of_samples()),
        Destination::OwnLevels => Box::new(LevelList::of_own_levels(context)),
        Destination::List(playlist) => Box::new(LevelList::of_playlist(playlist)),
        Destination::Folder(folder) => Box::new(LevelList::of_folder(folder, context)),
        Destination::FilePicker(purpose) => Box::new(FilePicker::for_levels(purpose, context)),
        Destination::Seed => Box::new(SeedMenu::new(context)),
        Destination::NewLevel => Box::new(Editor::blank(context)),
        Destination::Drafts(drafts) => DraftOffer::new(drafts).into_screen(context),
        Destination::DeleteLevels => Box::new(DeleteLevels::new(context)),

        Destination::Settings => Box::new(SettingsMenu::new(context)),
        Destination::Bindings => Box::new(BindingsMenu::new(context)),
        Destination::SoundDelay => Box::new(DelayFinder::new(context)),
        Destination::Saves => SavesMenu.into_screen(context),
        Destination::SavesPicker => Box::new(FilePicker::for_saves(context)),

        Destination::Built(screen) => screen,
    }
}

/// The screen on which a level opens, once it has loaded.
fn level_screen(
    loaded: Arc<LoadedLevel>,
    playlist: Playlist,
    purpose: Purpose,
    context: &mut Context,
) -> Destination {
    // Two numbers can give the same eggs, and those are offered only once.
    if let Origin::Generated(Recipe::Puzzle(MadePuzzle::Numbered(difficulty, number))) =
        loaded.origin
        && context.store.progress.record(loaded.id()).is_some_and(|it| it.solved().is_some())
    {
        return Destination::Load(
            puzzles::numbered(difficulty, number, &context.store.progress),
            purpose,
        );
    }
    let is_puzzle = matches!(loaded.identity.kind, LevelKind::Puzzle(_));
    let was_left_on_board = context.store.runs.run(loaded.id()).is_some_and(|run| run.is_on_board)
        && puzzles::fits_a_board(loaded.level());
    let is_for_board = match purpose {
        Purpose::Board => true,
        Purpose::Play => is_puzzle || was_left_on_board,
        Purpose::TestPlay => is_puzzle,
        _ => false,
    };
    match purpose {
        _ if is_for_board => Destination::built(Board::new(loaded, playlist, purpose, context)),
        Purpose::Watch(mode) => Destination::built(Watch::new(loaded, playlist, mode, context)),
        Purpose::Edit => Destination::built(Editor::of(loaded, context)),

        _ => Destination::built(Play::new(loaded, playlist, purpose, context)),
    }
}
