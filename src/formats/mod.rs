//! Text to level and back.

mod buffer;
pub mod code;
mod digits;
mod error;
mod old_puzzles;
mod phrases;
mod plain;
mod ron;
mod saves;
mod spaces;
mod text;

use std::fmt;
use std::io::{self, BufWriter, Read, Write};

pub use error::{ReadError, WriteError};
pub use phrases::{counted, result_line};
pub use ron::with_comments_of;
pub use saves::Saves;
pub use text::{printable, shortened};

use crate::level::{About, Column, Egg, EggSink, Field, Level, Score};
use crate::rules::Route;
use buffer::TextBuffer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Eggs,
    Deltas,
    Ron,
}

impl Format {
    /// The number that files of this format give to the leftmost column.
    pub fn first_column(self) -> Column {
        match self {
            Self::Eggs | Self::Ron => 1,
            Self::Deltas => 0,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Eggs => "eggs",
            Self::Deltas => "deltas",
            Self::Ron => "RON",
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parsed {
    pub level: Level,
    pub format: Format,
    /// The moves through it, if the file is a saved run.
    pub route: Option<Route>,
}

/// What [`read_into`] found.
pub enum Contents<S> {
    /// A file of the eggs format. Each of the two reading threads has put its share of the eggs in
    /// a sink.
    Eggs {
        about: About,
        field: Field,
        shares: [S; 2],
    },
    Level(Parsed),
}

/// Reads a level. With no `format` given, it is told from the content.
pub fn read(input: impl Read + Send, format: Option<Format>) -> Result<Parsed, ReadError> {
    match read_into::<Vec<Egg>>(input, format)? {
        Contents::Level(parsed) => Ok(parsed),
        Contents::Eggs { about, field, shares: [mut eggs, others] } => {
            eggs.extend(others);
            let mut level = Level::new(field, eggs).map_err(|error| ReadError::at(1, error))?;
            level.about = about;
            Ok(Parsed { level, format: Format::Eggs, route: None })
        }
    }
}

/// Like [`read`], but the eggs of an eggs file go to an `S` as they are read, and no `Level` is
/// built.
pub fn read_into<S: EggSink>(
    input: impl Read + Send,
    format: Option<Format>,
) -> Result<Contents<S>, ReadError> {
    let mut text = decoded(input);
    let mut buffer = TextBuffer::new(&mut text)?;
    let about = plain::read_notes(&mut buffer)?;
    if format.map_or_else(|| is_ron(buffer.preview()), |format| format == Format::Ron) {
        let (mut level, route) = ron::read(buffer)?;
        level.about.is_puzzle |= about.is_puzzle;
        Ok(Contents::Level(Parsed { level, format: Format::Ron, route }))
    } else {
        plain::read(buffer, about, format)
    }
}

/// Says why `format` cannot hold `level`, if it cannot, at far less cost than [`write()`].
pub fn check_fits(level: &Level, format: Format) -> Result<(), WriteError> {
    let mut requirements = match format {
        Format::Eggs => plain::eggs_requirements(level),
        Format::Deltas => plain::deltas_requirements(level),
        Format::Ron => ron::requirements(level),
    };
    requirements.push((format == Format::Ron || !level.is_duel(), "no rival"));
    let needs: Vec<_> =
        requirements.into_iter().filter(|(met, _)| !met).map(|(_, need)| need).collect();
    if needs.is_empty() { Ok(()) } else { Err(WriteError::CannotHold { format, needs }) }
}

/// Writes `level` so that [`read`] gives it back, or writes nothing if `format` cannot hold it.
pub fn write(level: &Level, format: Format, output: impl Write) -> Result<(), WriteError> {
    check_fits(level, format)?;
    let mut output = buffered(output);
    match format {
        Format::Eggs => plain::write_eggs(level, &mut output)?,
        Format::Deltas => plain::write_deltas(level, &mut output)?,
        Format::Ron => ron::write(level, &mut output)?,
    }
    Ok(output.flush()?)
}

/// Writes the numbers of the eggs format, with `eggs` in the order given, which a `Level` would not
/// keep.
pub fn write_bare_eggs(field: Field, eggs: &[Egg], output: impl Write) -> io::Result<()> {
    let mut output = buffered(output);
    plain::write_bare_eggs(field, eggs, &mut output)?;
    output.flush()
}

/// Writes a run of `level` if there is a `route`, and else the level alone.
pub fn write_ron(
    level: &Level,
    route: Option<&Route>,
    output: impl Write,
) -> Result<(), WriteError> {
    match route {
        Some(route) => ron::write_run(level, route, output),
        None => write(level, Format::Ron, output),
    }
}

/// Whether `input` begins like a level, valid or not, and not like notes, code or a picture.
pub fn resembles_level(input: impl Read + Send) -> bool {
    TextBuffer::new(&mut decoded(input)).is_ok_and(|mut buffer| {
        plain::read_notes(&mut buffer).is_ok()
            && (ron::resembles_level(buffer.preview()) || plain::resembles_level(buffer.preview()))
    })
}

/// Reads a contest's answer file: one number.
pub fn read_answer(input: impl Read + Send) -> Result<Score, ReadError> {
    plain::read_answer(TextBuffer::new(&mut decoded(input))?)
}

/// A title may look like the start of RON, but RON has no header on its second line.
fn is_ron(start: &[u8]) -> bool {
    ron::opens(start) && (ron::opens_with_comment(start) || !plain::has_header_under_title(start))
}

fn buffered(output: impl Write) -> impl Write {
    BufWriter::with_capacity(1 << 16, output)
}

fn decoded(input: impl Read + Send) -> impl Read + Send {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}
