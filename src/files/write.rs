//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// The longest chain of symbolic links to follow, which is also Linux's limit.
const MAX_LINKS: usize = 40;

/// Puts a whole new file at `path`, or leaves what was there. The old file's mode is kept, and a
/// link goes on pointing at the new one.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // A rename would put a plain file in the place of a device or a pipe.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("found a folder or a device, expected a file"));
    }
    let path = follow_links(path)?;
    prepare(&path, write, File::sync_all)?.commit(&path)
}

/// Like [`write_atomically`], but fails with [`io::ErrorKind::AlreadyExists`] if the name is taken.
pub fn write_new(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let file = prepare(path, write, File::sync_all)?;
    // The name is reserved after the slow writing, so that an empty file exists only for a moment.
    File::create_new(path)?;
    file.commit(path)
}

/// A finished file that does not have its name yet.
enum Prepared {
    Synced(AtomicWriteFile),
    /// The disk cannot sync, and `AtomicWriteFile` commits nothing without that.
    Unsynced(Vec<u8>),
}

fn prepare(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    sync: fn(&File) -> io::Result<()>,
) -> io::Result<Prepared> {
    // The content is built in memory first. Outside Linux the temporary file has a name, and would
    // be left behind if the program were killed during a slow `write`.
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(&bytes)?;
    match sync(&file) {
        Ok(()) => Ok(Prepared::Synced(file)),
        Err(error) if is_unsupported(&error) => Ok(Prepared::Unsynced(bytes)),
        Err(error) => Err(error),
    }
}

/// On macOS a sync is `F_FULLFSYNC`, which most network shares answer with `ENOTSUP`.
fn is_unsupported(error: &io::Error) -> bool {
    const MACOS_ENOTSUP: i32 = 45;
    error.kind() == io::ErrorKind::Unsupported
        || (cfg!(target_os = "macos") && error.raw_os_error() == Some(MACOS_ENOTSUP))
}

impl Prepared {
    fn commit(self, path: &Path) -> io::Result<()> {
        match self {
            Self::Synced(file) => file.commit(),
            Self::Unsynced(bytes) => replace_without_sync(path, &bytes),
        }
    }
}

fn replace_without_sync(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let random = RandomState::new().hash_one(path);
    let temporary = path.with_file_name(format!(".eggfall-{random:x}"));
    let replace = || {
        File::create_new(&temporary)?.write_all(bytes)?;
        if let Ok(old) = fs::metadata(path) {
            // A network share may not support permissions. The save must succeed anyway.
            fs::set_permissions(&temporary, old.permissions()).ok();
        }
        fs::rename(&temporary, path)
    };
    let outcome = replace();
    if outcome.is_err() {
        fs::remove_file(&temporary).ok();
    }
    outcome
}

/// Where `path` leads, whether or not a file is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path.set_file_name(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("found links that lead in a circle, expected a file"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_cannot_sync_is_written_to_and_one_that_fails_to_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        fs::write(&path, "old").unwrap();
        let save = |sync| prepare(&path, |out| out.write_all(b"new"), sync)?.commit(&path);

        assert!(save(|_| Err(io::ErrorKind::StorageFull.into())).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        save(|_| Err(io::ErrorKind::Unsupported.into())).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
