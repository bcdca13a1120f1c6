//! The two puzzle formats, which are lines of numbers under a header of two.

mod about;
mod deltas;
mod eggs;
mod lines;
mod token;

pub use about::read_notes;
pub use deltas::write as write_deltas;
pub use eggs::write as write_eggs;

use super::source::Source;
use super::text::counted;
use super::{Format, Parsed, ReadError};
use crate::level::{About, Score};
use lines::Lines;
use token::{Cell, Separator};

/// The first line of data, before it is known what its second number means.
#[derive(Clone, Copy)]
struct Header {
    line: u64,
    width: u32,
    second: u32,
}

/// A line's word on how many lines follow.
#[derive(Clone, Copy)]
struct Promise {
    line: u64,
    count: u32,
    noun: &'static str,
}

pub fn read(
    mut source: Source,
    mut about: About,
    format: Option<Format>,
) -> Result<Parsed, ReadError> {
    let separator = about::read_title(&mut source, &mut about)?;
    let mut lines = Lines { source, separator };
    let header = read_header(&mut lines)?;
    lines.next_line()?;
    let format = match format {
        Some(format) => format,
        None => tell_format(&lines)?,
    };
    let mut level = match format {
        Format::Deltas => deltas::read(&mut lines, header)?,
        _ => eggs::read(&mut lines, header)?,
    };
    level.about = about;
    Ok(Parsed { level, format })
}

pub fn read_answer(source: Source) -> Result<Score, ReadError> {
    let mut lines = Lines { source, separator: Separator::Blank };
    lines.next_line()?;
    let answer = lines.number("an answer", 0..=Score::MAX)?;
    if lines.next_line()? {
        return Err(lines.unexpected("the end of the file after the answer"));
    }
    Ok(answer)
}

/// Whether the first line of `text` is a header.
pub fn is_header(text: &[u8]) -> bool {
    let cells = token::cells(text, Separator::of(token::first_line(text)));
    cells.map(|(cell, _)| matches!(cell, Cell::Number(_))).eq([true, true])
}

fn read_header(lines: &mut Lines) -> Result<Header, ReadError> {
    const EXPECTED: &str = "a header of two numbers: the width, then the number of eggs or of rows";
    if !lines.next_line()? {
        return Err(lines.unexpected(EXPECTED));
    }
    let cells = token::cells(lines.source.ahead(), lines.separator);
    if cells.take(3).count() != 2 {
        return Err(lines.unexpected_line(EXPECTED));
    }
    let line = lines.source.line();
    let width = lines.number("a width", 1..=u32::MAX)?;
    let second = lines.number("a number of eggs or of rows", 0..=u32::MAX)?;
    lines.end_line("the header")?;
    Ok(Header { line, width, second })
}

/// The second line of data has two numbers for eggs, one for deltas.
fn tell_format(lines: &Lines) -> Result<Format, ReadError> {
    let mut cells = token::cells(lines.source.ahead(), lines.separator);
    match (cells.next(), cells.next()) {
        (Some((Cell::Number(_), _)), None) => Ok(Format::Deltas),
        (Some(_), None) => {
            Err(lines.not_a_number("a column and a height, or a number of lines", 1..=u32::MAX))
        }
        _ => Ok(Format::Eggs),
    }
}

impl Promise {
    /// The error for a file that ends after `found` lines, the last of them on `line`.
    fn too_few(self, line: u64, found: u32, advice: &str) -> ReadError {
        let found = format!("the end of the file after {}", counted(found.into(), self.noun));
        let expected = format!("the {} promised on line {}{advice}", self.count, self.line);
        ReadError::unexpected(line, found, expected)
    }

    /// Checks that nothing follows the last line promised.
    fn end(self, lines: &mut Lines) -> Result<(), ReadError> {
        if lines.next_line()? {
            let promised = counted(self.count.into(), self.noun);
            return Err(lines.unexpected_line(format!(
                "the end of the file after the {promised} promised on line {}",
                self.line
            )));
        }
        Ok(())
    }
}

/// Whether `line` holds more than blank space, separators and a comment.
pub fn has_cells(line: &[u8]) -> bool {
    token::cells(line, Separator::of(line)).next().is_some()
}
