//! `eggfall convert`.

use std::io;
use std::path::PathBuf;

use super::Error;
use super::input::{self, Input};
use crate::formats::{self, Format, WriteError};

const EXAMPLES: &str = "\
Examples:
  eggfall convert puzzle.in --to ron > puzzle.ron
  eggfall convert sheet.csv --to eggs";

/// Write a level in another format, if that format can hold it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The level, or - for standard input
    file: PathBuf,
    /// The format to write to standard output
    #[arg(long, value_name = "FORMAT", value_parser = input::format_by_name())]
    to: Format,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        let level = self.input.load(&self.file)?.level;
        formats::write(&level, self.to, io::stdout().lock()).map_err(|error| match error {
            WriteError::Io(error) => Error::Output(error),
            refusal => Error::about(&self.file, refusal),
        })
    }
}
