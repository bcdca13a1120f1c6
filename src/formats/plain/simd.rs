//! Reads a run of egg lines that are all laid out alike, many times faster than token by token.
//!
//! One pass copies out the bytes around the end of each number. A second turns them into eggs
//! with vector instructions, two lines at a time. It stops at the first line that is in any way
//! different and leaves that to the careful reader, so it has no errors of its own.

use fearless_simd::prelude::*;
use fearless_simd::{Level as Processor, dispatch, i16x16, u8x32, u8x64, u16x16, u32x8, u64x4};

use super::layout::{Gap, Layout};
use super::token::Separator;
use crate::level::SmallEgg;

/// The text is taken this much at a time, so that both passes stay in the fastest cache.
const BLOCK: usize = 1 << 11;

/// The bytes that one bit mask covers.
const STRIP: usize = 64;

/// How far before and after the end of a number its bytes are copied.
const MARGIN: usize = 16;

/// The most numbers in a block, and the spares that are copied with its last strip.
const NUMBERS: usize = (BLOCK + STRIP) / 2;

/// Working space, kept so that it is not cleared for every run.
pub struct SimdReader {
    width: u32,
    /// Whether numbers of eight digits or more have been met. They take longer.
    long_numbers: bool,
    /// A block between two margins, and room for the spare copies.
    text: [u8; BLOCK + 2 * MARGIN + STRIP],
    /// For each strip, a bit just after each number.
    ends: [u64; BLOCK / STRIP],
    /// For each number: the eight bytes before its last eight, its last eight, and the next eight.
    leading: [u64; NUMBERS],
    digits: [u64; NUMBERS],
    following: [u64; NUMBERS],
    /// Columns from 0 and ticks, in turn.
    values: [u64; NUMBERS],
}

impl SimdReader {
    pub fn new(width: u32) -> Self {
        Self {
            width,
            long_numbers: false,
            text: [0; _],
            ends: [0; _],
            leading: [0; _],
            digits: [0; _],
            following: [0; _],
            values: [0; _],
        }
    }

    /// Reads up to `most` eggs from `text`, which starts at a line's first cell. Gives the bytes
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
        let (mut bytes, mut count) = (0, 0);
        loop {
            let (rest, room) = (&text[bytes..], most - count);
            let (length, lines) = dispatch!(Processor::new(), simd => {
                if self.long_numbers {
                    self.read_block::<_, true>(simd, rest, layout, room)
                } else {
                    self.read_block::<_, false>(simd, rest, layout, room)
                }
            });
            let pairs = self.values.as_chunks().0[..lines].iter();
            eggs.extend(
                pairs.map(|&[column, tick]| SmallEgg { column: column as u32, tick: tick as u32 }),
            );
            (bytes, count) = (bytes + length, count + lines);
            if length < BLOCK - STRIP {
                return (bytes, count as u64 * layout.line_ends);
            }
        }
    }

    /// Gives the bytes and the eggs read.
    #[inline(always)]
    fn read_block<S: Simd, const LONG: bool>(
        &mut self,
        simd: S,
        text: &[u8],
        layout: Layout,
        most: usize,
    ) -> (usize, usize) {
        let text = &text[..text.len().min(BLOCK + MARGIN)];
        self.text[MARGIN..][..text.len()].copy_from_slice(text);
        self.text[MARGIN + text.len()..].fill(0);
        let numbers = self.copy_numbers::<_, LONG>(simd);
        let lines = (self.convert::<_, LONG>(simd, numbers, layout).min(numbers) / 2).min(most);
        match lines {
            0 => (0, 0),
            _ => (self.end_of(2 * lines - 1) + layout.end.length, lines),
        }
    }

    /// The first pass. Gives the number of numbers.
    #[inline(always)]
    fn copy_numbers<S: Simd, const LONG: bool>(&mut self, simd: S) -> usize {
        let (mut count, mut carry) = (0, 0);
        for strip in 0..BLOCK / STRIP {
            let text = &self.text[strip * STRIP..][..STRIP + 2 * MARGIN];
            let word = |at: usize| text[at..].first_chunk().map_or(0, |it| u64::from_le_bytes(*it));
            let digits =
                (u8x64::from_slice(simd, &text[MARGIN..][..STRIP]) - b'0').simd_le(9).to_bitmask();
            let mut ends = !digits & (digits << 1 | carry);
            carry = digits >> (STRIP - 1);
            self.ends[strip] = ends;

            // Copying a few numbers too many costs less than a branch for each.
            let mut next = count;
            count += ends.count_ones() as usize;
            while next < count {
                let group = next.min(NUMBERS - 8);
                for number in group..group + 8 {
                    let end = MARGIN + ends.trailing_zeros() as usize;
                    ends &= ends.wrapping_sub(1);
                    if LONG {
                        self.leading[number] = word(end - 16);
                    }
                    self.digits[number] = word(end - 8);
                    self.following[number] = word(end);
                }
                next += 8;
            }
        }
        count
    }

    /// The second pass. Gives the index of the first number that is not as it should be.
    #[inline(always)]
    fn convert<S: Simd, const LONG: bool>(
        &mut self,
        simd: S,
        numbers: usize,
        layout: Layout,
    ) -> usize {
        let lanes = |column, tick| [column, tick, column, tick];
        let of_gaps = |part: fn(Gap) -> u64| lanes(part(layout.middle), part(layout.end));
        let gap_bytes = u64x4::load_array(simd, of_gaps(|gap| gap.bytes));
        let gap_mask = u64x4::load_array(simd, of_gaps(|gap| gap.mask));
        // Adding six carries out of the low four bits of anything above `9`.
        let six = u64x4::load_array(simd, of_gaps(|gap| 6 << (8 * gap.length)));
        let least = u64x4::load_array(simd, lanes(1, 0));
        let greatest = u64x4::load_array(simd, lanes(self.width.into(), u32::MAX.into()));

        for index in (0..numbers.min(NUMBERS - 4)).step_by(4) {
            let (mut value, mut goes_on) =
                last_digits(u64x4::from_slice(simd, &self.digits[index..index + 4]));
            if LONG {
                let leading;
                (leading, goes_on) =
                    last_digits(u64x4::from_slice(simd, &self.leading[index..index + 4]) & goes_on);
                value += (leading & u64::from(u32::MAX)) * 100_000_000;
            }
            (value - least).store_slice(&mut self.values[index..index + 4]);

            let outside = ((value - least) | (greatest - value)) >> 63;
            let gap = u64x4::from_slice(simd, &self.following[index..index + 4]) ^ gap_bytes;
            let faults = ((gap | (gap + six)) & gap_mask) | outside | goes_on;
            let sound = faults.simd_eq(0).to_bitmask();
            if sound != 0b1111 {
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
            (number, strip) = (later, strip + 1);
        }
        let ends = (0..number).fold(self.ends[strip], |ends, _| ends & (ends - 1));
        strip * STRIP + ends.trailing_zeros() as usize
    }
}

/// The value of the digits that each word ends with, and all ones where its eight bytes are digits.
#[inline(always)]
fn last_digits<S: Simd>(words: u64x4<S>) -> (u64x4<S>, u64x4<S>) {
    let simd = words.simd;
    let bytes = words.swap_bytes().bitcast::<u8x32<S>>() - b'0';
    let others: u64x4<S> = (bytes.saturating_add(0x80 - 10) & 0x80).bitcast();
    let before_others = ((others >> 7) - 1) & !(others >> 7);
    let digits: u16x16<S> = (bytes.bitcast::<u64x4<S>>() & before_others).bitcast();

    // Neighbouring digits are joined, then pairs, then fours.
    let pairs: i16x16<S> = (digits - (digits >> 8) * (0x100 - 10)).bitcast();
    let fours: u64x4<S> = pairs
        .pairwise_dot_product(u32x8::splat(simd, 100 << 16 | 1).bitcast::<i16x16<S>>())
        .bitcast();
    let eights = (fours & u64::from(u32::MAX)) + (fours >> 32) * 10_000;
    (eights, others.simd_eq(0).to_vector().bitcast())
}
