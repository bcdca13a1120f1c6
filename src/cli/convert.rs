//! `eggfall convert`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::error::{Error, print_message, refuse_for_duel};
use super::input::Input;
use super::moves::{OwnRoute, refuse};
use crate::catalog::code;
use crate::files::{self, LevelFile};
use crate::formats::{self, Format, WriteError};
use crate::level::{About, Level, LevelError, Sight, Tick};

const EXAMPLES: &str = "\
Examples:
  eggfall convert puzzle.in --to ron > puzzle.ron
  eggfall convert sheet.csv --to eggs
  eggfall convert titled.in --to eggs --bare | ./mine
  eggfall convert long.in --to eggs --until 20 > short.in
  eggfall convert puzzle.in --moves 1S3R3S3L --to code";

/// Write a level or a run in another format, if that format can hold it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The level or the run, as a file or a code, or - for standard input
    file: PathBuf,
    /// The format to write to standard output
    #[arg(long, value_name = "FORMAT")]
    to: Target,
    /// Keep only the eggs that land by this tick
    #[arg(long, value_name = "TICK")]
    until: Option<Tick>,
    /// Write eggs or deltas as numbers alone, with no title or notes
    #[arg(long)]
    bare: bool,
    #[command(flatten)]
    own_route: OwnRoute,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Eggs,
    Deltas,
    Ron,
    Code,
}

impl Target {
    /// `level` with the eggs that land by `until`, ended as near to that as this format allows.
    fn cut(self, level: &Level, until: Tick) -> Result<Level, LevelError> {
        let cut = level.up_to(until);
        let end = match (self, level.field().sight()) {
            (Self::Eggs, _) => cut.eggs().last().map_or(0, |egg| egg.tick()),
            // A deltas file needs at least one line, and its first line lands at tick `rows`.
            (Self::Deltas, Sight::Rows(rows)) => until.max(rows.get().into()),
            _ => until,
        };
        cut.ending_at(end)
    }
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        if self.bare && matches!(self.to, Target::Ron | Target::Code) {
            refuse("--bare is for --to eggs or --to deltas");
        }
        let (mut file, _) = self.own_route.load(&self.file, self.input)?;
        if self.until.is_some() {
            refuse_for_duel(&file.level, &self.file, "--until")?;
        }
        if self.bare {
            file.level.about = About::default();
        }
        if let Some(until) = self.until.filter(|&until| until < file.level.last_tick()) {
            file.level =
                self.to.cut(&file.level, until).map_err(|it| Error::about(&self.file, it))?;
            if let Some(route) = &mut file.route {
                route.truncate(file.level.last_tick());
            }
        }
        let written = match self.to {
            Target::Eggs => self.write_level(&file, Format::Eggs),
            Target::Deltas => self.write_level(&file, Format::Deltas),
            Target::Ron => {
                formats::write_ron(&file.level, file.route.as_ref(), io::stdout().lock())
            }
            Target::Code => return self.write_code(file),
        };
        written.map_err(|error| match error {
            WriteError::Io(error) => Error::Output(error),
            refusal => Error::about(&self.file, refusal),
        })
    }

    fn write_level(&self, file: &LevelFile, format: Format) -> Result<(), WriteError> {
        formats::write(&file.level, format, io::stdout().lock())?;
        if file.route.is_some() {
            let name = files::shown(&self.file);
            print_message(format!(
                "{name}: the {format} format holds no moves, so this is the level alone"
            ));
        }
        Ok(())
    }

    fn write_code(&self, LevelFile { mut level, route, name, .. }: LevelFile) -> Result<(), Error> {
        level.about.name = Some(name);
        let code =
            code::write(&level, route.as_ref()).map_err(|it| Error::about(&self.file, it))?;
        Ok(writeln!(io::stdout(), "{code}")?)
    }
}
