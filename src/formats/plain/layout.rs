//! The bytes around the two numbers of an egg line, which most files repeat on every line.

use super::token::Separator;

/// The bytes after one number, and the first digit of the next.
#[derive(Clone, Copy)]
pub struct Gap {
    pub length: usize,
    /// As a little-endian word, with a `0` for the digit.
    pub bytes: u64,
    /// How far each byte of that word may be exceeded: not at all in the gap, by 9 for the digit,
    /// and by any amount after it.
    pub tolerance: u64,
}

impl Gap {
    /// The digits that `text` starts with, the gap after them, and the text from that gap on.
    fn after_number(text: &[u8]) -> Option<(usize, Self, &[u8])> {
        let digits = text.iter().take(16).position(|it| !it.is_ascii_digit())?;
        let text = &text[digits..];
        let word = text.first_chunk::<8>()?;
        let length = word.iter().position(u8::is_ascii_digit)?;
        let mut bytes = *word;
        let mut tolerance = [u8::MAX; 8];
        tolerance[..length].fill(0);
        bytes[length] = b'0';
        tolerance[length] = 9;
        let gap = Self {
            length,
            bytes: u64::from_le_bytes(bytes),
            tolerance: u64::from_le_bytes(tolerance),
        };
        Some((digits, gap, text))
    }
}

/// How a line is laid out.
#[derive(Clone, Copy)]
pub struct Layout {
    pub middle: Gap,
    pub end: Gap,
    pub line_ends: u64,
    /// The digits in the longer number.
    pub digits: usize,
}

impl Layout {
    /// The layout of the line that `text` starts with, if it is a plain one.
    pub fn of(text: &[u8], separator: Separator) -> Option<Self> {
        let (first, middle, text) = Gap::after_number(text)?;
        let (between, text) = text.split_at(middle.length);
        let (second, end, text) = Gap::after_number(text)?;
        let after = &text[..end.length];

        let is_padding = |byte: &u8| [b' ', b'\t', separator.byte()].contains(byte);
        let line_ends = after.iter().filter(|&&byte| byte == b'\n').count();
        let crlfs = after.windows(2).filter(|pair| pair == b"\r\n").count();
        let is_plain = first > 0
            && between.iter().all(is_padding)
            && between.iter().filter(|byte| !byte.is_ascii_whitespace()).count() <= 1
            && line_ends > 0
            && after.iter().filter(|byte| !is_padding(byte)).count() == line_ends + crlfs;
        is_plain.then_some(Self {
            middle,
            end,
            line_ends: line_ends as u64,
            digits: first.max(second),
        })
    }
}
