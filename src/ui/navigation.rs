//! How a screen asks for another.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Context, Overlay, Screen};
use crate::catalog::journey::Stop;
use crate::catalog::{Drill, LoadedLevel, Loader, Origin, Playlist, Recipe};
use crate::host::Location;
use crate::input::Intent;
use crate::level::Tick;
use crate::round::{Mistakes, Run};
use crate::solver::Table;
use crate::store::Cutscene;
use crate::store::drafts::OrphanedDraft;
use crate::world::World;

/// What a screen asks the app to do.
#[must_use]
pub enum Next {
    Stay,
    /// Stays, and dissolves from the last picture to the next.
    Dissolve,
    /// Lays a dialog or a prompt over this screen.
    Dialog(Box<dyn Overlay>),
    CloseDialogs,
    Push(Destination),
    Replace(Destination),
    Pop(Option<Reply>),
    /// Closes this screen, and then does something on behalf of the one below.
    PopThen(Box<Next>),
    /// Opens the code or the level that is on the clipboard, above this screen.
    OpenPasted,
    /// Opens the files that the player picks in a browser's own chooser, above this screen.
    ChooseFiles(Purpose),
    /// Adds the saves in this file to the player's.
    BringIn(Location),
    /// Closes this screen, and then the game once everything is saved.
    Quit,
    /// Closes the game whatever is unsaved.
    QuitAnyway,
}

impl Next {
    pub const BACK: Self = Self::Pop(None);

    pub fn dialog(overlay: impl Overlay + 'static) -> Self {
        Self::Dialog(Box::new(overlay))
    }

    pub fn back_then(next: Self) -> Self {
        Self::PopThen(Box::new(next))
    }

    /// This, unless it is `Stay`, and otherwise `other`.
    pub fn or(self, other: Self) -> Self {
        if matches!(self, Self::Stay) { other } else { self }
    }
}

/// What a closing screen tells the one below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    PlayAgain,
    /// Go on to wherever the journey has come.
    Onwards,
    /// The index in the playlist that the player got to.
    Reached(usize),
}

/// A screen to open. The app's router builds it.
pub enum Destination {
    Title,
    More {
        selects_quit: bool,
    },
    Attract,
    /// Attract mode on these levels, which no key ends by accident.
    Cabinet(Playlist),

    Map,
    Cutscene(Cutscene),
    SideLevels(World),
    Daily,
    TwoPlayers,
    Workshop,
    Puzzles,
    NumberedPuzzles,

    /// The playlist's current level, which has yet to be loaded.
    Load(Playlist, Purpose),
    /// The same, where the loading has begun or is done.
    Open(Loader, Playlist, Purpose),
    /// The mistakes of a run, of which there is at least one.
    Mistakes(ReviewedRun),
    /// Saved mistakes, of which there is at least one.
    Practice(Vec<Drill>),
    Table(Arc<LoadedLevel>, RangeInclusive<Tick>, World),

    Samples,
    OwnLevels,
    List(Playlist),
    Folder(Location),
    FilePicker(Purpose),
    Seed,
    NewLevel,
    /// The offer of drafts that a killed game left behind.
    Drafts(Vec<OrphanedDraft>),
    DeleteLevels,

    Settings,
    Bindings,
    SoundDelay,
    Saves,
    /// The file picker, opened where a saves file is likely to be.
    SavesPicker,

    /// A screen that its caller has built, as both are of one group.
    Built(Box<dyn Screen>),
}

impl Destination {
    pub fn built(screen: impl Screen) -> Self {
        Self::Built(Box::new(screen))
    }

    pub fn loaded(level: Arc<LoadedLevel>, playlist: Playlist, purpose: Purpose) -> Self {
        Self::Open(Loader::done(level), playlist, purpose)
    }

    pub fn stop(stop: &Stop, purpose: Purpose) -> Self {
        Self::Load(Playlist::journey().at(stop.place), purpose)
    }

    pub fn play(origin: Origin, world: World) -> Self {
        Self::Load(Playlist::single(origin, world), Purpose::Play)
    }

    /// The solver's whole table or, on a long level, the rows from `now` on. A level that is too wide
    /// has none.
    pub fn table(loaded: Arc<LoadedLevel>, now: Tick, world: World) -> Option<Self> {
        const ROWS_OF_A_SLICE: Tick = 200;
        let level = loaded.level();
        if level.is_duel() {
            return None;
        }
        let rows = Table::most_rows(level).ok()?.min(ROWS_OF_A_SLICE);
        let ticks = if Table::fits(level).is_ok() {
            0..=level.last_tick()
        } else {
            // Near the end, the slice reaches back so that it is still a full one.
            let first = now.min((level.last_tick() + 1).saturating_sub(rows));
            first..=first + rows - 1
        };
        Some(Self::Table(loaded, ticks, world))
    }

    /// The game that is waiting, or else a new one.
    pub fn endless(context: &mut Context) -> Self {
        match context.store.waiting_endless_game() {
            Some(seed) => Self::endless_game(seed.into()),
            None => Self::new_endless_game(context),
        }
    }

    pub fn new_endless_game(context: &mut Context) -> Self {
        Self::endless_game(format!("{:08x}", context.fresh_number()))
    }

    pub fn endless_game(seed: String) -> Self {
        Self::play(Origin::Generated(Recipe::Endless(seed)), World::default())
    }
}

/// What a level is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To be played in the mode that the level calls for.
    Play,
    /// To be played on the board, though it is no puzzle.
    Board,
    /// To be tried from the editor.
    TestPlay,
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

/// A run with its mistakes, for the screen that shows them.
#[derive(Clone)]
pub struct ReviewedRun {
    pub loaded: Arc<LoadedLevel>,
    pub run: Arc<Run>,
    pub mistakes: Arc<Mistakes>,
    /// False for a run that came with the level, which may be a friend's or a program's.
    pub is_own: bool,
    pub world: World,
}
