//! How a command fails.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::files::{self, FileError};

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
    /// Something that cannot be done with the file at `path`.
    pub fn about(path: &Path, cause: impl Display) -> Self {
        Self::Other(format!("{}: {cause}", files::shown(path)))
    }

    /// Tells the user, and gives the exit status. A reader that has gone away is no failure.
    pub fn report(self) -> ExitCode {
        if matches!(&self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        self.print();
        ExitCode::FAILURE
    }

    pub fn print(&self) {
        remark(self);
    }
}

/// Prints the help, or what is wrong with the command line, and gives the exit status.
pub fn report_usage(usage: clap::Error) -> ExitCode {
    usage.print().ok();
    #[cfg(windows)]
    super::console::keep_if_unheard(usage.to_string());
    ExitCode::from(usage.exit_code() as u8)
}

/// Says something on standard error. With that closed there is nobody left to tell.
pub fn remark(words: impl Display) {
    writeln!(io::stderr(), "eggfall: {words}").ok();
    #[cfg(windows)]
    super::console::keep_if_unheard(words.to_string());
}
