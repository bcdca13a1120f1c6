//! A basket's path, stored by its turning points so that billions of ticks cost nothing.

use super::{Move, State};
use crate::level::{Column, Egg, Field, Level, Spot, Tick};

/// Between two waypoints the basket heads straight for the later one, then waits there.
/// After the last it stays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Never empty; each reaches the next.
    waypoints: Vec<Spot>,
    /// The moves that a rival blocked, each with the tick that it was made from. The basket stayed,
    /// but such a move is no stay: it may have blocked the rival too.
    blocked: Vec<(Tick, Move)>,
}

impl Route {
    pub fn new(start: Spot) -> Self {
        Self { waypoints: vec![start], blocked: Vec::new() }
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

    /// Makes one move from `state`, in which this route ends, and returns the next state.
    pub fn play(&mut self, level: &Level, state: State, step: Move) -> State {
        let next = super::tick(level, state, step);
        if next.basket() != step.repeated(level.field(), state.basket(), 1) {
            self.blocked.push((state.now(), step));
        }
        self.go_to(next.basket());
        next
    }

    /// Stays until `tick`, unless the route is already that long.
    pub fn wait_until(&mut self, tick: Tick) {
        self.go_to(Spot::new(tick.max(self.end().tick()), self.end().column()));
    }

    /// Forgets everything after `tick`.
    pub fn truncate(&mut self, tick: Tick) {
        let tick = tick.clamp(self.start().tick(), self.end().tick());
        let end = self.spot_at(tick);
        self.blocked.retain(|&(from, _)| from < tick);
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
        match self.blocked.binary_search_by_key(&tick, |&(from, _)| from) {
            Ok(index) => self.blocked[index].1,
            Err(_) => Move::towards(self.place_at(tick), self.place_at(tick + 1)),
        }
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
    pub fn runs(&self) -> Box<dyn Iterator<Item = (Move, Tick)> + '_> {
        if self.blocked.is_empty() {
            return Box::new(self.runs_between_waypoints());
        }
        // Only a duel has blocked moves, and a duel is short.
        let moves: Vec<_> =
            (self.start().tick()..self.end().tick()).map(|tick| self.move_at(tick)).collect();
        let runs: Vec<_> =
            moves.chunk_by(Move::eq).map(|run| (run[0], run.len() as Tick)).collect();
        Box::new(runs.into_iter())
    }

    fn runs_between_waypoints(&self) -> impl Iterator<Item = (Move, Tick)> + '_ {
        self.waypoints.windows(2).flat_map(|leg| {
            let from = leg[0];
            let to = leg[1];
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
