//! Times the whole `eggfall solve` process beside two C++ solvers, then shows how its time and
//! memory follow the eggs.
//!
//! `cargo bench --bench solve -- [FILE]...`, where each eggs file joins those that `shapes.py`
//! writes. It needs `g++`, `python3` and `taskset`, and GNU `time` for the memory.

mod support;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use support::{BASELINES, EGGFALL, Result, Scatter, build_baseline, output};

const ROUNDS: usize = 9;

/// Name, width, and the ticks for each egg (or `None` for the greatest height).
const SHAPES: [(&str, u32, Option<f64>); 5] = [
    ("narrow", 16, Some(0.5)),
    ("crowded", 2_000, Some(0.0025)),
    ("tall", 2_000, Some(1.0)),
    ("vast", u32::MAX, None),
    ("two wide", 2, Some(100.0)),
];

fn main() -> Result<()> {
    let files = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let scratch = tempfile::tempdir()?;
    compare(files.map(PathBuf::from).collect(), scratch.path())?;
    scale(&scratch.path().join("level.in"))
}

fn compare(mut files: Vec<PathBuf>, scratch: &Path) -> Result<()> {
    let rows = build_baseline("rows", scratch)?;
    let chain = build_baseline("chain", scratch)?;
    output(Command::new("python3").arg(Path::new(BASELINES).join("shapes.py")).arg(scratch))?;
    let shapes = ["narrow.in", "crowded.in", "tall.in", "vast.in"];
    files.extend(shapes.map(|name| scratch.join(name)));

    println!("Median of {ROUNDS} runs in turn, in ms; ratios are to the better baseline.");
    println!("input        rows    chain     file    stdin   1 core   ratios");
    let mut ratios = Vec::new();
    for file in files {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let mut commands =
            vec![solve(&[]), solve(&[]), Command::new("taskset"), Command::new(&chain)];
        commands[0].arg(&file);
        commands[2].args(["-c", "0", EGGFALL, "solve"]).arg(&file);
        // The row table cannot even be laid out for the largest field.
        if name != "vast" {
            commands.push(Command::new(&rows));
        }
        let times = medians(&mut commands, &file)?;
        let better = times[3..].iter().copied().fold(f64::INFINITY, f64::min);
        let rows = times.get(4).map_or("-".into(), |rows| format!("{rows:.1}"));
        let ours = [times[0], times[1], times[2]];
        print!(
            "{name:8} {rows:>8} {:8.1}{}  ",
            times[3],
            ours.map(|it| format!(" {it:8.1}")).concat()
        );
        println!("{}", ours.map(|time| format!(" {:.1}x", better / time)).concat());
        ratios.push(ours.map(|time| better / time));
    }
    let [from_file, on_one_core] = [0, 2].map(|way| {
        ratios.iter().map(|of_file| of_file[way]).product::<f64>().powf(1.0 / ratios.len() as f64)
    });
    println!("geometric mean {from_file:.1}x, and {on_one_core:.1}x on one core\n");
    Ok(())
}

fn scale(file: &Path) -> Result<()> {
    const EGGS: [u32; 2] = [1_000_000, 10_000_000];
    println!("From 1 to 10 million eggs; peak memory in bytes an egg at 10 million.");
    println!("shape            ms       ms   growth    solve   --json");
    for (name, width, ticks_an_egg) in SHAPES {
        let mut times = Vec::new();
        for eggs in EGGS {
            let top = ticks_an_egg.map_or(u32::MAX, |ticks| (ticks * f64::from(eggs)) as u32);
            Scatter { width, ticks: top, eggs }.write_eggs(file)?;
            times.push(medians(&mut [solve(&[])], file)?[0]);
        }
        print!("{name:10} {:8.1} {:8.1} {:7.1}x", times[0], times[1], times[1] / times[0]);
        for options in [&[][..], &["--json"]] {
            print!(" {:8.1}", peak_bytes(options, file)? / f64::from(EGGS[1]));
        }
        println!();
    }
    Ok(())
}

fn solve(options: &[&str]) -> Command {
    let mut command = Command::new(EGGFALL);
    command.arg("solve").args(options);
    command
}

/// The median time of each command in ms, with `file` as standard input. All must print the same.
fn medians(commands: &mut [Command], file: &Path) -> Result<Vec<f64>> {
    let mut times = vec![Vec::new(); commands.len()];
    let mut answer = None;
    for _ in 0..ROUNDS {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let start = Instant::now();
            let printed = output(command.stdin(File::open(file)?))?;
            times.push(start.elapsed().as_secs_f64() * 1e3);
            if *answer.get_or_insert_with(|| printed.clone()) != printed {
                return Err(format!("{command:?} disagrees on {}", file.display()).into());
            }
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    Ok(times.iter().map(|times| times[ROUNDS / 2]).collect())
}

fn peak_bytes(options: &[&str], file: &Path) -> Result<f64> {
    let report = file.with_extension("kib");
    let mut time = Command::new("time");
    output(
        time.args(["-f", "%M", "-o"]).arg(&report).args([EGGFALL, "solve"]).args(options).arg(file),
    )?;
    Ok(1024.0 * std::fs::read_to_string(report)?.trim().parse::<f64>()?)
}
