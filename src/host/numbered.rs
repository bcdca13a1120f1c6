//! The search for a free numbered name.

use std::io::{self, ErrorKind};

use super::{Host, Location};

/// Gives `claim` the first file that does not exist of those that `named` makes of 1, 2 and so on.
/// If another game gets there first, the search goes on.
pub fn claim_numbered<T>(
    host: &dyn Host,
    named: impl Fn(u32) -> Location,
    mut claim: impl FnMut(&Location) -> io::Result<T>,
) -> io::Result<(Location, T)> {
    for file in (1..u32::MAX).map(named).filter(|file| host.stamp(file).is_none()) {
        match claim(&file) {
            Err(error)
                if matches!(error.kind(), ErrorKind::AlreadyExists | ErrorKind::WouldBlock) => {}
            claimed => return claimed.map(|claimed| (file, claimed)),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

impl dyn Host + '_ {
    /// Writes over no file, and returns the one that it made.
    pub fn write_numbered(
        &self,
        named: impl Fn(u32) -> Location,
        bytes: &[u8],
    ) -> io::Result<Location> {
        Ok(claim_numbered(self, named, |file| self.write(file, bytes, super::IfPresent::Refuse))?.0)
    }
}
