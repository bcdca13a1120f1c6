//! Times each command that reads a level and needs no window, on every format and at three sizes.
//!
//! `cargo bench --bench commands -- [wall] [FILE KIND]...` gives processor time unless `wall` is
//! named, and all kinds of file unless some are. It needs `bash`.

mod support;

use std::path::Path;
use std::process::Command;

use support::{EGGFALL, Result, Scatter};

const WIDTH: u32 = 2_000;
const SIGHT: u32 = 200;

/// Nearly as many as 64 MiB of RON can hold.
const MOST_IN_RON: u32 = 3_700_000;

/// A name, a format, and the eggs in each tick.
const FILES: [(&str, &str, u32); 4] =
    [("tall", "eggs", 1), ("crowded", "eggs", 400), ("deltas", "deltas", 4), ("ron", "ron", 1)];

/// A heading, the arguments before the file, and the exit status.
const COMMANDS: [(&str, &str, i32); 9] = [
    // A table this large is refused as soon as the level has been read.
    ("reading", "solve --table", 1),
    ("solve", "solve", 0),
    ("--optimal", "solve --optimal", 0),
    ("--json", "solve --json", 0),
    ("check", "check", 0),
    ("convert", "convert --to FORMAT", 0),
    ("review", "review --start 1 --moves 1S", 0),
    ("PNG", "render -o picture.png", 0),
    ("GIF", "render -o picture.gif", 0),
];

fn main() -> Result<()> {
    let is_named = |name: &str| std::env::args().any(|argument| argument == name);
    let named: Vec<_> = FILES.into_iter().filter(|(name, ..)| is_named(name)).collect();
    let scratch = tempfile::tempdir()?;
    let file = scratch.path().join("level");

    println!("| file | eggs | MB | {} |", COMMANDS.map(|(heading, ..)| heading).join(" | "));
    println!("|---|--:|--:|{}", "--:|".repeat(COMMANDS.len()));
    for (name, format, eggs_a_tick) in if named.is_empty() { FILES.into() } else { named } {
        let most = if format == "ron" { MOST_IN_RON } else { 10_000_000 };
        for (eggs, rounds) in [(100_000, 5), (1_000_000, 3), (most, 1)] {
            let scatter = Scatter { width: WIDTH, ticks: eggs / eggs_a_tick, eggs };
            match format {
                "eggs" => scatter.write_eggs(&file)?,
                "deltas" => scatter.write_deltas(&file, SIGHT)?,
                _ => scatter.write_ron(&file)?,
            }
            print!("| {name} | {eggs} | {:.1} |", file.metadata()?.len() as f64 / 1e6);
            for (_, arguments, status) in COMMANDS {
                let arguments = arguments.replace("FORMAT", format);
                let mut least = f64::INFINITY;
                for _ in 0..rounds {
                    let [wall, user, system] = seconds(&arguments, &file, status)?;
                    least = least.min(if is_named("wall") { wall } else { user + system });
                }
                print!(" {:.0} |", least * 1e3);
            }
            println!();
        }
    }
    Ok(())
}

/// The wall, user and system time of one run, which must end with `status`.
fn seconds(arguments: &str, file: &Path, status: i32) -> Result<[f64; 3]> {
    let script = format!("TIMEFORMAT='%3R %3U %3S'; time \"$0\" {arguments} \"$1\" >/dev/null");
    let mut shell = Command::new("bash");
    shell.args(["-c", &script, EGGFALL]).arg(file).env("LC_ALL", "C");
    let output = shell.current_dir(file.with_file_name(".")).output()?;
    let said = String::from_utf8(output.stderr)?;
    let times = said.lines().last().unwrap_or_default().split(' ').flat_map(str::parse);
    match times.collect::<Vec<f64>>().try_into() {
        Ok(times) if output.status.code() == Some(status) => Ok(times),
        _ => Err(format!("eggfall {arguments}: {said}").into()),
    }
}
