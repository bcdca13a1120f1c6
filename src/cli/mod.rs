//! The command line: which command was asked for, and how it ends.

mod check;
mod completions;
#[cfg(windows)]
mod console;
mod convert;
mod error;
mod generate;
mod input;
mod moves;
mod render;
mod review;
mod solve;
mod ticks;
mod window;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use error::Error;

const EXAMPLES: &str = "\
Examples:
  eggfall                      open the title screen
  eggfall puzzle.in            play a file
  eggfall watch puzzles/       watch the solver play a folder
  eggfall solve puzzle.in      print the answer
  eggfall check puzzles/       check a test set against its answers";

/// A pixel game about catching eggs, with an exact solver inside
#[derive(Parser)]
#[command(name = "eggfall", version, about, long_about = None, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: window::PlayArgs,
}

#[derive(Subcommand)]
enum Command {
    #[command(mut_arg("paths", |paths| paths.required(true)))]
    Play(window::PlayArgs),
    Watch(window::WatchArgs),
    Solve(solve::Args),
    Check(check::Args),
    Review(review::Args),
    Convert(convert::Args),
    Generate(generate::Args),
    Render(render::Args),
    Completions(completions::Args),
}

pub fn run() -> ExitCode {
    #[cfg(windows)]
    console::attach();
    let status = Cli::try_parse().map_or_else(error::report_usage, run_command);
    #[cfg(windows)]
    if status != ExitCode::SUCCESS {
        console::show_message_box();
    }
    status
}

fn run_command(Cli { command, play }: Cli) -> ExitCode {
    let outcome = match command.unwrap_or(Command::Play(play)) {
        Command::Play(args) => args.run(),
        Command::Watch(args) => args.run(),
        Command::Solve(args) => args.run(),
        Command::Check(args) => args.run(),
        Command::Review(args) => args.run(),
        Command::Convert(args) => args.run(),
        Command::Generate(args) => args.run(),
        Command::Render(args) => args.run(),
        Command::Completions(args) => args.run(Cli::command()),
    };
    outcome.map_or_else(Error::report, |()| ExitCode::SUCCESS)
}
