//! What a greedy player catches, who always goes for the soonest, nearest or biggest catch.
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

    /// The player goes for the catch for which this is lowest.
    fn priority(self, from: Spot, to: &Stop) -> (u32, Tick) {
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
            let least = in_reach.clone().map(|(_, to)| greed.priority(stop.at, to)).min();
            for (next, _) in in_reach.filter(|it| Some(greed.priority(stop.at, it.1)) == least) {
                let eggs: Score = self.on_the_way(from, next).map(|it| it.eggs).sum();
                arrivals[next] = arrivals[next].max(Some((score + eggs, from)));
            }
        }
        // Follow the best run back from its last stop, and collect the eggs on the way.
        let mut eggs: Vec<Egg> = Vec::new();
        let mut to = (0..arrivals.len()).max_by_key(|&stop| arrivals[stop]).unwrap_or(0);
        while to > 0
            && let Some((_, from)) = arrivals[to]
        {
            for Stop { at, .. } in self.on_the_way(from, to) {
                let covered = self.level.field().covered(at.column());
                let landing = self.level.eggs_landing(at.tick()..=at.tick());
                eggs.extend(landing.iter().filter(|egg| covered.contains(&egg.column())));
            }
            to = from;
        }
        eggs.sort();
        eggs
    }

    /// The stops that a basket makes as it heads for stop `to` and waits there, that one included.
    fn on_the_way(&self, from: usize, to: usize) -> impl Iterator<Item = &Stop> {
        let start = self.stops[from].at;
        let place = self.stops[to].at.column();
        self.stops[from + 1..=to]
            .iter()
            .filter(move |it| start.heading_for(place, it.at.tick()) == it.at)
    }
}
