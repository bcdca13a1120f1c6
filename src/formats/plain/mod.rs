//! The two contest formats, which are lines of numbers under a header of two.

mod about;
mod block;
mod chunks;
mod deltas;
mod egg_reader;
mod eggs;
mod layout;
mod lines;
mod scalar;
mod simd_eggs;
mod title;
mod token;

pub use about::read_notes;
pub use deltas::{requirements as deltas_requirements, write as write_deltas};
pub use eggs::{
    requirements as eggs_requirements, write as write_eggs, write_bare as write_bare_eggs,
};

use super::buffer::TextBuffer;
use super::phrases::counted;
use super::{Contents, Format, Parsed, ReadError};
use crate::level::{About, EggSink, Score};
use lines::Lines;
use token::{Cell, Separator};

/// The first line of data, before it is known what its second number means.
#[derive(Clone, Copy)]
struct Header {
    line: u64,
    width: u32,
    second: u32,
}

/// How many eggs or lines the file says will follow, and the line that says so.
#[derive(Clone, Copy)]
struct DeclaredCount {
    line: u64,
    count: u32,
    noun: &'static str,
}

pub fn read<S: EggSink>(
    mut buffer: TextBuffer,
    mut about: About,
    format: Option<Format>,
) -> Result<Contents<S>, ReadError> {
    let title = about::read_title(&mut buffer, &mut about)?;
    let separator = Separator::of(token::first_line(buffer.preview()));
    let header_line = buffer.line();
    let cells: Vec<_> = token::cells(buffer.preview(), separator).map(|(cell, _)| cell).collect();
    let has_words =
        matches!(cells[..], [Cell::Number(_), _, ..]) && cells[2..].contains(&Cell::Word);
    let explain = |error: ReadError| match &title {
        Some(title) => title.explain(error),
        None if has_words => error.with_advice(&format!(
            "line {header_line} begins with two numbers, so it is the header and not a title"
        )),
        None => error,
    };

    let mut lines = Lines { buffer, separator };
    let header = read_header(&mut lines).map_err(explain)?;
    lines.next_line()?;
    let format = match format {
        Some(format) => format,
        None => detect_format(&lines).map_err(explain)?,
    };
    if format == Format::Deltas {
        let mut level = deltas::read(&mut lines, header).map_err(explain)?;
        level.about = about;
        return Ok(Contents::Level(Parsed { level, format: Format::Deltas, route: None }));
    }
    let (field, shares) = eggs::read(&mut lines, header).map_err(explain)?;
    if let Some(title) = title {
        title.check_is_no_header(header.width, header.second)?;
    }
    Ok(Contents::Eggs { about, field, shares })
}

pub fn read_answer(buffer: TextBuffer) -> Result<Score, ReadError> {
    let mut lines = Lines { buffer, separator: Separator::Blank };
    lines.next_line()?;
    let answer = lines.number("an answer", 0..=Score::MAX)?;
    if lines.next_line()? {
        return Err(lines.unexpected("the end of the file after the answer"));
    }
    Ok(answer)
}

/// Whether the second line of `text` that is not blank or a comment is a header.
pub fn has_header_under_title(text: &[u8]) -> bool {
    data_lines(text).nth(1).is_some_and(|line| is_numbers(line, Separator::of(line), 2))
}

/// Whether the first line of `text` is `count` numbers, and nothing else but a side note.
fn is_numbers(text: &[u8], separator: Separator, count: usize) -> bool {
    let mut cells = token::cells(text, separator);
    let numbers = cells.by_ref().take(count).filter(|(cell, _)| matches!(cell, Cell::Number(_)));
    let has_count = numbers.count() == count;
    let rest: Vec<_> = cells.flat_map(|(_, text)| text).copied().collect();
    has_count && (rest.is_empty() || token::is_side_note(&rest))
}

/// Whether `text` has a line of several numbers near its top.
pub fn resembles_level(text: &[u8]) -> bool {
    let has_several = |line| token::cells(line, Separator::of(line)).nth(1).is_some();
    data_lines(text).take(3).any(|line| has_several(line) && !title::is_title(line))
}

fn data_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.split(|byte| matches!(byte, b'\n' | b'\r'));
    lines.filter(|line| token::cells(line, Separator::of(line)).next().is_some())
}

fn read_header(lines: &mut Lines) -> Result<Header, ReadError> {
    const EXPECTED: &str = "a header of two numbers: the width, then the number of eggs or of rows";
    if !lines.next_line()? {
        return Err(lines.unexpected(EXPECTED));
    }
    let cell = |index| token::cells(lines.buffer.preview(), lines.separator).nth(index);
    if cell(1).is_none() || matches!(cell(2), Some((Cell::Number(_), _))) {
        return Err(lines.unexpected_line(EXPECTED));
    }
    let line = lines.buffer.line();
    let width = lines.number("a width", 1..=u32::MAX)?;
    let second = lines.number("a number of eggs or of rows", 0..=u32::MAX)?;
    lines.end_line_or_note("the header")?;
    Ok(Header { line, width, second })
}

/// The second line of data has two numbers for eggs, one for deltas.
fn detect_format(lines: &Lines) -> Result<Format, ReadError> {
    if is_numbers(lines.buffer.preview(), lines.separator, 1) {
        return Ok(Format::Deltas);
    }
    let mut cells = token::cells(lines.buffer.preview(), lines.separator);
    match (cells.next(), cells.next()) {
        (Some(_), None) => {
            Err(lines.not_a_number("a column and a height, or a number of lines", 1..=u32::MAX))
        }
        _ => Ok(Format::Eggs),
    }
}

impl DeclaredCount {
    /// The error for a file that ends after `found` lines.
    fn too_few(self, lines: &Lines, found: u32, advice: &str) -> ReadError {
        let found = format!("the end of the file after {}", counted(found.into(), self.noun));
        let expected = format!("the {} promised on line {}{advice}", self.count, self.line);
        ReadError::unexpected(lines.buffer.line(), found, expected).into_miscount()
    }

    /// Checks that nothing follows the last line promised.
    fn check_end(self, lines: &mut Lines) -> Result<(), ReadError> {
        if lines.next_line()? {
            let promised = counted(self.count.into(), self.noun);
            let expected =
                format!("the end of the file after the {promised} promised on line {}", self.line);
            return Err(lines.unexpected_line(expected).into_miscount());
        }
        Ok(())
    }
}
