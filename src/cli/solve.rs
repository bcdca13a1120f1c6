//! `eggfall solve`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::Error;
use super::input::Input;
use crate::files::{self, LevelFile};
use crate::level::Sight;
use crate::rules;
use crate::solver::{Oracle, Table, fair};

const EXAMPLES: &str = "\
Examples:
  eggfall solve puzzle.in
  eggfall solve --optimal < puzzle.in
  eggfall solve --json puzzle.in
  eggfall solve --table puzzle.in";

/// Print how many eggs can be caught, knowing only those in sight
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The level, or - for standard input
    #[arg(default_value = files::STANDARD_INPUT)]
    file: PathBuf,
    /// Ignore the level's sight: every egg is known from the start
    #[arg(long)]
    optimal: bool,
    /// Print one object: score, optimum, eggs, start and moves
    #[arg(long)]
    json: bool,
    /// Print the best score so far for each tick and place, last tick first
    #[arg(long, conflicts_with = "json")]
    table: bool,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        let file = self.input.load(&self.file)?;
        let mut output = BufWriter::new(io::stdout().lock());
        if self.table {
            let table = Table::new(&file.level).map_err(|error| Error::about(&self.file, error))?;
            write!(output, "{table}")?;
        } else if self.json {
            self.write_json(&file, &mut output)?;
        } else if self.optimal {
            writeln!(output, "{}", Oracle::new(&file.level).optimum())?;
        } else {
            writeln!(output, "{}", fair::score(&file.level))?;
        }
        Ok(output.flush()?)
    }

    /// Nothing here needs escaping, so a route of millions of runs is written as it is made.
    fn write_json(&self, file: &LevelFile, output: &mut impl Write) -> io::Result<()> {
        let level = &file.level;
        let oracle = Oracle::new(level);
        let optimum = oracle.optimum();
        let route = if self.optimal || level.field().sight() == Sight::Full {
            oracle.optimal_route(level)
        } else {
            drop(oracle);
            fair::route(level)
        };
        let (score, eggs) = (rules::score(level, &route), level.eggs().len());
        let start = route.start().column() + file.format.first_column();
        writeln!(
            output,
            r#"{{"score":{score},"optimum":{optimum},"eggs":{eggs},"start":{start},"moves":"{route}"}}"#
        )
    }
}
