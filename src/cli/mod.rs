//! The command line: which command was asked for, and how it ends.

mod check;
mod completions;
mod convert;
mod error;
mod input;
mod solve;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use error::Error;

/// A pixel game about catching eggs, with an exact solver inside.
#[derive(Parser)]
#[command(name = "eggfall", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Convert(convert::Args),
    Completions(completions::Args),
}

pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Solve(args) => args.run(),
        Command::Check(args) => args.run(),
        Command::Convert(args) => args.run(),
        Command::Completions(args) => args.run(Cli::command()),
    };
    outcome.map_or_else(Error::report, |()| ExitCode::SUCCESS)
}
