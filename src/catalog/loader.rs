//! Reads and solves a level in the background.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::{Identity, LoadedLevel, Origin};
use crate::files::{FileError, name_of};
use crate::host::{Failure, Job, Jobs, Location, Stamp, Task};
use crate::round::{Run, SolvedLevel};

#[derive(Clone, Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Job(#[from] Failure),
    #[error("cancelled")]
    Cancelled,
}

impl LoadError {
    /// The file, if it holds saves and no level.
    pub fn saves(&self) -> Option<Location> {
        let Self::File(FileError { path, error }) = self else { return None };
        error.is_of_saves().then(|| path.into())
    }

    /// Under the file's bare name, since a whole path would fill the screen.
    pub fn in_short(&self) -> String {
        match self {
            Self::File(FileError { path, error }) => format!("{}: {error}", name_of(path)),
            other => other.to_string(),
        }
    }
}

#[derive(Default)]
pub(super) struct Bytes {
    read: AtomicU64,
    in_all: AtomicU64,
}

pub type Outcome = Result<Arc<LoadedLevel>, LoadError>;

/// Dropping it cancels the loading.
pub struct Loader {
    job: Job<Outcome>,
    bytes: Arc<Bytes>,
    waited_for: Option<Outcome>,
}

impl Loader {
    pub fn start(origin: Origin, jobs: &Jobs) -> Self {
        let bytes = Arc::new(Bytes::default());
        let counter = Arc::clone(&bytes);
        Self {
            job: origin.clone().start_reading("Loading", jobs, move |source, task| {
                load(origin.clone(), source, task, &counter)
            }),
            bytes,
            waited_for: None,
        }
    }

    /// A loader that has nothing left to do.
    pub fn done(level: Arc<LoadedLevel>) -> Self {
        Self { job: Job::default(), bytes: Arc::default(), waited_for: Some(Ok(level)) }
    }

    /// The outcome, given once, if it is ready.
    pub fn poll(&mut self) -> Option<Outcome> {
        self.waited_for.take().or_else(|| self.job.poll().map(|outcome| outcome?))
    }

    /// A look at the outcome, for before there is a window to keep alive.
    pub fn wait(&mut self, patience: Duration) -> Option<&Outcome> {
        self.waited_for = self.job.wait(patience).map(|outcome| outcome?);
        self.waited_for.as_ref()
    }

    /// For where there is no window at all.
    pub fn finish(mut self) -> Outcome {
        self.job.wait(Duration::MAX).ok_or(LoadError::Cancelled)??
    }

    /// None once the file is read, and the level is being solved.
    pub fn share_read(&self) -> Option<f64> {
        let read = self.bytes.read.load(Relaxed);
        let in_all = self.bytes.in_all.load(Relaxed);
        (read < in_all).then(|| read as f64 / in_all as f64)
    }
}

pub(super) fn stamp_of(origin: &Origin, task: &Task) -> Option<Stamp> {
    task.host().stamp(origin.file()?)
}

/// `source` is where the level of `origin` is to be read now.
pub(super) fn load(origin: Origin, source: &Origin, task: &Task, bytes: &Bytes) -> Outcome {
    let stamp = stamp_of(&origin, task);
    let size = stamp.map_or(0, |stamp| stamp.bytes);
    bytes.in_all.store(size, Relaxed);
    let _turn = origin.wait_if_large(task);
    let (level, name, route, format) = source.read_all(task, &bytes.read)?;
    let go_on = || if task.is_cancelled() { Err(LoadError::Cancelled) } else { Ok(()) };
    go_on()?;
    let identity = Identity::of(&level, &origin, task.host().today());
    go_on()?;
    let run = route.map(|route| Arc::new(Run::along(Arc::clone(&level), route)));
    Ok(Arc::new(LoadedLevel {
        run,
        solved: Arc::new(SolvedLevel::new(level)),
        name,
        identity,
        origin,
        stamp,
        format,
    }))
}
