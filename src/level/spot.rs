//! Points in a level's space and time.

/// A column, counted from 0 whatever the file's own numbering.
pub type Column = u32;

/// A moment in a level. Deltas levels last up to 2^33 ticks.
pub type Tick = u64;

/// A number of eggs.
pub type Score = u32;

/// A column at a tick: where an egg lands, or where the basket's left pixel stands.
///
/// Ordered by tick, then column. Packed to 12 bytes because levels hold millions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, packed(4))]
pub struct Spot {
    tick: Tick,
    column: Column,
}

/// An egg is the spot where it lands.
pub type Egg = Spot;

impl Spot {
    pub const fn new(tick: Tick, column: Column) -> Self {
        Self { tick, column }
    }

    pub const fn tick(self) -> Tick {
        self.tick
    }

    pub const fn column(self) -> Column {
        self.column
    }

    /// `tick + column`. One spot reaches another exactly when neither this nor `difference` falls.
    pub const fn sum(self) -> i64 {
        self.tick as i64 + self.column as i64
    }

    /// `tick - column`.
    pub const fn difference(self) -> i64 {
        self.tick as i64 - self.column as i64
    }

    /// Where a basket that leaves here for `place` has got to by `tick`.
    pub fn heading_for(self, place: Column, tick: Tick) -> Self {
        let range = Column::try_from(tick.saturating_sub(self.tick)).unwrap_or(Column::MAX);
        Self::new(
            tick,
            place.clamp(self.column.saturating_sub(range), self.column.saturating_add(range)),
        )
    }

    /// Whether a basket here can be at `target` in time.
    pub fn reaches(self, target: Spot) -> bool {
        self.tick + Tick::from(self.column.abs_diff(target.column)) <= target.tick
    }
}
