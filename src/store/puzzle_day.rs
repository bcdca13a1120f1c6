//! The routes that were submitted for one day's puzzle.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Best, Segment};
use crate::rules::RunKind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleDay {
    routes: Vec<Best>,
    pub kind: RunKind,
}

impl Default for PuzzleDay {
    fn default() -> Self {
        Self { routes: Vec::new(), kind: RunKind::Unassisted }
    }
}

impl PuzzleDay {
    pub const ROUTES: usize = 3;

    pub fn routes(&self) -> &[Best] {
        &self.routes
    }

    pub fn is_solved(&self) -> bool {
        self.routes.iter().any(Best::is_perfect)
    }

    pub fn routes_left(&self) -> usize {
        if self.is_solved() { 0 } else { Self::ROUTES.saturating_sub(self.routes.len()) }
    }

    /// A route counts once, so that two games can join what each has seen.
    pub(super) fn submit(&mut self, route: &Best, kind: RunKind) {
        if self.routes_left() > 0 && !self.routes.contains(route) {
            self.routes.push(route.clone());
            self.kind = self.kind.max(kind);
        }
    }

    /// How each route did.
    pub fn segments(&self) -> [Segment; Self::ROUTES] {
        std::array::from_fn(|turn| match self.routes.get(turn).map(Best::is_perfect) {
            Some(true) => Segment::Clean,
            Some(false) => Segment::LostEggs,
            None => Segment::Unplayed,
        })
    }

    /// For pasting to friends. It has no score, since the best one is the puzzle's secret.
    pub fn to_share(&self, date: Date, streak: usize) -> String {
        let outcome = if self.is_solved() {
            format!("Solved with route {} of {}", self.routes.len(), Self::ROUTES)
        } else {
            "Not solved".into()
        };
        super::day::share_text("puzzle", date, &outcome, self.kind, streak, &self.segments())
    }
}
