//! `eggfall check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Error;
use super::input::Input;
use crate::files::{self, LevelFile};
use crate::formats::{self, counted, printable};
use crate::level::Score;
use crate::solver::fair;
use crate::solver::rating::Rating;

const EXAMPLES: &str = "\
Where NAME.out lies beside NAME.in, the fair score is compared with the answer in it.

Examples:
  eggfall check my-level.ron
  eggfall check tests/";

/// Validate levels and describe each: size, optimum, fair score, difficulty
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Level files or folders of them, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        let (mut checked, mut failed) = (0, 0);
        let mut tally = |outcome: Result<(), Error>| {
            checked += 1;
            match outcome {
                // A closed pipe ends the check quietly, but must not hide an earlier failure.
                Err(Error::Output(_)) if failed > 0 => {}
                Err(error @ Error::Output(_)) => return Err(error),
                Err(error) => {
                    error.print();
                    failed += 1;
                }
                Ok(()) => {}
            }
            Ok(())
        };
        for path in self.paths.chunks(1) {
            match files::expand(path) {
                Ok(files) => files.iter().try_for_each(|file| tally(self.check(file)))?,
                Err(error) => tally(Err(error.into()))?,
            }
        }
        match failed {
            0 => Ok(()),
            _ => Err(Error::Other(format!("{failed} of {} failed", counted(checked, "file")))),
        }
    }

    fn check(&self, path: &Path) -> Result<(), Error> {
        let file = self.input.load(path)?;
        let score = fair::score(&file.level);
        let answer = answer_for(path);
        let verdict = match &answer {
            Ok(Some((_, answer))) if *answer == score => ", matches the answer",
            _ => "",
        };
        writeln!(io::stdout(), "{}: {}{verdict}", files::shown(path), describe(&file, score))?;
        match answer? {
            Some((beside, answer)) if answer != score => Err(Error::about(
                path,
                format!(
                    "found a score of {score}, expected {answer} as in {}",
                    files::shown(&beside)
                ),
            )),
            _ => Ok(()),
        }
    }
}

fn describe(file: &LevelFile, fair_score: Score) -> String {
    let level = &file.level;
    let rating = Rating::of(level);
    let name = level.about.name.as_ref().map(|name| format!("\"{}\", ", printable(name)));
    format!(
        "{}{} format, {}, {}, {}, optimum {}, fair score {fair_score}, difficulty {rating}",
        name.unwrap_or_default(),
        file.format,
        counted(level.field().width().into(), "column"),
        counted(level.last_tick(), "tick"),
        counted(level.eggs().len() as u64, "egg"),
        rating.optimum,
    )
}

/// The file `NAME.out` that lies beside `NAME.in`, and the answer in it.
fn answer_for(path: &Path) -> Result<Option<(PathBuf, Score)>, Error> {
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in")) {
        return Ok(None);
    }
    let candidates = ["out", "OUT"].map(|ending| path.with_extension(ending));
    let Some(beside) = candidates.into_iter().find(|beside| beside.is_file()) else {
        return Ok(None);
    };
    let answer = formats::read_answer(files::open(&beside)?);
    let answer = answer.map_err(|error| Error::about(&beside, error))?;
    Ok(Some((beside, answer)))
}
