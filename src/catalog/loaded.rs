//! A level read and solved, with what it is known by.

use std::sync::Arc;

use super::{Identity, LevelKind, Origin, journey};
use crate::formats::Format;
use crate::host::Stamp;
use crate::level::{Column, Level};
use crate::round::{Run, SolvedLevel};
use crate::store::LevelId;

#[derive(Debug)]
pub struct LoadedLevel {
    pub solved: Arc<SolvedLevel>,
    /// A run that came with it, played again to find its score.
    pub run: Option<Arc<Run>>,
    pub name: String,
    pub identity: Identity,
    pub origin: Origin,
    /// The file's stamp from just before it was read.
    pub stamp: Option<Stamp>,
    /// The format that it was read in, which says how its columns are numbered.
    pub format: Format,
}

impl LoadedLevel {
    /// A small level that the game has made for itself, such as a drill.
    pub fn in_memory(solved: Arc<SolvedLevel>, name: String) -> Self {
        Self {
            identity: Identity { id: LevelId::of(&solved.level), kind: LevelKind::Plain },
            origin: Origin::Ready(Arc::clone(&solved.level)),
            solved,
            run: None,
            name,
            stamp: None,
            format: Format::Ron,
        }
    }

    /// The same in all but its eggs: a part of the level, or more of it.
    pub fn with(&self, solved: Arc<SolvedLevel>) -> Self {
        let Self { name, identity, origin, stamp, format, .. } = self;
        Self {
            solved,
            run: None,
            name: name.clone(),
            identity: identity.clone(),
            origin: origin.clone(),
            stamp: *stamp,
            format: *format,
        }
    }

    /// Whether it is shown with its figures and their exact terms, as the game's own levels are not.
    pub fn shows_figures(&self) -> bool {
        let is_made = matches!(self.origin, Origin::Generated(_));
        self.identity.kind == LevelKind::Plain
            && !is_made
            && !self.level().is_duel()
            && !journey::has_level(self.id())
    }

    /// As its file has it.
    pub fn column_number(&self, column: Column) -> u64 {
        u64::from(column) + u64::from(self.format.first_column())
    }

    pub fn id(&self) -> &LevelId {
        &self.identity.id
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.solved.level
    }
}
