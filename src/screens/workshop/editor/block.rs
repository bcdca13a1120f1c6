//! A rectangle of cells.

use std::ops::RangeInclusive;

use crate::level::{Column, Level, Spot, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    low: Spot,
    high: Spot,
}

impl Block {
    /// From any corner to the opposite one.
    pub fn between(one: Spot, other: Spot) -> Self {
        Self {
            low: Spot::new(one.tick().min(other.tick()), one.column().min(other.column())),
            high: Spot::new(one.tick().max(other.tick()), one.column().max(other.column())),
        }
    }

    pub fn whole(level: &Level) -> Self {
        Self::between(Spot::new(0, 0), Spot::new(level.last_tick(), level.field().width() - 1))
    }

    /// The bottom left cell.
    pub fn low(self) -> Spot {
        self.low
    }

    /// The top right cell.
    pub fn high(self) -> Spot {
        self.high
    }

    pub fn width(self) -> u32 {
        self.high.column() - self.low.column() + 1
    }

    pub fn height(self) -> Tick {
        self.high.tick() - self.low.tick() + 1
    }

    pub fn columns(self) -> RangeInclusive<Column> {
        self.low.column()..=self.high.column()
    }

    pub fn contains(self, cell: Spot) -> bool {
        (self.low..=self.high).contains(&cell) && self.columns().contains(&cell.column())
    }

    /// Where one of its cells goes when left and right change places.
    pub fn mirror(self, cell: Spot) -> Spot {
        Spot::new(cell.tick(), self.high.column() - (cell.column() - self.low.column()))
    }

    /// Where one of its cells goes when the block is moved to have its `low` at `to`.
    pub fn carry(self, cell: Spot, to: Spot) -> Spot {
        let up = cell.tick() - self.low.tick();
        let right = cell.column() - self.low.column();
        Spot::new(to.tick() + up, to.column() + right)
    }
}
