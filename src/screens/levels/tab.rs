//! One page of the list: a chapter, the puzzles, or a folder of files.

use std::collections::HashMap;
use std::ops::Range;

use super::card::Card;
use crate::campaign::{self, Chapter};
use crate::catalog::{LoadError, Origin, Playlist, career};
use crate::host::{Job, Jobs, Location, Task};
use crate::store::Progress;
use crate::world::World;

type Read = Result<Card, LoadError>;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Plain,
    /// Its last card is the world's encore, which stands outside the playlist.
    World,
    Puzzles,
}

#[derive(Default)]
pub struct Tab {
    kind: Kind,
    pub name: String,
    pub idea: String,
    pub world: World,
    /// The levels that "next" goes through, and those among them that this tab shows.
    levels: Option<(Playlist, Range<usize>)>,
    folder: Option<Location>,
    listing: Job<Option<Playlist>>,
    cards: HashMap<usize, Read>,
    reading: HashMap<usize, Job<Read>>,
}

impl Tab {
    pub fn of_chapters() -> Vec<Self> {
        let (playlist, mut first) = (Playlist::built_in(), 0);
        let tab = |(number, chapter): (usize, &Chapter)| {
            let range = first..first + chapter.levels.len();
            first = range.end;
            Self {
                kind: if number < World::ALL.len() { Kind::World } else { Kind::Plain },
                levels: Some((playlist.clone(), range)),
                ..Self::empty(chapter.name.into(), chapter.idea.into(), chapter.world)
            }
        };
        campaign::chapters().iter().enumerate().map(tab).collect()
    }

    pub fn of_puzzles() -> Self {
        let (name, idea) = ("Puzzles".into(), "Turn by turn, with free undo".into());
        let levels = Self::of_playlist(Playlist::puzzles()).levels;
        Self { kind: Kind::Puzzles, levels, ..Self::empty(name, idea, World::Orchard) }
    }

    pub fn of_playlist(playlist: Playlist) -> Self {
        let (name, idea) = ("Levels".into(), "The levels that you opened".into());
        Self {
            levels: Some((playlist.clone(), 0..playlist.count())),
            ..Self::empty(name, idea, World::Glacier)
        }
    }

    pub fn of_folder(
        name: String,
        idea: String,
        folder: Location,
        world: World,
        jobs: &Jobs,
    ) -> Self {
        let mut tab = Self { folder: Some(folder), ..Self::empty(name, idea, world) };
        tab.refresh(0, jobs);
        tab
    }

    fn empty(name: String, idea: String, world: World) -> Self {
        Self { name, idea, world, ..Self::default() }
    }

    /// Looks at the folder again, and for the level that now has this index.
    pub fn refresh(&mut self, index: usize, jobs: &Jobs) {
        let file = self.playlist_at(index).and_then(|list| list.current().origin.file().cloned());
        if let Some(folder) = self.folder.clone() {
            self.listing = jobs.start("Reading a folder", move |task| {
                let list = Playlist::of_files(task.host().list(&folder).ok()?.levels)?;
                let place = file.and_then(|file| list.place_of(&file));
                Some(list.at(place.unwrap_or(index.min(list.count() - 1))))
            });
        }
    }

    pub fn is_folder(&self) -> bool {
        self.folder.is_some()
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_running()
    }

    pub fn count(&self) -> usize {
        let encores = usize::from(self.kind == Kind::World);
        self.levels.as_ref().map_or(0, |(_, range)| range.len()) + encores
    }

    pub fn has_puzzles(&self) -> bool {
        self.kind == Kind::Puzzles
    }

    pub fn is_encore(&self, index: usize) -> bool {
        self.kind == Kind::World && index + 1 == self.count()
    }

    /// The medals that a level still waits for. Only an encore is ever locked.
    pub fn lock(&self, index: usize, progress: &Progress) -> Option<usize> {
        let short = self.is_encore(index).then(|| career::short_of_encore(self.world, progress));
        short.filter(|&short| short > 0)
    }

    /// The playlist, standing at this tab's level number `index`.
    pub fn playlist_at(&self, index: usize) -> Option<Playlist> {
        if self.is_encore(index) {
            let encore = Origin::BuiltIn(campaign::encore_of(self.world));
            return Some(Playlist::single(encore, self.world));
        }
        let (playlist, range) = self.levels.as_ref()?;
        range.clone().nth(index).map(|place| playlist.at(place))
    }

    /// The index in this tab of a place in its playlist.
    pub fn index_of(&self, place: usize) -> Option<usize> {
        let (_, range) = self.levels.as_ref()?;
        range.contains(&place).then(|| place - range.start)
    }

    pub fn card(&self, index: usize) -> Option<&Read> {
        self.cards.get(&index)
    }

    /// Takes in a listing that has arrived, and returns the new index of the level looked for.
    pub fn take_listing(&mut self, jobs: &Jobs) -> Option<usize> {
        let list = self.listing.take()?;
        let index = list.as_ref().map_or(0, Playlist::index);
        jobs.discard(std::mem::replace(
            &mut self.levels,
            list.map(|list| (list.clone(), 0..list.count())),
        ));
        (self.cards, self.reading) = (HashMap::new(), HashMap::new());
        Some(index)
    }

    /// Works towards having a card for each of `wanted`, and gives up on any other.
    pub fn fetch(&mut self, wanted: Range<usize>, jobs: &Jobs) {
        self.reading.retain(|&index, job| match job.poll() {
            Some(card) => {
                self.cards.insert(index, card.unwrap_or_else(|failure| Err(failure.into())));
                false
            }
            None => wanted.contains(&index),
        });
        for index in wanted {
            if let Some(playlist) =
                self.playlist_at(index).filter(|_| !self.cards.contains_key(&index))
            {
                let read = move |task: &Task| Card::read(&playlist.current().origin, task);
                self.reading.entry(index).or_insert_with(|| jobs.start("Reading a level", read));
            }
        }
    }

    pub fn is_reading(&self) -> bool {
        self.is_listing() || !self.reading.is_empty()
    }
}
