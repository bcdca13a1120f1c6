//! One page of the list: a world, or a folder of files.

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;

use super::card::Card;
use crate::campaign;
use crate::files::{self, FileError};
use crate::play::{Job, Playlist, Source};

type Read = Result<Card, FileError>;

pub struct Tab {
    pub name: String,
    pub idea: String,
    pub world: usize,
    /// The levels that "next" goes through, and those among them that this tab shows.
    levels: Option<(Playlist, Range<usize>)>,
    folder: Option<PathBuf>,
    cards: HashMap<usize, Read>,
    /// Files are read one at a time, since any of them may be huge.
    reading: Option<(usize, Job<Read>)>,
}

impl Tab {
    pub fn of_worlds() -> Vec<Self> {
        let (playlist, mut first) = (Playlist::built_in(), 0);
        let tab = |(world, about): (usize, &campaign::World)| {
            let range = first..first + about.levels.len();
            first = range.end;
            Self {
                levels: Some((playlist.clone(), range)),
                ..Self::empty(about.name.into(), about.idea.into(), world)
            }
        };
        campaign::worlds().iter().enumerate().map(tab).collect()
    }

    pub fn of_folder(name: String, idea: String, folder: PathBuf, world: usize) -> Self {
        let mut tab = Self { folder: Some(folder), ..Self::empty(name, idea, world) };
        tab.refresh();
        tab
    }

    fn empty(name: String, idea: String, world: usize) -> Self {
        Self { name, idea, world, levels: None, folder: None, cards: HashMap::new(), reading: None }
    }

    /// Looks at the folder again.
    pub fn refresh(&mut self) {
        let Some(folder) = &self.folder else { return };
        let playlist = Playlist::of_files(files::levels_in(folder).unwrap_or_default(), None);
        self.levels = playlist.map(|playlist| (playlist.clone(), 0..playlist.count()));
        (self.cards, self.reading) = (HashMap::new(), None);
    }

    pub fn is_folder(&self) -> bool {
        self.folder.is_some()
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
        self.levels.as_ref()?.1.clone().position(|other| other == place)
    }

    pub fn card(&self, index: usize) -> Option<&Read> {
        self.cards.get(&index)
    }

    /// Works towards having a card for each of `wanted`.
    pub fn fetch(&mut self, wanted: Range<usize>) {
        if let Some((index, card)) =
            self.reading.as_ref().and_then(|(index, job)| Some((*index, job.poll()?)))
        {
            self.cards.insert(index, card);
            self.reading = None;
        }
        for index in wanted {
            let Some(playlist) =
                self.playlist_at(index).filter(|_| !self.cards.contains_key(&index))
            else {
                continue;
            };
            let source = playlist.current().source.clone();
            if let Source::Ready(_) = source {
                self.cards.insert(index, Card::read(&source));
            } else if self.reading.is_none() {
                self.reading = Some((index, Job::spawn(move || Card::read(&source))));
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some()
    }
}
