//! Notices when a level's file changes, and reads it again.

use std::sync::Arc;

use super::loader::{Bytes, Outcome, load, stamp_of};
use super::{LoadError, LoadedLevel, Origin};
use crate::host::{Job, Jobs, Stamp};
use crate::level::Level;
use crate::round::Run;

/// Polling needs nothing from the platform, and survives editors that save by renaming.
const SECONDS_BETWEEN_LOOKS: f64 = 0.4;

pub struct Reloader {
    origin: Origin,
    /// The stamp at the last look.
    seen: Option<Stamp>,
    /// The last good level, so that a save that changes nothing disturbs nothing.
    level: Option<Arc<Level>>,
    run: Option<Arc<Run>>,
    since_look: f64,
    look: Job<Option<Change>>,
    error: Option<LoadError>,
}

struct Change {
    stamp: Option<Stamp>,
    /// None if the file holds the same level as before.
    outcome: Option<Outcome>,
}

impl Reloader {
    /// Watches a file that could not be read, for the moment when it can.
    pub fn until_readable(origin: Origin) -> Self {
        Self {
            origin,
            seen: None,
            level: None,
            run: None,
            since_look: 0.0,
            look: Job::default(),
            error: None,
        }
    }

    /// Watches for any change since the file held `level` and had `stamp`.
    pub fn since(origin: Origin, level: &Arc<Level>, stamp: Option<Stamp>) -> Self {
        Self { seen: stamp, level: Some(Arc::clone(level)), ..Self::until_readable(origin) }
    }

    pub fn of(loaded: &LoadedLevel) -> Self {
        let since = Self::since(loaded.origin.clone(), loaded.level(), loaded.stamp);
        Self { run: loaded.run.clone(), ..since }
    }

    /// The level anew, once its file has changed and been read.
    pub fn update(&mut self, seconds: f64, jobs: &Jobs) -> Option<Arc<LoadedLevel>> {
        self.origin.file()?;
        self.since_look += seconds;
        if !self.look.is_running() && self.since_look >= SECONDS_BETWEEN_LOOKS {
            self.look = self.start_looking(jobs);
            self.since_look = 0.0;
        }
        let Change { stamp, outcome } = self.look.take()??;
        self.seen = stamp;
        self.error = None;
        let loaded = match outcome? {
            Ok(loaded) => loaded,
            Err(error) => {
                self.error = Some(error);
                return None;
            }
        };
        self.level = Some(Arc::clone(loaded.level()));
        self.run = loaded.run.clone();
        Some(loaded)
    }

    /// Why the file as it now stands cannot be read.
    pub fn warning(&self) -> Option<String> {
        Some(self.error()?.in_short())
    }

    pub fn error(&self) -> Option<&LoadError> {
        self.error.as_ref()
    }

    fn start_looking(&self, jobs: &Jobs) -> Job<Option<Change>> {
        let origin = self.origin.clone();
        let seen = self.seen;
        let level = self.level.clone();
        let run = self.run.clone();
        jobs.start("Reloading", move |task| {
            let stamp = stamp_of(&origin, task);
            (seen != stamp).then(|| {
                let outcome = load(origin.clone(), &origin, task, &Bytes::default());
                let is_same = outcome.as_ref().is_ok_and(|new| {
                    Some(new.level()) == level.as_ref()
                        && new.run.as_deref().map(Run::route) == run.as_deref().map(Run::route)
                });
                Change { stamp, outcome: (!is_same).then_some(outcome) }
            })
        })
    }
}
