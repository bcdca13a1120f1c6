//! Hints in steps: an egg to let go, then an egg to catch, and only then the route.

use std::sync::Arc;

use crate::host::{Job, Jobs};
use crate::level::{Egg, Tick};
use crate::round::Round;
use crate::solver::study;

#[derive(Default)]
pub struct Hints {
    pub bait: Option<Egg>,
    pub needed: Option<Egg>,
    pub shows_route: bool,
    /// What the last step said, until the route is changed.
    pub words: Option<String>,
    finding: Job<Option<study::Hints>>,
}

impl Hints {
    /// After the last step, it hides them all.
    pub fn show_more(&mut self, round: &Round, jobs: &Jobs) {
        if self.shows_route {
            *self = Self::default();
            return;
        }
        let solved = Arc::clone(round.solved());
        let run = Arc::clone(round.run());
        self.finding =
            jobs.start("Finding a hint", move |_| study::Hints::after(&solved.level, run.route()));
    }

    pub fn is_finding(&self) -> bool {
        self.finding.is_running()
    }

    /// A step that has no egg to show is passed over.
    pub fn update(&mut self) {
        let Some(found) = self.finding.take().flatten() else { return };
        let words = if self.bait.or(self.needed).is_none() && found.bait.is_some() {
            self.bait = found.bait;
            "The red-ringed egg is bait: let it go."
        } else if self.needed.is_none() && found.needed.is_some() {
            self.needed = found.needed;
            "Catch the white-ringed egg."
        } else {
            self.shows_route = true;
            "The white line is a best route."
        };
        self.words = Some(format!("{words} {}", way_back(found.lost_at)));
    }
}

fn way_back(lost_at: Option<Tick>) -> String {
    match lost_at {
        None => String::new(),
        Some(0 | 1) => "Go back to the start.".into(),
        Some(tick) => format!("Go back to row {}.", tick - 1),
    }
}
