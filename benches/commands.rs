//! Times each command that needs no window, on every format and at three sizes.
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
const MAX_EGGS_IN_RON: u32 = 3_700_000;

/// A name, a format, and the eggs in each tick.
const FILES: [(&str, &str, u32); 4] =
    [("tall", "eggs", 1), ("crowded", "eggs", 400), ("deltas", "deltas", 4), ("ron", "ron", 1)];

/// A heading, the arguments, and the exit status. Words in capitals stand for the file's own.
const COMMANDS: [(&str, &str, i32); 14] = [
    // A table this large is refused as soon as the level has been read.
    ("reading", "solve --table", 1),
    ("solve", "solve", 0),
    ("--optimal", "solve --optimal", 0),
    ("--json", "solve --json", 0),
    ("slice", "solve --table --ticks SLICE", 0),
    ("check", "check", 0),
    ("convert", "convert --to FORMAT", 0),
    ("--until", "convert --to FORMAT --until MIDDLE", 0),
    ("review", "review --start 1 --moves 1S", 0),
    ("--top", "review --start 1 --moves 1S --top 10", 0),
    ("--columns", "review --columns @columns --top 10", 0),
    ("generate", "generate --seed 1 SIZE", 0),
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
        let most = if format == "ron" { MAX_EGGS_IN_RON } else { 10_000_000 };
        for (eggs, rounds) in [(100_000, 5), (1_000_000, 3), (most, 1)] {
            let scatter = Scatter { width: WIDTH, ticks: eggs / eggs_a_tick, eggs };
            match format {
                "eggs" => scatter.write_eggs(&file)?,
                "deltas" => scatter.write_deltas(&file, SIGHT)?,
                _ => scatter.write_ron(&file)?,
            }
            write_columns(&file.with_file_name("columns"), scatter.ticks)?;
            print!("| {name} | {eggs} | {:.1} |", file.metadata()?.len() as f64 / 1e6);
            for (_, arguments, status) in COMMANDS {
                let Some(arguments) = filled_in(arguments, format, scatter) else {
                    print!(" - |");
                    continue;
                };
                let mut least = f64::INFINITY;
                for _ in 0..rounds {
                    let [wall, user, system] = seconds(&arguments, scratch.path(), status)?;
                    least = least.min(if is_named("wall") { wall } else { user + system });
                }
                print!(" {:.0} |", least * 1e3);
            }
            println!();
        }
    }
    Ok(())
}

/// The whole of the arguments for one file, unless the command has no form for it.
fn filled_in(arguments: &str, format: &str, scatter: Scatter) -> Option<String> {
    let Scatter { width, ticks, eggs } = scatter;
    if arguments.contains("SIZE") {
        let size = format!("--to {format} --width {width} --ticks {ticks} --eggs {eggs}");
        return (format != "ron").then(|| arguments.replace("SIZE", &size));
    }
    // The slice is near the top, so that nearly every row lies beneath it.
    let slice = format!("{}..{}", ticks - 120, ticks - 100);
    let arguments = arguments.replace("FORMAT", format).replace("SLICE", &slice);
    Some(arguments.replace("MIDDLE", &(ticks / 2).to_string()) + " level")
}

/// A route that sweeps from side to side, and ends before any level of about so many `ticks`.
fn write_columns(path: &Path, ticks: u32) -> Result<()> {
    let span = WIDTH - 2;
    let columns = (span..span + ticks - 100).map(|tick| 1 + span.abs_diff(tick % (2 * span)));
    Ok(std::fs::write(path, columns.map(|column| format!("{column}\n")).collect::<String>())?)
}

/// The wall, user and system time of one run, which must end with `status`.
fn seconds(arguments: &str, folder: &Path, status: i32) -> Result<[f64; 3]> {
    let script = format!("TIMEFORMAT='%3R %3U %3S'; time \"$0\" {arguments} >/dev/null");
    let mut shell = Command::new("bash");
    shell.args(["-c", &script, EGGFALL]).env("LC_ALL", "C");
    let output = shell.current_dir(folder).output()?;
    let errors = String::from_utf8(output.stderr)?;
    let times = errors.lines().last().unwrap_or_default().split(' ').flat_map(str::parse);
    match times.collect::<Vec<f64>>().try_into() {
        Ok(times) if output.status.code() == Some(status) => Ok(times),
        _ => Err(format!("eggfall {arguments}: {errors}").into()),
    }
}
