//! A run as a file: its moves, around a level that is written and read as any other.

use std::io::{self, Write};
use std::ops::Range;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::read::{level_in, line_after};
use super::tokens::{Token, token_from, tokens};
use super::{MAX_BYTES, options};
use crate::formats::text::shortened;
use crate::formats::{Format, ReadError, WriteError};
use crate::level::{Column, Level};
use crate::rules::Route;

const VERSION: u64 = 1;
const MOVES_LINE_LENGTH: usize = 72;
const MAX_ERROR_LENGTH: usize = 160;

/// A run's file. It stores no score, because replaying the moves gives that.
#[derive(Deserialize)]
#[serde(rename = "Run", deny_unknown_fields)]
struct Document {
    #[serde(rename = "version")]
    _version: u64,
    start: Column,
    moves: Vec<String>,
    #[serde(rename = "level")]
    _level: IgnoredAny,
}

pub fn opens(text: &str) -> bool {
    tokens(text).take(2).map(|token| token.text).eq(["Run", "("])
}

/// Writes nothing if the file would be too large to read back.
pub fn write(level: &Level, route: &Route, mut output: impl Write) -> Result<(), WriteError> {
    let mut level_text = Vec::new();
    crate::formats::write(level, Format::Ron, &mut level_text)?;
    let mut text = Vec::new();
    write_around(level_text.trim_ascii_end(), route, &mut text)?;
    if text.len() > MAX_BYTES {
        return Err(WriteError::CannotHold {
            format: Format::Ron,
            needs: vec![super::SIZE_REQUIREMENT],
        });
    }
    Ok(output.write_all(&text).and_then(|()| output.flush())?)
}

fn write_around(level: &[u8], route: &Route, text: &mut Vec<u8>) -> io::Result<()> {
    let start = route.start().column() + Format::Ron.first_column();
    writeln!(text, "Run(\n    version: {VERSION},\n    start: {start},\n    moves: [")?;
    // A line ends only after a letter, so that no count is parted from its move.
    let mut length = 0;
    let is_line_end = |character: char| {
        length += 1;
        let ends = character.is_alphabetic() && length >= MOVES_LINE_LENGTH;
        if ends {
            length = 0;
        }
        ends
    };
    for line in route.to_string().split_inclusive(is_line_end) {
        writeln!(text, "        \"{line}\",")?;
    }
    write!(text, "    ],\n    level: ")?;
    text.extend(level.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\n    "[..]));
    writeln!(text, ",\n)")
}

pub fn read(text: &str, first_line: u64) -> Result<(Level, Route), ReadError> {
    let line_at = |at: usize| line_after(&text.as_bytes()[..at], first_line);
    let line_of = |name| line_at(value_of(name, text).map_or(0, |value| value.at));
    // A newer version may have any other shape.
    if let Some(Ok(version)) = value_of("version", text).map(|value| value.text.parse::<u64>())
        && version != VERSION
    {
        let remark = if version > VERSION { ": this run needs a newer Eggfall" } else { "" };
        let found = format!("version {version}");
        let expected = format!("{VERSION}{remark}");
        return Err(ReadError::unexpected(line_of("version"), found, expected));
    }
    let inner = level_span(text).ok_or_else(|| {
        ReadError::unexpected(first_line, "a run with no level", "`level: Level(...)` in it")
    })?;
    let level = level_in(&text[inner.clone()], line_at(inner.start))?;

    // Replace the level by a `0` and as many line ends, so that errors keep their line numbers.
    let line_ends = "\n".repeat(text[inner.clone()].matches('\n').count());
    let outer = [&text[..inner.start], "0", &line_ends, &text[inner.end..]].concat();
    let Document { start, moves, .. } = options().from_str(&outer).map_err(|error| {
        let cause = shortened(&error.code.to_string(), MAX_ERROR_LENGTH);
        ReadError::at(first_line + error.span.end.line as u64 - 1, cause)
    })?;

    let (first, last) = level.field().starts().into_inner();
    let place = start.checked_sub(1).filter(|place| (first..=last).contains(place));
    let place = place.ok_or_else(|| {
        let expected = format!("one from {} to {}", first + 1, last + 1);
        ReadError::unexpected(line_of("start"), format!("a start in column {start}"), expected)
    })?;
    let route = Route::parse_through(&level, place, &moves.join("\n"))
        .map_err(|error| ReadError::at(line_of("moves"), format!("in the moves, {error}")))?;
    Ok((level, route))
}

/// The tokens of `text`, each with the number of brackets that are open after it.
fn nested(text: &str) -> impl Iterator<Item = (Token<'_>, i64)> {
    tokens(text).scan(0, |depth, token| {
        *depth += i64::from(token.text == "(") - i64::from(token.text == ")");
        Some((token, *depth))
    })
}

/// The first token of the value of one of the run's own fields.
fn value_of<'a>(field: &str, text: &'a str) -> Option<Token<'a>> {
    let (name, _) = nested(text).find(|&(token, depth)| depth == 1 && token.text == field)?;
    let colon = token_from(text, name.end());
    (colon.text == ":").then(|| token_from(text, colon.end()))
}

/// A level that is never closed runs to the end, where its own reader says what is missing.
fn level_span(text: &str) -> Option<Range<usize>> {
    let start = value_of("level", text)?.at;
    let closing = nested(&text[start..]).find(|&(token, depth)| depth <= 0 && token.text == ")");
    Some(start..closing.map_or(text.len(), |(token, _)| start + token.end()))
}
