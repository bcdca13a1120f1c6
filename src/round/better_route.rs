//! What the player should have done in one mistake: the better route, and the eggs on it.

use super::lookahead::eggs_under;
use super::{Run, SolvedLevel};
use crate::level::{Egg, Level, Spot, Tick};
use crate::rules::Route;
use crate::solver::{Mistake, Oracle};

/// Where the two routes never meet again, the better one stops after this many catches.
const MOST_CATCHES: usize = 60;

#[derive(Clone, Debug)]
pub struct BetterRoute {
    /// From the tick of the decision until the better route and the best that was left meet.
    pub route: Route,
    /// The eggs on the better route that this mistake cost the run, in order.
    pub missed: Vec<Egg>,
}

impl BetterRoute {
    pub fn new(solved: &SolvedLevel, run: &Run, mistake: Mistake) -> Self {
        Self::of(&solved.level, &solved.oracle, run.route(), mistake)
    }

    /// For a `mistake` of `route`, with no need of the runs that a [`SolvedLevel`] has played.
    pub fn of(level: &Level, oracle: &Oracle, route: &Route, mistake: Mistake) -> Self {
        let from = match mistake.first.checked_sub(1) {
            Some(tick) => route.spot_at(tick),
            None => Spot::new(0, oracle.best_start()),
        };
        let mut salvage = oracle.best_catches(route.spot_at(mistake.last)).peekable();
        let mut better = Route::new(from);
        let mut missed = Vec::new();
        let mut previous = None;
        let catches =
            oracle.best_catches(from).filter(|&catch| previous.replace(catch) != Some(catch));
        for catch in catches.take(MOST_CATCHES) {
            while salvage.next_if(|other| other.tick() < catch.tick()).is_some() {}
            if salvage.peek() == Some(&catch) {
                break;
            }
            better.go_to(catch);
            let takes = |basket: &Spot, egg: Egg| {
                basket.tick() == egg.tick()
                    && level.field().covered(basket.column()).contains(&egg.column())
            };
            let gained = eggs_under(level, catch)
                .iter()
                .filter(|&&egg| !takes(&route.spot_at(egg.tick()), egg));
            missed.extend(
                gained
                    .take(MOST_CATCHES)
                    .map(|&egg| (egg, salvage.peek().is_some_and(|left| takes(left, egg)))),
            );
        }
        // An egg that could still be had after this mistake was lost by a later one.
        if missed.iter().any(|&(_, was_left)| !was_left) {
            missed.retain(|&(_, was_left)| !was_left);
        }
        Self { route: better, missed: missed.into_iter().map(|(egg, _)| egg).collect() }
    }

    /// The eggs that `mistake` cost. The better route may catch more than those, and give up others.
    pub fn lost_by(mut self, mistake: Mistake) -> Vec<Egg> {
        self.missed.truncate(mistake.eggs as usize);
        self.missed
    }

    pub fn first_tick(&self) -> Tick {
        self.route.start().tick()
    }

    pub fn covers(&self, tick: Tick) -> bool {
        (self.first_tick()..=self.last_tick()).contains(&tick)
    }

    pub fn last_tick(&self) -> Tick {
        self.route.end().tick()
    }
}
