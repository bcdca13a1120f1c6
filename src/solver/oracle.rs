//! Answers "how many eggs from here?" for any tick and place.
//!
//! Each way to catch an egg is a spot for the basket. One spot reaches another exactly when
//! neither `tick + place` nor `tick - place` falls, so a best route is a longest chain in that
//! order. Patience sorting from the last catch backwards puts on pile `k` the catches from which
//! `k + 1` eggs are to be had.

use std::hint::select_unpredictable;

use super::piles::Piles;
use crate::level::sort::{self, Order, counts_to_starts, sort};
use crate::level::{Basket, Column, Egg, Field, Level, Score, Spot, Start, Tick, Visible};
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
    /// In the order of `Move::ALL`.
    pub(super) fn of(is_best: [bool; 3]) -> Self {
        Self(is_best)
    }

    pub fn contains(self, step: Move) -> bool {
        self.0[step as usize]
    }

    pub fn iter(self) -> impl Iterator<Item = Move> {
        Move::ALL.into_iter().filter(move |&step| self.contains(step))
    }
}

impl Oracle {
    /// Knows every egg, whatever the level's sight.
    pub fn new(level: &Level) -> Self {
        Self::of_eggs(level.field(), level.eggs().to_vec())
    }

    /// Knows only the eggs in sight, so its answers give nothing away.
    pub fn of_visible(visible: Visible<'_>) -> Self {
        Self::of_eggs(visible.field(), visible.eggs().to_vec())
    }

    /// Answers only for spots that a start can reach, which on a wide field is half the work.
    pub(super) fn of_reachable(level: &Level) -> Self {
        let field = level.field();
        let mut eggs = level.eggs().to_vec();
        if let Start::At(place) = field.start() {
            let mut kept = 0;
            for &egg in level.eggs() {
                eggs[kept] = egg;
                kept += usize::from(Tick::from(egg.column().abs_diff(place)) <= egg.tick() + 1);
            }
            eggs.truncate(kept);
        }
        Self::of_eggs(field, eggs)
    }

    pub(super) fn of_eggs(field: Field, mut eggs: Vec<Egg>) -> Self {
        sort(&mut eggs, &mut Vec::new(), BySum { column_bits: field.column_bits() });
        // The catches are generated twice, because storing them would double the memory.
        let catches = || catches_from_last(field, &eggs);

        let mut piles = Piles::default();
        let mut pile_of = Vec::with_capacity(eggs.len() * field.basket().pixels() as usize);
        piles.deal(catches().map(|catch| -catch.difference()), |pile| pile_of.push(pile as u32));
        let mut bounds = vec![0; piles.into_count() + 1];

        pile_of.iter().for_each(|&pile| bounds[pile as usize + 1] += 1);
        // Each bound starts at the beginning of its pile, and filling the pile moves it to the end.
        counts_to_starts(&mut bounds);
        let mut piled = vec![Spot::default(); pile_of.len()];
        for (catch, pile) in catches().zip(pile_of) {
            let next = &mut bounds[pile as usize + 1];
            piled[*next as usize] = catch;
            *next += 1;
        }
        Self { field, catches: piled, bounds }
    }

    /// The best score of a whole run.
    pub fn optimum(&self) -> Score {
        self.best_including(Spot::new(0, self.best_start()))
    }

    /// An allowed start from which the optimum can be had.
    pub fn best_start(&self) -> Column {
        let default_start = self.field.usual_start();
        match (self.field.start(), self.pile_count().checked_sub(1)) {
            (Start::Free, Some(top))
                if self.reached(top, Spot::new(0, default_start)).is_empty() =>
            {
                nearest(self.pile(top), default_start).column()
            }
            _ => default_start,
        }
    }

    /// The most eggs to be had by a basket at `from`, those landing on it at that tick included.
    pub fn best_including(&self, from: Spot) -> Score {
        let mut low = 0;
        let mut high = self.pile_count();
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

    /// Where the basket makes each catch of a best route from `from`, with one entry for each egg.
    /// Between equal routes it takes the nearest catch each time.
    pub fn best_catches(&self, from: Spot) -> impl Iterator<Item = Spot> + '_ {
        let mut at = from;
        (0..self.best_including(from) as usize).rev().map(move |pile| {
            at = nearest(self.reached(pile, at), at.column());
            at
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
        let pile = &pile[..pile.partition_point(|&catch| catch.sum() >= from.sum())];
        &pile[pile.partition_point(|&catch| catch.difference() < from.difference())..]
    }
}

/// By `sum`, then `difference`: an order in which each spot comes after all that reach it.
#[derive(Clone, Copy)]
struct BySum {
    column_bits: u32,
}

impl Order<Spot> for BySum {
    fn rank(self, spot: Spot) -> u64 {
        let from_right = ((1u64 << self.column_bits) - 1) as Column - spot.column();
        sort::joined(spot.sum() as u64, from_right, self.column_bits)
    }

    fn key(self, spot: Spot) -> impl Ord {
        sort::pair(spot.sum() as u64, spot.tick())
    }
}

/// Every catch of `eggs`, in the reverse of the order that they are in.
///
/// The catches by the left pixel keep that order, and so do those by the right: the two are merged.
fn catches_from_last(field: Field, eggs: &[Egg]) -> impl Iterator<Item = Spot> {
    let mut by_left = eggs.len();
    let mut by_right = eggs.len();
    let is_double = field.basket() == Basket::Double;
    let catches = std::iter::from_fn(move || {
        if !is_double {
            by_left = by_left.checked_sub(1)?;
            return Some(eggs[by_left]);
        }
        // An egg's own left catch comes before its right one, so those run out first.
        let right = eggs[by_right.checked_sub(1)?];
        let left = eggs[by_left.saturating_sub(1)];
        let lead = 2 * (left.sum() + 1 - right.sum()) + i64::from(left.tick() >= right.tick());
        let is_left = (by_left > 0) & (lead > 0);
        by_left -= usize::from(is_left);
        by_right -= usize::from(!is_left);
        Some(Spot::new(
            select_unpredictable(is_left, left.tick(), right.tick()),
            select_unpredictable(is_left, left.column(), right.column().wrapping_sub(1)),
        ))
    });
    // The place past the left wall has wrapped round to the greatest number.
    catches.filter(move |catch| catch.column() <= field.last_place())
}

/// The catch nearest to `place` in a part of a pile that is not empty.
fn nearest(catches: &[Spot], place: Column) -> Spot {
    let split = catches.partition_point(|catch| catch.column() > place);
    let right = catches[split.saturating_sub(1)];
    let left = catches[split.min(catches.len() - 1)];
    std::cmp::min_by_key(left, right, |catch| catch.column().abs_diff(place))
}
