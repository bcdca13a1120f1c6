//! A route as the column of the basket's left pixel at each tick from 0.

use super::ambiguity::has_numbered_lines;
use super::tokens::{Gap, LINE_ENDS, Position, tokens};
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
    #[error("found an empty cell, expected a column for each tick")]
    EmptyCell,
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
        let columns = &without_list_marks(columns);
        if has_numbered_lines(columns, |next| next.after == Gap::LineEnd) {
            return Err(ColumnsError::NumberedLines);
        }
        let is_complete = count_columns(columns) > level.last_tick();
        let mut route = None::<Self>;
        let mut previous_end = 0;
        for (tick, token) in (0..).zip(tokens(columns)) {
            let Some(found) = token.number() else {
                return Err(ColumnsError::NotAColumn(token.position(), token.first_char()));
            };
            if token.before == Gap::None {
                return Err(ColumnsError::SplitNumber(token.position()));
            }
            let gap = &columns[previous_end..token.offset()];
            previous_end = token.offset() + token.text.len();
            let place = match &route {
                _ if has_empty_cell(gap, tick == 0, is_complete) => Err(Misplaced::EmptyCell),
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

    /// Whether the list is exactly one column short, as it is when a program leaves out tick 0.
    pub fn is_one_column_short(level: &Level, columns: &str) -> bool {
        count_columns(columns) == level.last_tick()
    }

    /// Checks a start in the column `found`, numbered from `first`, and returns it numbered from 0.
    pub fn start_in_column(level: &Level, first: Column, found: u64) -> Result<Column, Misplaced> {
        match level.field().starts().into_inner() {
            (only, last) if only == last && found != u64::from(only + first) => {
                Err(Misplaced::Start { found, start: only + first })
            }
            _ => place_in_column(level, first, found),
        }
    }
}

fn count_columns(text: &str) -> u64 {
    tokens(text).filter(|token| token.first_char().is_ascii_digit()).count() as u64
}

/// `text` with spaces for the brackets around the list and the quotes around its cells, and with
/// commas for semicolons. Every character keeps its position, which errors report.
fn without_list_marks(text: &str) -> String {
    let mut plain = text.as_bytes().to_vec();
    if text.contains(['[', ';', '"', '\'']) {
        if let (Some(first), Some(last)) = (tokens(text).next(), tokens(text).last())
            && first.text == "["
            && last.text == "]"
        {
            plain[first.offset()] = b' ';
            plain[last.offset()] = b' ';
        }
        // Beside semicolons a comma may be a decimal mark, so a list with both is refused.
        let has_commas = tokens(text).any(|token| token.before == Gap::Comma);
        for token in tokens(text) {
            let at = token.offset();
            match plain[at] {
                b';' if !has_commas => plain[at] = b',',
                quote @ (b'"' | b'\'') => {
                    let inside = plain[at + 1..].iter();
                    let length =
                        inside.take_while(|&&it| it.is_ascii_digit() || it == b' ').count();
                    if plain.get(at + 1 + length) == Some(&quote) {
                        plain[at] = b' ';
                        plain[at + 1 + length] = b' ';
                    }
                }
                _ => {}
            }
        }
    }
    String::from_utf8(plain).expect("only ASCII marks were replaced")
}

/// Whether the `gap` before a column holds an empty cell, which would shift every later tick.
///
/// A blank line, or commas at either end of a line, may also be a spreadsheet's padding. They count
/// as padding if the list `is_complete`, with a column for every tick.
fn has_empty_cell(gap: &str, is_first: bool, is_complete: bool) -> bool {
    if !is_first && !gap.contains(LINE_ENDS) {
        return gap.matches(',').count() > 1;
    }
    if is_complete {
        return false;
    }
    let gap = gap.replace("\r\n", "\n");
    let lines: Vec<_> = gap.split(LINE_ENDS).collect();
    let comment_at = |line: &str| line.find(['#', '/']);
    let commas = |line: &str| line[..comment_at(line).unwrap_or(line.len())].matches(',').count();
    match lines[..] {
        [.., own_line] if commas(own_line) > 0 => true,
        [previous_line, ref between @ .., _] if !is_first => {
            commas(previous_line) > 1 || between.iter().any(|line| comment_at(line).is_none())
        }
        _ => false,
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
