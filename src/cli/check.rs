//! `eggfall check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Error;
use super::input::{self, Input};
use crate::catalog::puzzles;
use crate::files::{self, FileError, LevelFile};
use crate::formats::{self, Format, counted, printable};
use crate::level::{About, Level, Score, Sight};
use crate::rules;
use crate::solver::rating::{Rating, TooLargeToCheck, first_guess, sure_score};
use crate::solver::study::{self, Study};
use crate::solver::{DuelOracle, fair};

const EXAMPLES: &str = "\
NAME.in is compared with the answer in NAME.out or NAME.ans, and inputN with that in outputN.
With limited sight, an answer passes from the sure score up to the optimum. The sure score is the
least that a player can catch who always makes a best move for the eggs in sight.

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

#[derive(Clone, Copy)]
struct Scores {
    fair: Score,
    optimum: Score,
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        let levels = files::find_levels(&self.paths);
        let mut set_has_answers = false;
        for level in levels.iter().flatten() {
            input::refuse_if_output(level)?;
            for answer in files::answers_for(level) {
                input::refuse_if_output(&answer)?;
                set_has_answers = true;
            }
        }
        let mut counts = Counts::default();
        let written = self.check_all(levels, set_has_answers, &mut counts);
        // A closed pipe ends the check quietly, but must not hide a failure.
        if counts.failures > 0 {
            let files = counted(counts.files, "file");
            return Err(Error::Other(format!("{} of {files} failed", counts.failures)));
        }
        Ok(written?)
    }

    fn check_all(
        &self,
        levels: Vec<Result<PathBuf, FileError>>,
        set_has_answers: bool,
        counts: &mut Counts,
    ) -> io::Result<()> {
        let mut written = Ok(());
        for level in levels {
            counts.files += 1;
            let outcome = match level {
                Ok(path) => self.check(&path, set_has_answers, counts),
                Err(error) => Err(error.into()),
            };
            match outcome {
                Ok(()) => {}
                Err(Error::Output(error)) if counts.failures == 0 => return Err(error),
                Err(Error::Output(error)) => written = Err(error),
                Err(error) => {
                    error.print();
                    counts.failures += 1;
                }
            }
        }
        written?;
        let files = counted(counts.files, "file");
        let answers = counted(counts.answers, "answer");
        writeln!(io::stdout(), "checked {files}, compared {answers}")
    }

    fn check(&self, path: &Path, set_has_answers: bool, counts: &mut Counts) -> Result<(), Error> {
        let file = self.input.load(path)?;
        let level = &file.level;
        if let Some(duel) = DuelOracle::new(level) {
            let best = rules::outcome(level, &duel.best_route(level));
            let line = format!("{}, a duel, greatest lead {}", describe(path, &file), best.lead());
            let unwinnable = ["the rival cannot be beaten".to_owned()];
            return Ok(print(path, &line, if best.lead() > 0 { &[] } else { &unwinnable })?);
        }
        let rating = Rating::of(level);
        let fair = match level.field().sight() {
            Sight::Full => rating.optimum,
            Sight::Rows(_) => fair::score(level),
        };
        let scores = Scores { fair, optimum: rating.optimum };

        let answer_files = files::answers_for(path);
        // Every answer is compared and counted. The first wrong one is reported.
        let mut verdict = Ok(String::new());
        for answer_file in &answer_files {
            let compared = compare(path, answer_file, level, scores, counts);
            verdict = verdict.and(compared);
        }

        let mut warnings = warnings(level, scores.optimum);
        // Test sets hold answers only for the two contest formats, so a RON level needs none.
        if set_has_answers && answer_files.is_empty() && file.format != Format::Ron {
            warnings.push("this input has no answer to compare".into());
        }
        let line = format!(
            "{}, optimum {}, fair score {fair}, {}{}",
            describe(path, &file),
            scores.optimum,
            difficulty(level, rating),
            verdict.as_deref().unwrap_or_default()
        );
        let written = print(path, &line, &warnings);
        verdict?;
        Ok(written?)
    }
}

fn print(path: &Path, line: &str, warnings: &[String]) -> io::Result<()> {
    let name = files::shown(path);
    writeln!(io::stdout(), "{name}: {line}")?;
    for warning in warnings {
        writeln!(io::stdout(), "{name}: warning: {warning}")?;
    }
    Ok(())
}

/// Reads an answer to the level at `path`. If it passes, returns the end of the level's report
/// line.
fn compare(
    path: &Path,
    answer_file: &Path,
    level: &Level,
    scores: Scores,
    counts: &mut Counts,
) -> Result<String, Error> {
    let answer = formats::read_answer(files::open(answer_file)?)
        .map_err(|error| Error::about(answer_file, error))?;
    counts.answers += 1;
    judge(answer, level, scores).map_err(|cause| {
        let name = files::shown(answer_file);
        Error::about(path, format!("the answer in {name} is {answer}, but {cause}"))
    })
}

/// Returns the text that describes a passing answer, or the reason why the answer fails.
fn judge(answer: Score, level: &Level, Scores { fair, optimum }: Scores) -> Result<String, String> {
    if answer == fair {
        return Ok(", matches the answer".into());
    }
    if answer > optimum || level.field().sight() == Sight::Full {
        return Err(format!("Eggfall's optimum is {optimum}"));
    }
    let rule = match sure_score(level) {
        Ok(sure) if answer < sure => {
            return Err(format!(
                "a player who always makes a best move for the eggs in sight is sure of {sure}"
            ));
        }
        Ok(sure) => format!("so any answer from {sure} to {optimum} passes"),
        Err(TooLargeToCheck) => "and the level is too large to work out the sure score, so only \
                                 an answer above the optimum fails"
            .into(),
    };
    let verb = if answer > fair { "beats" } else { "trails" };
    let gap = answer.abs_diff(fair);
    Ok(format!(", the answer {answer} {verb} the fair player by {gap}; luck plays a part, {rule}"))
}

/// A puzzle gets its puzzle difficulty. Any other level gets its real-time rating.
fn difficulty(level: &Level, rating: Rating) -> String {
    if puzzles::is_puzzle(level)
        && let Some(study) = Study::of(level)
    {
        return format!("puzzle difficulty {}", study.puzzle_difficulty().difficulty());
    }
    format!("difficulty {rating}")
}

/// Things that the author of a valid level may still want to fix.
fn warnings(level: &Level, optimum: Score) -> Vec<String> {
    let mut warnings = Vec::new();
    let length = level.about.advice.as_ref().map_or(0, |advice| advice.chars().count());
    if length > About::MOST_ADVICE {
        warnings.push(format!(
            "the advice will be cut short, as it has {length} characters and {} fit",
            About::MOST_ADVICE
        ));
    }
    if optimum == 0 {
        warnings.push("no egg can be caught".into());
    }
    if let Ok(Some(tick)) = first_guess(level) {
        warnings.push(format!(
            "the optimum needs a guess at tick {tick}, where a move or start that is best for the \
             eggs in sight can lose an egg"
        ));
    }
    if level.about.is_puzzle && !puzzles::fits_a_board(level) {
        warnings.push(format!(
            "this will not open as a puzzle, which needs full sight and at most {size} columns, \
             {size} ticks and {eggs} eggs",
            size = puzzles::LARGEST_BOARD,
            eggs = study::MOST_EGGS,
        ));
    }
    warnings
}

fn describe(path: &Path, file: &LevelFile) -> String {
    let level = &file.level;
    let mut parts = Vec::new();
    if let Some(name) = &level.about.name {
        parts.push(format!("\"{}\"", printable(name)));
    }
    if files::code_in(path).is_none() {
        parts.push(format!("{} format", file.format));
    }
    if let Some(route) = &file.route {
        parts.push(format!("a run that catches {}", rules::score(level, route)));
    }
    parts.extend([
        counted(level.field().width().into(), "column"),
        counted(level.last_tick(), "tick"),
        counted(level.eggs().len() as u64, "egg"),
    ]);
    parts.join(", ")
}
