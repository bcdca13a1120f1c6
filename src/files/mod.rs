//! Level files on disk: loading one, finding those in a folder, and writing any file safely.

mod answers;
mod folder;
#[cfg(not(target_family = "wasm"))]
mod same;
#[cfg(not(target_family = "wasm"))]
mod write;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

pub use answers::{answers_for, without_answers};
pub use folder::{expand, find_levels, in_natural_order, levels_in};
#[cfg(not(target_family = "wasm"))]
pub(crate) use same::{is_same, standard_output_into};
#[cfg(not(target_family = "wasm"))]
pub use write::{write_atomically, write_new};

use crate::formats::{self, Format, Parsed, ReadError, printable};
use crate::level::Level;
use crate::rules::Route;

/// The path that stands for standard input.
pub(crate) const STANDARD_INPUT: &str = "-";
/// A code is too long to repeat in a message.
pub(crate) const SHOWN_FOR_A_CODE: &str = "code";

#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    pub level: Level,
    pub format: Format,
    /// The moves through it, if it came with a run.
    pub route: Option<Route>,
    /// The level's own name, or else the file's. Pass it through [`printable`] for a terminal.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {error}", shown(path))]
pub struct FileError {
    pub path: PathBuf,
    pub error: ReadError,
}

impl FileError {
    pub fn new(path: &Path, error: impl Into<ReadError>) -> Self {
        Self { path: path.to_owned(), error: error.into() }
    }
}

/// Reads the level at `path`, adding the bytes to `progress` as they are read.
pub fn load(
    path: &Path,
    format: Option<Format>,
    progress: &AtomicU64,
) -> Result<LevelFile, FileError> {
    read(path, ProgressReader { input: open(path)?, progress }, format)
}

/// Reads a level from `input`, which is the content of `path`.
pub fn read(
    path: &Path,
    input: impl Read + Send,
    format: Option<Format>,
) -> Result<LevelFile, FileError> {
    let Parsed { level, format, route } =
        formats::read(input, format).map_err(|error| FileError::new(path, error))?;
    let name = level.about.name.clone().unwrap_or_else(|| match path.file_stem() {
        Some(stem) if !is_standard_input(path) => stem.to_string_lossy().into_owned(),
        _ => shown(path),
    });
    Ok(LevelFile { level, format, route, name })
}

/// [`bytes_of`], with an error that names the file.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>, FileError> {
    bytes_of(path).map_err(|error| FileError::new(path, error))
}

/// The bytes of a file, or of standard input.
pub fn bytes_of(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin()));
    }
    if path.is_dir() {
        path.read_dir()?;
        return Err(io::Error::other("found a folder, expected a file"));
    }
    Ok(Box::new(File::open(path)?))
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new(STANDARD_INPUT)
}

/// The share code that was given in place of a path, alone or after the `#` of a link. Text that
/// names an existing file, or looks like a file name, is never taken for a code.
pub(crate) fn code_in(path: &Path) -> Option<&str> {
    let text = path.to_str()?.rsplit('#').next()?;
    let has_extension = Path::new(text).extension().is_some_and(|extension| {
        extension.as_encoded_bytes().first().is_some_and(u8::is_ascii_alphanumeric)
    });
    (formats::code::is_in(text) && !has_extension && !text.contains('/') && !path.exists())
        .then_some(text)
}

/// The last part of a path.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The name for `path` in a message.
pub(crate) fn shown(path: &Path) -> String {
    if is_standard_input(path) {
        "standard input".into()
    } else if code_in(path).is_some() {
        SHOWN_FOR_A_CODE.into()
    } else {
        printable(&path.to_string_lossy())
    }
}

struct ProgressReader<'a, R> {
    input: R,
    progress: &'a AtomicU64,
}

impl<R: Read> Read for ProgressReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.input.read(buffer)?;
        self.progress.fetch_add(bytes as u64, Ordering::Relaxed);
        Ok(bytes)
    }
}
