//! Writes RON as a person would: defaults left out, and the eggs drawn where they fit.

use std::io::{self, Write};

use super::{MAX_BYTES, NEWEST_VERSION, SIZE_REQUIREMENT};
use crate::formats::digits;
use crate::formats::error::Requirement;
use crate::formats::text::printable;
use crate::level::{Basket, Egg, Level, Sight, Speed, Start, Tick};

/// The largest drawing that is easier to read than a list.
const MAX_DRAWN_WIDTH: u32 = 80;
const MAX_DRAWN_ROWS: Tick = 1_000;

const PAIRS_ON_A_LINE: usize = 6;

const LIST_INDENT: &str = "       ";
const END: &str = "    ]),\n)\n";

pub fn requirements(level: &Level) -> Vec<Requirement> {
    let mut start = Vec::new();
    let fits = write_start(level, &mut start).is_ok_and(|listed| {
        let room = MAX_BYTES.checked_sub(start.len() + END.len());
        room.is_some_and(|room| list_fits(listed, level.field().width(), room))
    });
    vec![(fits, SIZE_REQUIREMENT)]
}

/// Only a list near the limit has its digits counted.
fn list_fits(eggs: &[Egg], width: u32, room: usize) -> bool {
    let Some(last) = eggs.last() else { return true };
    let lines = eggs.len().div_ceil(PAIRS_ON_A_LINE);
    let marks = lines * (LIST_INDENT.len() + 1) + eggs.len() * " (, ),".len();
    let Some(room) = room.checked_sub(marks) else { return false };
    let length = |number: u64| number.checked_ilog10().unwrap_or(0) as usize + 1;
    let digits = |egg: &Egg| length(u64::from(egg.column()) + 1) + length(egg.tick());
    eggs.len() * digits(&Egg::new(last.tick(), width - 1)) <= room
        || eggs.iter().map(digits).sum::<usize>() <= room
}

pub fn write(level: &Level, output: &mut impl Write) -> io::Result<()> {
    for line in write_start(level, output)?.chunks(PAIRS_ON_A_LINE) {
        output.write_all(LIST_INDENT.as_bytes())?;
        for egg in line {
            output.write_all(b" (")?;
            digits::write(output, egg.column() + 1, ", ")?;
            digits::write(output, egg.tick(), "),")?;
        }
        output.write_all(b"\n")?;
    }
    output.write_all(END.as_bytes())
}

/// `text` as a RON string that is safe to print.
pub fn string(text: &str) -> String {
    format!("\"{}\"", printable(&text.replace('\\', "\\\\").replace('"', "\\\"")))
}

/// Writes the fields and any drawing, and returns the eggs that are left to be listed.
fn write_start<'a>(level: &'a Level, text: &mut impl Write) -> io::Result<&'a [Egg]> {
    let about = &level.about;
    let field = level.field();
    // A level that an older Eggfall can hold is written so that it opens there.
    let has_new_field = about.is_puzzle || about.world.is_some() || level.is_duel();
    let version = if has_new_field { NEWEST_VERSION } else { 1 };
    writeln!(text, "Level(\n    version: {version},")?;
    for (key, value) in
        [("name", &about.name), ("author", &about.author), ("advice", &about.advice)]
    {
        if let Some(value) = value {
            writeln!(text, "    {key}: {},", string(value))?;
        }
    }
    if about.is_puzzle {
        writeln!(text, "    puzzle: true,")?;
    }
    if let Some(world) = about.world {
        writeln!(text, "    world: {},", world.name())?;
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
    if let Some(rival) = level.rival() {
        writeln!(text, "    rival: (habit: {:?}, start: {}),", rival.habit, rival.start + 1)?;
    }
    if let Some(rows) = drawing(level) {
        writeln!(text, "    eggs: Rows([")?;
        rows.iter().rev().try_for_each(|row| writeln!(text, "        \"{row}\","))?;
        return Ok(&[]);
    }
    if level.last_tick() != level.eggs().last().map_or(0, |egg| egg.tick()) {
        writeln!(text, "    length: {},", level.last_tick())?;
    }
    writeln!(text, "    eggs: List([")?;
    Ok(level.eggs())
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
