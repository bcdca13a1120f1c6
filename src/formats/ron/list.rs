//! Reads the bulk of a long list of eggs, many times faster than the general parser.

use super::document::{Document, Pair};
use super::find::find;
use super::options;
use super::value_error::Location;
use crate::formats::digits;

/// Takes out the pairs that open the list, as far as they are plain, and parses what is left.
/// It has no errors of its own: with `None`, the parser must see the whole text.
pub fn parse(text: &str) -> Option<Document> {
    let list = find(text, Location::Entry(0))?;
    let mut pairs = Vec::new();
    let mut rest = list.as_bytes();
    while let Some((pair, after)) = pair(rest) {
        pairs.push(pair);
        rest = after;
    }
    if pairs.is_empty() {
        return None;
    }
    let others = [&text[..text.len() - list.len()], &text[text.len() - rest.len()..]].concat();
    options().from_str::<Document>(&others).ok()?.with_first_pairs(pairs)
}

/// A pair with its comma, and the text after that.
#[inline]
fn pair(text: &[u8]) -> Option<(Pair, &[u8])> {
    let (column, text) = digits::read(after(b'(', text)?)?;
    let (tick, text) = digits::read(after(b',', text)?)?;
    Some(((column.try_into().ok()?, tick), after(b',', after(b')', text)?)?))
}

/// The text after `mark` and the blank space around it.
#[inline]
fn after(mark: u8, text: &[u8]) -> Option<&[u8]> {
    Some(text.trim_ascii_start().strip_prefix(&[mark])?.trim_ascii_start())
}
