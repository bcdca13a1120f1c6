//! The deltas format: `X Y`, `N`, then N lines of the columns in which eggs appear.

use std::io::{self, Write};
use std::num::NonZeroU32;

use super::lines::Lines;
use super::token::{Cell, Separator};
use super::{DeclaredCount, Header, about, scalar};
use crate::formats::digits;
use crate::formats::error::{ReadError, Requirement};
use crate::level::{Basket, Column, Egg, Field, Level, MAX_EGGS, Sight, Start, Tick};

pub(super) fn read(lines: &mut Lines, header: Header) -> Result<Level, ReadError> {
    let rows = NonZeroU32::new(header.second).ok_or_else(|| {
        ReadError::unexpected(header.line, "0 rows", "at least 1 in the deltas format")
    })?;
    let invalid = |error| ReadError::at(header.line, error);
    let field = Field::new(header.width, Basket::Single, Start::Free, Sight::Rows(rows))
        .map_err(invalid)?;

    let line = lines.buffer.line();
    let count = lines.number("a number of lines", 1..=u32::MAX)?;
    lines.end_line_or_note("the number of lines")?;
    let declared_count = DeclaredCount { line, count, noun: "line" };

    if field.width() <= 1_000 {
        lines.separator = lines.separator.with_wide_spaces();
    }
    let first_tick = Tick::from(rows.get());
    let mut eggs = Vec::new();
    let mut found = 0;
    while found < count {
        if !lines.next_line()? {
            let advice = " (a blank line does not count: write `-` for a tick with no eggs)";
            return Err(declared_count.too_few(lines, found, advice));
        }
        let tick = first_tick + Tick::from(found);
        let most = count - found;
        let simple_lines = read_simple_lines(lines, field, tick, most, &mut eggs)?;
        found += simple_lines;
        if simple_lines == 0 {
            read_line(lines, field, tick, &mut eggs)?;
            found += 1;
        }
    }
    declared_count.check_end(lines)?;
    let last_tick = first_tick + Tick::from(count) - 1;
    Level::new(field, eggs).and_then(|level| level.ending_at(last_tick)).map_err(invalid)
}

/// Reads up to `most` whole lines with nothing unusual in them, and returns their number.
fn read_simple_lines(
    lines: &mut Lines,
    field: Field,
    first_tick: Tick,
    most: u32,
    eggs: &mut Vec<Egg>,
) -> Result<u32, ReadError> {
    let text = lines.buffer.ahead();
    if !has_room(eggs, text.len() / 2) {
        return Ok(0);
    }
    let mut rest = text;
    let mut found = 0;
    while found < most {
        let before = eggs.len();
        let add = |column| eggs.push(Egg::new(first_tick + Tick::from(found), column));
        let Some(next) = simple_line(rest, lines.separator, field.width(), add) else {
            eggs.truncate(before);
            break;
        };
        rest = next;
        found += 1;
    }
    lines.buffer.consume(text.len() - rest.len(), found.into())?;
    Ok(found)
}

/// Passes the columns of a line to `add`, and returns the text after it.
#[inline]
fn simple_line(
    text: &[u8],
    separator: Separator,
    width: u32,
    mut add: impl FnMut(Column),
) -> Option<&[u8]> {
    if let [b'-', rest @ ..] = text {
        return scalar::line_end(rest, separator);
    }
    let (column, rest) = simple_columns(text, separator, width, &mut add).1?;
    add(column);
    scalar::line_end(rest, separator)
}

/// Passes to `add` each column that another follows. Returns the text from the first that it
/// leaves, and that column with the text after it if it is inside the field.
#[inline]
fn simple_columns(
    mut text: &[u8],
    separator: Separator,
    width: u32,
    mut add: impl FnMut(Column),
) -> (&[u8], Option<(Column, &[u8])>) {
    loop {
        let number = scalar::number(text).filter(|&(column, _)| column < width);
        match number.and_then(|(column, rest)| Some((column, scalar::gap(rest, separator)?))) {
            Some((column, next)) => {
                add(column);
                text = next;
            }
            None => return (text, number),
        }
    }
}

/// The header does not say how many eggs will come, so the limit is checked while reading.
fn has_room(eggs: &[Egg], more: usize) -> bool {
    eggs.len() + more <= MAX_EGGS
}

fn read_line(
    lines: &mut Lines,
    field: Field,
    tick: Tick,
    eggs: &mut Vec<Egg>,
) -> Result<(), ReadError> {
    if lines.peek() == Some(Cell::Dash) {
        lines.skip_cell()?;
        return lines.end_line("`-`").map_err(|error| with_note_advice(lines, error));
    }
    while lines.peek().is_some() {
        // A line may be longer than the text in view, and hold millions of columns.
        let text = lines.buffer.ahead();
        if has_room(eggs, text.len() / 2) {
            let add = |column| eggs.push(Egg::new(tick, column));
            let (rest, _) = simple_columns(text, lines.separator, field.width(), add);
            lines.buffer.consume(text.len() - rest.len(), 0)?;
        }
        if !has_room(eggs, 1) {
            let found = format!("more than {} eggs", eggs.len());
            let expected = "at most the limit of 100 million";
            return Err(ReadError::unexpected(lines.buffer.line(), found, expected));
        }
        let column = lines.number("a column", 0..=field.width() - 1);
        eggs.push(Egg::new(tick, column.map_err(|error| with_note_advice(lines, error))?));
    }
    Ok(())
}

/// A row has no fixed length, so words in it cannot be told from a mistyped column.
fn with_note_advice(lines: &Lines, error: ReadError) -> ReadError {
    if lines.is_at_side_note() {
        error.with_advice("a note on this line needs a `#`")
    } else {
        error
    }
}

/// The header's rows, which are 0 with full sight, and the number of lines.
fn rows_and_lines(level: &Level) -> (Tick, u64) {
    let rows = match level.field().sight() {
        Sight::Rows(rows) => Tick::from(rows.get()),
        Sight::Full => 0,
    };
    (rows, (level.last_tick() + 1).saturating_sub(rows))
}

pub fn requirements(level: &Level) -> Vec<Requirement> {
    let field = level.field();
    let (rows, count) = rows_and_lines(level);
    let first_landing = level.eggs().first().map_or(level.last_tick(), |egg| egg.tick());
    vec![
        (field.basket() == Basket::Single, "a basket of 1 pixel"),
        (field.start() == Start::Free, "a free start"),
        (rows > 0, "a sight of some number of rows"),
        (first_landing >= rows, "every egg to fall from the top row in sight"),
        (count <= u32::MAX.into(), "fewer than 2^32 lines"),
        about::requirement(&level.about),
    ]
}

pub fn write(level: &Level, output: &mut impl Write) -> io::Result<()> {
    let field = level.field();
    let mut eggs = level.eggs();
    let (rows, count) = rows_and_lines(level);
    about::write(&level.about, output)?;
    writeln!(output, "{} {rows}\n{count}", field.width())?;
    for tick in rows..=level.last_tick() {
        let landing_count = eggs.iter().take_while(|egg| egg.tick() == tick).count();
        let landing = &eggs[..landing_count];
        eggs = &eggs[landing_count..];
        let Some((last, others)) = landing.split_last() else {
            output.write_all(b"-\n")?;
            continue;
        };
        others.iter().try_for_each(|egg| digits::write(output, egg.column(), " "))?;
        digits::write(output, last.column(), "\n")?;
    }
    Ok(())
}
