//! How a screen asks for another.

use std::path::PathBuf;
use std::sync::Arc;

use super::Shell;
use crate::level::{Level, Tick};
use crate::play::{Endless, Loader, Playlist, Run, Stage};
use crate::solver::{Loss, Table};

#[must_use]
pub enum Next {
    Stay,
    Push(Destination),
    Replace(Destination),
    Pop(Option<Reply>),
    Quit,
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
    Levels,
    Folder(PathBuf),
    Browser,
    Seed,
    Endless,
    Settings,
    Bindings,
    NewLevel,
    /// The playlist's current level, once it has loaded.
    Load(Box<Loader>, Playlist, Purpose),
    Open(Arc<Stage>, Playlist, Purpose),
    Review(Box<Verdict>),
    /// The row table of a stage, in a world.
    Lesson(Arc<Stage>, usize, Table),
}

impl Destination {
    pub fn load(playlist: Playlist, purpose: Purpose) -> Self {
        Self::Load(Box::new(Loader::start(playlist.current().source.clone())), playlist, purpose)
    }

    pub fn play(level: Arc<Level>, world: usize, occasion: Occasion) -> Self {
        Self::load(Playlist::single(level, world), Purpose::Play(occasion))
    }

    pub fn lesson(stage: Arc<Stage>, world: usize) -> Option<Self> {
        let table = Table::new(&stage.level).ok()?;
        Some(Self::Lesson(stage, world, table))
    }

    pub fn new_endless_game(shell: &mut Shell) -> Self {
        Self::wave(Endless::new(format!("{:08x}", shell.fresh_number())))
    }

    pub fn wave(game: Endless) -> Self {
        const WAVES_IN_A_WORLD: usize = 3;
        let world = (game.wave as usize - 1) / WAVES_IN_A_WORLD;
        Self::play(Arc::new(game.level()), world, Occasion::Endless(game))
    }
}

#[derive(Clone, Debug)]
pub enum Purpose {
    Play(Occasion),
    Watch(Programme),
    Edit,
}

impl Purpose {
    pub const PLAY: Self = Self::Play(Occasion::Ordinary);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    Ordinary,
    Endless(Endless),
    /// A try from the editor, which saves no progress.
    Test,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Programme {
    /// Level after level, until any key.
    Attract,
    /// Level after level, with controls.
    Loop,
    /// Each level once, and then the game exits.
    Once,
    /// One level, stopping at its end.
    Solution,
}

impl Programme {
    /// What is watched after the playlist's current level.
    pub fn after(self, playlist: &Playlist) -> Option<Playlist> {
        if self == Self::Once { playlist.next() } else { Some(playlist.at(playlist.index() + 1)) }
    }
}

/// A finished run and what it lost.
#[derive(Clone)]
pub struct Verdict {
    pub stage: Arc<Stage>,
    pub run: Run,
    pub losses: Vec<Loss>,
    pub world: usize,
    pub may_play_on: bool,
}
