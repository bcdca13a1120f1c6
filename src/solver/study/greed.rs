//! The eggs of a player who always goes straight for the catch that it wants most.
//!
//! `rating::greedy_score` scores the first kind on a level of any size, but keeps no route.

use super::{Stop, Study};
use crate::level::{Egg, Score, Spot, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Greed {
    Soonest,
    Nearest,
    Biggest,
}

impl Greed {
    pub const ALL: [Self; 3] = [Self::Soonest, Self::Nearest, Self::Biggest];

    /// Least for the catch that is wanted most.
    fn distaste(self, from: Spot, to: &Stop) -> (u32, Tick) {
        let first = match self {
            Self::Soonest => 0,
            Self::Nearest => from.column().abs_diff(to.at.column()),
            Self::Biggest => Score::MAX - to.eggs,
        };
        (first, to.at.tick())
    }
}

impl Study<'_> {
    /// What `greed` catches, in order, when each tie is broken in the way that turns out best.
    pub fn chase(&self, greed: Greed) -> Vec<Egg> {
        // For each stop that the chaser gets to: its best score there, and the stop before.
        let mut arrivals: Vec<Option<(Score, usize)>> = vec![None; self.stops.len()];
        arrivals[0] = Some((0, 0));
        for (from, stop) in self.stops.iter().enumerate() {
            let Some((score, _)) = arrivals[from] else { continue };
            let later = self.stops.iter().enumerate().skip(from + 1);
            let in_reach = later.filter(|(_, to)| stop.at.reaches(to.at));
            let least = in_reach.clone().map(|(_, to)| greed.distaste(stop.at, to)).min();
            for (next, to) in in_reach.filter(|it| Some(greed.distaste(stop.at, it.1)) == least) {
                arrivals[next] = arrivals[next].max(Some((score + to.eggs, from)));
            }
        }
        let last = (0..arrivals.len()).max_by_key(|&stop| arrivals[stop]);
        let back = std::iter::successors(last, |&stop| Some(arrivals[stop]?.1));
        let stops = back.take_while(|&stop| stop > 0).map(|stop| self.stops[stop].at);
        let caught = stops.flat_map(|at| {
            let covered = self.level.field().covered(at.column());
            let landing = self.level.eggs_landing(at.tick()..=at.tick());
            landing.iter().filter(move |egg| covered.contains(&egg.column()))
        });
        let mut eggs: Vec<_> = caught.copied().collect();
        eggs.sort();
        eggs
    }
}
