//! The puzzle of the day. Its optimum is secret, and the player may submit three routes, of which
//! each is only said to be the best or not. After the best, or the third, it is like any other.

use super::Mode;
use crate::level::Score;
use crate::round::Round;
use crate::rules::Route;
use crate::store::Best;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SubmitError {
    #[error("This puzzle takes no more routes.")]
    Closed,
    #[error("Climb to the top first.")]
    NotAtTheTop,
    #[error("You have already submitted these eggs. Catch other ones.")]
    SameEggs,
}

impl Round {
    /// How many routes may still be submitted. It is 0 in every other mode.
    pub fn routes_left(&self) -> usize {
        if let Mode::DailyPuzzle(_, day) = &self.mode { day.routes_left() } else { 0 }
    }

    /// The score to aim for, unless that is secret.
    pub fn target(&self) -> Option<Score> {
        if self.routes_left() > 0 { None } else { Some(self.solved.optimum()) }
    }

    /// Whether the run is over, and is known to have caught all that can be caught.
    pub fn is_solved(&self) -> bool {
        self.is_over() && self.target() == Some(self.state.score())
    }

    /// The route as it stands. One that would tell the player nothing new is refused, at no cost.
    pub fn route_to_submit(&self) -> Result<Best, SubmitError> {
        let Mode::DailyPuzzle(_, day) = &self.mode else { return Err(SubmitError::Closed) };
        if day.routes_left() == 0 {
            return Err(SubmitError::Closed);
        }
        if !self.is_over() {
            return Err(SubmitError::NotAtTheTop);
        }
        let mut submitted = day.routes().iter().filter_map(|best| best.route(self.level()));
        if submitted.any(|earlier| self.catches_the_same_eggs_as(&earlier)) {
            return Err(SubmitError::SameEggs);
        }
        Ok(self.as_best())
    }

    fn catches_the_same_eggs_as(&self, other: &Route) -> bool {
        let field = self.level().field();
        let route = self.run.route();
        self.level()
            .eggs()
            .iter()
            .all(|&egg| route.catches(field, egg) == other.catches(field, egg))
    }
}
