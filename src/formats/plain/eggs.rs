//! The eggs format: `W N`, then N lines of `column height`.

use std::io::{self, Write};

use super::egg_reader::EggReader;
use super::lines::Lines;
use super::{DeclaredCount, Header, about, chunks};
use crate::formats::digits;
use crate::formats::error::{ReadError, Requirement};
use crate::level::{Basket, Egg, EggSink, Field, Level, MAX_EGGS, Sight, Start};

/// Reads the lines under the header into two shares.
pub(super) fn read<S: EggSink>(
    lines: &mut Lines,
    header: Header,
) -> Result<(Field, [S; 2]), ReadError> {
    let Header { line, width, second: count } = header;
    let field = Field::new(width, Basket::Double, Start::At(0), Sight::Full)
        .map_err(|error| ReadError::at(line, error))?;
    let declared = count as usize;
    if declared > MAX_EGGS {
        let found = format!("a promise of {count} eggs");
        return Err(ReadError::unexpected(line, found, "at most the limit of 100 million"));
    }
    // Any wide space may separate numbers here. If one was really a thousands mark, its line has
    // three numbers and is refused.
    lines.separator = lines.separator.with_wide_spaces();
    let mut readers = [EggReader::new(field, count), EggReader::new(field, count)];
    let mut found = chunks::read(lines, &mut readers, declared)?;
    found += readers[0].read(lines, declared - found)?;

    let declared_count = DeclaredCount { line, count, noun: "egg" };
    if found < declared {
        return Err(declared_count.too_few(lines, found as u32, ""));
    }
    declared_count.check_end(lines)?;
    Ok((field, readers.map(EggReader::into_share)))
}

pub fn requirements(level: &Level) -> Vec<Requirement> {
    let field = level.field();
    let highest = level.eggs().last().map_or(0, |egg| egg.tick());
    vec![
        (field.basket() == Basket::Double, "a basket of 2 pixels"),
        (field.start() == Start::At(0), "a start in the first column"),
        (field.sight() == Sight::Full, "full sight"),
        (highest <= u32::MAX.into(), "heights below 2^32"),
        (level.last_tick() == highest, "no empty ticks after the last egg"),
        about::requirement(&level.about),
    ]
}

pub fn write(level: &Level, output: &mut impl Write) -> io::Result<()> {
    about::write(&level.about, output)?;
    write_bare(level.field(), level.eggs(), output)
}

pub fn write_bare(field: Field, eggs: &[Egg], output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "{} {}", field.width(), eggs.len())?;
    for egg in eggs {
        digits::write(output, egg.column() + 1, " ")?;
        digits::write(output, egg.tick(), "\n")?;
    }
    Ok(())
}
