//! One page of the list: a chapter, or a folder of files.

use std::collections::HashMap;
use std::ops::Range;

use super::card::Card;
use crate::campaign::{self, Chapter};
use crate::catalog::{LoadError, Playlist};
use crate::host::{Job, Jobs, Location, Task};
use crate::world::World;

type Read = Result<Card, LoadError>;

pub struct Tab {
    pub name: String,
    pub idea: String,
    pub world: World,
    /// The levels that "next" goes through, and those among them that this tab shows.
    levels: Option<(Playlist, Range<usize>)>,
    folder: Option<Location>,
    listing: Option<Job<Option<Playlist>>>,
    cards: HashMap<usize, Read>,
    /// Levels are read one at a time, since any of them may be huge.
    reading: Option<(usize, Job<Read>)>,
}

impl Tab {
    pub fn of_chapters() -> Vec<Self> {
        let (playlist, mut first) = (Playlist::built_in(), 0);
        let tab = |chapter: &Chapter| {
            let range = first..first + chapter.levels.len();
            first = range.end;
            Self {
                levels: Some((playlist.clone(), range)),
                ..Self::empty(chapter.name.into(), chapter.idea.into(), chapter.world)
            }
        };
        campaign::chapters().iter().map(tab).collect()
    }

    pub fn of_folder(
        name: String,
        idea: String,
        folder: Location,
        world: World,
        jobs: &Jobs,
    ) -> Self {
        let mut tab = Self { folder: Some(folder), ..Self::empty(name, idea, world) };
        tab.refresh(jobs);
        tab
    }

    fn empty(name: String, idea: String, world: World) -> Self {
        let (levels, folder, listing, cards, reading) = Default::default();
        Self { name, idea, world, levels, folder, listing, cards, reading }
    }

    /// Looks at the folder again.
    pub fn refresh(&mut self, jobs: &Jobs) {
        self.listing = self.folder.clone().map(|folder| {
            jobs.start("Reading a folder", move |task| {
                Playlist::of_files(task.host().list(&folder).ok()?.levels)
            })
        });
    }

    pub fn is_folder(&self) -> bool {
        self.folder.is_some()
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_some()
    }

    pub fn count(&self) -> usize {
        self.levels.as_ref().map_or(0, |(_, range)| range.len())
    }

    /// The playlist, standing at this tab's level number `index`.
    pub fn playlist_at(&self, index: usize) -> Option<Playlist> {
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

    /// Works towards having a card for each of `wanted`.
    pub fn fetch(&mut self, wanted: Range<usize>, jobs: &Jobs) {
        if let Some(listed) = self.listing.as_ref().and_then(Job::poll) {
            let levels = listed.ok().flatten().map(|list| (list.clone(), 0..list.count()));
            jobs.discard(std::mem::replace(&mut self.levels, levels));
            (self.listing, self.cards, self.reading) = Default::default();
            return self.fetch(wanted.start..wanted.end.max(1), jobs);
        }
        if let Some((index, card)) =
            self.reading.as_ref().and_then(|(index, job)| Some((*index, job.poll()?)))
        {
            self.cards.insert(index, card.unwrap_or_else(|failure| Err(failure.into())));
            self.reading = None;
        }
        self.reading.take_if(|(index, _)| !wanted.contains(index));
        if self.reading.is_none()
            && let Some(index) = wanted.into_iter().find(|index| !self.cards.contains_key(index))
            && let Some(playlist) = self.playlist_at(index)
        {
            let read = move |task: &Task| Card::read(&playlist.current().origin, task);
            self.reading = Some((index, jobs.start("Reading a level", read)));
        }
    }
}
