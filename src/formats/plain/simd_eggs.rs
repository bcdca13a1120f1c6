//! Reads a run of egg lines that are all laid out alike, many times faster than token by token.
//!
//! It stops at the first line that is in any way different and leaves that to the token reader,
//! so it has no errors of its own.

use fearless_simd::prelude::*;
use fearless_simd::{Level as SimdLevel, dispatch, u64x8};

use super::block::{BLOCK, Block, NUMBERS, STRIP, digit_mask};
use super::layout::{Gap, Layout};
use super::token::Separator;
use crate::level::SmallEgg;

/// Working space, kept so that it is not cleared for every run.
pub struct SimdEggs {
    width: u32,
    /// Whether numbers of eight digits or more have been met. They take longer.
    long_numbers: bool,
    block: Block,
    /// For each strip, a bit just after each number.
    ends: [u64; BLOCK / STRIP],
    /// For each number, the eight bytes after it.
    following: [u64; NUMBERS],
    /// Columns from 0 and ticks, in turn.
    values: [u64; NUMBERS],
}

impl SimdEggs {
    pub fn new(width: u32) -> Self {
        Self {
            width,
            long_numbers: false,
            block: Block::new(),
            ends: [0; _],
            following: [0; _],
            values: [0; _],
        }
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
                eggs.extend(
                    pairs.map(|&[column, tick]| SmallEgg { column: column as u32, tick: tick as u32 }),
                );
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
        let numbers = self.copy_numbers::<_, LONG>(simd);
        let lines = (self.convert::<_, LONG>(simd, numbers, layout).min(numbers) / 2).min(most);
        match lines {
            0 => (0, 0),
            _ => (self.end_of(2 * lines - 1) + layout.end.length, lines),
        }
    }

    /// The first pass. Returns the number of numbers.
    #[inline(always)]
    fn copy_numbers<S: Simd, const LONG: bool>(&mut self, simd: S) -> usize {
        let mut count = 0;
        let mut carry = 0;
        for strip in 0..BLOCK / STRIP {
            let digits = digit_mask(self.block.strip(simd, strip * STRIP));
            let ends = !digits & (digits << 1 | carry);
            carry = digits >> (STRIP - 1);
            self.ends[strip] = ends;

            count =
                self.block.copy_numbers::<LONG>(strip * STRIP, ends, count, &mut self.following);
        }
        count
    }

    /// The second pass. Returns the index of the first number that is not as it should be.
    #[inline(always)]
    fn convert<S: Simd, const LONG: bool>(
        &mut self,
        simd: S,
        numbers: usize,
        layout: Layout,
    ) -> usize {
        let lanes = |column, tick| [column, tick, column, tick, column, tick, column, tick];
        let of_gaps = |part: fn(Gap) -> u64| lanes(part(layout.middle), part(layout.end));
        let gap_bytes = u64x8::load_array(simd, of_gaps(|gap| gap.bytes));
        let gap_mask = u64x8::load_array(simd, of_gaps(|gap| gap.mask));
        // Adding six carries out of the low four bits of anything above `9`.
        let six = u64x8::load_array(simd, of_gaps(|gap| 6 << (8 * gap.length)));
        let least = u64x8::load_array(simd, lanes(1, 0));
        let greatest = u64x8::load_array(simd, lanes(self.width.into(), u32::MAX.into()));

        for index in (0..numbers.min(NUMBERS - 8)).step_by(8) {
            let (value, goes_on) = self.block.values::<_, LONG>(simd, index);
            (value - least).store_slice(&mut self.values[index..index + 8]);

            let outside = ((value - least) | (greatest - value)) >> 63;
            let gap = u64x8::from_slice(simd, &self.following[index..index + 8]) ^ gap_bytes;
            let faults = ((gap | (gap + six)) & gap_mask) | outside | goes_on;
            let sound = faults.simd_eq(0).to_bitmask();
            if sound != 0xff {
                return index + sound.trailing_ones() as usize;
            }
        }
        numbers
    }

    /// Where in the block the number with this index ends.
    #[inline(always)]
    fn end_of(&self, mut number: usize) -> usize {
        let mut strip = 0;
        while let Some(later) = number.checked_sub(self.ends[strip].count_ones() as usize) {
            number = later;
            strip += 1;
        }
        let ends = (0..number).fold(self.ends[strip], |ends, _| ends & (ends - 1));
        strip * STRIP + ends.trailing_zeros() as usize
    }
}
