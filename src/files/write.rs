//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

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
    unnamed_file(&end_of_links(path)?, write)?.commit()
}

/// Like [`write_atomically`], but fails with [`io::ErrorKind::AlreadyExists`] if the name is taken.
pub fn write_new(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let file = unnamed_file(path, write)?;
    // The name is claimed after the slow part, so that it stands empty only for a moment.
    file.sync_all()?;
    File::create_new(path)?;
    file.commit()
}

/// The finished file, which takes the name `path` when it is committed.
fn unnamed_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<AtomicWriteFile> {
    // Only Linux has files with no name. Elsewhere, being stopped during slow work would leave one.
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(&bytes)?;
    Ok(file)
}

/// Where `path` leads, whether or not a file is there yet.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path.set_file_name(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("found links that lead in a circle, expected a file"))
}
