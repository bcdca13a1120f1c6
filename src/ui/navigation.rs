//! How a screen asks for another.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Context, Screen};
use crate::catalog::{Drill, Identity, LoadedLevel, Loader, Origin, Playlist, Recipe};
use crate::generate::Difficulty;
use crate::host::{Job, Jobs, Location};
use crate::input::Intent;
use crate::level::{Level, Tick};
use crate::round::{Mistakes, Round, Run};
use crate::solver::Table;
use crate::store::drafts::OrphanedDraft;
use crate::world::World;

#[must_use]
pub enum Next {
    Stay,
    /// Stays, and dissolves from the last picture to the next.
    Dissolve,
    Push(Destination),
    Replace(Destination),
    Pop(Option<Reply>),
    /// Closes this screen, and the one that it hides.
    BackTwice,
    /// Opens the code or the level that is on the clipboard, above this screen.
    OpenPasted,
    /// Opens the files that the player picks in a browser's own chooser, above this screen.
    ChooseFiles(Purpose),
    /// Closes this screen, and adds the saves in this file to the player's.
    BringIn(Location),
    /// Closes this screen, and then the game once everything is saved.
    Quit,
    /// Closes the game whatever is unsaved.
    QuitAnyway,
}

impl Next {
    pub const BACK: Self = Self::Pop(None);

    /// `other`, unless this goes somewhere.
    pub fn or(self, other: Self) -> Self {
        if matches!(self, Self::Stay) { other } else { self }
    }
}

/// What a closing screen tells the one below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    PlayAgain,
    /// To wherever the journey has come.
    Onwards,
    /// The place in the playlist that the player got to.
    Reached(usize),
}

pub enum Destination {
    Title,
    More {
        selects_quit: bool,
    },
    Attract,
    /// The same show on these levels, which no key ends by accident.
    Cabinet(Playlist),
    Map,
    Samples,
    OwnLevels,
    Puzzles,
    /// The numbered puzzles of one difficulty.
    Numbered(Difficulty),
    List(Playlist),
    Folder(Location),
    FilePicker,
    Seed,
    Endless,
    Daily,
    Settings,
    Bindings,
    SoundDelay,
    Saves,
    /// The file picker, where a file of saves is likely to be.
    SavesPicker,
    Deleting,
    /// With the reason.
    BadLink(String),
    NewLevel,
    /// The offer of drafts that were left behind.
    Drafts(Vec<OrphanedDraft>),
    /// The editor on one of them, which holds this level.
    Draft(OrphanedDraft, Arc<Level>, Identity),
    /// The playlist's current level, once it has loaded.
    Load(Playlist, Purpose),
    /// The same, with the loading begun on the command line's word.
    Await(Loader, Playlist, Purpose),
    /// The same, as watching goes on by itself.
    WatchNext(Playlist, WatchMode),
    /// The same, where it is loaded already.
    Open(Arc<LoadedLevel>, Playlist, Purpose),
    /// Where all of those lead, once the store has been read and any question answered.
    Ready(Arc<LoadedLevel>, Playlist, Purpose),
    /// A level that is no puzzle, on a board that it fits.
    Board(Arc<LoadedLevel>, Playlist),
    Opening,
    /// Of winning back that world's egg.
    Story(World),
    /// The lesson, and then this level.
    Lesson(Arc<LoadedLevel>, Playlist),
    /// There is at least one drill.
    Practice {
        drills: Vec<Drill>,
        offers_level: bool,
    },
    Review(FinishedRun),
    Table(Arc<LoadedLevel>, RangeInclusive<Tick>, World),
    /// One that belongs to the screen that asks for it.
    Built(Box<dyn Screen>),
}

impl Destination {
    /// Whether it may be reached with nobody there to answer a question.
    pub fn is_unattended(&self) -> bool {
        matches!(
            self,
            Self::Attract
                | Self::Cabinet(_)
                | Self::WatchNext(..)
                | Self::Await(.., Purpose::Watch(_))
        )
    }

    pub fn play(origin: Origin, world: World) -> Self {
        Self::Load(Playlist::single(origin, world), Purpose::Play)
    }

    /// All of it, or on a long level the rows from `now`. None if the level is too wide.
    pub fn table(loaded: Arc<LoadedLevel>, now: Tick, world: World) -> Option<Self> {
        const ROWS_OF_A_SLICE: Tick = 200;
        let level = loaded.level();
        let ticks = match (Table::fits(level), Table::most_rows(level).ok()?) {
            (Ok(()), _) => 0..=level.last_tick(),
            (Err(_), most) => now..=now + most.min(ROWS_OF_A_SLICE) - 1,
        };
        Some(Self::Table(loaded, ticks, world))
    }

    pub fn new_endless_game(context: &mut Context) -> Self {
        Self::endless_game(format!("{:08x}", context.fresh_number()))
    }

    pub fn endless_game(seed: String) -> Self {
        Self::play(Origin::Generated(Recipe::Endless(seed)), World::default())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// In the mode that the level calls for.
    Play,
    /// A try from the editor.
    Trial,
    Watch(WatchMode),
    Edit,
}

impl Purpose {
    /// What `intent` opens the level under the cursor for, on the map or in a list.
    pub fn asked_by(intent: Intent) -> Option<Self> {
        match intent {
            Intent::Choose => Some(Self::Play),
            Intent::Watch => Some(Self::Watch(WatchMode::Loop)),
            Intent::Edit => Some(Self::Edit),
            _ => None,
        }
    }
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
    pub mistakes: Arc<Mistakes>,
    pub world: World,
    /// If not, `loaded` is only the level as far as the run has come.
    pub is_whole: bool,
}

impl FinishedRun {
    pub fn find_mistakes(round: &Round, jobs: &Jobs) -> Job<Arc<Mistakes>> {
        let (solved, run) = (Arc::clone(round.solved()), Arc::clone(round.run()));
        jobs.start("Reviewing", move |task| {
            Arc::new(Mistakes::find(&solved, &run, None, || task.is_cancelled()))
        })
    }
}
