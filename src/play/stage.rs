//! A level loaded and solved, ready to be played or watched.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::{Job, Run, Stamp};
use crate::files::{self, FileError};
use crate::formats::Format;
use crate::level::{Level, Score, Sight};
use crate::solver::{Oracle, fair};
use crate::store::LevelId;

#[derive(Clone, Debug)]
pub enum Source {
    Ready(Arc<Level>),
    File(PathBuf, Option<Format>),
}

impl Source {
    /// What to call the level before it is read.
    pub fn label(&self) -> String {
        match self {
            Self::Ready(level) => level.about.name.clone().unwrap_or_else(|| "Untitled".into()),
            Self::File(path, _) => files::name_of(path),
        }
    }

    /// The level and its name. `bytes_read` rises as a file is read.
    pub fn read(&self, bytes_read: &AtomicU64) -> Result<(Arc<Level>, String), FileError> {
        match self {
            Self::Ready(level) => Ok((Arc::clone(level), self.label())),
            Self::File(path, format) => {
                let file = files::load(path, *format, bytes_read)?;
                Ok((Arc::new(file.level), file.name))
            }
        }
    }
}

#[derive(Debug)]
pub struct Stage {
    pub level: Arc<Level>,
    pub name: String,
    pub id: LevelId,
    pub oracle: Oracle,
    pub optimal: Run,
    /// The fair player's run, where sight is limited.
    pub fair: Option<Run>,
    pub source: Source,
    /// The file's stamp from just before it was read.
    pub stamp: Option<Stamp>,
}

impl Stage {
    pub fn new(level: Arc<Level>) -> Self {
        let source = Source::Ready(Arc::clone(&level));
        let oracle = Oracle::new(&level);
        let played = |route| Run::along(Arc::clone(&level), route);
        Self {
            name: source.label(),
            id: LevelId::of(&level),
            optimal: played(oracle.optimal_route(&level)),
            fair: (level.field().sight() != Sight::Full).then(|| played(fair::route(&level))),
            oracle,
            level,
            source,
            stamp: None,
        }
    }

    pub fn load(source: Source, bytes_read: &AtomicU64) -> Result<Self, FileError> {
        let stamp = Stamp::of(&source);
        let (level, name) = source.read(bytes_read)?;
        Ok(Self { name, source, stamp, ..Self::new(level) })
    }

    pub fn optimum(&self) -> Score {
        self.optimal.state().score()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoadProgress {
    /// The share of the file read so far.
    Reading(f64),
    Solving,
}

/// A stage loading in the background.
pub struct Loader {
    job: Job<Result<Stage, FileError>>,
    bytes_read: Arc<AtomicU64>,
    bytes: u64,
    outcome: Option<Result<Stage, FileError>>,
}

impl Loader {
    pub fn start(source: Source) -> Self {
        let bytes = Stamp::of(&source).map_or(0, Stamp::bytes);
        let bytes_read = Arc::new(AtomicU64::new(0));
        let counter = Arc::clone(&bytes_read);
        Self {
            job: Job::spawn(move || Stage::load(source, &counter)),
            bytes_read,
            bytes,
            outcome: None,
        }
    }

    /// Waits a while for the outcome, and says whether it is a failure.
    pub fn fails_within(&mut self, patience: Duration) -> bool {
        self.outcome = self.take(patience);
        matches!(self.outcome, Some(Err(_)))
    }

    /// The outcome, given once, if it is ready within `patience`.
    pub fn take(&mut self, patience: Duration) -> Option<Result<Stage, FileError>> {
        self.outcome.take().or_else(|| self.job.wait(patience))
    }

    pub fn progress(&self) -> LoadProgress {
        match self.bytes_read.load(Ordering::Relaxed) {
            read if read < self.bytes => LoadProgress::Reading(read as f64 / self.bytes as f64),
            _ => LoadProgress::Solving,
        }
    }
}
