//! A basket's path, stored by its turning points so that billions of ticks cost nothing.

use super::Move;
use crate::level::{Column, Egg, Field, Spot, Tick};

/// Between two waypoints the basket heads straight for the later one, then waits there.
/// After the last it stays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Never empty; each reaches the next.
    waypoints: Vec<Spot>,
}

impl Route {
    pub fn new(start: Spot) -> Self {
        Self { waypoints: vec![start] }
    }

    pub fn start(&self) -> Spot {
        self.waypoints[0]
    }

    pub fn end(&self) -> Spot {
        self.waypoints[self.waypoints.len() - 1]
    }

    /// Heads for `target` at once and waits there until its tick.
    ///
    /// # Panics
    /// If the end of the route does not reach `target`.
    pub fn go_to(&mut self, target: Spot) {
        let end = self.end();
        assert!(end.reaches(target), "{target:?} is out of reach from {end:?}");
        if target == end {
            return;
        }
        // Merging keeps one form for each path, so equal paths compare equal.
        if let [.., before, _] = self.waypoints[..]
            && (end.column() == target.column()
                || (never_waits(before, end)
                    && Move::towards(before.column(), end.column())
                        == Move::towards(end.column(), target.column())))
        {
            self.waypoints.pop();
        }
        self.waypoints.push(target);
    }

    /// Stays until `tick`, unless the route is already that long.
    pub fn wait_until(&mut self, tick: Tick) {
        self.go_to(Spot::new(tick.max(self.end().tick()), self.end().column()));
    }

    /// Forgets everything after `tick`.
    pub fn truncate(&mut self, tick: Tick) {
        let tick = tick.clamp(self.start().tick(), self.end().tick());
        let end = self.spot_at(tick);
        self.waypoints.truncate(self.next_waypoint(tick));
        self.go_to(end);
    }

    pub fn place_at(&self, tick: Tick) -> Column {
        self.tracker(tick)(tick)
    }

    pub fn spot_at(&self, tick: Tick) -> Spot {
        Spot::new(tick, self.place_at(tick))
    }

    /// Whether it lasts until `egg` lands, and is under it then.
    pub fn catches(&self, field: Field, egg: Egg) -> bool {
        egg.tick() <= self.end().tick()
            && field.covered(self.place_at(egg.tick())).contains(&egg.column())
    }

    /// The move from `tick` to the next.
    pub fn move_at(&self, tick: Tick) -> Move {
        Move::towards(self.place_at(tick), self.place_at(tick + 1))
    }

    /// A faster `place_at` for ticks that start at `first` and never decrease: it needs no search.
    pub fn tracker(&self, first: Tick) -> impl FnMut(Tick) -> Column + '_ {
        let mut leg = &self.waypoints[self.next_waypoint(first).saturating_sub(1)..];
        move |tick| {
            while leg.get(1).is_some_and(|next| next.tick() <= tick) {
                leg = &leg[1..];
            }
            match leg.get(1) {
                Some(next) => leg[0].heading_for(next.column(), tick).column(),
                None => leg[0].column(),
            }
        }
    }

    /// The moves in order, equal neighbours joined, each with its count.
    pub fn runs(&self) -> impl Iterator<Item = (Move, Tick)> + '_ {
        self.waypoints.windows(2).flat_map(|leg| {
            let (from, to) = (leg[0], leg[1]);
            let distance = Tick::from(from.column().abs_diff(to.column()));
            let wait = to.tick() - from.tick() - distance;
            [(Move::towards(from.column(), to.column()), distance), (Move::Stay, wait)]
                .into_iter()
                .filter(|&(_, ticks)| ticks > 0)
        })
    }

    /// The index of the first waypoint after `tick`.
    fn next_waypoint(&self, tick: Tick) -> usize {
        self.waypoints.partition_point(|waypoint| waypoint.tick() <= tick)
    }
}

fn never_waits(from: Spot, to: Spot) -> bool {
    Tick::from(from.column().abs_diff(to.column())) == to.tick() - from.tick()
}
