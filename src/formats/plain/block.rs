//! The two passes of the SIMD reader: one copies out the digits of each number in a block of
//! text, and a second turns them into values, eight at a time.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, u8x64, u16x32, u32x16, u64x8};

/// The text is taken this much at a time, so that both passes stay in the fastest cache.
pub const BLOCK: usize = 1 << 11;

/// The bytes that one bit mask covers.
pub const STRIP: usize = 64;

/// How far before and after the end of a number its bytes are copied.
const MARGIN: usize = 16;

/// The most numbers in a block, and the spares that are copied with its last strip.
pub const NUMBERS: usize = (BLOCK + STRIP) / 2;

pub struct Block {
    /// A block between two margins, and room for the spare copies.
    text: [u8; BLOCK + 2 * MARGIN + STRIP],
    /// For each number: the eight bytes before its last eight, and its last eight.
    leading: [u64; NUMBERS],
    digits: [u64; NUMBERS],
}

impl Block {
    pub fn new() -> Self {
        Self { text: [0; _], leading: [0; _], digits: [0; _] }
    }

    /// Takes the start of `text`. Zeros stand for what is past its end.
    #[inline(always)]
    pub fn load(&mut self, text: &[u8]) {
        let text = &text[..text.len().min(BLOCK + MARGIN)];
        self.text[MARGIN..][..text.len()].copy_from_slice(text);
        self.text[MARGIN + text.len()..].fill(0);
    }

    #[inline(always)]
    pub fn strip<S: Simd>(&self, simd: S, start: usize) -> u8x64<S> {
        u8x64::from_slice(simd, &self.text[MARGIN + start..][..STRIP])
    }

    /// Adds to the `count` numbers copied so far those that end before a bit of `ends`, in the
    /// strip at `start`, and returns the new count. Only a `LONG` number may have eight digits or
    /// more. The eight bytes after each go to `following`.
    #[inline(always)]
    pub fn copy_numbers<const LONG: bool>(
        &mut self,
        start: usize,
        mut ends: u64,
        count: usize,
        following: &mut [u64; NUMBERS],
    ) -> usize {
        let text = &self.text[start..][..STRIP + 2 * MARGIN];
        let word = |at: usize| text[at..].first_chunk().map_or(0, |it| u64::from_le_bytes(*it));
        // Copying a few numbers too many costs less than a branch for each.
        let mut next = count;
        let count = count + ends.count_ones() as usize;
        while next < count {
            let group = next.min(NUMBERS - 8);
            for (number, following) in (group..).zip(&mut following[group..group + 8]) {
                let end = MARGIN + ends.trailing_zeros() as usize;
                if LONG {
                    self.leading[number] = word(end - 16);
                }
                self.digits[number] = word(end - 8);
                *following = word(end);
                ends &= ends.wrapping_sub(1);
            }
            next += 8;
        }
        count
    }

    /// Eight numbers from `index` on, and all ones for each that has more digits than were copied.
    #[inline(always)]
    pub fn values<S: Simd, const LONG: bool>(&self, simd: S, index: usize) -> (u64x8<S>, u64x8<S>) {
        let (value, goes_on) = last_digits(u64x8::from_slice(simd, &self.digits[index..index + 8]));
        if !LONG {
            return (value, goes_on);
        }
        let (leading, goes_on) =
            last_digits(u64x8::from_slice(simd, &self.leading[index..index + 8]) & goes_on);
        (value + (leading & u64::from(u32::MAX)) * 100_000_000, goes_on)
    }
}

/// A bit for each digit.
#[inline(always)]
pub fn digit_mask<S: Simd>(bytes: u8x64<S>) -> u64 {
    (bytes - b'0').simd_le(9).to_bitmask()
}

/// The value of the digits that each word ends with, and all ones where its eight bytes are digits.
#[inline(always)]
fn last_digits<S: Simd>(words: u64x8<S>) -> (u64x8<S>, u64x8<S>) {
    let simd = words.simd;
    let bytes = words.swap_bytes().bitcast::<u8x64<S>>() - b'0';
    let others: u64x8<S> = (bytes.saturating_add(0x80 - 10) & 0x80).bitcast();
    let before_others = ((others >> 7) - 1) & !(others >> 7);
    let digits: u16x32<S> = (bytes.bitcast::<u64x8<S>>() & before_others).bitcast();

    // Neighbouring digits are joined, then pairs, then fours.
    let pairs: i16x32<S> = (digits - (digits >> 8) * (0x100 - 10)).bitcast();
    let fours: u64x8<S> = pairs
        .pairwise_dot_product(u32x16::splat(simd, 100 << 16 | 1).bitcast::<i16x32<S>>())
        .bitcast();
    let eights = (fours & u64::from(u32::MAX)) + (fours >> 32) * 10_000;
    (eights, others.simd_eq(0).to_vector().bitcast())
}
