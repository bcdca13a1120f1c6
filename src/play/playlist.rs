//! Levels in the order that "next" and attract mode take them.

use std::path::PathBuf;
use std::sync::Arc;

use super::Source;
use crate::campaign;
use crate::formats::Format;
use crate::level::Level;

#[derive(Clone, Debug)]
pub struct Entry {
    pub source: Source,
    /// The world whose backdrop and music go with it.
    pub world: usize,
}

/// At least one level, and a place among them.
#[derive(Clone, Debug)]
pub struct Playlist {
    entries: Arc<[Entry]>,
    index: usize,
}

impl Playlist {
    pub fn new(entries: Vec<Entry>) -> Option<Self> {
        (!entries.is_empty()).then(|| Self { entries: entries.into(), index: 0 })
    }

    pub fn single(level: Arc<Level>, world: usize) -> Self {
        Self { entries: Arc::new([Entry { source: Source::Ready(level), world }]), index: 0 }
    }

    pub fn of_files(paths: Vec<PathBuf>, format: Option<Format>) -> Option<Self> {
        let entry = |(world, path)| Entry { source: Source::File(path, format), world };
        Self::new(paths.into_iter().enumerate().map(entry).collect())
    }

    pub fn built_in() -> Self {
        let entries = campaign::worlds().iter().enumerate().flat_map(|(world, levels)| {
            levels
                .levels
                .iter()
                .map(move |level| Entry { source: Source::Ready(Arc::clone(level)), world })
        });
        Self { entries: entries.collect(), index: 0 }
    }

    pub fn current(&self) -> &Entry {
        &self.entries[self.index]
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
