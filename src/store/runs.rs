//! The autosaved runs: at most one for each level, and each in a file of its own.
//!
//! A run is saved every second. With a file each, that write is as small after a year of play as on
//! the first day.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::saved::{Change, SaveResult, Storage, save_file};
use super::versioned::{self, Content, Found};
use super::{Day, HighScore, LevelId, Saved};
use crate::host::{Host, Location};
use crate::level::{Column, Level};
use crate::rules::{Assists, Route, RunStats};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRun {
    /// The level's name, only for someone who reads the file.
    pub name: String,
    /// Counted from 0.
    pub start: Column,
    pub moves: String,
    pub assists: Assists,
    #[serde(rename = "standing")]
    pub stats: RunStats,
    /// For how long it has been played.
    #[serde(default)]
    pub seconds: u32,
    #[serde(default, rename = "edition")]
    pub revision: Revision,
    #[serde(default)]
    pub is_on_board: bool,
    #[serde(default)]
    pub result_so_far: Option<ResultSoFar>,
}

/// One saved state of one run. By it, two windows tell whose copy has gone further.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Revision {
    /// The run's id, which stays the same from its first move to its end.
    pub run: u32,
    /// Rises each time that new moves are saved.
    pub number: u64,
    /// The id of the window that saved it, since two may go on from the same revision.
    pub writer: u32,
}

/// A day's try and an endless game count as they stand, even if they are never finished. The result
/// travels with the run, so that a kill cannot lose it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ResultSoFar {
    Day { date: String, day: Day },
    Endless(HighScore),
}

impl SavedRun {
    pub fn route(&self, level: &Level) -> Option<Route> {
        Route::parse(level, self.start, &self.moves).ok()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedRuns(BTreeMap<LevelId, SavedRun>);

impl Content for SavedRuns {
    const VERSION: u32 = 3;
}

impl SavedRuns {
    pub fn run(&self, level: &LevelId) -> Option<&SavedRun> {
        self.0.get(level)
    }

    pub fn all(&self) -> impl Iterator<Item = (&LevelId, &SavedRun)> {
        self.0.iter()
    }

    /// Whether the level has a saved run that is not `run`, nor an earlier or later state of it.
    pub fn has_another(&self, level: &LevelId, run: &SavedRun) -> bool {
        let Some(own) = self.run(level) else { return false };
        // The runs of version 1 have no revision, so only their moves tell them apart.
        own.revision.run != run.revision.run
            || (own.revision == run.revision && own.moves != run.moves)
    }

    /// Adds `other`'s runs, except where the level has a different one here.
    pub fn merge(&mut self, other: &Self) {
        for (level, run) in other.all() {
            self.merge_run(level, run);
        }
    }

    fn merge_run(&mut self, level: &LevelId, run: &SavedRun) {
        if !self.has_another(level, run) {
            self.insert(level, run);
        }
    }

    /// The copy that has been played further wins. If both are of one run, it gets the assists of both.
    fn insert(&mut self, level: &LevelId, run: &SavedRun) {
        let winner = self.0.entry(level.clone()).or_insert_with(|| run.clone());
        let mut loser = run.clone();
        if loser.revision.number > winner.revision.number {
            std::mem::swap(winner, &mut loser);
        }
        if loser.revision.run == winner.revision.run {
            winner.assists.extend(loser.assists);
        }
    }

    fn update_details(&mut self, level: &LevelId, run: &SavedRun) {
        let Some(saved) = self.0.get_mut(level) else { return };
        if saved.revision == run.revision {
            saved.is_on_board = run.is_on_board;
            saved.result_so_far.clone_from(&run.result_so_far);
        }
        if saved.revision.run == run.revision.run {
            saved.assists.extend(&run.assists);
        }
    }

    fn remove(&mut self, level: &LevelId, seen: Revision) {
        let Some(saved) = self.run(level) else { return };
        if saved.revision.run == seen.run && saved.revision.number <= seen.number {
            self.0.remove(level);
        }
    }
}

/// What a change to the runs is about.
#[derive(Clone, PartialEq, Eq)]
pub struct RunChange {
    level: LevelId,
    run: u32,
    has_moves: bool,
}

impl Saved<SavedRuns> {
    /// Saves a run that has new moves.
    pub fn save_moves(&mut self, level: &LevelId, run: SavedRun) {
        let subject = RunChange { level: level.clone(), run: run.revision.run, has_moves: true };
        let level = level.clone();
        self.replace_change(subject, move |runs| runs.insert(&level, &run));
    }

    /// Saves a run that has no new moves, but a new assist for example. If another window has ended
    /// the run meanwhile, this does not bring it back.
    pub fn save_details(&mut self, level: &LevelId, run: SavedRun) {
        let subject = RunChange { level: level.clone(), run: run.revision.run, has_moves: false };
        let level = level.clone();
        self.replace_change(subject, move |runs| runs.update_details(&level, &run));
    }

    /// Deletes the level's run, unless another window has played it beyond the revision `seen`.
    pub fn end(&mut self, level: &LevelId, seen: Revision) {
        let subject = RunChange { level: level.clone(), run: seen.run, has_moves: true };
        let level = level.clone();
        self.replace_change(subject, move |runs| runs.remove(&level, seen));
    }

    /// Adds the runs of a saves file, except where the level has a different one here.
    pub fn bring_in(&mut self, other: &SavedRuns) {
        for (level, run) in other.all() {
            self.add_change(merging(level, run));
        }
    }
}

fn merging(level: &LevelId, run: &SavedRun) -> Change<SavedRuns> {
    let subject = RunChange { level: level.clone(), run: run.revision.run, has_moves: true };
    let level = level.clone();
    let run = run.clone();
    Change::new(subject, move |runs: &mut SavedRuns| runs.merge_run(&level, &run))
}

/// A run that cannot be read is left out. Its file is dealt with when that level is next saved.
impl Storage for SavedRuns {
    type Subject = RunChange;

    fn read(host: &dyn Host, folder: &Location) -> io::Result<Found<Self>> {
        let mut files = host.list(folder).unwrap_or_default().levels;
        files.push(old_file(folder));
        let mut all = Self::default();
        for file in files {
            let is_set_aside = file.name().contains(".damaged-");
            if !is_set_aside && let Ok(Found::Whole(runs)) = versioned::read(host, &file) {
                all.merge(&runs);
            }
        }
        Ok(Found::Whole(all))
    }

    fn save(
        host: &dyn Host,
        folder: &Location,
        mut all: Arc<Self>,
        changes: &[Change<Self>],
    ) -> SaveResult<Self> {
        let levels: BTreeSet<_> = changes.iter().map(|change| &change.subject.level).collect();
        let mut last_notice = None;
        for level in levels {
            let mut own_changes = changes.to_vec();
            own_changes.retain(|change| change.subject.level == *level);
            let mut if_absent = Self::default();
            for change in &own_changes {
                change.apply_to(&mut if_absent);
            }
            let file = file_of(level, folder);
            let (saved, notice) = save_file(host, &file, folder, if_absent.into(), &own_changes)?;
            last_notice = notice.or(last_notice);
            match saved.run(level) {
                Some(run) => Arc::make_mut(&mut all).0.insert(level.clone(), run.clone()),
                None => Arc::make_mut(&mut all).0.remove(level),
            };
        }
        Ok((all, last_notice))
    }

    fn needs_no_file(&self) -> bool {
        self.0.is_empty()
    }
}

/// Versions 1 and 2 had all runs in one file. It goes once each of its runs has a file of its own.
pub(super) fn migrate(host: &dyn Host, folder: &Location) {
    let file = old_file(folder);
    let Ok(Found::Whole(old)) = versioned::read::<SavedRuns>(host, &file) else { return };
    let changes: Vec<_> = old.all().map(|(level, run)| merging(level, run)).collect();
    if SavedRuns::save(host, folder, Arc::default(), &changes).is_ok() {
        // If it cannot be removed, it goes on being read with the others.
        host.remove(&file).ok();
    }
}

fn old_file(folder: &Location) -> Location {
    folder.parent().unwrap_or(folder.clone()).join("unfinished.ron")
}

/// An id may come from a saves file, so nothing but its letters and digits gets into a path.
fn file_of(level: &LevelId, folder: &Location) -> Location {
    const LONGEST_STEM: usize = 64;
    let letters = level.as_str().chars().filter(char::is_ascii_alphanumeric);
    let stem: String = letters.take(LONGEST_STEM).collect();
    folder.join(&format!("run-{stem}.ron"))
}
