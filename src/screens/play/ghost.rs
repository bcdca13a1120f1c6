//! The run to race: the one that came with the level, or else the player's own best.

use std::sync::Arc;

use crate::catalog::LoadedLevel;
use crate::host::Job;
use crate::rules::Route;
use crate::store::Record;
use crate::ui::Context;

#[derive(Default)]
pub struct Ghost {
    /// A long one takes several frames to read.
    reading: Job<Option<Route>>,
    route: Option<Route>,
}

impl Ghost {
    /// An assisted best is never the ghost, as it may be the solver's route.
    pub fn of(loaded: &LoadedLevel, context: &Context) -> Self {
        // A rival answers each route differently, so another run is no guide.
        if loaded.level().is_duel() {
            return Self::default();
        }
        let given = loaded.run.clone();
        let level = Arc::clone(loaded.level());
        let own = context.store.progress.record(loaded.id()).and_then(Record::highest_without_help);
        let own = own.cloned();
        let reading = context.jobs.start("Reading the best run", move |_| {
            given.map(|run| run.route().clone()).or_else(|| own?.route(&level))
        });
        Self { reading, route: None }
    }

    pub fn update(&mut self) {
        if let Some(route) = self.reading.take() {
            self.route = route;
        }
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }
}
