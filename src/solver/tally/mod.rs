//! The optimum of an eggs file and nothing else, as fast as it can be had.
//!
//! With no route to give there is no need for a sorted level or an oracle. The eggs go straight
//! from the reader into the form that one of two methods wants, and each method works from both
//! ends of the level at once.

mod chain;
mod grid;

use chain::Catches;
use grid::Grid;

use crate::level::{EggSink, Field, Score, SmallEgg};
use crate::machine::EGGS_WORTH_A_THREAD;

/// Up to this many cells an egg, the row table is the faster method and its grid the smaller.
const CROWDED: u64 = 64;

/// A share of the eggs of a level with the rules of the eggs format.
pub struct Tally {
    promised: u32,
    /// Holds the eggs until one of them shows that the field is too large to be crowded.
    grid: Option<Grid>,
    catches: Catches,
}

impl EggSink for Tally {
    fn new(field: Field, promised: u32) -> Self {
        Self {
            promised,
            grid: Some(Grid::new(field.width())),
            catches: Catches::new(field.column_bits()),
        }
    }

    fn add(&mut self, batch: &[SmallEgg]) {
        let most_cells = CROWDED * u64::from(self.promised);
        if !self.grid.as_mut().is_some_and(|grid| grid.add(batch, most_cells)) {
            self.give_up_grid();
            self.catches.add(batch);
        }
    }
}

impl Tally {
    /// The optimum of the level whose eggs are in these two shares.
    pub fn optimum([mut one, mut other]: [Self; 2]) -> Score {
        let in_parallel = one.promised as usize >= EGGS_WORTH_A_THREAD;
        if let (Some(one), Some(other)) = (&mut one.grid, &mut other.grid) {
            return grid::optimum(one, other, in_parallel);
        }
        one.give_up_grid();
        other.give_up_grid();
        chain::optimum([&one.catches, &other.catches], in_parallel)
    }

    fn give_up_grid(&mut self) {
        if let Some(grid) = self.grid.take() {
            grid.for_each_batch(|batch| self.catches.add(batch));
        }
    }
}
