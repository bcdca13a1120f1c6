//! Reads lines of the eggs format into one share, each by the fastest reader that can take it.

use super::lines::Lines;
use super::scalar;
use super::simd_eggs::SimdEggs;
use crate::formats::ReadError;
use crate::level::{EggSink, Field, SmallEgg};

/// The eggs that are handed on together.
const BATCH: usize = 1 << 13;

/// After a run of fewer like lines than this, the SIMD reader rests for a while.
const SHORT_RUN: usize = 32;
const REST: usize = 512;

pub struct EggReader<S> {
    width: u32,
    simd: Box<SimdEggs>,
    batch: Vec<SmallEgg>,
    share: S,
}

impl<S: EggSink> EggReader<S> {
    pub fn new(field: Field, promised: u32) -> Self {
        let (width, share) = (field.width(), S::new(field, promised));
        Self { width, simd: Box::new(SimdEggs::new(width)), batch: Vec::new(), share }
    }

    /// Reads until the text ends or `most` eggs are found, and gives their number.
    pub fn read(&mut self, lines: &mut Lines, most: usize) -> Result<usize, ReadError> {
        let (mut found, mut rest_until) = (0, 0);
        while found < most && lines.next_line()? {
            let (before, room) = (self.batch.len(), most - found);
            if found >= rest_until {
                let (text, room) = (lines.buffer.ahead(), room.min(BATCH - before));
                let (bytes, line_ends) =
                    self.simd.read(text, lines.separator, room, &mut self.batch);
                lines.buffer.consume(bytes, line_ends)?;
                if self.batch.len() - before < SHORT_RUN.min(room) {
                    rest_until = found + REST;
                }
            } else {
                self.read_usual_lines(lines, room.min(REST).min(BATCH - before))?;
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
    fn read_usual_lines(&mut self, lines: &mut Lines, most: usize) -> Result<(), ReadError> {
        let egg = |text| {
            let (column, text) = scalar::number(text)?;
            let (tick, text) = scalar::number(scalar::gap(text, lines.separator)?)?;
            let column = column.checked_sub(1).filter(|&column| column < self.width)?;
            Some((SmallEgg { column, tick }, scalar::line_end(text, lines.separator)?))
        };
        let text = lines.buffer.ahead();
        let (mut rest, mut found) = (text, 0);
        while found < most
            && let Some((egg, next)) = egg(rest)
        {
            self.batch.push(egg);
            (rest, found) = (next, found + 1);
        }
        lines.buffer.consume(text.len() - rest.len(), found as u64)
    }

    fn read_line(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        let column = lines.number("a column", 1..=self.width)? - 1;
        let tick = lines.number("a height", 0..=u32::MAX)?;
        self.batch.push(SmallEgg { column, tick });
        lines.end_noted_line("a column and a height")
    }

    pub fn into_share(mut self) -> S {
        self.share.add(&self.batch);
        self.share
    }
}
