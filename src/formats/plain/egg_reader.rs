//! Reads lines of the eggs format into one share, each by the fastest reader that can take it.

use super::lines::Lines;
use super::scalar;
use super::simd_eggs::SimdEggs;
use crate::formats::ReadError;
use crate::level::{EggSink, Field, SmallEgg};

/// How many eggs are passed to the sink at once.
const BATCH: usize = 1 << 13;

/// If the SIMD reader stops after fewer lines than this, the file's layout is too uneven for it.
const SHORT_RUN: usize = 32;
/// It is then tried again only after this many lines.
const SIMD_RETRY_LINES: usize = 512;

pub struct EggReader<S> {
    width: u32,
    simd: Box<SimdEggs>,
    batch: Vec<SmallEgg>,
    share: S,
}

impl<S: EggSink> EggReader<S> {
    pub fn new(field: Field, declared: u32) -> Self {
        let width = field.width();
        let share = S::new(field, declared);
        Self { width, simd: Box::new(SimdEggs::new(width)), batch: Vec::new(), share }
    }

    /// Reads until the text ends or `most` eggs are found, and returns their number.
    pub fn read(&mut self, lines: &mut Lines, most: usize) -> Result<usize, ReadError> {
        let mut found = 0;
        let mut retry_simd_at = 0;
        while found < most && lines.next_line()? {
            let before = self.batch.len();
            let room = most - found;
            if found >= retry_simd_at {
                let text = lines.buffer.ahead();
                let room = room.min(BATCH - before);
                let (bytes, line_ends) =
                    self.simd.read(text, lines.separator, room, &mut self.batch);
                lines.buffer.consume(bytes, line_ends)?;
                if self.batch.len() - before < SHORT_RUN.min(room) {
                    retry_simd_at = found + SIMD_RETRY_LINES;
                }
            } else {
                self.read_simple_lines(lines, room.min(SIMD_RETRY_LINES).min(BATCH - before))?;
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
    fn read_simple_lines(&mut self, lines: &mut Lines, most: usize) -> Result<(), ReadError> {
        let egg = |text| {
            let (column, text) = scalar::number(text)?;
            let (tick, text) = scalar::number(scalar::gap(text, lines.separator)?)?;
            let column = column.checked_sub(1).filter(|&column| column < self.width)?;
            Some((SmallEgg { column, tick }, scalar::line_end(text, lines.separator)?))
        };
        let text = lines.buffer.ahead();
        let mut rest = text;
        let mut found = 0;
        while found < most
            && let Some((egg, next)) = egg(rest)
        {
            self.batch.push(egg);
            rest = next;
            found += 1;
        }
        lines.buffer.consume(text.len() - rest.len(), found as u64)
    }

    fn read_line(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        let column = lines.number("a column", 1..=self.width)? - 1;
        let tick = lines.number("a height", 0..=u32::MAX)?;
        self.batch.push(SmallEgg { column, tick });
        lines.end_line_or_note("a column and a height")
    }

    pub fn into_share(mut self) -> S {
        self.share.add(&self.batch);
        self.share
    }
}
