//! The row table: the best score so far for each tick and place. It is the method that people
//! learn first, so it is shown to them.

use std::fmt;

use crate::level::{Column, Level, Score, Spot, Tick};
use crate::rules::Route;

#[derive(Clone, Debug)]
pub struct Table {
    /// A row for each tick from 0. `None` is out of reach.
    rows: Vec<Vec<Option<Score>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a table of {places} by {ticks} is too large to read; the limit is {} places by {} ticks",
    Table::MAX_PLACES,
    Table::MAX_TICKS
)]
pub struct TooLarge {
    places: u64,
    ticks: u64,
}

impl Table {
    const MAX_PLACES: u64 = 200;
    const MAX_TICKS: u64 = 5_000;

    /// Whether `level` is small enough to have a table.
    pub fn fits(level: &Level) -> Result<(), TooLarge> {
        let (places, ticks) = (u64::from(level.field().last_place()) + 1, level.last_tick());
        if places > Self::MAX_PLACES || ticks > Self::MAX_TICKS {
            return Err(TooLarge { places, ticks });
        }
        Ok(())
    }

    pub fn new(level: &Level) -> Result<Self, TooLarge> {
        Self::fits(level)?;
        let field = level.field();
        let mut table = Self { rows: Vec::new() };
        for tick in 0..=level.last_tick() {
            let mut row: Vec<_> = (0..=field.last_place())
                .map(|place| match table.best_source(Spot::new(tick, place)) {
                    Some(source) => table.get(source),
                    None => (tick == 0 && field.starts().contains(&place)).then_some(0),
                })
                .collect();
            for egg in level.eggs_landing(tick..=tick) {
                for place in field.places_under(egg.column()) {
                    row[place as usize] = row[place as usize].map(|best| best + 1);
                }
            }
            table.rows.push(row);
        }
        Ok(table)
    }

    /// The best score with the basket at `spot`, if it can be there.
    pub fn get(&self, spot: Spot) -> Option<Score> {
        *self.rows.get(usize::try_from(spot.tick()).ok()?)?.get(spot.column() as usize)?
    }

    /// The best of the three cells one tick before `spot`, preferring the one straight below.
    pub fn best_source(&self, spot: Spot) -> Option<Spot> {
        let (tick, place) = (spot.tick().checked_sub(1)?, spot.column());
        [place.saturating_add(1), place.saturating_sub(1), place]
            .into_iter()
            .map(|place| Spot::new(tick, place))
            .filter(|&source| self.get(source).is_some())
            .max_by_key(|&source| self.get(source))
    }

    /// A best route, traced back from the greatest number in the last row.
    pub fn trace_back(&self) -> Route {
        let tick = self.rows.len() as Tick - 1;
        let row = (0..self.rows[0].len() as Column).rev().map(|place| Spot::new(tick, place));
        let best = row.max_by_key(|&spot| self.get(spot));
        let spots: Vec<_> = std::iter::successors(best, |&spot| self.best_source(spot)).collect();
        let mut route = Route::new(spots.last().copied().unwrap_or_default());
        spots.into_iter().rev().for_each(|spot| route.go_to(spot));
        route
    }
}

/// Last tick first, so that it reads like the field.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let greatest = self.rows.iter().flatten().flatten().max().unwrap_or(&0);
        let width = greatest.to_string().len();
        for (tick, row) in self.rows.iter().enumerate().rev() {
            write!(f, "{tick} |")?;
            for cell in row {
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
