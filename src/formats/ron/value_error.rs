//! What is wrong with a file that parses but makes no level, and where.

use std::fmt::Display;

pub struct ValueError {
    pub location: Location,
    pub cause: String,
}

#[derive(Clone, Copy)]
pub enum Location {
    Field(&'static str),
    /// An entry of `Rows` or `List`, by its index.
    Entry(usize),
}

impl Location {
    pub fn error(self, cause: impl Display) -> ValueError {
        ValueError { location: self, cause: cause.to_string() }
    }

    pub fn unexpected(self, found: impl Display, expected: impl Display) -> ValueError {
        self.error(format_args!("found {found}, expected {expected}"))
    }
}
