//! What the solver makes of the draft, worked out again after each change.

use std::sync::Arc;
use std::time::Duration;

use crate::level::{Level, Tick};
use crate::play::Job;
use crate::rules::Route;
use crate::solver::Oracle;
use crate::solver::rating::{Rating, TooLargeToCheck, first_guess};

/// Long enough for any level of playable size, so that its figures change in the same frame.
const PATIENCE: Duration = Duration::from_millis(5);

pub struct Analysis {
    level: Arc<Level>,
    pub route: Route,
    pub rating: Rating,
    pub first_guess: Result<Option<Tick>, TooLargeToCheck>,
}

#[derive(Default)]
pub struct Analyst {
    latest: Option<Analysis>,
    job: Option<Job<Analysis>>,
}

impl Analyst {
    /// Possibly of a slightly earlier draft.
    pub fn latest(&self) -> Option<&Analysis> {
        self.latest.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// One job runs at a time, and drafts that come and go meanwhile are passed over.
    pub fn follow(&mut self, level: &Arc<Level>) {
        self.collect(Duration::ZERO);
        let is_current =
            self.latest.as_ref().is_some_and(|latest| Arc::ptr_eq(&latest.level, level));
        if !is_current && self.job.is_none() {
            let level = Arc::clone(level);
            self.job = Some(Job::spawn(move || Analysis {
                route: Oracle::new(&level).optimal_route(&level),
                rating: Rating::of(&level),
                first_guess: first_guess(&level),
                level,
            }));
            self.collect(PATIENCE);
        }
    }

    fn collect(&mut self, patience: Duration) {
        if let Some(analysis) = self.job.as_ref().and_then(|job| job.wait(patience)) {
            (self.latest, self.job) = (Some(analysis), None);
        }
    }
}
