//! The search for a free numbered name.

use std::io::{self, ErrorKind};

use super::{Host, IfPresent, Location};

/// Tries the names `named(1)`, `named(2)` and so on, and calls `claim` with the first free one.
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
    /// Writes to the first free numbered name, and returns that name.
    pub fn write_numbered(
        &self,
        named: impl Fn(u32) -> Location,
        bytes: &[u8],
    ) -> io::Result<Location> {
        let write = |file: &Location| self.write(file, bytes, IfPresent::Refuse);
        let (file, ()) = claim_numbered(self, named, write)?;
        Ok(file)
    }
}
