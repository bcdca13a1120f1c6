//! Best runs, medals and the endless high scores.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::LevelId;
use super::saved::Content;
use crate::level::{Column, Field, Score};
use crate::rules::{Medal, Route};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub score: Score,
    pub medal: Option<Medal>,
    /// Counted from 0.
    start: Column,
    moves: String,
}

impl Best {
    pub fn new(route: &Route, score: Score, optimum: Score) -> Self {
        Self {
            score,
            medal: Medal::won(score, optimum),
            start: route.start().column(),
            moves: route.to_string(),
        }
    }

    pub fn route(&self, field: Field) -> Option<Route> {
        Route::parse(field, self.start, &self.moves).ok()
    }
}

/// Assisted runs have a slot of their own, so one can never replace an unassisted best.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    /// Only for someone reading the file.
    name: String,
    pub unassisted: Option<Best>,
    pub assisted: Option<Best>,
}

impl Record {
    /// The best that stands for the level, and whether it was assisted. An unassisted run stands
    /// unless it won no medal and an assisted one did better.
    pub fn standing(&self) -> Option<(&Best, bool)> {
        match (&self.unassisted, &self.assisted) {
            (Some(own), Some(helped)) if own.medal.is_none() && helped.score > own.score => {
                Some((helped, true))
            }
            (Some(own), _) => Some((own, false)),
            (None, helped) => helped.as_ref().map(|helped| (helped, true)),
        }
    }

    pub fn best(&self, assisted: bool) -> Option<&Best> {
        if assisted { self.assisted.as_ref() } else { self.unassisted.as_ref() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HighScore {
    pub caught: Score,
    pub wave: u32,
    pub date: String,
    pub assisted: bool,
    /// Tells one game from another, since a game is saved after every wave.
    pub seed: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    levels: BTreeMap<LevelId, Record>,
    endless: Vec<HighScore>,
}

impl Content for Progress {
    const VERSION: u32 = 1;
}

impl Progress {
    pub const HIGH_SCORES: usize = 8;

    pub fn record(&self, level: &LevelId) -> Option<&Record> {
        self.levels.get(level)
    }

    /// Keeps `run` if it beats the best of its kind.
    pub fn add_run(&mut self, level: &LevelId, name: &str, run: &Best, assisted: bool) {
        let record = self.levels.entry(level.clone()).or_default();
        record.name = name.to_owned();
        let slot = if assisted { &mut record.assisted } else { &mut record.unassisted };
        if slot.as_ref().is_none_or(|best| run.score > best.score) {
            *slot = Some(run.clone());
        }
    }

    /// Unassisted games first, so that an assisted one never pushes one out.
    pub fn high_scores(&self) -> &[HighScore] {
        &self.endless
    }

    pub fn add_high_score(&mut self, game: &HighScore) {
        let is_same_game =
            |other: &HighScore| other.seed == game.seed && other.assisted == game.assisted;
        self.endless.retain(|other| !is_same_game(other));
        self.endless.push(game.clone());
        self.endless.sort_by_key(|game| (game.assisted, Reverse(game.caught)));
        self.endless.truncate(Self::HIGH_SCORES);
    }
}
