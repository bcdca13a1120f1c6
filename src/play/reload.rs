//! Notices when a level's file changes, and reads it again.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::{Loader, Source, Stage};
use crate::files::FileError;
use crate::level::Level;

/// Polling needs nothing from the platform, and survives editors that save by renaming.
const SECONDS_BETWEEN_LOOKS: f64 = 0.4;

/// What the file system says of a file. It changes when the file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    modified: SystemTime,
    bytes: u64,
}

impl Stamp {
    /// None unless the source is an ordinary file: a pipe cannot be read twice.
    pub fn of(source: &Source) -> Option<Self> {
        let Source::File(path, _) = source else { return None };
        let metadata = std::fs::metadata(path).ok().filter(std::fs::Metadata::is_file)?;
        Some(Self { modified: metadata.modified().ok()?, bytes: metadata.len() })
    }

    pub fn bytes(self) -> u64 {
        self.bytes
    }
}

pub struct Reloader {
    source: Source,
    stamp: Option<Stamp>,
    /// The last good level, so that a save that changes nothing disturbs nothing.
    level: Option<Arc<Level>>,
    since_look: f64,
    loader: Option<Loader>,
    error: Option<FileError>,
}

impl Reloader {
    pub fn from_now(source: Source) -> Self {
        let stamp = Stamp::of(&source);
        Self { source, stamp, level: None, since_look: 0.0, loader: None, error: None }
    }

    /// Watches for any change since `stage` was read.
    pub fn of(stage: &Stage) -> Self {
        Self {
            stamp: stage.stamp,
            level: Some(Arc::clone(&stage.level)),
            ..Self::from_now(stage.source.clone())
        }
    }

    /// The level anew, once its file has changed and been read.
    pub fn update(&mut self, seconds: f64) -> Option<Stage> {
        self.since_look += seconds;
        if self.loader.is_none() && self.since_look >= SECONDS_BETWEEN_LOOKS {
            self.since_look = 0.0;
            let stamp = Stamp::of(&self.source);
            if std::mem::replace(&mut self.stamp, stamp) != stamp {
                self.loader = Some(Loader::start(self.source.clone()));
            }
        }
        let outcome = self.loader.as_mut()?.take(Duration::ZERO)?;
        (self.loader, self.error) = (None, None);
        let stage = outcome.map_err(|error| self.error = Some(error)).ok()?;
        let previous = self.level.replace(Arc::clone(&stage.level));
        (previous != self.level).then_some(stage)
    }

    pub fn is_busy(&self) -> bool {
        self.loader.is_some()
    }

    /// Why the file as it now stands cannot be read.
    pub fn error(&self) -> Option<&FileError> {
        self.error.as_ref()
    }
}
