//! Long runs that were left before their end.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::LevelId;
use super::saved::Content;
use crate::level::{Column, Field};
use crate::rules::{Assists, Route, Standing};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnfinishedRun {
    /// Only for someone reading the file.
    name: String,
    /// Counted from 0.
    start: Column,
    moves: String,
    pub assists: Assists,
    pub standing: Standing,
}

impl UnfinishedRun {
    pub fn new(name: String, route: &Route, assists: Assists, standing: Standing) -> Self {
        Self { name, start: route.start().column(), moves: route.to_string(), assists, standing }
    }

    pub fn route(&self, field: Field) -> Option<Route> {
        Route::parse(field, self.start, &self.moves).ok()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Unfinished(BTreeMap<LevelId, UnfinishedRun>);

impl Content for Unfinished {
    const VERSION: u32 = 1;
}

impl Unfinished {
    pub fn run(&self, level: &LevelId) -> Option<&UnfinishedRun> {
        self.0.get(level)
    }

    /// Takes the runs of levels that have none here.
    pub fn merge(&mut self, other: &Self) {
        for (level, run) in &other.0 {
            self.0.entry(level.clone()).or_insert_with(|| run.clone());
        }
    }

    pub fn set_run(&mut self, level: &LevelId, run: Option<&UnfinishedRun>) {
        match run {
            Some(run) => self.0.insert(level.clone(), run.clone()),
            None => self.0.remove(level),
        };
    }
}
