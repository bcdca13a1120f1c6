//! Text to level and back.

mod error;
mod plain;
mod ron;
mod source;
mod text;

use std::fmt;
use std::io::{BufWriter, Read, Write};

pub use error::{ReadError, WriteError};
pub use text::{counted, printable};

use crate::level::{About, Column, Egg, Field, Gather, Level, Score};
use source::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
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
}

/// What [`gather`] found.
pub enum Contents<G> {
    /// A file of the eggs format.
    Eggs {
        about: About,
        field: Field,
        shares: [G; 2],
    },
    Level(Parsed),
}

/// Reads a level. With no `format` given, it is told from the content.
pub fn read(input: impl Read + Send, format: Option<Format>) -> Result<Parsed, ReadError> {
    match gather::<Vec<Egg>>(input, format)? {
        Contents::Level(parsed) => Ok(parsed),
        Contents::Eggs { about, field, shares: [mut eggs, others] } => {
            eggs.extend(others);
            let mut level = Level::new(field, eggs).map_err(|error| ReadError::at(1, error))?;
            level.about = about;
            Ok(Parsed { level, format: Format::Eggs })
        }
    }
}

/// Like [`read`], but the eggs of an eggs file go to a `G` as they are read, and make no level.
pub fn gather<G: Gather>(
    input: impl Read + Send,
    format: Option<Format>,
) -> Result<Contents<G>, ReadError> {
    let mut text = decoded(input);
    let mut source = Source::new(&mut text)?;
    let about = plain::read_notes(&mut source)?;
    if format.map_or_else(|| ron::opens(source.sight()), |format| format == Format::Ron) {
        Ok(Contents::Level(Parsed { level: ron::read(source)?, format: Format::Ron }))
    } else {
        plain::read(source, about, format)
    }
}

/// Writes `level` so that [`read`] gives it back, or writes nothing if `format` cannot hold it.
pub fn write(level: &Level, format: Format, output: impl Write) -> Result<(), WriteError> {
    let mut output = BufWriter::with_capacity(1 << 16, output);
    match format {
        Format::Eggs => plain::write_eggs(level, &mut output)?,
        Format::Deltas => plain::write_deltas(level, &mut output)?,
        Format::Ron => ron::write(level, &mut output)?,
    }
    Ok(output.flush()?)
}

/// Whether `input` begins like a level, sound or broken, and not like notes, code or a picture.
pub fn resembles_level(input: impl Read + Send) -> bool {
    Source::new(&mut decoded(input)).is_ok_and(|mut source| {
        plain::read_notes(&mut source).is_ok()
            && (ron::resembles_level(source.sight()) || plain::resembles_level(source.sight()))
    })
}

/// Reads a puzzle's answer file: one number.
pub fn read_answer(input: impl Read + Send) -> Result<Score, ReadError> {
    plain::read_answer(Source::new(&mut decoded(input))?)
}

fn decoded(input: impl Read + Send) -> impl Read + Send {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}
