//! Reads a RON file as what it holds: a level, or a run.

use super::read::{level_in, line_after, with_plain_spaces};
use super::{MAX_BYTES, run};
use crate::formats::buffer::TextBuffer;
use crate::formats::{ReadError, Saves};
use crate::level::Level;
use crate::rules::Route;

/// A level, with a route if the file is a run.
pub fn read(buffer: TextBuffer) -> Result<(Level, Option<Route>), ReadError> {
    let first_line = buffer.line();
    let bytes = buffer.into_rest(MAX_BYTES)?;
    let line_at = |at: usize| line_after(&bytes[..at], first_line);
    if bytes.len() > MAX_BYTES {
        let limit = format!("the file is longer than the limit of {} MiB of RON", MAX_BYTES >> 20);
        return Err(ReadError::at(line_at(MAX_BYTES), limit));
    }
    let text = str::from_utf8(&bytes).map_err(|error| {
        let line = line_at(error.valid_up_to());
        ReadError::unexpected(line, "text in another encoding", "UTF-8")
    })?;
    if Saves::opening(text).is_some() {
        return Err(ReadError::of_saves());
    }
    if !run::opens(text) {
        return Ok((level_in(text, first_line)?, None));
    }
    let (level, route) = run::read(with_plain_spaces(text).as_deref().unwrap_or(text), first_line)?;
    Ok((level, Some(route)))
}
