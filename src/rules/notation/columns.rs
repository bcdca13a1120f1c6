//! A route as the column of the basket's left pixel at each tick from 0.

use super::doubts::has_numbered_lines;
use super::tokens::{Gap, Position, tokens};
use crate::level::{Column, Level, Spot, Tick};
use crate::rules::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ColumnsError {
    #[error("found no columns at all, expected one for each tick from 0")]
    NoColumns,
    #[error("found lines numbered in order, expected the columns alone")]
    NumberedLines,
    #[error("{0}: found `{shown}`, expected a column, a space or a comma", shown = .1.escape_debug())]
    NotAColumn(Position, char),
    #[error("{0}: found a space of no width inside a number")]
    SplitNumber(Position),
    #[error("{0}, tick {1}: {2}")]
    AtTick(Position, Tick, Misplaced),
}

/// Columns here are numbered as they were written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misplaced {
    #[error("found {found}, but this level always starts at {start}")]
    Start { found: u64, start: Column },
    #[error("found {found}, expected a column from {first} to {last} for the basket's left pixel")]
    Outside { found: u64, first: Column, last: Column },
    #[error("found a leap from column {from} to {to}, expected at most one column a tick")]
    Leap { from: Column, to: Column },
    #[error("found a column past the last tick, which is {0}; the first column is for tick 0")]
    PastTheEnd(Tick),
}

impl Route {
    /// Reads a whole run of `level`, whose leftmost column is numbered `first`. After the last of
    /// the `columns` the basket stays.
    pub fn parse_columns(
        level: &Level,
        first: Column,
        columns: &str,
    ) -> Result<Self, ColumnsError> {
        if has_numbered_lines(columns, |next| next.after == Gap::LineEnd) {
            return Err(ColumnsError::NumberedLines);
        }
        let mut route = None::<Self>;
        for (tick, token) in (0..).zip(tokens(columns)) {
            let Some(found) = token.number() else {
                return Err(ColumnsError::NotAColumn(token.position(), token.sign()));
            };
            if token.before == Gap::None {
                return Err(ColumnsError::SplitNumber(token.position()));
            }
            let place = match &route {
                None => Self::start_in_column(level, first, found),
                Some(route) => step_to_column(level, first, route.end(), found),
            };
            let place = place.map_err(|it| ColumnsError::AtTick(token.position(), tick, it))?;
            let spot = Spot::new(tick, place);
            route.get_or_insert_with(|| Self::new(spot)).go_to(spot);
        }
        let mut route = route.ok_or(ColumnsError::NoColumns)?;
        route.wait_until(level.last_tick());
        Ok(route)
    }

    /// The place of a start in the column `found`, where the leftmost is numbered `first`.
    pub fn start_in_column(level: &Level, first: Column, found: u64) -> Result<Column, Misplaced> {
        match level.field().starts().into_inner() {
            (only, last) if only == last && found != u64::from(only + first) => {
                Err(Misplaced::Start { found, start: only + first })
            }
            _ => place_in_column(level, first, found),
        }
    }
}

fn step_to_column(
    level: &Level,
    first: Column,
    from: Spot,
    found: u64,
) -> Result<Column, Misplaced> {
    if from.tick() == level.last_tick() {
        return Err(Misplaced::PastTheEnd(level.last_tick()));
    }
    match place_in_column(level, first, found)? {
        place if place.abs_diff(from.column()) <= 1 => Ok(place),
        place => Err(Misplaced::Leap { from: from.column() + first, to: place + first }),
    }
}

fn place_in_column(level: &Level, first: Column, found: u64) -> Result<Column, Misplaced> {
    let last = level.field().last_place() + first;
    match Column::try_from(found) {
        Ok(column) if (first..=last).contains(&column) => Ok(column - first),
        _ => Err(Misplaced::Outside { found, first, last }),
    }
}
