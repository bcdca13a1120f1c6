//! Writes RON as a person would: defaults left out, and the eggs drawn where they fit.

use std::io::{self, Write};

use super::{MAX_BYTES, VERSION};
use crate::formats::{Format, WriteError, printable};
use crate::level::{Basket, Level, Sight, Speed, Start, Tick};

/// The largest drawing that is easier to read than a list.
const MAX_DRAWN_WIDTH: u32 = 80;
const MAX_DRAWN_ROWS: Tick = 1_000;

const PAIRS_ON_A_LINE: usize = 6;

pub fn write(level: &Level, output: &mut impl Write) -> Result<(), WriteError> {
    let mut text = Vec::new();
    write_level(level, &mut text)?;
    WriteError::unless(Format::Ron, &[(text.len() <= MAX_BYTES, "at most 64 MiB of text")])?;
    Ok(output.write_all(&text)?)
}

/// `text` as a RON string that is safe to print.
pub fn string(text: &str) -> String {
    format!("\"{}\"", printable(&text.replace('\\', "\\\\").replace('"', "\\\"")))
}

fn write_level(level: &Level, text: &mut Vec<u8>) -> io::Result<()> {
    let (about, field) = (&level.about, level.field());
    writeln!(text, "Level(\n    version: {VERSION},")?;
    for (key, value) in
        [("name", &about.name), ("author", &about.author), ("advice", &about.advice)]
    {
        if let Some(value) = value {
            writeln!(text, "    {key}: {},", string(value))?;
        }
    }
    if about.speed != Speed::default() {
        writeln!(text, "    speed: {},", about.speed)?;
    }
    writeln!(text, "    width: {},", field.width())?;
    if field.basket() != Basket::Double {
        writeln!(text, "    basket: {},", field.basket().pixels())?;
    }
    match field.start() {
        Start::At(0) => {}
        Start::At(place) => writeln!(text, "    start: At({}),", place + 1)?,
        Start::Free => writeln!(text, "    start: Free,")?,
    }
    if let Sight::Rows(rows) = field.sight() {
        writeln!(text, "    sight: Rows({rows}),")?;
    }
    match drawing(level) {
        Some(rows) => {
            writeln!(text, "    eggs: Rows([")?;
            rows.iter().rev().try_for_each(|row| writeln!(text, "        \"{row}\","))?;
        }
        None => write_list(level, text)?,
    }
    writeln!(text, "    ]),\n)")
}

fn write_list(level: &Level, text: &mut Vec<u8>) -> io::Result<()> {
    if level.last_tick() != level.eggs().last().map_or(0, |egg| egg.tick()) {
        writeln!(text, "    length: {},", level.last_tick())?;
    }
    writeln!(text, "    eggs: List([")?;
    for line in level.eggs().chunks(PAIRS_ON_A_LINE) {
        if text.len() > MAX_BYTES {
            break;
        }
        write!(text, "       ")?;
        line.iter().try_for_each(|egg| write!(text, " ({}, {}),", egg.column() + 1, egg.tick()))?;
        writeln!(text)?;
    }
    Ok(())
}

/// A row for each tick from 1, if the level is small and every egg can be drawn.
fn drawing(level: &Level) -> Option<Vec<String>> {
    let width = level.field().width();
    if width > MAX_DRAWN_WIDTH || level.last_tick() > MAX_DRAWN_ROWS {
        return None;
    }
    let mut rows = vec![vec!['.'; width as usize]; level.last_tick() as usize];
    for stack in level.eggs().chunk_by(|one, other| one == other) {
        let row = &mut rows[stack[0].tick().checked_sub(1)? as usize];
        row[stack[0].column() as usize] = match stack.len() {
            1 => 'o',
            eggs => char::from_digit(eggs as u32, 10)?,
        };
    }
    Some(rows.into_iter().map(String::from_iter).collect())
}
