//! Answers "how many eggs from here?" for any tick and place.
//!
//! Each way to catch an egg is a spot for the basket. One spot reaches another exactly when
//! neither `tick + place` nor `tick - place` falls, so a best route is a longest chain in that
//! order. Patience sorting from the last catch backwards puts on pile `k` the catches from which
//! `k + 1` eggs are to be had.

use std::cmp::Reverse;

use crate::level::{Column, Egg, Field, Level, Score, Spot, Start, Visible};
use crate::rules::{Move, Route};

#[derive(Clone, Debug)]
pub struct Oracle {
    field: Field,
    /// Pile after pile. Along a pile `sum` falls and `difference` rises, so the place falls.
    catches: Vec<Spot>,
    /// Pile `k` is `catches[bounds[k]..bounds[k + 1]]`.
    bounds: Vec<u32>,
}

/// The moves that tie for best. A move into a wall is listed only as the stay that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestMoves([bool; 3]);

impl BestMoves {
    pub fn contains(self, step: Move) -> bool {
        self.0[step as usize]
    }

    pub fn iter(self) -> impl Iterator<Item = Move> {
        Move::ALL.into_iter().filter(move |&step| self.contains(step))
    }
}

fn sum(spot: Spot) -> i64 {
    spot.tick() as i64 + i64::from(spot.column())
}

fn difference(spot: Spot) -> i64 {
    spot.tick() as i64 - i64::from(spot.column())
}

impl Oracle {
    /// Knows every egg, whatever the level's sight.
    pub fn new(level: &Level) -> Self {
        Self::of_eggs(level.field(), level.eggs())
    }

    /// Knows only the eggs in sight, so its answers give nothing away.
    pub fn of_visible(visible: Visible<'_>) -> Self {
        Self::of_eggs(visible.field(), visible.eggs())
    }

    fn of_eggs(field: Field, eggs: &[Egg]) -> Self {
        let mut catches = Vec::with_capacity(eggs.len() * field.basket().pixels() as usize);
        for egg in eggs {
            let places = field.places_under(egg.column());
            catches.extend(places.map(|place| Spot::new(egg.tick(), place)));
        }
        catches.sort_unstable_by_key(|&catch| Reverse((sum(catch), difference(catch))));

        let mut tops: Vec<i64> = Vec::new();
        let mut bounds = vec![0];
        let mut piles = Vec::with_capacity(catches.len());
        for &catch in &catches {
            let pile = tops.partition_point(|&top| top >= difference(catch));
            if pile == tops.len() {
                tops.push(0);
                bounds.push(0);
            }
            tops[pile] = difference(catch);
            bounds[pile + 1] += 1;
            piles.push(pile as u32);
        }

        for pile in 1..bounds.len() {
            bounds[pile] += bounds[pile - 1];
        }
        let mut free = bounds.clone();
        let mut piled = vec![Spot::default(); catches.len()];
        for (catch, pile) in catches.into_iter().zip(piles) {
            piled[free[pile as usize] as usize] = catch;
            free[pile as usize] += 1;
        }
        Self { field, catches: piled, bounds }
    }

    /// The best score of a whole run.
    pub fn optimum(&self) -> Score {
        self.best_including(Spot::new(0, self.best_start()))
    }

    /// An allowed start from which the optimum can be had.
    pub fn best_start(&self) -> Column {
        let usual = self.field.usual_start();
        match (self.field.start(), self.pile_count().checked_sub(1)) {
            (Start::Free, Some(top)) if self.reached(top, Spot::new(0, usual)).is_empty() => {
                nearest(self.pile(top), usual).column()
            }
            _ => usual,
        }
    }

    /// The most eggs to be had by a basket at `from`, those landing on it at that tick included.
    pub fn best_including(&self, from: Spot) -> Score {
        let (mut low, mut high) = (0, self.pile_count());
        while low < high {
            let middle = low.midpoint(high);
            if self.reached(middle, from).is_empty() {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low as Score
    }

    /// The most eggs to be had in the ticks after `from`.
    pub fn best_after(&self, from: Spot) -> Score {
        let [left, stay, right] = Move::ALL.map(|step| self.best_with(from, step));
        left.max(stay).max(right)
    }

    /// The most eggs to be had in the ticks after `from` if the next move is `step`.
    pub fn best_with(&self, from: Spot, step: Move) -> Score {
        self.best_including(step.repeated(self.field, from, 1))
    }

    pub fn best_moves(&self, from: Spot) -> BestMoves {
        let worth = Move::ALL.map(|step| self.best_with(from, step));
        let best = worth.into_iter().max();
        BestMoves(Move::ALL.map(|step| {
            let moves = step.repeated(self.field, from, 1).column() != from.column();
            (moves || step == Move::Stay) && Some(worth[step as usize]) == best
        }))
    }

    /// Where the basket makes each catch of a best route from `from`, an entry an egg.
    /// Between equal routes it takes the nearest catch each time.
    pub fn best_catches(&self, from: Spot) -> impl Iterator<Item = Spot> + '_ {
        (0..self.best_including(from) as usize).rev().scan(from, |at, pile| {
            *at = nearest(self.reached(pile, *at), at.column());
            Some(*at)
        })
    }

    /// A best route from `from` to its last catch.
    pub fn route_from(&self, from: Spot) -> Route {
        let mut route = Route::new(from);
        self.best_catches(from).for_each(|catch| route.go_to(catch));
        route
    }

    /// A whole run of `level` that scores the optimum.
    pub fn optimal_route(&self, level: &Level) -> Route {
        let mut route = self.route_from(Spot::new(0, self.best_start()));
        route.wait_until(level.last_tick());
        route
    }

    fn pile_count(&self) -> usize {
        self.bounds.len() - 1
    }

    fn pile(&self, pile: usize) -> &[Spot] {
        &self.catches[self.bounds[pile] as usize..self.bounds[pile + 1] as usize]
    }

    /// The catches on a pile that a basket at `from` can get to.
    fn reached(&self, pile: usize, from: Spot) -> &[Spot] {
        let pile = self.pile(pile);
        let pile = &pile[..pile.partition_point(|&catch| sum(catch) >= sum(from))];
        &pile[pile.partition_point(|&catch| difference(catch) < difference(from))..]
    }
}

/// The catch nearest to `place` in a part of a pile that is not empty.
fn nearest(catches: &[Spot], place: Column) -> Spot {
    let split = catches.partition_point(|catch| catch.column() > place);
    let right = catches[split.saturating_sub(1)];
    let left = catches[split.min(catches.len() - 1)];
    std::cmp::min_by_key(left, right, |catch| catch.column().abs_diff(place))
}
