//! Reads the usual parts of a line straight from the text, several times faster than token by
//! token. Each function returns the text after its part, or `None` for the token reader to look.

use super::token::{self, Separator};
use crate::formats::digits;

/// A number of up to ten digits. Whatever follows must still pass [`gap`] or [`line_end`].
#[inline]
pub fn number(text: &[u8]) -> Option<(u32, &[u8])> {
    let (number, rest) = digits::read(text)?;
    Some((number.try_into().ok()?, rest))
}

/// What stands between two numbers.
#[inline]
pub fn gap(text: &[u8], separator: Separator) -> Option<&[u8]> {
    let mut rest = after_blanks(text);
    if let Some(after) = rest.strip_prefix(&[separator.byte()]) {
        rest = after_blanks(after);
    }
    (rest.len() < text.len() && rest.first()?.is_ascii_digit()).then_some(rest)
}

/// Padding, any comment, one line end, and the indent of the next line.
#[inline]
pub fn line_end(mut text: &[u8], separator: Separator) -> Option<&[u8]> {
    loop {
        text = match text {
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => return Some(after_blanks(rest)),
            [byte, rest @ ..] if matches!(byte, b' ' | b'\t') || *byte == separator.byte() => rest,
            [b'#', ..] | [b'/', b'/', ..] => &text[token::first_line(text).len()..],
            _ => return None,
        };
    }
}

#[inline]
fn after_blanks(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t', rest @ ..] = text {
        text = rest;
    }
    text
}
