//! Whole numbers to digits and back, for the loops that do it millions of times.

use std::io::{self, Write};

/// The number that `text` starts with, up to its tenth digit, and the text after that.
#[inline(always)]
pub fn read(text: &[u8]) -> Option<(u64, &[u8])> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    // Eight bytes are taken as one word, so that no branch depends on a short number's length.
    let Some(&word) = text.first_chunk() else {
        return text.first()?.is_ascii_digit().then(|| one_by_one(0, text, 8));
    };
    let digits = u64::from_le_bytes(word) ^ (EACH * 0x30);
    let others = (digits | digits.wrapping_add(EACH * 6)) & (EACH * 0xf0);
    let length = others.trailing_zeros() as usize / 8;
    let digits = digits.checked_shl(64 - 8 * length as u32)?;

    // Neighbouring digits are joined, then pairs, then fours.
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    let number = fours.wrapping_mul(10_000 << 32 | 1) >> 32;
    Some(if length < 8 { (number, &text[length..]) } else { one_by_one(number, &text[8..], 2) })
}

/// Adds up to `most` more digits to `number`.
#[inline]
fn one_by_one(number: u64, text: &[u8], most: usize) -> (u64, &[u8]) {
    let digits = text.iter().take(most).take_while(|byte| byte.is_ascii_digit());
    digits.fold((number, text), |(number, text), digit| {
        (10 * number + u64::from(digit - b'0'), &text[1..])
    })
}

/// Writes `number`, and then `after`.
#[inline(always)]
pub fn write(output: &mut impl Write, number: impl itoa::Integer, after: &str) -> io::Result<()> {
    output.write_all(itoa::Buffer::new().format(number).as_bytes())?;
    output.write_all(after.as_bytes())
}
