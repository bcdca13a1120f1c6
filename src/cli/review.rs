//! `eggfall review`.

use std::cmp::Reverse;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::error::{Error, print_message, refuse_for_duel};
use super::input::Input;
use super::moves::{OwnRoute, refuse};
use crate::files::LevelFile;
use crate::formats::{counted, result_line};
use crate::level::{Column, Egg, Score, Tick};
use crate::round::BetterRoute;
use crate::rules::{self, Move, Route, WallPushes};
use crate::solver::{Cause, Loss, Mistake, Oracle, costliest_mistakes, mistakes, review};

/// The missed eggs that are named for one mistake.
const MAX_MISSED_EGGS: usize = 6;

const EXAMPLES: &str = "\
Examples:
  eggfall review puzzle.in --moves 1S3R3S3L
  eggfall review puzzle.in --moves @mine.txt --json
  eggfall review puzzle.in --columns 1,1,2,3,4 --top 5
  eggfall review deltas.in --moves SRRRSLL --start 4
  eggfall review saved-run.ron";

/// Play a route of your own, and name each move that lost eggs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The level or the run, as a file or a code, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    own_route: OwnRoute,
    /// Print only the N costliest mistakes, with the eggs that they missed, then totals by cause
    #[arg(long, value_name = "N", conflicts_with = "json")]
    top: Option<usize>,
    /// Print one object: score, optimum and losses
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        let (mut file, pushes) = self.own_route.load(&self.file, self.input)?;
        let route = file.route.take().unwrap_or_else(|| {
            refuse(
                "this is a level and not a run, so give the route to review with --moves or \
                 --columns",
            )
        });
        if self.json || self.top.is_some() {
            refuse_for_duel(&file.level, &self.file, if self.json { "--json" } else { "--top" })?;
        }
        if file.level.is_duel() {
            let end = rules::outcome(&file.level, &route);
            return Ok(writeln!(io::stdout(), "{}", result_line(&file.name, end, 0))?);
        }
        let report = Report::new(file, route);
        let mut output = BufWriter::new(io::stdout().lock());
        match self.top {
            Some(count) => report.write_top(count, &mut output),
            None if self.json => report.write_json(&mut output),
            None => report.write_lines(&mut output),
        }?;
        output.flush()?;
        // The warning comes last, so that a long review does not scroll it out of view.
        if let Some(WallPushes { tick, step, count }) = pushes {
            print_message(format_args!(
                "the route pushes into the {} wall at tick {tick}; a move into a wall is a stay \
                 ({} in all)",
                move_name(step),
                counted(count, "move"),
            ));
        }
        Ok(())
    }
}

struct Report {
    file: LevelFile,
    oracle: Oracle,
    route: Route,
    losses: Vec<Loss>,
    mistakes: Vec<Mistake>,
}

/// The mistakes that have one cause, and the eggs that they lost.
struct CauseTotal {
    cause: Cause,
    eggs: u64,
    mistakes: u64,
}

impl Report {
    fn new(file: LevelFile, route: Route) -> Self {
        let oracle = Oracle::new(&file.level);
        let losses: Vec<_> = review(&file.level, &oracle, &route).collect();
        let mistakes = mistakes(&file.level, &oracle, &route, &losses);
        Self { file, oracle, route, losses, mistakes }
    }

    /// Nothing here needs escaping, so millions of losses are written as they come.
    fn write_json(&self, output: &mut impl Write) -> io::Result<()> {
        let score = self.score();
        let optimum = self.oracle.optimum();
        write!(output, r#"{{"score":{score},"optimum":{optimum},"losses":["#)?;
        for (index, (Loss { tick, eggs, .. }, cause)) in self.losses_with_causes().enumerate() {
            let comma = if index > 0 { "," } else { "" };
            let cause = cause_name(cause);
            let column = self.column_before(tick);
            let best =
                self.best_moves(tick).into_iter().map(|step| format!(r#""{}""#, step.letter()));
            let best = best.collect::<Vec<_>>().join(",");
            write!(
                output,
                r#"{comma}{{"tick":{tick},"eggs":{eggs},"cause":"{cause}","column":{column},"best":[{best}]"#
            )?;
            if tick == 0 {
                write!(
                    output,
                    r#","best_start":{}"#,
                    self.column_number(self.oracle.best_start())
                )?;
            }
            write!(output, "}}")?;
        }
        writeln!(output, "]}}")
    }

    fn write_lines(&self, output: &mut impl Write) -> io::Result<()> {
        for (Loss { tick, eggs, .. }, cause) in self.losses_with_causes() {
            let choice = self.describe_choice(tick);
            let eggs = counted(eggs.into(), "egg");
            writeln!(output, "tick {tick}: {choice}; lost {eggs} ({})", cause_name(cause))?;
        }
        self.write_result(output)
    }

    fn write_top(&self, count: usize, output: &mut impl Write) -> io::Result<()> {
        for mistake in costliest_mistakes(&self.mistakes, count) {
            writeln!(output, "{}", self.describe_mistake(mistake))?;
        }
        let mut totals = Cause::ALL.map(|cause| self.total_for(cause));
        totals.sort_by_key(|total| Reverse(total.eggs));
        for CauseTotal { cause, eggs, mistakes } in totals.into_iter().filter(|it| it.eggs > 0) {
            let eggs = counted(eggs, "egg");
            let mistakes = counted(mistakes, "lapse");
            writeln!(output, "{}: {eggs} in {mistakes}", cause_name(cause))?;
        }
        self.write_result(output)
    }

    fn total_for(&self, cause: Cause) -> CauseTotal {
        let mut total = CauseTotal { cause, eggs: 0, mistakes: 0 };
        for mistake in self.mistakes.iter().filter(|mistake| mistake.cause == cause) {
            total.eggs += u64::from(mistake.eggs);
            total.mistakes += 1;
        }
        total
    }

    fn write_result(&self, output: &mut impl Write) -> io::Result<()> {
        writeln!(
            output,
            "{}",
            result_line(
                &self.file.name,
                rules::outcome(&self.file.level, &self.route),
                self.oracle.optimum()
            )
        )
    }

    fn score(&self) -> Score {
        rules::score(&self.file.level, &self.route)
    }

    /// Each loss has the cause of its mistake.
    fn losses_with_causes(&self) -> impl Iterator<Item = (Loss, Cause)> {
        self.losses.iter().map(|&loss| {
            let index = self.mistakes.partition_point(|mistake| mistake.last < loss.tick);
            (loss, self.mistakes[index].cause)
        })
    }

    fn describe_mistake(&self, mistake: Mistake) -> String {
        let Mistake { first, last, eggs, cause } = mistake;
        let column = (first > 0).then(|| format!("in column {}, ", self.column_before(first)));
        let until = (last > first).then(|| format!(" by tick {last}"));
        let missed = BetterRoute::of(&self.file.level, &self.oracle, &self.route, mistake).missed;
        format!(
            "tick {first}: {}{}; lost {}{} ({}){}",
            column.unwrap_or_default(),
            self.describe_choice(first),
            counted(eggs.into(), "egg"),
            until.unwrap_or_default(),
            cause_name(cause),
            self.describe_missed(&missed),
        )
    }

    fn describe_missed(&self, eggs: &[Egg]) -> String {
        let named = |egg: &Egg| {
            format!("column {} at tick {}", self.column_number(egg.column()), egg.tick())
        };
        let list = eggs.iter().take(MAX_MISSED_EGGS).map(named).collect::<Vec<_>>().join(", ");
        match eggs.len() {
            0 => String::new(),
            1..=MAX_MISSED_EGGS => format!("; missed {list}"),
            _ => format!("; missed {list} and more"),
        }
    }

    /// Describes the player's move to `tick`, and the moves that would have lost nothing.
    fn describe_choice(&self, tick: Tick) -> String {
        let Some(before) = tick.checked_sub(1) else {
            let best = self.column_number(self.oracle.best_start());
            return format!("started at {}, best was {best}", self.column_before(0));
        };
        let best =
            self.best_moves(tick).into_iter().map(move_name).collect::<Vec<_>>().join(" or ");
        match self.route.move_at(before) {
            Move::Stay => format!("stayed, best was {best}"),
            step => format!("went {}, best was {best}", move_name(step)),
        }
    }

    /// The moves to `tick` that lose nothing. No move leads to tick 0.
    fn best_moves(&self, tick: Tick) -> Vec<Move> {
        if tick == 0 {
            return Vec::new();
        }
        self.oracle.best_moves(self.route.spot_at(tick - 1)).iter().collect()
    }

    /// Where the basket stood before its move to `tick`, or where it started.
    fn column_before(&self, tick: Tick) -> Column {
        self.column_number(self.route.place_at(tick.saturating_sub(1)))
    }

    fn column_number(&self, column: Column) -> Column {
        column + self.file.format.first_column()
    }
}

fn cause_name(cause: Cause) -> String {
    cause.name().to_lowercase()
}

fn move_name(step: Move) -> &'static str {
    match step {
        Move::Left => "left",
        Move::Stay => "stay",
        Move::Right => "right",
    }
}
