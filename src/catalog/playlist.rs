//! Levels in the order that "next" and attract mode take them.

use std::sync::Arc;

use super::Origin;
use super::code::source_of;
use crate::campaign;
use crate::host::Location;
use crate::world::World;

#[derive(Clone, Debug)]
pub struct Entry {
    pub origin: Origin,
    /// The world whose backdrop and music go with it.
    pub world: World,
}

impl Entry {
    /// Whether this is the last level of one of the campaign's worlds.
    pub fn ends_its_world(&self) -> bool {
        let last = campaign::levels_of(self.world).last();
        matches!((&self.origin, last), (Origin::BuiltIn(level), Some(last)) if Arc::ptr_eq(level, last))
    }

    pub fn ends_the_campaign(&self) -> bool {
        self.world == World::Night && self.ends_its_world()
    }
}

/// At least one level, and a place among them.
#[derive(Clone, Debug)]
pub struct Playlist {
    entries: Arc<[Entry]>,
    index: usize,
}

impl Playlist {
    fn new(entries: Vec<Entry>) -> Option<Self> {
        (!entries.is_empty()).then(|| Self { entries: entries.into(), index: 0 })
    }

    pub fn single(origin: Origin, world: World) -> Self {
        Self { entries: Arc::new([Entry { origin, world }]), index: 0 }
    }

    /// With the worlds taking turns, but for a built-in level, which keeps its own.
    pub fn of_origins(origins: impl IntoIterator<Item = Origin>) -> Option<Self> {
        let entry = |(origin, turn)| {
            let source = match &origin {
                Origin::BuiltIn(level) => source_of(level),
                Origin::Run(level, _) => source_of(level),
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
        Self { entries: entries.collect(), index: 0 }
    }

    pub fn puzzles() -> Self {
        Self::of_origins(campaign::puzzles().iter().map(Origin::BuiltIn))
            .expect("there are built-in puzzles")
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
        Self { entries: Arc::clone(&self.entries), index: index % self.count() }
    }

    pub fn next(&self) -> Option<Self> {
        (self.index + 1 < self.count()).then(|| self.at(self.index + 1))
    }
}
