//! Hints that stop short of the route: an egg to let go, and an egg to catch.

use std::cmp::Reverse;

use super::{Greed, Study};
use crate::level::{Egg, Level, Spot, Tick};
use crate::rules::Route;
use crate::solver::{Oracle, review};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hints {
    /// The tick that the first losing move led to, or 0 for a bad start. The eggs are then those
    /// for the tick before, or for the best start, since the player has to go back there.
    pub lost_at: Option<Tick>,
    /// An egg in reach that tempts, and that no best route from here catches.
    pub bait: Option<Egg>,
    /// An egg that every best route from here catches.
    pub needed: Option<Egg>,
}

impl Hints {
    /// For a basket that has come along `route` from tick 0, and stands at its end. `None` for a
    /// level that has no [`Study`].
    pub fn after(level: &Level, route: &Route) -> Option<Self> {
        let oracle = Study::oracle(level)?;
        let lost_at = review(level, &oracle, route).next().map(|loss| loss.tick);
        let basket = match lost_at {
            None => route.end(),
            Some(0) => Spot::new(0, oracle.best_start()),
            Some(tick) => route.spot_at(tick - 1),
        };
        let study = Study::after(basket, level, &oracle);
        let greedy = study.chase(Greed::Soonest);
        let was_caught = |egg| route.catches(level.field(), egg);

        // Prefer a wrong egg that the player caught, then one that a greedy player would catch,
        // then the first bait.
        let wrong = study.eggs.iter().filter(|(_, stop)| stop.cost > 0);
        let ranked = wrong.filter_map(|&(egg, stop)| {
            let reasons = [was_caught(egg), greedy.contains(&egg), stop.is_bait()];
            Some((reasons.iter().position(|&holds| holds)?, egg))
        });
        let bait = ranked.min().map(|(_, egg)| egg);

        // An egg is a better hint the further it is from everything that a greedy player catches.
        let distance_from_greedy = |egg: Egg| {
            let apart = |it: &Egg| {
                it.tick().abs_diff(egg.tick()) + Tick::from(it.column().abs_diff(egg.column()))
            };
            greedy.iter().map(apart).min()
        };
        let mut best: Vec<_> = study.best_eggs().collect();
        best.sort_by_cached_key(|&egg| (was_caught(egg), Reverse(distance_from_greedy(egg))));
        let needed = best.into_iter().find(|&egg| {
            let others = level.eggs().iter().copied().filter(|&other| other != egg).collect();
            Oracle::of_eggs(level.field(), others).best_after(basket) < study.best
        });
        Some(Self { lost_at, bait, needed })
    }
}
