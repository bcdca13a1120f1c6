//! `eggfall solve`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::error::{Error, refuse_for_duel};
use super::input::{self, Input};
use super::ticks::Ticks;
use crate::files::{self, FileError, LevelFile};
use crate::formats::{self, Contents, Parsed};
use crate::level::{Level, Score, Sight};
use crate::rules::{self, Route};
use crate::solver::{DuelOracle, Oracle, StreamingSolver, Table, fair};

const EXAMPLES: &str = "\
Examples:
  eggfall solve puzzle.in
  eggfall solve --optimal < puzzle.in
  eggfall solve --json puzzle.in
  eggfall solve --table puzzle.in
  eggfall solve --table --ticks 20..40 long.in";

/// Print how many eggs can be caught, knowing only those in sight
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The level, as a file or a code, or - for standard input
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
    /// Only these rows of the table, on a level of any length: 20..40, 20.. or ..40
    #[arg(long, value_name = "FIRST..LAST", requires = "table", conflicts_with = "json")]
    ticks: Option<Ticks>,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        let mut output = BufWriter::new(io::stdout().lock());
        if self.table {
            write!(output, "{}", self.table_of(&self.input.load(&self.file)?.level)?)?;
        } else if self.json {
            self.write_json(&self.input.load(&self.file)?, &mut output)?;
        } else {
            writeln!(output, "{}", self.score()?)?;
        }
        Ok(output.flush()?)
    }

    fn table_of(&self, level: &Level) -> Result<Table, Error> {
        refuse_for_duel(level, &self.file, "--table")?;
        let Some(ticks) = self.ticks else {
            let can_slice = Table::most_rows(level).is_ok();
            let advice = if can_slice { "; --ticks 0..20 prints a slice" } else { "" };
            return Table::new(level)
                .map_err(|it| Error::about(&self.file, format!("{it}{advice}")));
        };
        let ticks = ticks.within(level.last_tick()).map_err(|it| Error::about(&self.file, it))?;
        Table::slice(level, ticks).map_err(|error| Error::about(&self.file, error))
    }

    fn score(&self) -> Result<Score, FileError> {
        if files::code_in(&self.file).is_some() {
            return Ok(self.score_of(&self.input.load(&self.file)?.level));
        }
        input::prepare_to_read(&self.file)?;
        let contents = formats::read_into(files::open(&self.file)?, self.input.format);
        Ok(match contents.map_err(|error| FileError::new(&self.file, error))? {
            Contents::Eggs { shares, .. } => StreamingSolver::optimum(shares),
            Contents::Level(Parsed { level, .. }) => self.score_of(&level),
        })
    }

    fn score_of(&self, level: &Level) -> Score {
        if let Some(duel) = DuelOracle::new(level) {
            return rules::score(level, &duel.best_route(level));
        }
        if self.optimal { Oracle::new(level).optimum() } else { fair::score(level) }
    }

    /// Nothing here needs escaping, so a route of millions of runs is written as it is made.
    fn write_json(&self, file: &LevelFile, output: &mut impl Write) -> io::Result<()> {
        let level = &file.level;
        let (route, optimum) = self.route_and_optimum(level);
        let end = rules::outcome(level, &route);
        let score = end.score();
        let eggs = level.eggs().len();
        let start = route.start().column() + file.format.first_column();
        write!(
            output,
            r#"{{"score":{score},"optimum":{optimum},"eggs":{eggs},"start":{start},"moves":"{route}""#
        )?;
        if let Some(rival) = end.rival() {
            write!(output, r#","rival":{}"#, rival.score)?;
        }
        writeln!(output, "}}")
    }

    /// In a duel, the optimum is the score of the route with the greatest lead.
    fn route_and_optimum(&self, level: &Level) -> (Route, Score) {
        if let Some(duel) = DuelOracle::new(level) {
            let route = duel.best_route(level);
            let score = rules::score(level, &route);
            return (route, score);
        }
        let oracle = Oracle::new(level);
        let optimum = oracle.optimum();
        if self.optimal || level.field().sight() == Sight::Full {
            return (oracle.optimal_route(level), optimum);
        }
        drop(oracle);
        (fair::route(level), optimum)
    }
}
