//! Reads a run of egg lines that are all laid out alike, many times faster than token by token.
//!
//! It stops at the first line that is in any way different and leaves that to the token reader,
//! so it has no errors of its own.

use fearless_simd::prelude::*;
use fearless_simd::{Level as SimdLevel, dispatch, u8x32, u32x8, u64x4};

use super::block::{BLOCK, Block, NUMBERS, STRIP};
use super::layout::Layout;
use super::token::Separator;
use crate::level::SmallEgg;

/// Working space, kept so that it is not cleared for every run.
pub struct SimdEggs {
    width: u32,
    /// Whether numbers of eight digits or more have been met. They take longer.
    long_numbers: bool,
    block: Block,
    /// Columns from 0 and ticks, in turn.
    values: [u32; NUMBERS],
}

impl SimdEggs {
    pub fn new(width: u32) -> Self {
        Self { width, long_numbers: false, block: Block::new(), values: [0; _] }
    }

    /// Reads up to `most` eggs from `text`, which starts at a line's first cell. Returns the bytes
    /// and the line ends passed.
    pub fn read(
        &mut self,
        text: &[u8],
        separator: Separator,
        most: usize,
        eggs: &mut Vec<SmallEgg>,
    ) -> (usize, u64) {
        let Some(layout) = Layout::of(text, separator) else { return (0, 0) };
        self.long_numbers |= layout.digits >= 8;
        let mut bytes = 0;
        let mut count = 0;
        loop {
            let rest = &text[bytes..];
            let room = most - count;
            let (length, lines) = dispatch!(SimdLevel::new(), simd => {
                let (length, lines) = if self.long_numbers {
                    self.read_block::<_, true>(simd, rest, layout, room)
                } else {
                    self.read_block::<_, false>(simd, rest, layout, room)
                };
                let pairs = self.values.as_chunks().0[..lines].iter();
                eggs.extend(pairs.map(|&[column, tick]| SmallEgg { column, tick }));
                (length, lines)
            });
            bytes += length;
            count += lines;
            if length < BLOCK - STRIP {
                return (bytes, count as u64 * layout.line_ends);
            }
        }
    }

    /// Returns the bytes and the eggs read.
    #[inline(always)]
    fn read_block<S: Simd, const LONG: bool>(
        &mut self,
        simd: S,
        text: &[u8],
        layout: Layout,
        most: usize,
    ) -> (usize, usize) {
        self.block.load(text);
        let numbers = self.block.find_numbers(simd);
        let lines = (self.convert::<_, LONG>(simd, numbers, layout).min(numbers) / 2).min(most);
        if lines == 0 {
            return (0, 0);
        }
        (self.block.end_of(2 * lines - 1) + layout.end.length, lines)
    }

    /// Fills `values`. Returns the index of the first number that is out of range, or is not
    /// followed by the gap that `layout` gives.
    #[inline(always)]
    fn convert<S: Simd, const LONG: bool>(
        &mut self,
        simd: S,
        numbers: usize,
        layout: Layout,
    ) -> usize {
        let Layout { middle, end, .. } = layout;
        let gap_lanes = |middle, end| [middle, end, middle, end];
        let gap_bytes: u8x32<S> =
            u64x4::load_array(simd, gap_lanes(middle.bytes, end.bytes)).bitcast();
        let tolerance: u8x32<S> =
            u64x4::load_array(simd, gap_lanes(middle.tolerance, end.tolerance)).bitcast();
        let lanes = |column, tick| [column, tick, column, tick, column, tick, column, tick];
        let least = u32x8::load_array(simd, lanes(1, 0));
        let greatest = u32x8::load_array(simd, lanes(self.width - 1, u32::MAX));

        for index in (0..numbers.min(NUMBERS - 8)).step_by(8) {
            let found = self.block.numbers::<_, LONG>(simd, index);
            // A column of 0 wraps round, and is then too large.
            let values = found.values - least;
            values.store_slice(&mut self.values[index..index + 8]);

            // Each of these is zero for a good number.
            let bad_values = values.saturating_sub(greatest) | found.too_large;
            let mut bad_text = found.too_long;
            for (bad, following) in bad_text.iter_mut().zip(found.following) {
                let bad_gap =
                    (following.bitcast::<u8x32<S>>() - gap_bytes).saturating_sub(tolerance);
                *bad |= bad_gap.bitcast::<u64x4<S>>();
            }
            let any_bad = (bad_text[0] | bad_text[1]).bitcast::<u32x8<S>>() | bad_values;
            if !any_bad.simd_eq(0).all_true() {
                let good_text = bad_text[0].combine(bad_text[1]).simd_eq(0).to_bitmask();
                let good = good_text & bad_values.simd_eq(0).to_bitmask();
                return index + good.trailing_ones() as usize;
            }
        }
        numbers
    }
}
