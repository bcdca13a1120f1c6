//! A level read and solved, with what it is known by.

use std::sync::Arc;

use super::Origin;
use crate::host::Stamp;
use crate::level::Level;
use crate::round::{Run, SolvedLevel};
use crate::store::LevelId;

#[derive(Debug)]
pub struct LoadedLevel {
    pub solved: Arc<SolvedLevel>,
    /// A run that came with it, played again to find its score.
    pub run: Option<Arc<Run>>,
    pub name: String,
    pub id: LevelId,
    pub origin: Origin,
    /// The file's stamp from just before it was read.
    pub stamp: Option<Stamp>,
}

impl LoadedLevel {
    /// The same in all but its eggs: a part of the level, or more of it.
    pub fn with(&self, solved: Arc<SolvedLevel>) -> Self {
        let Self { name, id, origin, stamp, .. } = self;
        Self {
            solved,
            run: None,
            name: name.clone(),
            id: id.clone(),
            origin: origin.clone(),
            stamp: *stamp,
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.solved.level
    }
}
