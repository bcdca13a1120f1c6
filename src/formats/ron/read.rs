//! Parses RON, and finds the line of whatever is wrong with it.

use ron::error::{Error, SpannedError};
use serde::Deserialize;

use super::document::{Document, Fault, Place, check_version};
use super::find::find;
use super::{MAX_BYTES, options};
use crate::formats::ReadError;
use crate::formats::source::Source;
use crate::formats::text::{quote, shortened};
use crate::level::Level;

/// So many characters before a fault are quoted with it.
const CONTEXT: usize = 24;

pub fn read(source: Source) -> Result<Level, ReadError> {
    let first_line = source.line();
    let bytes = source.into_rest(MAX_BYTES)?;
    let line_at = |at: usize| first_line + memchr::memchr_iter(b'\n', &bytes[..at]).count() as u64;
    if bytes.len() > MAX_BYTES {
        let limit = format!("the file is longer than the limit of {} MiB of RON", MAX_BYTES >> 20);
        return Err(ReadError::at(line_at(MAX_BYTES), limit));
    }
    let text = str::from_utf8(&bytes).map_err(|error| {
        let line = line_at(error.valid_up_to());
        ReadError::unexpected(line, "text in another encoding", "UTF-8")
    })?;

    let locate = |Fault { place, cause }| {
        let rest = find(text, place).unwrap_or(text);
        ReadError::at(line_at(text.len() - rest.len()), cause)
    };
    match options().from_str::<Document>(text) {
        Ok(document) => document.into_level().map_err(locate),
        Err(error) => {
            // A newer version may have fields that this one does not know.
            version_in(text).map_or(Ok(()), check_version).map_err(locate)?;
            let line = first_line + error.span.end.line as u64 - 1;
            Err(ReadError::at(line, describe(error, text)))
        }
    }
}

/// The version, even of a file that cannot be parsed to its end.
fn version_in(text: &str) -> Option<u64> {
    let mut parser = ron::Deserializer::from_str(find(text, Place::Field("version"))?).ok()?;
    u64::deserialize(&mut parser).ok()
}

/// The library's message, with the file's own text in it kept short.
fn describe(error: SpannedError, text: &str) -> String {
    let names = |names: &[&str]| format!("one of `{}`", names.join("`, `"));
    match error.code {
        Error::NoSuchStructField { expected, found, .. } => {
            format!("found the field {}, expected {}", quote(found), names(expected))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            format!("found {}, expected {}", quote(found), names(expected))
        }
        Error::MissingStructField { field, .. } => {
            format!("found the end of the level, expected the field `{field}`")
        }
        code => {
            let line = text.lines().nth(error.span.end.line - 1).unwrap_or_default();
            let start = line.char_indices().nth(error.span.end.col.saturating_sub(CONTEXT + 1));
            let found = match line[start.map_or(0, |(start, _)| start)..].trim() {
                "" => "the end of the file".into(),
                piece => quote(piece),
            };
            let mut message = shortened(&code.to_string(), 100);
            if let Some(initial) = message.get_mut(..1) {
                initial.make_ascii_lowercase();
            }
            format!("{message} at {found}")
        }
    }
}
