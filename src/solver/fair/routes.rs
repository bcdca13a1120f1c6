//! Every best route through the eggs in sight, and where each can end.
//!
//! The piles are the oracle's, but of the catches within reach alone, and linked, so that each
//! catch knows the ones that may follow it. The buffers are kept, since a plan may last one tick.

use crate::level::{Spot, Visible};

/// With more catches within reach than this, the links would take too much memory.
const MAX_CATCHES: usize = 1 << 15;

/// A spot as `tick + place` and `tick - place`. One reaches another exactly when neither falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagonals {
    pub sum: i64,
    pub difference: i64,
}

impl From<Spot> for Diagonals {
    fn from(spot: Spot) -> Self {
        Self { sum: spot.sum(), difference: spot.difference() }
    }
}

impl Diagonals {
    pub fn reaches(self, target: Self) -> bool {
        (self.sum <= target.sum) & (self.difference <= target.difference)
    }

    /// The latest point that reaches both.
    pub fn fork(left: Self, right: Self) -> Self {
        Self { sum: left.sum, difference: right.difference }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Catch {
    pub at: Diagonals,
    /// The fork of the last catches of the best routes from here. What it reaches is the span
    /// that those routes leave open for eggs not yet seen.
    pub end: Diagonals,
    /// The next catch on the same pile.
    left_neighbour: u32,
    /// The rightmost and the leftmost catch that can come next on a best route.
    followers: Option<(u32, u32)>,
}

#[derive(Clone, Copy, Debug)]
struct Pile {
    /// The `difference` of the leftmost catch.
    difference: i64,
    leftmost: u32,
    /// The rightmost catch that a new one on the pile above could still reach.
    rightmost: u32,
}

#[derive(Debug, Default)]
pub struct Routes {
    spots: Vec<Diagonals>,
    catches: Vec<Catch>,
    piles: Vec<Pile>,
}

impl Routes {
    /// Finds the routes from `from`, which it returns as the catch before their first.
    /// Gives up if too many eggs are within reach.
    pub fn find(&mut self, visible: Visible<'_>, from: Spot) -> Option<Catch> {
        let field = visible.field();
        let origin = Diagonals::from(from);
        self.spots.clear();
        for egg in visible.eggs() {
            let places = field.places_under(egg.column());
            for place in *places.start()..*places.end() + 1 {
                let spot = Diagonals::from(Spot::new(egg.tick(), place));
                if origin.reaches(spot) {
                    self.spots.push(spot);
                }
            }
            if self.spots.len() > MAX_CATCHES {
                return None;
            }
        }
        self.spots.sort_unstable();

        self.catches.clear();
        self.piles.clear();
        while let Some(spot) = self.spots.pop() {
            self.add_to_pile(spot);
        }
        self.add_to_pile(origin);
        self.catches.last().copied()
    }

    /// How many catches were within reach.
    pub fn catches(&self) -> usize {
        self.catches.len() - 1
    }

    /// The catches that can follow `catch` on a best route, from right to left.
    pub fn after(&self, catch: Catch) -> impl Iterator<Item = Catch> {
        let step = |&(index, last): &(u32, u32)| {
            (index != last).then(|| (self.catches[index as usize].left_neighbour, last))
        };
        std::iter::successors(catch.followers, step).map(|(index, _)| self.catches[index as usize])
    }

    /// Adds a catch that none of those before it can reach, unless from the same spot.
    fn add_to_pile(&mut self, at: Diagonals) {
        let index = self.catches.len() as u32;
        let height = self.piles.partition_point(|pile| pile.difference >= at.difference);
        let mut catch = Catch { at, end: at, left_neighbour: index, followers: None };
        if let Some(below) = self.piles[..height].last_mut() {
            while self.catches[below.rightmost as usize].at.difference < at.difference {
                below.rightmost = self.catches[below.rightmost as usize].left_neighbour;
            }
            // Best routes need never cross, so the outermost followers have the outermost ends.
            let end = |index: u32| self.catches[index as usize].end;
            catch.end = Diagonals::fork(end(below.leftmost), end(below.rightmost));
            catch.followers = Some((below.rightmost, below.leftmost));
        }
        self.catches.push(catch);
        match self.piles.get_mut(height) {
            Some(pile) => {
                self.catches[pile.leftmost as usize].left_neighbour = index;
                pile.difference = at.difference;
                pile.leftmost = index;
            }
            None => {
                let difference = at.difference;
                self.piles.push(Pile { difference, leftmost: index, rightmost: index });
            }
        }
    }
}
