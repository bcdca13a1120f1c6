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

use crate::level::{Column, Level, Score};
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

/// Reads a level. With no `format` given, it is told from the content.
pub fn read(input: impl Read, format: Option<Format>) -> Result<Parsed, ReadError> {
    let mut text = decoded(input);
    let mut source = Source::new(&mut text)?;
    let about = plain::read_notes(&mut source)?;
    if format.map_or_else(|| ron::opens(source.ahead()), |format| format == Format::Ron) {
        Ok(Parsed { level: ron::read(source)?, format: Format::Ron })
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

/// Reads a puzzle's answer file: one number.
pub fn read_answer(input: impl Read) -> Result<Score, ReadError> {
    plain::read_answer(Source::new(&mut decoded(input))?)
}

fn decoded(input: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}
