//! The row table: the best score so far for each tick and place. It is the method that people
//! learn first, so it is shown to them.

mod row;

use std::fmt;
use std::ops::RangeInclusive;

use crate::level::{Column, Level, Score, Spot, Tick};
use crate::rules::Route;
use row::Row;

/// The whole table, or a slice of its rows.
#[derive(Clone, Debug)]
pub struct Table {
    ticks: RangeInclusive<Tick>,
    places: Column,
    /// Row after row, from the one just below `ticks` if there is one. `None` is out of reach.
    cells: Vec<Option<Score>>,
    greatest: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    #[error(
        "a table of {places} by {ticks} is too large to read; the limit is {} places by {} ticks",
        Table::MAX_PLACES,
        Table::MAX_TICKS
    )]
    Whole { places: Column, ticks: Tick },
    #[error(
        "a table of {places} places is too wide to read; the limit for a slice is {}",
        Table::MAX_PLACES_IN_A_SLICE
    )]
    WideSlice { places: Column },
    #[error("a slice of {rows} rows is too large to read; the limit at this width is {most}")]
    TallSlice { rows: Tick, most: Tick },
}

impl Table {
    const MAX_PLACES: Column = 200;
    const MAX_TICKS: Tick = 5_000;
    const MAX_PLACES_IN_A_SLICE: Column = 10_000;
    const MAX_CELLS_IN_A_SLICE: u64 = 2_000_000;

    /// Whether `level` is small enough to have a whole table.
    pub fn fits(level: &Level) -> Result<(), TooLarge> {
        let places = places_in(level);
        let ticks = level.last_tick();
        if places > Self::MAX_PLACES || ticks > Self::MAX_TICKS {
            return Err(TooLarge::Whole { places, ticks });
        }
        Ok(())
    }

    /// The most rows that a slice of `level` may have, which is 200 or more, unless it is too wide.
    pub fn most_rows(level: &Level) -> Result<Tick, TooLarge> {
        match places_in(level) {
            places if places > Self::MAX_PLACES_IN_A_SLICE => Err(TooLarge::WideSlice { places }),
            places => Ok(Self::MAX_CELLS_IN_A_SLICE / u64::from(places)),
        }
    }

    pub fn new(level: &Level) -> Result<Self, TooLarge> {
        Self::fits(level)?;
        Self::slice(level, 0..=level.last_tick())
    }

    /// The rows of `ticks`, on a level of any length. Either end stops at the level's last tick.
    pub fn slice(level: &Level, ticks: RangeInclusive<Tick>) -> Result<Self, TooLarge> {
        let last = level.last_tick().min(*ticks.end());
        let first = last.min(*ticks.start());
        let rows = last - first + 1;
        let most = Self::most_rows(level)?;
        if rows > most {
            return Err(TooLarge::TallSlice { rows, most });
        }
        let lowest = first.saturating_sub(1);
        let places = places_in(level);
        let mut cells = vec![None; (last - lowest + 1) as usize * places as usize];
        let mut row = Row::first(level);
        for (tick, cells) in (lowest..).zip(cells.chunks_mut(places as usize)) {
            row.advance_to(tick);
            row.write(cells);
        }
        let top_row = &cells[cells.len() - places as usize..];
        let greatest = top_row.iter().flatten().copied().max().unwrap_or(0);
        Ok(Self { ticks: first..=last, places, cells, greatest })
    }

    pub fn ticks(&self) -> RangeInclusive<Tick> {
        self.ticks.clone()
    }

    /// The cells in each row.
    pub fn places(&self) -> Column {
        self.places
    }

    /// The best score with the basket at `spot`, if it can be there. A slice also knows the row
    /// just below it, and no other.
    pub fn get(&self, spot: Spot) -> Option<Score> {
        *self.row(spot.tick())?.get(spot.column() as usize)?
    }

    /// The best of the three cells one tick before `spot`, preferring the one straight below.
    pub fn best_source(&self, spot: Spot) -> Option<Spot> {
        let tick = spot.tick().checked_sub(1)?;
        let place = spot.column();
        [place.saturating_add(1), place.saturating_sub(1), place]
            .into_iter()
            .map(|place| Spot::new(tick, place))
            .filter(|&source| self.get(source).is_some())
            .max_by_key(|&source| self.get(source))
    }

    /// The greatest number of the top row. It is the optimum if that is the level's last.
    pub fn greatest(&self) -> Score {
        self.greatest
    }

    /// The part of the level's `best` route that lies in these rows.
    ///
    /// Every best route is one that the table could trace back. It takes the oracle's, so that
    /// where several tie, all views of a level show the same one.
    pub fn trace_back(&self, best: &Route) -> Route {
        let mut route = Route::new(best.spot_at(*self.ticks.start()));
        for tick in self.ticks() {
            route.go_to(best.spot_at(tick));
        }
        route
    }

    fn row(&self, tick: Tick) -> Option<&[Option<Score>]> {
        let from_top = usize::try_from(self.ticks.end().checked_sub(tick)?).ok()?;
        self.cells.rchunks_exact(self.places as usize).nth(from_top)
    }
}

fn places_in(level: &Level) -> Column {
    level.field().last_place() + 1
}

/// Last tick first, so that it reads like the field.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.greatest().to_string().len();
        for tick in self.ticks().rev() {
            write!(f, "{tick} |")?;
            for cell in self.row(tick).unwrap_or_default() {
                match cell {
                    Some(best) => write!(f, " {best:>width$}")?,
                    None => write!(f, " {:>width$}", '.')?,
                }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
