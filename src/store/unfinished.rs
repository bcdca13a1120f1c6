//! The runs in progress, one for each level at most, and which of two copies goes on.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::LevelId;
use super::versioned::Content;
use crate::level::{Column, Field};
use crate::rules::{Assist, Assists, Route, Standing};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnfinishedRun {
    /// Only for someone reading the file.
    pub name: String,
    /// Counted from 0.
    pub start: Column,
    pub moves: String,
    pub assists: Assists,
    pub standing: Standing,
    /// For how long it has been played.
    #[serde(default)]
    pub seconds: u32,
    #[serde(default, rename = "edition")]
    pub revision: Revision,
}

/// One state of one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Revision {
    /// Stays the same from its first move to its end.
    pub run: u32,
    /// Rises each time that new moves are kept, so the higher of two has had more play.
    pub number: u64,
    /// Tells apart two copies that went on from the same revision.
    pub writer: u32,
}

impl UnfinishedRun {
    pub fn route(&self, field: Field) -> Option<Route> {
        Route::parse(field, self.start, &self.moves).ok()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Unfinished(BTreeMap<LevelId, UnfinishedRun>);

impl Content for Unfinished {
    const VERSION: u32 = 2;
}

impl Unfinished {
    pub fn run(&self, level: &LevelId) -> Option<&UnfinishedRun> {
        self.0.get(level)
    }

    pub fn all(&self) -> impl Iterator<Item = (&LevelId, &UnfinishedRun)> {
        self.0.iter()
    }

    /// The copy that has had more play goes on, with the help that either has had.
    pub fn keep(&mut self, level: &LevelId, run: &UnfinishedRun) {
        let kept = self.0.entry(level.clone()).or_insert_with(|| run.clone());
        let mut other = run.clone();
        if other.revision.number > kept.revision.number {
            std::mem::swap(kept, &mut other);
        }
        if other.revision.run == kept.revision.run {
            kept.assists.extend(other.assists);
        }
    }

    /// Takes the help and the figures of a run that has not moved. One that has ended stays so.
    pub fn update(&mut self, level: &LevelId, run: &UnfinishedRun) {
        if let Some(kept) = self.0.get_mut(level).filter(|it| it.revision.run == run.revision.run) {
            kept.assists.extend(&run.assists);
            if kept.revision == run.revision {
                kept.standing = run.standing;
            }
        }
    }

    /// Unless it is another run, or has gone further than whoever ends it has seen.
    pub fn end(&mut self, level: &LevelId, seen: Revision) {
        let is_seen = |kept: Revision| kept.run == seen.run && kept.number <= seen.number;
        if self.run(level).is_some_and(|kept| is_seen(kept.revision)) {
            self.0.remove(level);
        }
    }

    pub fn mark(&mut self, level: &LevelId, assist: Assist) {
        if let Some(run) = self.0.get_mut(level) {
            run.assists.insert(assist);
        }
    }

    /// Takes in `other`'s runs, except where the level has a different one here.
    pub fn merge(&mut self, other: &Self) {
        for (level, run) in &other.0 {
            if !self.has_another(level, run) {
                self.keep(level, run);
            }
        }
    }

    pub fn has_another(&self, level: &LevelId, run: &UnfinishedRun) -> bool {
        // The runs of version 1 have no revision, and so all seem to be the same.
        self.run(level).is_some_and(|own| {
            own.revision.run != run.revision.run
                || (own.revision == run.revision && own.moves != run.moves)
        })
    }
}
