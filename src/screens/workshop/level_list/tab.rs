//! One page of the list: some built-in levels, or a folder with the folders in it.

use std::collections::HashMap;
use std::ops::Range;

use super::card::{self, Card};
use crate::campaign;
use crate::catalog::{LoadError, Playlist};
use crate::host::{Job, Jobs, Location};
use crate::store::LevelId;
use crate::world::World;

pub enum Read {
    Level(Box<Card>),
    Folder(Vec<Option<LevelId>>),
    Failed(LoadError),
}

/// A card that opens another list.
#[derive(Clone)]
pub enum Folder {
    Files(Location),
    NumberedPuzzles,
}

/// Puzzles are solved or not, and their answers are not to be had from the list.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Holding {
    #[default]
    Levels,
    /// The last card is the bonus level, even while that is locked.
    SideLevels,
    Puzzles,
}

#[derive(Default)]
pub struct Tab {
    pub name: String,
    pub world: World,
    pub holding: Holding,
    /// They come before the levels.
    folders: Vec<Folder>,
    /// The levels that "next" goes through, and those among them that this tab shows.
    levels: Option<(Playlist, Range<usize>)>,
    folder: Option<Location>,
    listing: Job<(Vec<Folder>, Option<Playlist>)>,
    cards: HashMap<usize, Read>,
    reading: HashMap<usize, Job<Read>>,
}

impl Tab {
    pub fn of_part(name: &str, world: World, playlist: Playlist, part: Range<usize>) -> Self {
        Self { name: name.into(), world, levels: Some((playlist, part)), ..Self::default() }
    }

    pub fn of_all(name: &str, world: World, playlist: Playlist) -> Self {
        let all = 0..playlist.count();
        Self::of_part(name, world, playlist, all)
    }

    pub fn of_numbered_puzzles() -> Self {
        let folders = vec![Folder::NumberedPuzzles];
        let name = "Without End".into();
        let holding = Holding::Puzzles;
        Self { name, holding, world: World::Night, folders, ..Self::default() }
    }

    /// The same levels, with more after them.
    pub fn lengthen(&mut self, playlist: Playlist) {
        self.levels = Some((playlist.clone(), 0..playlist.count()));
    }

    pub fn has_puzzles(&self) -> bool {
        self.holding == Holding::Puzzles
    }

    pub fn of_folder(name: String, world: World, folder: Location, jobs: &Jobs) -> Self {
        let mut tab = Self { name, world, folder: Some(folder), ..Self::default() };
        tab.refresh(jobs);
        tab
    }

    /// Looks at the folder again.
    pub fn refresh(&mut self, jobs: &Jobs) {
        if let Some(folder) = self.folder.clone() {
            self.listing = jobs.start("Reading a folder", move |task| {
                let listing = task.host().list(&folder).unwrap_or_default();
                (
                    listing.folders.into_iter().map(Folder::Files).collect(),
                    Playlist::of_files(listing.levels),
                )
            });
        }
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_running()
    }

    pub fn count(&self) -> usize {
        if self.holding == Holding::SideLevels {
            return campaign::side_levels_of(self.world).len() + 1;
        }
        self.folders.len() + self.levels.as_ref().map_or(0, |(_, range)| range.len())
    }

    pub fn is_locked(&self, index: usize) -> bool {
        self.holding == Holding::SideLevels && self.playlist_at(index).is_none()
    }

    /// The places of this tab's levels in their playlist.
    pub fn places(&self) -> Range<usize> {
        self.levels.as_ref().map_or(0..0, |(_, range)| range.clone())
    }

    pub fn folder_at(&self, index: usize) -> Option<&Folder> {
        self.folders.get(index)
    }

    /// The playlist, standing at this tab's card number `index`.
    pub fn playlist_at(&self, index: usize) -> Option<Playlist> {
        let (playlist, range) = self.levels.as_ref()?;
        range.clone().nth(index.checked_sub(self.folders.len())?).map(|place| playlist.at(place))
    }

    /// The index in this tab of a place in its playlist.
    pub fn index_of(&self, place: usize) -> Option<usize> {
        let (_, range) = self.levels.as_ref()?;
        range.contains(&place).then(|| self.folders.len() + place - range.start)
    }

    pub fn card(&self, index: usize) -> Option<&Read> {
        self.cards.get(&index)
    }

    /// Takes in a listing that has arrived, and returns where the card at `index` now is.
    pub fn take_listing(&mut self, index: usize, jobs: &Jobs) -> Option<usize> {
        let (folders, list) = self.listing.take()?;
        let file = self.playlist_at(index).and_then(|old| old.current().origin.file().cloned());
        let place = list.as_ref().zip(file).and_then(|(list, file)| list.place_of(&file));
        jobs.discard(std::mem::replace(
            &mut self.levels,
            list.map(|list| (list.clone(), 0..list.count())),
        ));
        self.folders = folders;
        self.cards.clear();
        self.reading.clear();
        Some(place.and_then(|place| self.index_of(place)).unwrap_or(index))
    }

    /// Works towards having a card for each of `wanted`, and gives up on any other.
    pub fn fetch(&mut self, wanted: Range<usize>, jobs: &Jobs) {
        self.reading.retain(|&index, job| match job.poll() {
            Some(card) => {
                self.cards
                    .insert(index, card.unwrap_or_else(|failure| Read::Failed(failure.into())));
                false
            }
            None => wanted.contains(&index),
        });
        let missing =
            wanted.filter(|&index| !self.cards.contains_key(&index) && !self.is_locked(index));
        for index in missing.collect::<Vec<_>>() {
            if !self.reading.contains_key(&index) {
                self.reading.insert(index, self.start_reading(index, jobs));
            }
        }
    }

    fn start_reading(&self, index: usize, jobs: &Jobs) -> Job<Read> {
        const WHAT: &str = "Reading a level";
        match (self.playlist_at(index), self.folder_at(index).cloned()) {
            (Some(playlist), _) => {
                playlist.current().origin.clone().start_reading(WHAT, jobs, |origin, task| {
                    Card::read(origin, task)
                        .map_or_else(Read::Failed, |card| Read::Level(Box::new(card)))
                })
            }
            (None, Some(Folder::Files(folder))) => {
                jobs.start(WHAT, move |task| Read::Folder(card::ids_in(&folder, task)))
            }
            (None, _) => jobs.start(WHAT, |_| Read::Folder(Vec::new())),
        }
    }

    pub fn is_reading(&self) -> bool {
        self.is_listing() || !self.reading.is_empty()
    }
}
