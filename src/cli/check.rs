//! `eggfall check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Error;
use super::input::{self, Input};
use crate::files::{self, FileError, LevelFile};
use crate::formats::{self, counted, printable};
use crate::level::{About, Level, Score, Sight};
use crate::rules;
use crate::solver::fair;
use crate::solver::rating::Rating;

const EXAMPLES: &str = "\
NAME.in is compared with the answer in NAME.out or NAME.ans, and inputN with that in outputN.
Any answer from the fair score up to the optimum passes.

Examples:
  eggfall check my-level.ron
  eggfall check tests/";

/// Validate levels and describe each: size, optimum, fair score, difficulty
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Levels, runs, codes or folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    input: Input,
}

#[derive(Default)]
struct Counts {
    files: u64,
    answers: u64,
    failures: u64,
}

/// What Eggfall catches. With limited sight, a sound answer may be anything between the two.
#[derive(Clone, Copy)]
struct Scores {
    fair: Score,
    optimum: Score,
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        let levels = files::find_levels(&self.paths);
        for level in levels.iter().flatten() {
            input::keep_output_out_of(level)?;
            files::answers_for(level).iter().try_for_each(|it| input::keep_output_out_of(it))?;
        }
        let mut counts = Counts::default();
        let written = self.check_all(levels, &mut counts);
        // A closed pipe ends the check quietly, but must not hide a failure.
        match counts.failures {
            0 => Ok(written?),
            failures => {
                Err(Error::Other(format!("{failures} of {} failed", counted(counts.files, "file"))))
            }
        }
    }

    fn check_all(
        &self,
        levels: Vec<Result<PathBuf, FileError>>,
        counts: &mut Counts,
    ) -> io::Result<()> {
        let mut written = Ok(());
        for level in levels {
            counts.files += 1;
            match level.map_err(Error::from).and_then(|path| self.check(&path, counts)) {
                Ok(()) => {}
                Err(Error::Output(error)) if counts.failures == 0 => return Err(error),
                Err(Error::Output(error)) => written = Err(error),
                Err(error) => {
                    error.print();
                    counts.failures += 1;
                }
            }
        }
        let (files, answers) = (counted(counts.files, "file"), counted(counts.answers, "answer"));
        written.and_then(|()| writeln!(io::stdout(), "checked {files}, compared {answers}"))
    }

    fn check(&self, path: &Path, counts: &mut Counts) -> Result<(), Error> {
        let file = self.input.load(path)?;
        let rating = Rating::of(&file.level);
        let fair = match file.level.field().sight() {
            Sight::Full => rating.optimum,
            Sight::Rows(_) => fair::score(&file.level),
        };
        let scores = Scores { fair, optimum: rating.optimum };
        let (mut remark, mut outcome) = (String::new(), Ok(()));
        for beside in files::answers_for(path) {
            let compared = read_answer(&beside).and_then(|answer| {
                counts.answers += 1;
                let wrong = |cause| {
                    format!("the answer in {} is {answer}, but {cause}", files::shown(&beside))
                };
                scores.judge(answer).map_err(|cause| Error::about(path, wrong(cause)))
            });
            outcome = outcome.and(compared.map(|passed| remark = passed));
        }
        let remark = if outcome.is_ok() { &remark } else { "" };
        let (name, description) = (files::shown(path), describe(path, &file, scores));
        let lines = [format!("{description}, difficulty {rating}{remark}")].into_iter();
        let mut lines = lines.chain(warnings(&file.level, scores.optimum));
        let written = lines.try_for_each(|line| writeln!(io::stdout(), "{name}: {line}"));
        outcome.and(written.map_err(Error::from))
    }
}

impl Scores {
    /// A remark on a sound answer, or what Eggfall has in place of a wrong one.
    fn judge(self, answer: Score) -> Result<String, String> {
        let Self { fair, optimum } = self;
        if answer == fair {
            Ok(", matches the answer".into())
        } else if answer < fair && fair < optimum {
            Err(format!("Eggfall's fair score is already {fair}"))
        } else if (fair..=optimum).contains(&answer) {
            Ok(format!(", the answer {answer} beats the fair player"))
        } else {
            Err(format!("Eggfall's optimum is {optimum}"))
        }
    }
}

/// What an author would want to know of a level that is valid all the same.
fn warnings(level: &Level, optimum: Score) -> impl Iterator<Item = String> {
    let length = level.about.advice.as_ref().map_or(0, |advice| advice.chars().count());
    let most = About::MOST_ADVICE;
    let cut_short = (length > most).then(|| {
        format!(
            "warning: the advice will be cut short, as it has {length} characters and {most} fit"
        )
    });
    cut_short.into_iter().chain((optimum == 0).then(|| "warning: no egg can be caught".into()))
}

fn describe(path: &Path, file: &LevelFile, Scores { fair, optimum }: Scores) -> String {
    let level = &file.level;
    let name = level.about.name.as_ref().map(|name| format!("\"{}\", ", printable(name)));
    let format = files::code_in(path).is_none().then(|| format!("{} format, ", file.format));
    let run = file.route.as_ref().map(|route| rules::score(level, route));
    format!(
        "{}{}{}{}, {}, {}, optimum {optimum}, fair score {fair}",
        name.unwrap_or_default(),
        format.unwrap_or_default(),
        run.map(|score| format!("a run that catches {score}, ")).unwrap_or_default(),
        counted(level.field().width().into(), "column"),
        counted(level.last_tick(), "tick"),
        counted(level.eggs().len() as u64, "egg"),
    )
}

fn read_answer(path: &Path) -> Result<Score, Error> {
    formats::read_answer(files::open(path)?).map_err(|error| Error::about(path, error))
}
