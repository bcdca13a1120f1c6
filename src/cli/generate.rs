//! `eggfall generate`.

use std::io;

use super::Error;
use crate::formats::{self, Format, WriteError};
use crate::generate::{self, Difficulty};

const EXAMPLES: &str = "\
Examples:
  eggfall generate --seed breakfast --difficulty 4 > breakfast.ron
  eggfall generate --seed \"two words\" --difficulty 9 | eggfall play -";

/// Write a level made from a seed, the same on every computer
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Any text
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: String,
    /// The rating to aim for
    #[arg(long, value_name = "1..10", default_value = "5")]
    difficulty: Difficulty,
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        let level = generate::level(&self.seed, self.difficulty);
        formats::write(&level, Format::Ron, io::stdout().lock()).map_err(|error| match error {
            WriteError::Io(error) => Error::Output(error),
            refusal => Error::Other(refusal.to_string()),
        })
    }
}
