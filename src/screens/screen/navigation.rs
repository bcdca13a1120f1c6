//! How a screen asks for another.

use std::sync::Arc;

use jiff::civil::Date;

use super::Context;
use crate::catalog::{LoadedLevel, Loader, Origin, Playlist, Recipe};
use crate::host::Location;
use crate::level::{Level, Tick};
use crate::round::{Lapses, Run};
use crate::solver::Table;
use crate::store::drafts::Orphan;
use crate::world::World;

#[must_use]
pub enum Next {
    Stay,
    /// Stays, and dissolves from the last picture to the next.
    Dissolve,
    Push(Destination),
    Replace(Destination),
    Pop(Option<Reply>),
    /// Opens the code or the level that is on the clipboard, above this screen.
    OpenPasted,
    /// Opens the files that the player picks in a browser's own chooser, above this screen.
    ChooseFiles(Purpose),
    /// Closes this screen, and then the game once everything is saved.
    Quit,
    /// Closes the game whatever is unsaved.
    QuitAnyway,
}

impl Next {
    pub const BACK: Self = Self::Pop(None);
}

/// What a closing screen tells the one below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Take the run back to just before the move that led to this tick, and play on.
    PlayOnBefore(Tick),
    /// The place in the playlist that the player got to.
    Reached(usize),
}

pub enum Destination {
    Title,
    Attract,
    Levels,
    Puzzles,
    List(Playlist),
    Folder(Location),
    Browser,
    Seed,
    Endless,
    Daily,
    Settings,
    Bindings,
    Saves,
    Deleting,
    NewLevel,
    /// The offer of drafts that were left behind.
    Drafts(Vec<Orphan>),
    /// The editor on one of them, which holds this level.
    Draft(Orphan, Arc<Level>),
    /// The playlist's current level, once it has loaded.
    Load(Playlist, Purpose),
    /// The same, with the loading begun.
    Await(Loader, Playlist, Purpose),
    Open(Arc<LoadedLevel>, Playlist, Purpose),
    /// The scene that follows the playlist's current level, which is the last of its world.
    Ending(Playlist),
    Review(FinishedRun),
    Table(Arc<LoadedLevel>, World),
}

impl Destination {
    pub fn play(origin: Origin, world: World, mode: PlayMode) -> Self {
        Self::Load(Playlist::single(origin, world), Purpose::Play(mode))
    }

    /// Where a player goes on to from the playlist's current level.
    pub fn after(playlist: &Playlist) -> Option<Self> {
        if playlist.current().ends_its_world() {
            return Some(Self::Ending(playlist.clone()));
        }
        playlist.next().map(|next| Self::Load(next, Purpose::PLAY))
    }

    /// None if the level is too large to read as a table.
    pub fn table(loaded: Arc<LoadedLevel>, world: World) -> Option<Self> {
        Table::fits(loaded.level()).ok().map(|()| Self::Table(loaded, world))
    }

    pub fn new_endless_game(context: &mut Context) -> Self {
        Self::endless_game(format!("{:08x}", context.fresh_number()))
    }

    pub fn endless_game(seed: String) -> Self {
        let first = Recipe::Wave { seed: seed.clone(), number: 1 };
        Self::play(Origin::Generated(first), World::default(), PlayMode::Endless { seed })
    }
}

#[derive(Clone, Debug)]
pub enum Purpose {
    Play(PlayMode),
    Watch(WatchMode),
    Edit,
}

impl Purpose {
    pub const PLAY: Self = Self::Play(PlayMode::Ordinary);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayMode {
    /// A built-in puzzle is played as one even so.
    Ordinary,
    /// Always turn by turn, with free undo, and no word on how it is going.
    Puzzle,
    Daily(Date),
    Endless {
        seed: String,
    },
    /// A try from the editor, which saves no progress.
    Test,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchMode {
    /// Level after level, with controls.
    Loop,
    /// Each level once, and then the game exits.
    Once,
    /// One level, stopping at its end.
    Solution,
}

impl WatchMode {
    /// What is watched after the playlist's current level.
    pub fn after(self, playlist: &Playlist) -> Option<Playlist> {
        if self == Self::Once { playlist.next() } else { Some(playlist.at(playlist.index() + 1)) }
    }
}

/// A finished run and what it lost.
#[derive(Clone)]
pub struct FinishedRun {
    pub loaded: Arc<LoadedLevel>,
    pub run: Arc<Run>,
    pub lapses: Arc<Lapses>,
    pub world: World,
    pub may_play_on: bool,
}
