//! The two passes of the SIMD reader: the first finds where each number in a block of text ends,
//! and the second turns the numbers into values, eight at a time.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8, u8x16, u8x32, u8x64, u16x16, u32x8, u64x4};

/// The text is taken this much at a time, so that both passes stay in the fastest cache.
pub const BLOCK: usize = 1 << 11;

/// The bytes that one bit mask covers.
pub const STRIP: usize = 64;

/// How far before and after the end of a number its bytes are read.
const MARGIN: usize = 16;

/// The most numbers in a block, with room for the spare entries after the last.
pub const NUMBERS: usize = (BLOCK + STRIP) / 2;

pub struct Block {
    /// A block between two margins.
    text: [u8; BLOCK + 2 * MARGIN],
    /// For each number, the position of the byte after it.
    ends: [usize; NUMBERS],
}

/// Eight numbers of a block. A field with 64 bits for each number is two vectors of four.
pub struct Numbers<S: Simd> {
    pub values: u32x8<S>,
    /// Not zero for a number that may have more digits than were read.
    pub too_long: [u64x4<S>; 2],
    /// Not zero for a number that does not fit in 32 bits.
    pub too_large: u32x8<S>,
    /// The eight bytes after each number.
    pub following: [u64x4<S>; 2],
}

impl Block {
    pub fn new() -> Self {
        Self { text: [0; _], ends: [0; _] }
    }

    /// Takes the start of `text`. Zeros stand for what is past its end.
    #[inline(always)]
    pub fn load(&mut self, text: &[u8]) {
        let text = &text[..text.len().min(BLOCK + MARGIN)];
        self.text[MARGIN..][..text.len()].copy_from_slice(text);
        self.text[MARGIN + text.len()..].fill(0);
    }

    /// The first pass. Returns how many numbers end in the block.
    #[inline(always)]
    pub fn find_numbers<S: Simd>(&mut self, simd: S) -> usize {
        // For each strip, a bit just after each number.
        let mut masks = [0; BLOCK / STRIP];
        let mut carry = 0;
        for (mask, strip) in masks.iter_mut().zip(self.text[MARGIN..].chunks_exact(STRIP)) {
            let digits = (u8x64::from_slice(simd, strip) - b'0').simd_le(9).to_bitmask();
            *mask = !digits & (digits << 1 | carry);
            carry = digits >> (STRIP - 1);
        }

        let mut count = 0;
        for (strip, &(mut mask)) in masks.iter().enumerate() {
            let mut next = count;
            count += mask.count_ones() as usize;
            // Writing a few entries too many costs less than a branch for each.
            while next < count {
                for end in &mut self.ends[next..next + 8] {
                    *end = strip * STRIP + mask.trailing_zeros() as usize;
                    mask &= mask.wrapping_sub(1);
                }
                next += 8;
            }
        }
        count
    }

    /// The position of the byte after the number with this index.
    #[inline(always)]
    pub fn end_of(&self, number: usize) -> usize {
        self.ends[number]
    }

    /// The second pass, for the eight numbers from `index` on. Only with `LONG` may a number have
    /// eight digits or more.
    #[inline(always)]
    pub fn numbers<S: Simd, const LONG: bool>(&self, simd: S, index: usize) -> Numbers<S> {
        let ends = &self.ends[index..index + 8];
        let (first, first_following) = self.words(simd, &ends[..4], MARGIN - 8);
        let (second, second_following) = self.words(simd, &ends[4..], MARGIN - 8);
        let following = [first_following, second_following];
        let (values, is_full) = last_digits([first, second]);
        if !LONG {
            return Numbers {
                values,
                too_long: is_full,
                too_large: u32x8::splat(simd, 0),
                following,
            };
        }
        // The eight bytes before count only where the last eight are all digits.
        let (first, _) = self.words(simd, &ends[..4], 0);
        let (second, _) = self.words(simd, &ends[4..], 0);
        let (leading, too_long) = last_digits([first & is_full[0], second & is_full[1]]);
        let sums = values + leading * 100_000_000;
        // Either the leading digits alone are too large, or the sum has wrapped round.
        let too_large =
            leading.saturating_sub(u32::MAX / 100_000_000) | values.saturating_sub(sums);
        Numbers { values: sums, too_long, too_large, following }
    }

    /// For each of four `ends`, the two words of `text` that start at that position plus `offset`.
    #[inline(always)]
    fn words<S: Simd>(&self, simd: S, ends: &[usize], offset: usize) -> (u64x4<S>, u64x4<S>) {
        // The remainder changes no real position, and saves a bounds check.
        let bytes = |number: usize| {
            u8x16::from_slice(simd, &self.text[ends[number] % BLOCK + offset..][..16])
        };
        let low: u64x4<S> = bytes(0).combine(bytes(1)).bitcast();
        let high: u64x4<S> = bytes(2).combine(bytes(3)).bitcast();
        low.deinterleave(high)
    }
}

/// The value of the digits that each of eight words ends with, and all ones for each word whose
/// eight bytes are all digits.
#[inline(always)]
fn last_digits<S: Simd>(words: [u64x4<S>; 2]) -> (u32x8<S>, [u64x4<S>; 2]) {
    let (first, first_is_full) = groups_of_four_digits(words[0]);
    let (second, second_is_full) = groups_of_four_digits(words[1]);
    let weights: i16x16<S> = u32x8::splat(first.simd, 10_000 << 16 | 1).bitcast();
    let values = first.saturating_narrow(second).pairwise_dot_product(weights);
    (values.bitcast(), [first_is_full, second_is_full])
}

/// For each word, the value of its last four digits and of the four before, and all ones if its
/// eight bytes are all digits.
#[inline(always)]
fn groups_of_four_digits<S: Simd>(words: u64x4<S>) -> (i32x8<S>, u64x4<S>) {
    let bytes = words.swap_bytes().bitcast::<u8x32<S>>() - b'0';
    let is_digit: u64x4<S> = bytes.simd_le(9).to_vector().bitcast();
    // Adding one clears the lowest run of ones, which covers the number's own digits.
    let carried = is_digit + 1;
    let digits: u16x16<S> = (bytes.bitcast::<u64x4<S>>() & is_digit & !carried).bitcast();

    // Neighbouring digits are joined, and then pairs.
    let pairs: i16x16<S> = ((digits * (0x100 + 10)) >> 8).bitcast();
    let weights: i16x16<S> = u32x8::splat(words.simd, 100 << 16 | 1).bitcast();
    (pairs.pairwise_dot_product(weights), carried.simd_eq(0).to_vector().bitcast())
}
