//! The part of a level that a player knows before seeing any egg.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use super::{Column, Egg, LevelError, Spot, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basket {
    Single,
    Double,
}

impl Basket {
    pub const fn pixels(self) -> u32 {
        match self {
            Self::Single => 1,
            Self::Double => 2,
        }
    }
}

/// Where the basket's left pixel stands at tick 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    At(Column),
    Free,
}

/// How many ticks before landing an egg can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Full,
    Rows(NonZeroU32),
}

impl Sight {
    /// The last landing tick that can be seen at `now`.
    pub fn horizon(self, now: Tick) -> Tick {
        match self {
            Self::Full => Tick::MAX,
            Self::Rows(rows) => now + Tick::from(rows.get()),
        }
    }
}

/// A width with a basket and a start that fit inside it, and a sight.
///
/// A *place* is a column where the basket's left pixel can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    width: u32,
    basket: Basket,
    start: Start,
    sight: Sight,
}

impl Field {
    pub fn new(width: u32, basket: Basket, start: Start, sight: Sight) -> Result<Self, LevelError> {
        let pixels = basket.pixels();
        if width < pixels {
            return Err(LevelError::NarrowerThanBasket { width, pixels });
        }
        if matches!(start, Start::At(place) if place > width - pixels) {
            return Err(LevelError::StartOutside);
        }
        Ok(Self { width, basket, start, sight })
    }

    pub fn width(self) -> u32 {
        self.width
    }

    pub fn basket(self) -> Basket {
        self.basket
    }

    pub fn start(self) -> Start {
        self.start
    }

    pub fn sight(self) -> Sight {
        self.sight
    }

    pub fn last_place(self) -> Column {
        self.width - self.basket.pixels()
    }

    /// The bits needed to hold any column.
    pub(crate) fn column_bits(self) -> u32 {
        u32::BITS - (self.width - 1).leading_zeros()
    }

    /// The places where a run may begin.
    pub fn starts(self) -> RangeInclusive<Column> {
        match self.start {
            Start::At(place) => place..=place,
            Start::Free => 0..=self.last_place(),
        }
    }

    /// The allowed start nearest the middle.
    pub fn usual_start(self) -> Column {
        match self.start {
            Start::At(place) => place,
            Start::Free => self.last_place() / 2,
        }
    }

    /// The columns covered by a basket at `place`.
    pub fn covered(self, place: Column) -> RangeInclusive<Column> {
        place..=place + (self.basket.pixels() - 1)
    }

    /// Whether a basket at `from` can get under `egg` in time.
    pub fn can_catch(self, from: Spot, egg: Egg) -> bool {
        self.places_under(egg.column()).any(|place| from.reaches(Spot::new(egg.tick(), place)))
    }

    /// The places from which an egg in `column` is caught.
    pub fn places_under(self, column: Column) -> RangeInclusive<Column> {
        column.saturating_sub(self.basket.pixels() - 1)..=column.min(self.last_place())
    }
}
