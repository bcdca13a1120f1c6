//! What each place is worth to a player who knows the eggs only up to some tick.
//!
//! Rows of numbers give that for every place at once, far faster than an oracle that is built
//! anew for each egg that comes into sight.

use std::ops::Range;

use crate::level::{Egg, Field, Level, Score, Tick};

/// Places times ticks: 16 MB for one table.
const MAX_CELLS: u64 = 4_000_000;

/// The cells that one table may work out in all. A new egg usually changes only the last few
/// rows, but on some levels it changes every row in sight, which could take hours.
const MAX_WORK: usize = 1 << 30;

/// The cost of a row besides its cells, counted in cells.
const WORK_PER_ROW: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level is too large to check for guesses")]
pub struct TooLargeToCheck;

/// How many eggs can be caught from each tick and place, counting only those up to some tick, the
/// horizon.
///
/// Only comparisons matter, so each row is stored less its smallest number. If a further horizon
/// then leaves a row unchanged, all earlier rows are unchanged too.
pub struct ValueTable<'a> {
    level: &'a Level,
    places: usize,
    /// The tick of the last egg.
    end: usize,
    /// A row for each tick, and one of zeros after the last.
    values: Vec<Score>,
    /// The rows before this one have been worked out.
    first_unknown_row: usize,
    work_left: usize,
    scratch: Vec<Score>,
}

impl<'a> ValueTable<'a> {
    /// A table that has seen no egg yet.
    pub fn new(level: &'a Level) -> Result<Self, TooLargeToCheck> {
        let end = level.eggs().last().map_or(0, |egg| egg.tick());
        let places = u64::from(level.field().last_place()) + 1;
        if places.saturating_mul(end + 1) > MAX_CELLS {
            return Err(TooLargeToCheck);
        }
        let places = places as usize;
        let end = end as usize;
        Ok(Self {
            level,
            places,
            end,
            values: vec![0; places * (end + 2)],
            first_unknown_row: 0,
            work_left: MAX_WORK,
            scratch: vec![0; places],
        })
    }

    pub fn places(&self) -> usize {
        self.places
    }

    pub fn end(&self) -> usize {
        self.end
    }

    /// The places where the basket may start.
    pub fn starts(&self) -> Range<usize> {
        let starts = self.level.field().starts();
        *starts.start() as usize..*starts.end() as usize + 1
    }

    /// The places that one move leads to from `place`.
    pub fn moves_from(&self, place: usize) -> Range<usize> {
        place.saturating_sub(1)..self.places.min(place + 2)
    }

    /// Those of `choices` that are worth the most at `tick`.
    pub fn best_of(&self, choices: Range<usize>, tick: usize) -> impl Iterator<Item = usize> {
        let row = &self.values[tick * self.places..][..self.places];
        let best = row[choices.clone()].iter().copied().fold(0, Score::max);
        choices.filter(move |&place| row[place] == best)
    }

    /// Brings the rows from `first` on up to date with the eggs that land by `horizon`.
    pub fn update(&mut self, first: usize, horizon: usize) -> Result<(), TooLargeToCheck> {
        let horizon = horizon.min(self.end);
        let mut eggs = self.level.eggs_landing(first as Tick..=horizon as Tick);
        for tick in (first..=horizon).rev() {
            let (row, later) = self.values[tick * self.places..].split_at_mut(self.places);
            best_of_neighbours(&later[..self.places], &mut self.scratch);
            let count = eggs.iter().rev().take_while(|egg| egg.tick() == tick as Tick).count();
            let (earlier, landing) = eggs.split_at(eggs.len() - count);
            eggs = earlier;
            add_catches(self.level.field(), landing, &mut self.scratch);
            let work = WORK_PER_ROW + self.places + count;
            self.work_left = self.work_left.checked_sub(work).ok_or(TooLargeToCheck)?;

            let least = self.scratch.iter().copied().min().unwrap_or(0);
            self.scratch.iter_mut().for_each(|value| *value -= least);
            if tick < self.first_unknown_row && *row == self.scratch {
                break;
            }
            row.copy_from_slice(&self.scratch);
        }
        self.first_unknown_row = horizon + 1;
        Ok(())
    }
}

/// Adds to the number for each place the `eggs` that a basket there catches.
pub fn add_catches(field: Field, eggs: &[Egg], row: &mut [Score]) {
    for egg in eggs {
        for place in field.places_under(egg.column()) {
            row[place as usize] = row[place as usize].saturating_add(1);
        }
    }
}

fn best_of_neighbours(row: &[Score], best: &mut [Score]) {
    best.copy_from_slice(row);
    best.iter_mut().zip(&row[1..]).for_each(|(best, &right)| *best = right.max(*best));
    best[1..].iter_mut().zip(row).for_each(|(best, &left)| *best = left.max(*best));
}
