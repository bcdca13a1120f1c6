//! A level read and solved, with what it is known by.

use std::sync::Arc;

use super::{Identity, Origin};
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
    pub identity: Identity,
    pub origin: Origin,
    /// The file's stamp from just before it was read.
    pub stamp: Option<Stamp>,
}

impl LoadedLevel {
    /// The same in all but its eggs: a part of the level, or more of it.
    pub fn with(&self, solved: Arc<SolvedLevel>) -> Self {
        let Self { name, identity, origin, stamp, .. } = self;
        Self {
            solved,
            run: None,
            name: name.clone(),
            identity: identity.clone(),
            origin: origin.clone(),
            stamp: *stamp,
        }
    }

    pub fn id(&self) -> &LevelId {
        &self.identity.id
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.solved.level
    }
}
