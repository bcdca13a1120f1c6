//! The eggs format: `W N`, then N lines of `column height`.

use std::io::Write;

use super::lines::Lines;
use super::quick::Quick;
use super::{Header, Promise, about, chunks, clean};
use crate::formats::{Format, ReadError, WriteError};
use crate::level::{Basket, Field, Gather, Level, MAX_EGGS, Sight, SmallEgg, Start};

/// The eggs that are handed on together.
const BATCH: usize = 1 << 13;

/// After a run of fewer like lines than this, the quick reader rests for a while.
const SHORT_RUN: usize = 32;
const REST: usize = 512;

/// Reads the lines under the header into two shares.
pub(super) fn read<G: Gather>(
    lines: &mut Lines,
    header: Header,
) -> Result<(Field, [G; 2]), ReadError> {
    let Header { line, width, second: count } = header;
    let field = Field::new(width, Basket::Double, Start::At(0), Sight::Full)
        .map_err(|error| ReadError::at(line, error))?;
    let promised = count as usize;
    if promised > MAX_EGGS {
        let found = format!("a promise of {count} eggs");
        return Err(ReadError::unexpected(line, found, "at most the limit of 100 million"));
    }
    let mut readers = [(); 2].map(|()| Reader {
        width,
        quick: Box::new(Quick::new(width)),
        batch: Vec::new(),
        share: G::new(field, count),
    });
    let mut found = chunks::read(lines, &mut readers, promised)?;
    found += readers[0].read(lines, promised - found)?;

    let promise = Promise { line, count, noun: "egg" };
    if found < promised {
        return Err(promise.too_few(lines, found as u32, ""));
    }
    promise.end(lines)?;
    Ok((field, readers.map(Reader::into_share)))
}

/// Fills one share.
pub(super) struct Reader<G> {
    width: u32,
    quick: Box<Quick>,
    batch: Vec<SmallEgg>,
    share: G,
}

impl<G: Gather> Reader<G> {
    /// Reads until the text ends or `most` eggs are found, and gives their number.
    pub fn read(&mut self, lines: &mut Lines, most: usize) -> Result<usize, ReadError> {
        let (mut found, mut rest_until) = (0, 0);
        while found < most && lines.next_line()? {
            let (before, room) = (self.batch.len(), most - found);
            if found >= rest_until {
                let (text, room) = (lines.source.ahead(), room.min(BATCH - before));
                let (bytes, line_ends) =
                    self.quick.read(text, lines.separator, room, &mut self.batch);
                lines.source.consume(bytes, line_ends)?;
                if self.batch.len() - before < SHORT_RUN.min(room) {
                    rest_until = found + REST;
                }
            } else {
                self.read_clean_lines(lines, room.min(REST).min(BATCH - before))?;
            }
            if self.batch.len() == before {
                self.read_line(lines)?;
            }
            found += self.batch.len() - before;
            if self.batch.len() == BATCH {
                self.share.add(&self.batch);
                self.batch.clear();
            }
        }
        Ok(found)
    }

    /// Reads up to `most` lines that have nothing unusual in them, however each is spaced.
    fn read_clean_lines(&mut self, lines: &mut Lines, most: usize) -> Result<(), ReadError> {
        let egg = |text| {
            let (column, text) = clean::number(text)?;
            let (tick, text) = clean::number(clean::gap(text, lines.separator)?)?;
            let column = column.checked_sub(1).filter(|&column| column < self.width)?;
            Some((SmallEgg { column, tick }, clean::line_end(text, lines.separator)?))
        };
        let text = lines.source.ahead();
        let (mut rest, mut found) = (text, 0);
        while found < most
            && let Some((egg, next)) = egg(rest)
        {
            self.batch.push(egg);
            (rest, found) = (next, found + 1);
        }
        lines.source.consume(text.len() - rest.len(), found as u64)
    }

    fn read_line(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        let column = lines.number("a column", 1..=self.width)? - 1;
        let tick = lines.number("a height", 0..=u32::MAX)?;
        self.batch.push(SmallEgg { column, tick });
        lines.end_line("a column and a height")
    }

    fn into_share(mut self) -> G {
        self.share.add(&self.batch);
        self.share
    }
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
