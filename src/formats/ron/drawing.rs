//! Eggs drawn as rows of text, the top row first.

use std::fmt;

use serde::de::{Deserialize, Deserializer, SeqAccess, Visitor};

use super::value_error::{Location, ValueError};
use crate::formats::spaces::Space;
use crate::formats::text::quote;
use crate::level::{Egg, LevelError, MAX_EGGS, Tick};

/// The rows end to end, so that millions of them take no more memory than their text.
#[derive(Default)]
pub struct Drawing {
    cells: String,
    /// For each run of rows of one length: that length, and the number of rows. It stops at the
    /// second run, which is an error whatever the width.
    runs: Vec<(usize, usize)>,
}

impl Drawing {
    pub fn rows(&self) -> usize {
        self.runs.iter().map(|&(_, rows)| rows).sum()
    }

    pub fn eggs(&self, width: u32) -> Result<Vec<Egg>, ValueError> {
        let mut eggs = Vec::with_capacity(self.checked_count(width)?);
        for (row, tick) in self.cells.as_bytes().rchunks(width as usize).zip(1 as Tick..) {
            for (&cell, column) in row.iter().zip(0..) {
                let stack = eggs_in(cell.into()).unwrap_or(0);
                eggs.extend(std::iter::repeat_n(Egg::new(tick, column), stack));
            }
        }
        Ok(eggs)
    }

    /// Counting first refuses a drawing of too many eggs before they take any memory.
    fn checked_count(&self, width: u32) -> Result<usize, ValueError> {
        let lengths =
            self.runs.iter().flat_map(|&(length, rows)| std::iter::repeat_n(length, rows));
        let mut rest = &self.cells[..];
        let mut total = 0;
        for (index, length) in lengths.enumerate() {
            let location = Location::Entry(index);
            let row = &rest[..length];
            rest = &rest[length..];
            for cell in row.chars() {
                total += eggs_in(cell).ok_or_else(|| {
                    let expected = "`.` or a space for no egg, `o` for one, or `2` to `9` for more";
                    location.unexpected(quote(cell.to_string()), expected)
                })?;
            }
            if length != width as usize {
                let found = format!("a row of length {length}");
                return Err(location.unexpected(found, format!("the width, {width}")));
            }
            if total > MAX_EGGS {
                return Err(location.error(LevelError::TooManyEggs));
            }
        }
        Ok(total)
    }
}

fn eggs_in(cell: char) -> Option<usize> {
    match cell {
        '.' | ' ' => Some(0),
        'o' => Some(1),
        '2'..='9' => Some(cell as usize - '0' as usize),
        _ => None,
    }
}

impl<'a> Deserialize<'a> for Drawing {
    fn deserialize<D: Deserializer<'a>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_seq(Self::default())
    }
}

impl<'a> Visitor<'a> for Drawing {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<S: SeqAccess<'a>>(mut self, mut rows: S) -> Result<Self, S::Error> {
        while let Some(mut row) = rows.next_element::<String>()? {
            // A row is a picture, not words, so a no-break space in it is an empty cell.
            if !row.is_ascii() {
                let seen = |cell| match Space::of(cell) {
                    Some(space) => (space == Space::Wide).then_some(' '),
                    None => Some(cell),
                };
                row = row.chars().filter_map(seen).collect();
            }
            match &mut self.runs[..] {
                [(length, rows)] if *length == row.len() => *rows += 1,
                [] | [_] => self.runs.push((row.len(), 1)),
                _ => continue,
            }
            self.cells += &row;
        }
        Ok(self)
    }
}
