//! The run to race: the one that came with the level, or else the player's own best.

use crate::catalog::LoadedLevel;
use crate::host::Job;
use crate::rules::Route;
use crate::store::Record;
use crate::ui::Context;

#[derive(Default)]
pub struct Ghost {
    /// A long one takes several frames to read.
    coming: Job<Option<Route>>,
    route: Option<Route>,
}

impl Ghost {
    /// An assisted best is never the ghost, as it may be the solver's route.
    pub fn of(loaded: &LoadedLevel, context: &Context) -> Self {
        let (given, field) = (loaded.run.clone(), loaded.level().field());
        let own = context.store.progress.record(loaded.id()).and_then(Record::highest_unhelped);
        let own = own.cloned();
        let coming = context.jobs.start("Reading the best run", move |_| {
            given.map(|run| run.route().clone()).or_else(|| own?.route(field))
        });
        Self { coming, route: None }
    }

    pub fn update(&mut self) {
        self.route = self.coming.take().unwrap_or(self.route.take());
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }
}
