//! The fair player's strength beside `lookahead.cpp`, and its time beside the optimum's.
//!
//! `cargo bench --bench fair -- [strength|time]`. The first needs `g++`.

mod support;

use std::fmt::Write as _;
use std::hint::black_box;
use std::io::Write as _;
use std::num::NonZeroU32;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use eggfall::level::{Basket, Column, Egg, Field, Level, Sight, Start, Tick};
use eggfall::solver::{Oracle, fair};
use support::{Result, build_baseline};

const FIELDS: [(u32, u32); 6] = [(10, 3), (10, 10), (20, 5), (40, 10), (50, 4), (100, 10)];
const EGGS_PER_LINE: [f64; 3] = [0.2, 1.0, 4.0];

/// Lines in a file, and files for each field and density.
const LENGTHS: [(u64, u32); 2] = [(30, 200), (5_000, 4)];

/// A name, the width, the sight, the lines and the eggs a line.
const SHAPES: [(&str, u32, u32, u64, f64); 11] = [
    ("wide and far-sighted", 100_000, 5_000, 500_000, 2.0),
    ("square", 2_000, 2_000, 500_000, 2.0),
    ("wide and short-sighted", 1_000_000, 10, 1_000_000, 1.0),
    ("narrow and far-sighted", 10, 100_000, 1_000_000, 1.0),
    ("all in sight", 1_000, 2_000_000, 1_000_000, 1.0),
    ("the largest field", u32::MAX, u32::MAX, 1_000_000, 1.0),
    ("crowded rows", 10_000, 100, 1_000, 2_000.0),
    ("small ticks, 10 by 3", 10, 3, 2_000_000, 1.0),
    ("small ticks, 10 by 10", 10, 10, 1_000_000, 3.0),
    ("small ticks, 100 by 10", 100, 10, 2_000_000, 1.0),
    ("long gaps", 1_000, 300, 20_000_000, 0.01),
];

#[derive(Clone, Copy, Debug)]
enum Scatter {
    Uniform,
    Skewed,
    Clustered,
    Drifting,
}

struct LevelMaker(ChaCha8Rng);

impl LevelMaker {
    /// From 0 up to 1.
    fn roll(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 2f64.powi(32)
    }

    /// A level that a deltas file of `lines` lines could hold.
    fn level(&mut self, shape: (u32, u32), lines: u64, per_line: f64, scatter: Scatter) -> Level {
        let (width, sight) = shape;
        let centres = [self.roll(), self.roll()];
        let drift = (0.05 + 0.25 * self.roll()) / f64::from(width);
        let mut eggs = Vec::new();
        for _ in 0..(lines as f64 * per_line) as u64 {
            let line = (self.roll() * lines as f64) as Tick;
            let even = self.roll();
            let bell = self.roll() - self.roll();
            let share = match scatter {
                Scatter::Skewed => (centres[0].round() - even.powi(3)).abs(),
                Scatter::Clustered if self.roll() < 0.85 => {
                    centres[usize::from(even < 0.5)] + 0.1 * bell
                }
                Scatter::Drifting if self.roll() < 0.85 => {
                    ((2.0 * centres[0] + drift * line as f64) % 2.0 - 1.0).abs() + 0.15 * bell
                }
                _ => even,
            };
            if (0.0..1.0).contains(&share) {
                eggs.push(Egg::new(line + Tick::from(sight), (share * f64::from(width)) as Column));
            }
        }
        eggs.sort_unstable();
        eggs.dedup();
        let rows = Sight::Rows(NonZeroU32::new(sight).expect("every shape has a sight"));
        Field::new(width, Basket::Single, Start::Free, rows)
            .and_then(|field| Level::new(field, eggs)?.ending_at(lines + Tick::from(sight) - 1))
            .expect("every shape is a valid level")
    }
}

fn main() -> Result<()> {
    let parts: Vec<_> = std::env::args().skip(1).filter(|part| !part.starts_with("--")).collect();
    let wanted = |name: &str| parts.is_empty() || parts.iter().any(|part| part == name);
    if wanted("time") {
        time();
    }
    if wanted("strength") {
        strength()?;
    }
    Ok(())
}

fn time() {
    println!("| shape | X | Y | eggs | optimum | fair | ratio | caught |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (name, width, sight, lines, per_line) in SHAPES {
        let mut maker = LevelMaker(ChaCha8Rng::seed_from_u64(1));
        let level = maker.level((width, sight), lines, per_line, Scatter::Uniform);
        let (optimum, base) = fastest(|| Oracle::new(&level).optimum());
        let (score, took) = fastest(|| fair::score(&level));
        println!(
            "| {name} | {width} | {sight} | {} | {} ms | {} ms | {:.1} | {:.1}% |",
            level.eggs().len(),
            base.as_millis(),
            took.as_millis(),
            took.div_duration_f64(base),
            percent(score, optimum),
        );
    }
    println!();
}

fn fastest(work: impl Fn() -> u32) -> (u32, Duration) {
    let runs = (0..5).map(|_| {
        let start = Instant::now();
        (black_box(work()), start.elapsed())
    });
    runs.min().unwrap_or_default()
}

fn strength() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let program = build_baseline("lookahead", scratch.path())?;

    println!("Share of the optimum, fair player / lookahead.cpp, by eggs a line:\n");
    println!("| scatter | lines | {} |", EGGS_PER_LINE.map(|eggs| eggs.to_string()).join(" | "));
    println!("|---|--:|--:|--:|--:|");
    let mut maker = LevelMaker(ChaCha8Rng::seed_from_u64(1));
    let mut leads = Vec::new();
    for scatter in [Scatter::Uniform, Scatter::Skewed, Scatter::Clustered, Scatter::Drifting] {
        for (lines, files) in LENGTHS {
            print!("| {scatter:?} | {lines} |");
            for per_line in EGGS_PER_LINE {
                let mut optimum = 0;
                let mut ours = 0;
                let mut theirs = 0;
                for shape in FIELDS {
                    let mut lead = 0;
                    for _ in 0..files {
                        let level = maker.level(shape, lines, per_line, scatter);
                        let baseline = run(&program, &deltas(&level, shape.1.into())?)?;
                        let score = fair::score(&level);
                        optimum += Oracle::new(&level).optimum();
                        ours += score;
                        theirs += baseline;
                        lead += i64::from(score) - i64::from(baseline);
                    }
                    leads.push((lead, format!("{scatter:?} {shape:?}, {lines} x {per_line}")));
                }
                print!(" {:.1} / {:.1} |", percent(ours, optimum), percent(theirs, optimum));
            }
            println!();
        }
    }
    let behind: Vec<_> = leads.iter().filter(|(lead, _)| *lead < 0).collect();
    println!("\nField by field, behind in {} of {}:", behind.len(), leads.len());
    behind.iter().for_each(|(lead, name)| println!("{name}: by {} eggs", -lead));
    Ok(())
}

fn deltas(level: &Level, sight: Tick) -> Result<String> {
    let mut text =
        format!("{} {sight}\n{}\n", level.field().width(), level.last_tick() + 1 - sight);
    for tick in sight..=level.last_tick() {
        let row = level.eggs_landing(tick..=tick);
        row.iter().try_for_each(|egg| write!(text, "{} ", egg.column()))?;
        text += if row.is_empty() { "-\n" } else { "\n" };
    }
    Ok(text)
}

fn run(program: &Path, input: &str) -> Result<u32> {
    let mut child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("no pipe to the baseline")?.write_all(input.as_bytes())?;
    Ok(String::from_utf8(child.wait_with_output()?.stdout)?.trim().parse()?)
}

fn percent(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole)
}
