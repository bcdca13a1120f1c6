//! Finds the optimum of an eggs file while it is being read. It gives the score alone, but quickly.
//!
//! A score without a route needs neither a sorted level nor an oracle. The eggs go straight
//! from the reader into the form that one of two methods wants, and each method works from both
//! ends of the level at once.

mod chain;
mod grid;

use chain::Catches;
use grid::Grid;

use crate::level::{EggSink, Field, Score, SmallEgg};
use crate::machine::EGGS_WORTH_A_THREAD;

/// Up to this many cells an egg, the row table is the faster method and its grid the smaller.
const MAX_GRID_CELLS_AN_EGG: u64 = 64;

/// Collects one reading thread's share of the eggs of an eggs file.
pub struct StreamingSolver {
    declared: u32,
    /// Holds the eggs until one of them shows that the field is too large to be crowded.
    grid: Option<Grid>,
    catches: Catches,
}

impl EggSink for StreamingSolver {
    fn new(field: Field, declared: u32) -> Self {
        Self {
            declared,
            grid: Some(Grid::new(field.width())),
            catches: Catches::new(field.column_bits()),
        }
    }

    fn add(&mut self, batch: &[SmallEgg]) {
        let max_cells = MAX_GRID_CELLS_AN_EGG * u64::from(self.declared);
        if !self.grid.as_mut().is_some_and(|grid| grid.add(batch, max_cells)) {
            self.switch_to_chain();
            self.catches.add(batch);
        }
    }
}

impl StreamingSolver {
    /// The optimum of the level whose eggs are in these two shares.
    pub fn optimum([mut one, mut other]: [Self; 2]) -> Score {
        let in_parallel = one.declared as usize >= EGGS_WORTH_A_THREAD;
        if let (Some(one), Some(other)) = (&mut one.grid, &mut other.grid) {
            return grid::optimum(one, other, in_parallel);
        }
        one.switch_to_chain();
        other.switch_to_chain();
        chain::optimum([&one.catches, &other.catches], in_parallel)
    }

    fn switch_to_chain(&mut self) {
        if let Some(grid) = self.grid.take() {
            grid.for_each_batch(|batch| self.catches.add(batch));
        }
    }
}
