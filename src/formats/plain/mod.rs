//! The two puzzle formats, which are lines of numbers under a header of two.

mod about;
mod chunks;
mod clean;
mod deltas;
mod eggs;
mod layout;
mod lines;
mod quick;
mod token;

pub use about::read_notes;
pub use deltas::write as write_deltas;
pub use eggs::write as write_eggs;

use super::source::Source;
use super::text::counted;
use super::{Contents, Format, Parsed, ReadError};
use crate::level::{About, Gather, Score};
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

pub fn read<G: Gather>(
    mut source: Source,
    mut about: About,
    format: Option<Format>,
) -> Result<Contents<G>, ReadError> {
    let remark = about::read_title(&mut source, &mut about)?;
    let separator = Separator::of(token::first_line(source.sight()));
    read_data(Lines { source, separator }, about, format).map_err(|error| match remark {
        Some(remark) => error.with_remark(&remark),
        None => error,
    })
}

fn read_data<G: Gather>(
    mut lines: Lines,
    about: About,
    format: Option<Format>,
) -> Result<Contents<G>, ReadError> {
    let header = read_header(&mut lines)?;
    lines.next_line()?;
    if format.map_or_else(|| tell_format(&lines), Ok)? == Format::Deltas {
        let mut level = deltas::read(&mut lines, header)?;
        level.about = about;
        Ok(Contents::Level(Parsed { level, format: Format::Deltas }))
    } else {
        let (field, shares) = eggs::read(&mut lines, header)?;
        Ok(Contents::Eggs { about, field, shares })
    }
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

/// Whether the second line of `text` that is not blank or a comment is a header.
pub fn has_header_under_title(text: &[u8]) -> bool {
    filled_lines(text).nth(1).is_some_and(|line| {
        let cells = token::cells(line, Separator::of(line));
        cells.map(|(cell, _)| matches!(cell, Cell::Number(_))).eq([true, true])
    })
}

/// Whether `text` is empty, or has a line of several numbers near its top.
pub fn resembles_level(text: &[u8]) -> bool {
    let has_several = |line| token::cells(line, Separator::of(line)).nth(1).is_some();
    text.is_empty()
        || filled_lines(text).take(3).any(|line| has_several(line) && !about::is_title(line))
}

fn filled_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.split(|byte| matches!(byte, b'\n' | b'\r'));
    lines.filter(|line| token::cells(line, Separator::of(line)).next().is_some())
}

fn read_header(lines: &mut Lines) -> Result<Header, ReadError> {
    const EXPECTED: &str = "a header of two numbers: the width, then the number of eggs or of rows";
    if !lines.next_line()? {
        return Err(lines.unexpected(EXPECTED));
    }
    let cells = token::cells(lines.source.sight(), lines.separator);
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
    let mut cells = token::cells(lines.source.sight(), lines.separator);
    match (cells.next(), cells.next()) {
        (Some((Cell::Number(_), _)), None) => Ok(Format::Deltas),
        (Some(_), None) => {
            Err(lines.not_a_number("a column and a height, or a number of lines", 1..=u32::MAX))
        }
        _ => Ok(Format::Eggs),
    }
}

impl Promise {
    /// The error for a file that ends after `found` lines.
    fn too_few(self, lines: &Lines, found: u32, advice: &str) -> ReadError {
        let found = format!("the end of the file after {}", counted(found.into(), self.noun));
        let expected = format!("the {} promised on line {}{advice}", self.count, self.line);
        ReadError::unexpected(lines.source.line(), found, expected)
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
