//! `eggfall generate`.

use std::io;
use std::num::NonZeroU32;

use clap::builder::TypedValueParser;
use clap::value_parser;

use super::Error;
use super::moves::refuse;
use crate::formats::{self, Format, WriteError};
use crate::generate::{self, Difficulty, scatter};
use crate::level::{Basket, Field, Level, MAX_EGGS, Sight, Start, Tick};

const DEFAULT_SIGHT: NonZeroU32 = NonZeroU32::new(10).unwrap();

/// The deltas format has a line for every tick, even an empty one, so the ticks need a limit.
const MAX_LINES: u32 = 100_000_000;

const EXAMPLES: &str = "\
Examples:
  eggfall generate --seed breakfast --difficulty 4 > breakfast.ron
  eggfall generate --seed \"two words\" --difficulty 9 | eggfall play -
  eggfall generate --seed lunch --difficulty 6 --puzzle > lunch.in
  eggfall generate --seed 1 --to eggs --width 7 --ticks 12 --eggs 10 > test.in
  eggfall generate --seed 1 --to deltas --width 9 --ticks 20 --eggs 30 --sight 4";

/// Write a level, a puzzle or a random input made from a seed, the same on every computer
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Any text
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: String,
    /// The rating to aim for
    #[arg(long, value_name = "1..10", default_value = "5", conflicts_with = "RandomInput")]
    difficulty: Difficulty,
    /// Write a turn-by-turn puzzle, in the eggs format
    #[arg(long, conflicts_with = "RandomInput")]
    puzzle: bool,
    #[command(flatten)]
    input: Option<RandomInput>,
}

#[derive(clap::Args)]
#[group(requires_all = ["to", "width", "ticks", "eggs"])]
#[command(next_help_heading = "A random input, in place of a level")]
struct RandomInput {
    /// The format to write, as bare numbers
    #[arg(long, value_name = "FORMAT", required = false)]
    to: Target,
    /// The number of columns
    #[arg(long, value_name = "W", required = false)]
    width: u32,
    /// The greatest height of eggs, or the number of lines of deltas
    #[arg(long, value_name = "T", required = false, value_parser = positive_number())]
    ticks: NonZeroU32,
    /// The number of eggs; they share cells only if they outnumber them, and never fill a row of deltas
    #[arg(long, value_name = "N", required = false, value_parser = value_parser!(u32).range(..=MAX_EGGS as i64))]
    eggs: u32,
    /// The rows in sight, for deltas [default: 10]
    #[arg(long, value_name = "Y", value_parser = positive_number())]
    sight: Option<NonZeroU32>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Eggs,
    Deltas,
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        let output = io::stdout().lock();
        let written = match &self.input {
            Some(input) => input.write(&self.seed, output),
            None if self.puzzle => {
                formats::write(&generate::puzzle(&self.seed, self.difficulty), Format::Eggs, output)
            }
            None => {
                formats::write(&generate::level(&self.seed, self.difficulty), Format::Ron, output)
            }
        };
        written.map_err(|error| match error {
            WriteError::Io(error) => Error::Output(error),
            refusal => Error::Other(refusal.to_string()),
        })
    }
}

impl RandomInput {
    fn write(&self, seed: &str, output: impl io::Write) -> Result<(), WriteError> {
        match self.to {
            Target::Eggs if self.sight.is_some() => {
                refuse("--sight is for --to deltas; the eggs format has full sight")
            }
            Target::Eggs => {
                let field = self.field(Basket::Double, Start::At(0), Sight::Full);
                let eggs = scatter::eggs(seed, field, 1, self.ticks, self.eggs);
                Ok(formats::write_bare_eggs(field, &eggs, output)?)
            }
            Target::Deltas if self.ticks.get() > MAX_LINES => {
                refuse(format!("--ticks: found {}, expected at most {MAX_LINES} lines", self.ticks))
            }
            Target::Deltas => {
                let rows = self.sight.unwrap_or(DEFAULT_SIGHT);
                let field = self.field(Basket::Single, Start::Free, Sight::Rows(rows));
                let first = Tick::from(rows.get());
                let most = scatter::most_deltas(field, self.ticks);
                if u64::from(self.eggs) > most {
                    refuse(format!(
                        "--eggs: found {}, expected at most {most}, as a line of deltas has fewer \
                         eggs than the field has columns",
                        self.eggs
                    ));
                }
                let eggs = scatter::deltas(seed, field, first, self.ticks, self.eggs);
                let level = Level::new(field, eggs)
                    .and_then(|level| level.ending_at(first + Tick::from(self.ticks.get()) - 1));
                formats::write(&level.unwrap_or_else(|it| refuse(it)), Format::Deltas, output)
            }
        }
    }

    fn field(&self, basket: Basket, start: Start, sight: Sight) -> Field {
        Field::new(self.width, basket, start, sight)
            .unwrap_or_else(|error| refuse(format!("--width: {error}")))
    }
}

/// Parses a number from 1 up. `NonZeroU32`'s own parser would refuse 0 as a "non-zero type".
fn positive_number() -> impl TypedValueParser<Value = NonZeroU32> {
    value_parser!(u32).range(1..).try_map(NonZeroU32::try_from)
}
