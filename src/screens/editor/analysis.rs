//! What the solver makes of the draft, worked out again after each change.

use std::sync::Arc;

use crate::host::{Jobs, Latest};
use crate::level::{Level, Tick};
use crate::rules::Route;
use crate::solver::Oracle;
use crate::solver::rating::{Rating, TooLargeToCheck, first_guess};

pub struct Analysis {
    pub route: Route,
    pub rating: Rating,
    pub first_guess: Result<Option<Tick>, TooLargeToCheck>,
}

/// A level that equals only itself, since comparing eggs would cost as much as a frame.
struct Version(Arc<Level>);

impl PartialEq for Version {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

pub struct Analyst(Latest<Version, Analysis>);

impl Analyst {
    pub fn new() -> Self {
        Self(Latest::new("Solving the draft"))
    }

    /// Possibly of a slightly earlier draft.
    pub fn latest(&self) -> Option<&Analysis> {
        self.0.answer().map(|(_, analysis)| analysis)
    }

    pub fn follow(&mut self, level: &Arc<Level>, jobs: &Jobs) {
        let level = Arc::clone(level);
        self.0.ask(Version(Arc::clone(&level)), jobs, move |_| Analysis {
            route: Oracle::new(&level).optimal_route(&level),
            rating: Rating::of(&level),
            first_guess: first_guess(&level),
        });
    }
}
