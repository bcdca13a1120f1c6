//! `eggfall review`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::Error;
use super::input::Input;
use super::moves::{OwnRoute, refuse};
use crate::files::LevelFile;
use crate::formats::{counted, result_line};
use crate::level::Tick;
use crate::rules::{self, Move, Route};
use crate::solver::{Oracle, lapses, review};

const EXAMPLES: &str = "\
Examples:
  eggfall review puzzle.in --moves 1S3R3S3L
  eggfall review puzzle.in --moves @mine.txt --json
  eggfall review deltas.in --moves SRRRSLL --start 4
  eggfall review saved-run.ron";

/// Play a route of your own, and name each move that lost eggs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The level or the run, as a file or a code, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    own: OwnRoute,
    /// Print one object: score, optimum and losses
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        let mut file = self.own.load(&self.file, self.input)?;
        let route = file.route.take().unwrap_or_else(|| {
            refuse("this is a level and not a run, so give the route to review with --moves")
        });
        let report = Report { oracle: Oracle::new(&file.level), file, route };
        let mut output = BufWriter::new(io::stdout().lock());
        if self.json { report.write_json(&mut output) } else { report.write_lines(&mut output) }?;
        Ok(output.flush()?)
    }
}

struct Report {
    file: LevelFile,
    oracle: Oracle,
    route: Route,
}

impl Report {
    fn write_json(&self, output: &mut impl Write) -> io::Result<()> {
        let Self { file: LevelFile { level, .. }, oracle, route } = self;
        let (score, optimum) = (rules::score(level, route), oracle.optimum());
        write!(output, r#"{{"score":{score},"optimum":{optimum},"losses":["#)?;
        for (index, loss) in review(level, oracle, route).enumerate() {
            let comma = if index > 0 { "," } else { "" };
            write!(output, r#"{comma}{{"tick":{},"eggs":{}}}"#, loss.tick, loss.eggs)?;
        }
        writeln!(output, "]}}")
    }

    fn write_lines(&self, output: &mut impl Write) -> io::Result<()> {
        let Self { file: LevelFile { level, name, .. }, oracle, route } = self;
        let losses: Vec<_> = review(level, oracle, route).collect();
        let lapses = lapses(level, oracle, route, &losses);
        let mut losses = losses.into_iter().peekable();
        for lapse in lapses {
            let cause = lapse.cause.name().to_lowercase();
            while let Some(loss) = losses.next_if(|loss| loss.tick <= lapse.last) {
                let (made, best) = self.choices(loss.tick);
                let eggs = counted(loss.eggs.into(), "egg");
                let tick = loss.tick;
                writeln!(output, "tick {tick}: {made}, best was {best}; lost {eggs} ({cause})")?;
            }
        }
        let (score, optimum) = (rules::score(level, route), oracle.optimum());
        writeln!(output, "{}", result_line(name, score, optimum))
    }

    /// What led to `tick`, and what would have lost nothing.
    fn choices(&self, tick: Tick) -> (String, String) {
        let Some(before) = tick.checked_sub(1) else {
            let [made, best] = [self.route.start().column(), self.oracle.best_start()]
                .map(|place| place + self.file.format.first_column());
            return (format!("started at {made}"), best.to_string());
        };
        let best: Vec<_> =
            self.oracle.best_moves(self.route.spot_at(before)).iter().map(word).collect();
        let made = match self.route.move_at(before) {
            Move::Stay => "stayed".into(),
            step => format!("went {}", word(step)),
        };
        (made, best.join(" or "))
    }
}

fn word(step: Move) -> &'static str {
    match step {
        Move::Left => "left",
        Move::Stay => "stay",
        Move::Right => "right",
    }
}
