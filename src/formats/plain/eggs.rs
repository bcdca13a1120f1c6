//! The eggs format: `W N`, then N lines of `column height`.

use std::io::Write;

use super::lines::Lines;
use super::{Header, Promise, about};
use crate::formats::{Format, ReadError, WriteError};
use crate::level::{Basket, Egg, Field, Level, MAX_EGGS, Sight, Start};

pub(super) fn read(lines: &mut Lines, header: Header) -> Result<Level, ReadError> {
    let Header { line, width, second: count } = header;
    let field = Field::new(width, Basket::Double, Start::At(0), Sight::Full)
        .map_err(|error| ReadError::at(line, error))?;
    if count as usize > MAX_EGGS {
        let found = format!("a promise of {count} eggs");
        return Err(ReadError::unexpected(line, found, "at most the limit of 100 million"));
    }
    let promise = Promise { line, count, noun: "egg" };
    let mut eggs = Vec::new();
    let mut last_line = line;
    for found in 0..count {
        if !lines.next_line()? {
            return Err(promise.too_few(last_line, found, ""));
        }
        last_line = lines.source.line();
        let column = lines.number("a column", 1..=width)?;
        let height = lines.number("a height", 0..=u32::MAX)?;
        lines.end_line("a column and a height")?;
        eggs.push(Egg::new(height.into(), column - 1));
    }
    promise.end(lines)?;
    Level::new(field, eggs).map_err(|error| ReadError::at(line, error))
}

pub fn write(level: &Level, output: &mut impl Write) -> Result<(), WriteError> {
    let (field, eggs) = (level.field(), level.eggs());
    let highest = eggs.last().map_or(0, |egg| egg.tick());
    WriteError::unless(
        Format::Eggs,
        &[
            (field.basket() == Basket::Double, "a basket of 2 pixels"),
            (field.start() == Start::At(0), "a start in the first column"),
            (field.sight() == Sight::Full, "full sight"),
            (highest <= u32::MAX.into(), "heights below 2^32"),
            (level.last_tick() == highest, "no empty ticks after the last egg"),
            (about::fits(&level.about), "a name, author and advice under 4 KB each"),
        ],
    )?;
    about::write(&level.about, output)?;
    writeln!(output, "{} {}", field.width(), eggs.len())?;
    for egg in eggs {
        writeln!(output, "{} {}", egg.column() + 1, egg.tick())?;
    }
    Ok(())
}
