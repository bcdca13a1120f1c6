//! What is wrong with a file that parses but makes no level, and where.

use std::fmt::Display;

pub struct Fault {
    pub place: Place,
    pub cause: String,
}

#[derive(Clone, Copy)]
pub enum Place {
    Field(&'static str),
    /// An entry of `Rows` or `List`, by its index.
    Entry(usize),
}

impl Place {
    pub fn fault(self, cause: impl Display) -> Fault {
        Fault { place: self, cause: cause.to_string() }
    }

    pub fn unexpected(self, found: impl Display, expected: impl Display) -> Fault {
        self.fault(format_args!("found {found}, expected {expected}"))
    }
}
