//! What a player sends or keeps: a level, or a run with as much of its level as it got through.

use std::sync::Arc;

use super::{LoadedLevel, code};
use crate::formats::code::CodeError;
use crate::formats::{self, WriteError};
use crate::host::{Host, Location};
use crate::level::{Level, Tick};
use crate::round::Run;
use crate::rules::Route;
use crate::store::own_levels::stem_for;

/// More than a file or a code can hold. A level with more is refused before it is copied.
const MOST_EGGS: usize = 10_000_000;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("this level is too large for a run's file, which holds 64 MiB")]
    TooLarge,
    #[error(transparent)]
    Io(std::io::Error),
}

/// Cheap to make, so that all the work can be left to a job.
pub struct Excerpt {
    loaded: Arc<LoadedLevel>,
    run: Option<Arc<Run>>,
    last_tick: Tick,
}

impl Excerpt {
    pub fn of_level(loaded: &Arc<LoadedLevel>) -> Self {
        Self { loaded: Arc::clone(loaded), run: None, last_tick: loaded.level().last_tick() }
    }

    /// A run that was ended early takes its level only that far, so it keeps score and optimum.
    pub fn of_run(loaded: &Arc<LoadedLevel>, run: &Arc<Run>, last_tick: Tick) -> Self {
        Self { loaded: Arc::clone(loaded), run: Some(Arc::clone(run)), last_tick }
    }

    pub fn is_run(&self) -> bool {
        self.run.is_some()
    }

    pub fn code(&self) -> Result<String, CodeError> {
        code::write(&self.level().ok_or(CodeError::DoesNotFit)?, self.route().as_ref())
    }

    pub fn ron(&self) -> Result<Vec<u8>, SaveError> {
        let level = self.level().ok_or(SaveError::TooLarge)?;
        let mut bytes = Vec::new();
        formats::write_ron(&level, self.route().as_ref(), &mut bytes).map_err(|it| match it {
            WriteError::CannotHold { .. } => SaveError::TooLarge,
            WriteError::Io(error) => SaveError::Io(error),
        })?;
        Ok(bytes)
    }

    /// Writes a new file in `folder`, and returns it.
    pub fn save(&self, host: &dyn Host, folder: &Location) -> Result<Location, SaveError> {
        let bytes = self.ron()?;
        let stem = stem_for(&self.loaded.name);
        let named = |number| folder.join(&format!("{stem}-run-{number}.ron"));
        host.write_numbered(named, &bytes).map_err(SaveError::Io)
    }

    /// With its name, which a contest input has only from its file.
    fn level(&self) -> Option<Level> {
        let whole = self.loaded.level();
        (whole.eggs_landing(0..=self.last_tick).len() <= MOST_EGGS).then(|| {
            let mut level = whole.up_to(self.last_tick);
            level.about.name = Some(self.loaded.name.clone());
            level
        })
    }

    fn route(&self) -> Option<Route> {
        let mut route = self.run.as_ref()?.route().clone();
        route.truncate(self.last_tick);
        Some(route)
    }
}
