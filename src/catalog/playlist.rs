//! Levels in the order that "next" and attract mode take them.

use std::sync::Arc;

use super::Origin;
use super::code::source_of;
use crate::campaign;
use crate::canvas::scatter;
use crate::formats::Format;
use crate::host::{Host, Location};
use crate::world::World;

#[derive(Clone, Debug)]
pub struct Entry {
    pub origin: Origin,
    /// The world whose backdrop and music go with it.
    pub world: World,
}

/// At least one level, and a place among them.
#[derive(Clone, Debug)]
pub struct Playlist {
    entries: Arc<[Entry]>,
    index: usize,
    source: Option<Arc<Source>>,
}

/// Where the levels of a loop are found again each time round.
#[derive(Debug)]
pub struct Source {
    pub places: Vec<Location>,
    pub format: Option<Format>,
    pub is_shuffled: bool,
}

impl Playlist {
    fn new(entries: Vec<Entry>) -> Option<Self> {
        (!entries.is_empty()).then(|| Self { entries: entries.into(), index: 0, source: None })
    }

    pub fn single(origin: Origin, world: World) -> Self {
        Self { entries: Arc::new([Entry { origin, world }]), index: 0, source: None }
    }

    /// With the worlds taking turns, but for a built-in level, which keeps its own.
    pub fn of_origins(origins: impl IntoIterator<Item = Origin>) -> Option<Self> {
        let entry = |(origin, turn)| {
            let source = match &origin {
                Origin::BuiltIn(level) => source_of(level),
                Origin::Given(level, ..) => source_of(level),
                _ => None,
            };
            Entry { origin, world: source.map_or(World::in_turn(turn), |(_, world)| world) }
        };
        Self::new(origins.into_iter().zip(0..).map(entry).collect())
    }

    pub fn of_files(files: impl IntoIterator<Item = Location>) -> Option<Self> {
        Self::of_origins(files.into_iter().map(|file| Origin::File(file, None)))
    }

    /// The worlds and the samples. No encore or puzzle is here, so watching it spoils none.
    pub fn built_in() -> Self {
        let entries = campaign::chapters().iter().flat_map(|chapter| {
            let entry = |level| Entry { origin: Origin::BuiltIn(level), world: chapter.world };
            chapter.levels.iter().map(entry)
        });
        Self { entries: entries.collect(), index: 0, source: None }
    }

    pub fn puzzles() -> Self {
        Self::of_origins(campaign::puzzles().iter().map(Origin::BuiltIn))
            .expect("there are built-in puzzles")
    }

    pub fn shuffled(self, seed: u32) -> Self {
        let mut entries: Vec<_> = (seed..).map(scatter).zip(self.entries.iter().cloned()).collect();
        entries.sort_by_key(|&(lot, _)| lot);
        Self { entries: entries.into_iter().map(|(_, entry)| entry).collect(), ..self }
    }

    pub fn following(self, source: Source) -> Self {
        Self { source: Some(Arc::new(source)), ..self }
    }

    /// Whether a loop of it has more to show than one level for ever.
    pub fn may_go_on(&self) -> bool {
        self.count() > 1 || self.source.is_some()
    }

    /// Whether it stands at the start of a loop whose folders may have new files by now.
    pub fn needs_refreshing(&self) -> bool {
        self.source.is_some() && self.index == 0
    }

    /// At the start of a loop, the levels that its source holds by then. It reads folders.
    pub fn refreshed(self, host: &dyn Host, seed: u32) -> Self {
        let Some(source) = self.source.clone().filter(|_| self.index == 0) else { return self };
        // One by one, so that a folder that has gone does not hide the others.
        let files = source
            .places
            .iter()
            .flat_map(|it| host.expand(std::slice::from_ref(it)).unwrap_or_default());
        let fresh =
            Self::of_origins(files.map(|file| Origin::File(file, source.format))).unwrap_or(self);
        let fresh = if source.is_shuffled { fresh.shuffled(seed) } else { fresh };
        Self { source: Some(source), ..fresh }
    }

    pub fn current(&self) -> &Entry {
        &self.entries[self.index]
    }

    pub fn place_of(&self, file: &Location) -> Option<usize> {
        self.entries.iter().position(|entry| entry.origin.file() == Some(file))
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The same levels at another place; past the last it starts again.
    pub fn at(&self, index: usize) -> Self {
        Self { index: index % self.count(), ..self.clone() }
    }

    pub fn next(&self) -> Option<Self> {
        (self.index + 1 < self.count()).then(|| self.at(self.index + 1))
    }
}
