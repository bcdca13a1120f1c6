//! Reads lines of deltas 64 bytes at a time, with no branch that depends on a line's length.
//!
//! Each kind of byte in a strip becomes a bit mask, and the strip is checked by sums of masks. It
//! stops at a strip with anything unusual and leaves that to the careful reader, so it has no
//! errors of its own.

use fearless_simd::prelude::*;
use fearless_simd::{Level as Processor, dispatch, u8x64, u64x4};

use super::block::{BLOCK, Block, NUMBERS, STRIP, digit_mask};
use super::token::Separator;
use crate::level::{Egg, Tick};

/// How far the reader has come: to the start of a cell, which may be in the middle of a line.
#[derive(Default)]
pub struct Progress {
    pub bytes: usize,
    pub line_ends: u64,
    /// The lines of data that are finished.
    pub rows: u32,
}

/// Working space, kept so that it is not cleared for every block.
pub struct SimdDeltas {
    width: u32,
    block: Block,
    /// For each number, the lines of data finished before it in its block.
    rows: [u32; NUMBERS],
    columns: [u64; NUMBERS],
}

impl SimdDeltas {
    pub fn new(width: u32) -> Self {
        Self { width, block: Block::new(), rows: [0; _], columns: [0; _] }
    }

    /// Reads a block from `text`, which starts at a cell of the line of `tick`, and finishes fewer
    /// than `most` lines. A dash at the start must be its line's first cell.
    pub fn read(
        &mut self,
        text: &[u8],
        separator: Separator,
        tick: Tick,
        most: u32,
        eggs: &mut Vec<Egg>,
    ) -> Option<Progress> {
        self.block.load(text);
        let (done, count) = dispatch!(Processor::new(), simd => {
            if self.width > 10_000_000 {
                self.read_block::<_, true>(simd, separator, most)
            } else {
                self.read_block::<_, false>(simd, separator, most)
            }
        })?;
        let egg = |(&row, &column): (&u32, &u64)| Egg::new(tick + Tick::from(row), column as u32);
        eggs.extend(self.rows[..count].iter().zip(&self.columns).map(egg));
        Some(done).filter(|done| done.bytes > 0)
    }

    /// Also gives the number of eggs. A column outside the field spoils the whole block.
    #[inline(always)]
    fn read_block<S: Simd, const LONG: bool>(
        &mut self,
        simd: S,
        separator: Separator,
        most: u32,
    ) -> Option<(Progress, usize)> {
        let (mut done, mut count) = (Progress::default(), 0);
        while done.bytes <= BLOCK - STRIP
            && let Some(strip) = Strip::of(self.block.strip(simd, done.bytes), separator)
            && strip.new_rows.count_ones() < most - done.rows
        {
            let note_row = |number: usize, before: u64, _| {
                self.rows[number] = done.rows + (strip.new_rows & before).count_ones();
            };
            count = self.block.copy_numbers::<LONG>(done.bytes, strip.number_ends, count, note_row);
            done.bytes += strip.length as usize;
            done.line_ends += u64::from(strip.line_ends.count_ones());
            done.rows += strip.new_rows.count_ones();
        }

        let last_column = u64x4::splat(simd, u64::from(self.width) - 1);
        for index in (0..count.min(NUMBERS - 4)).step_by(4) {
            let (columns, goes_on) = self.block.values::<_, LONG>(simd, index);
            columns.store_slice(&mut self.columns[index..index + 4]);
            let sound = ((last_column - columns) >> 63 | goes_on).simd_eq(0).to_bitmask();
            if sound != 0b1111 && index + (sound.trailing_ones() as usize) < count {
                return None;
            }
        }
        Some((done, count))
    }
}

/// A bit for each byte of a strip, up to the start of its last cell, which may be cut off.
struct Strip {
    length: u32,
    /// The bytes just after numbers.
    number_ends: u64,
    /// The first cells of lines, but for the strip's own first cell.
    new_rows: u64,
    line_ends: u64,
}

impl Strip {
    #[inline(always)]
    fn of<S: Simd>(bytes: u8x64<S>, separator: Separator) -> Option<Self> {
        let digits = digit_mask(bytes);
        let dashes = bytes.simd_eq(b'-').to_bitmask();
        let line_ends = bytes.simd_eq(b'\n').to_bitmask();
        let cells = digits | dashes;
        let padding = (bytes.simd_eq(b' ') | bytes.simd_eq(b'\t')).to_bitmask()
            | (bytes.simd_eq(b'\r').to_bitmask() & (line_ends >> 1))
            | (bytes.simd_eq(separator.byte()).to_bitmask() & (digits << 1));

        // Adding bits inside a gap carries into the first byte of the cell after it.
        let new_rows = (!cells).wrapping_add(line_ends) & cells;
        let after_dashes = (!cells).wrapping_add(dashes << 1) & cells;
        let faults = !(cells | line_ends | padding)
            | (dashes << 1 & cells)
            | (((dashes & !1) | after_dashes) & !new_rows);

        let starts = cells & !(cells << 1);
        let length = (starts >> 1).checked_ilog2()? + 1;
        let kept = (1 << length) - 1;
        // The last cell's first byte is checked too, as the next strip cannot tell what it follows.
        (faults & (kept << 1 | 1) == 0).then_some(Self {
            length,
            number_ends: !digits & digits << 1 & kept,
            new_rows,
            line_ends: line_ends & kept,
        })
    }
}
