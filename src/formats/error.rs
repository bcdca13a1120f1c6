//! Why a level could not be read or written.

use std::fmt::{self, Display};
use std::io;

use super::Format;

/// What is wrong with a file. Its text is short and printable, whatever the file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<u64>,
    cause: String,
    /// Whether the file has more or fewer lines than it declares.
    is_miscount: bool,
    is_of_saves: bool,
}

impl ReadError {
    pub(super) fn at(line: u64, cause: impl Display) -> Self {
        Self { line: Some(line), cause: cause.to_string(), is_miscount: false, is_of_saves: false }
    }

    pub(super) fn unexpected(line: u64, found: impl Display, expected: impl Display) -> Self {
        Self::at(line, format_args!("found {found}, expected {expected}"))
    }

    pub(super) fn of_saves() -> Self {
        let cause = "these are Eggfall's saves, not a level; bring them in under More, Your saves";
        Self { line: None, is_of_saves: true, ..Self::at(0, cause) }
    }

    /// Whether the file holds the game's saves, and no level.
    pub fn is_of_saves(&self) -> bool {
        self.is_of_saves
    }

    /// The same error, in a text that has `lines` more lines above it.
    pub(super) fn moved_down(self, lines: u64) -> Self {
        Self { line: self.line.map(|line| line + lines), ..self }
    }

    pub(super) fn into_miscount(self) -> Self {
        Self { is_miscount: true, ..self }
    }

    pub(super) fn is_miscount(&self) -> bool {
        self.is_miscount
    }

    pub(super) fn with_advice(self, advice: &str) -> Self {
        Self { cause: format!("{}; {advice}", self.cause), ..self }
    }

    /// The line of the error, from 1, or `None` if the error is about the whole file.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// What is wrong, without the line.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self { line: None, cause: error.to_string(), is_miscount: false, is_of_saves: false }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("the {format} format cannot hold this level: it needs {}", needs.join(", "))]
    CannotHold { format: Format, needs: Vec<&'static str> },
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Whether a level meets one requirement of a format, and how an error describes that requirement.
pub(super) type Requirement = (bool, &'static str);
