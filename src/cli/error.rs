//! How a command fails.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::files::{self, FileError};
use crate::level::Level;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    File(#[from] FileError),
    /// Standard output could not be written.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

impl Error {
    /// An error whose message starts with the name of the file at `path`.
    pub fn about(path: &Path, cause: impl Display) -> Self {
        Self::Other(format!("{}: {cause}", files::shown(path)))
    }

    /// Prints the error and returns the exit status. A closed pipe, as after `| head`, is a
    /// success.
    pub fn report(self) -> ExitCode {
        if matches!(&self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        self.print();
        ExitCode::FAILURE
    }

    pub fn print(&self) {
        print_message(self);
    }
}

/// Prints the help, or what is wrong with the command line, and gives the exit status.
pub fn report_usage(usage: clap::Error) -> ExitCode {
    usage.print().ok();
    #[cfg(windows)]
    super::console::keep_for_message_box(usage.to_string());
    ExitCode::from(usage.exit_code() as u8)
}

/// Prints a line on standard error. A failed write is ignored, as there is nowhere to report it.
pub fn print_message(message: impl Display) {
    writeln!(io::stderr(), "eggfall: {message}").ok();
    #[cfg(windows)]
    super::console::keep_for_message_box(message.to_string());
}

/// Refuses an option that makes no sense with a rival on the field.
pub fn refuse_for_duel(level: &Level, file: &Path, option: &str) -> Result<(), Error> {
    if level.is_duel() {
        return Err(Error::about(
            file,
            format!("this level is a duel, and {option} is only for a level with one basket"),
        ));
    }
    Ok(())
}
