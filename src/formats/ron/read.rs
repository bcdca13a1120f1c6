//! Parses a level's RON, and finds the line of whatever is wrong with it.

use ron::error::SpannedResult;
use serde::Deserialize;

use super::document::{Document, check_version};
use super::find::find;
use super::syntax_errors::{SyntaxError, first_syntax_error};
use super::tokens::tokens;
use super::value_error::{Location, ValueError};
use super::{list, options};
use crate::formats::ReadError;
use crate::formats::spaces::Space;
use crate::formats::text::quote;
use crate::level::Level;

/// The line on which `text` ends.
pub(super) fn line_after(text: &[u8], first_line: u64) -> u64 {
    first_line + memchr::memchr_iter(b'\n', text).count() as u64
}

pub(super) fn level_in(text: &str, first_line: u64) -> Result<Level, ReadError> {
    let line_at = |at: usize| line_after(&text.as_bytes()[..at], first_line);
    let mut text = text;

    // Odd spaces are looked for only after a refusal, so that other files do not pay for them.
    let mut document = parse(text);
    let respaced = if document.is_err() { with_plain_spaces(text) } else { None };
    if let Some(respaced) = &respaced {
        text = respaced;
        document = parse(text);
    }

    let locate = |ValueError { location, cause }| {
        let rest = find(text, location).unwrap_or(text);
        ReadError::at(line_at(text.len() - rest.len()), cause)
    };
    match document {
        Ok(document) => document.into_level().map_err(locate),
        Err(error) => {
            // A newer version may have fields that this one does not know.
            if let Some(version) = version_in(text) {
                check_version(version).map_err(locate)?;
            }
            if let Some(SyntaxError { at, cause }) = first_syntax_error(text) {
                return Err(ReadError::at(line_at(at), cause));
            }
            let above = error.span.end.line - 1;
            let found = quote(text.lines().nth(above).unwrap_or_default().trim());
            let expected = "a field written as in `width: 8,`";
            Err(ReadError::unexpected(first_line + above as u64, found, expected))
        }
    }
}

fn parse(text: &str) -> SpannedResult<Document> {
    list::parse(text).map_or_else(|| options().from_str(text), Ok)
}

/// The version, even of a file that cannot be parsed to its end.
fn version_in(text: &str) -> Option<u64> {
    let mut parser = ron::Deserializer::from_str(find(text, Location::Field("version"))?).ok()?;
    u64::deserialize(&mut parser).ok()
}

/// `text` with each odd space outside quotes made plain, if it has any. Every byte keeps its
/// position.
pub(super) fn with_plain_spaces(text: &str) -> Option<String> {
    if !text.chars().any(|character| Space::of(character).is_some()) {
        return None;
    }
    let mut plain = String::with_capacity(text.len());
    let quoted = tokens(text).filter(|token| token.is_quoted()).map(|token| (token.at, token.text));
    for (at, kept) in quoted.chain([(text.len(), "")]) {
        for character in text[plain.len()..at].chars() {
            match Space::of(character) {
                Some(_) => plain.extend(std::iter::repeat_n(' ', character.len_utf8())),
                None => plain.push(character),
            }
        }
        plain += kept;
    }
    Some(plain)
}
