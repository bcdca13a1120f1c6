//! Level files on disk: loading one, and finding those in a folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use crate::formats::{self, Format, Parsed, ReadError, printable};
use crate::level::Level;

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// In a folder, a file with one of these endings is a level, however broken.
const LEVEL_ENDINGS: [&str; 4] = ["in", "ron", "eggs", "deltas"];

/// These are used for notes and tables as well, so the content decides.
const TEXT_ENDINGS: [&str; 5] = ["", "txt", "csv", "tsv", "dat"];

/// Files that come with a set of levels and are not levels, whatever their ending.
const OTHER_NAMES: [&str; 5] = ["readme", "license", "licence", "changelog", "copying"];

#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    pub level: Level,
    pub format: Format,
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
    let input = Counted { input: open(path)?, progress };
    let Parsed { level, format } =
        formats::read(input, format).map_err(|error| FileError::new(path, error))?;
    let name = level.about.name.clone().unwrap_or_else(|| match path.file_stem() {
        Some(stem) if path != STANDARD_INPUT => stem.to_string_lossy().into_owned(),
        _ => shown(path),
    });
    Ok(LevelFile { level, format, name })
}

/// The bytes of a file, or of standard input.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>, FileError> {
    if path == STANDARD_INPUT {
        return Ok(Box::new(io::stdin()));
    }
    if path.is_dir() {
        return Err(FileError::new(path, io::Error::other("found a folder, expected a file")));
    }
    Ok(Box::new(File::open(path).map_err(|error| FileError::new(path, error))?))
}

/// A path as messages give it.
pub fn shown(path: &Path) -> String {
    if path == STANDARD_INPUT {
        "standard input".into()
    } else {
        printable(&path.to_string_lossy())
    }
}

/// The level files directly in `folder`, with `level2` before `level10`.
pub fn levels_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.extend(Some(entry?.path()).filter(|path| is_level(path)));
    }
    paths.sort_by_cached_key(|path| (natural_key(path), path.clone()));
    Ok(paths)
}

/// `paths` with each folder replaced by the levels in it and below it. A folder with none is an
/// error.
pub fn expand(paths: &[PathBuf]) -> Result<Vec<PathBuf>, FileError> {
    let mut files = Vec::new();
    for path in paths {
        if path == STANDARD_INPUT || !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let levels = levels_under(path).map_err(|error| FileError::new(path, error))?;
        if levels.is_empty() {
            return Err(FileError::new(path, io::Error::other("found no level in this folder")));
        }
        files.extend(levels);
    }
    Ok(files)
}

/// Links to folders are not followed, as they may lead in a circle.
fn levels_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut folders = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() && !is_hidden(&entry.path()) {
            folders.push(entry.path());
        }
    }
    folders.sort_by_cached_key(|path| (natural_key(path), path.clone()));
    let mut levels = levels_in(folder)?;
    for folder in folders {
        levels.extend(levels_under(&folder)?);
    }
    Ok(levels)
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_level(path: &Path) -> bool {
    let [stem, ending] = [path.file_stem(), path.extension()]
        .map(|part| part.unwrap_or_default().to_string_lossy().to_lowercase());
    if is_hidden(path) || OTHER_NAMES.contains(&&*stem) || !path.is_file() {
        return false;
    }
    LEVEL_ENDINGS.contains(&&*ending) || TEXT_ENDINGS.contains(&&*ending)
}

/// The name as words and numbers in turn. A number's length comes first, so any size compares.
fn natural_key(path: &Path) -> Vec<(usize, Vec<u8>)> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let parts = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let key = |part: &[u8]| {
        if !part[0].is_ascii_digit() {
            return (usize::MAX, part.to_vec());
        }
        let digits: Vec<_> = part.iter().copied().skip_while(|&digit| digit == b'0').collect();
        (digits.len(), digits)
    };
    parts.map(key).collect()
}

struct Counted<'a, R> {
    input: R,
    progress: &'a AtomicU64,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.input.read(buffer)?;
        self.progress.fetch_add(bytes as u64, Ordering::Relaxed);
        Ok(bytes)
    }
}
