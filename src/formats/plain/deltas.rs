//! The deltas format: `X Y`, `N`, then N lines of the columns in which eggs appear.

use std::io::Write;
use std::num::NonZeroU32;

use super::lines::Lines;
use super::token::Cell;
use super::{Header, Promise, about};
use crate::formats::{Format, ReadError, WriteError};
use crate::level::{Basket, Egg, Field, Level, LevelError, MAX_EGGS, Sight, Start, Tick};

pub(super) fn read(lines: &mut Lines, header: Header) -> Result<Level, ReadError> {
    let rows = NonZeroU32::new(header.second).ok_or_else(|| {
        ReadError::unexpected(header.line, "0 rows", "at least 1 in the deltas format")
    })?;
    let invalid = |error| ReadError::at(header.line, error);
    let field = Field::new(header.width, Basket::Single, Start::Free, Sight::Rows(rows))
        .map_err(invalid)?;

    let line = lines.source.line();
    let count = lines.number("a number of lines", 1..=u32::MAX)?;
    lines.end_line("the number of lines")?;
    let promise = Promise { line, count, noun: "line" };

    let first_tick = Tick::from(rows.get());
    let mut eggs = Vec::new();
    let mut last_line = line;
    for found in 0..count {
        if !lines.next_line()? {
            let advice = " (a blank line does not count: write `-` for a tick with no eggs)";
            return Err(promise.too_few(last_line, found, advice));
        }
        last_line = lines.source.line();
        read_line(lines, field, first_tick + Tick::from(found), &mut eggs)?;
    }
    promise.end(lines)?;
    let last_tick = first_tick + Tick::from(count) - 1;
    Level::new(field, eggs).and_then(|level| level.ending_at(last_tick)).map_err(invalid)
}

fn read_line(
    lines: &mut Lines,
    field: Field,
    tick: Tick,
    eggs: &mut Vec<Egg>,
) -> Result<(), ReadError> {
    if lines.peek() == Some(Cell::Dash) {
        lines.pass_cell()?;
        return lines.end_line("`-`");
    }
    while lines.peek().is_some() {
        if eggs.len() == MAX_EGGS {
            return Err(ReadError::at(lines.source.line(), LevelError::TooManyEggs));
        }
        eggs.push(Egg::new(tick, lines.number("a column", 0..=field.width() - 1)?));
    }
    Ok(())
}

pub fn write(level: &Level, output: &mut impl Write) -> Result<(), WriteError> {
    let (field, mut eggs) = (level.field(), level.eggs());
    let rows = match field.sight() {
        Sight::Rows(rows) => Tick::from(rows.get()),
        Sight::Full => 0,
    };
    let first_landing = eggs.first().map_or(level.last_tick(), |egg| egg.tick());
    let count = (level.last_tick() + 1).saturating_sub(rows);
    WriteError::unless(
        Format::Deltas,
        &[
            (field.basket() == Basket::Single, "a basket of 1 pixel"),
            (field.start() == Start::Free, "a free start"),
            (rows > 0, "a sight of some number of rows"),
            (first_landing >= rows, "every egg to fall from the top row in sight"),
            (count <= u32::MAX.into(), "fewer than 2^32 lines"),
            (about::fits(&level.about), "a name, author and advice under 4 KB each"),
        ],
    )?;
    about::write(&level.about, output)?;
    writeln!(output, "{} {rows}\n{count}", field.width())?;
    for tick in rows..=level.last_tick() {
        let landing;
        (landing, eggs) = eggs.split_at(eggs.iter().take_while(|egg| egg.tick() == tick).count());
        let Some((last, others)) = landing.split_last() else {
            output.write_all(b"-\n")?;
            continue;
        };
        others.iter().try_for_each(|egg| write!(output, "{} ", egg.column()))?;
        writeln!(output, "{}", last.column())?;
    }
    Ok(())
}
