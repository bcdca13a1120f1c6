//! Finds the levels in a folder, among the answers, notes and pictures that lie beside them.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::answers::answers_for;
use super::{FileError, is_standard_input};
use crate::formats;

/// A file with one of these extensions is a level, however broken.
const LEVEL_EXTENSIONS: [&str; 4] = ["in", "ron", "eggs", "deltas"];

/// Answers, documents and editors' copies are not levels, however much they look like one.
const OTHER_EXTENSIONS: [&str; 8] = ["out", "ans", "md", "log", "bak", "old", "orig", "tmp"];
const OTHER_NAMES: [&str; 5] = ["readme", "license", "licence", "changelog", "copying"];

/// The level files directly in `folder`, with `level2` before `level10`.
pub fn levels_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if is_level(&path) {
            paths.push(path);
        }
    }
    Ok(in_natural_order(paths))
}

/// `paths` with each folder replaced by the levels in it and below it. A folder with none is an
/// error. Answer files and folders of answers are left out, because a pattern such as `tests/*`
/// matches them along with the inputs.
pub fn find_levels(paths: &[PathBuf]) -> Vec<Result<PathBuf, FileError>> {
    let mut found: Vec<_> = paths.iter().flat_map(|path| levels_at(path)).collect();
    let mut answers: Vec<_> = found.iter().flatten().flat_map(|level| answers_for(level)).collect();
    // Where a file system ignores case, `B.OUT` has been found as `B.out`.
    let in_capitals =
        |answer: &PathBuf| Some(answer.with_extension(answer.extension()?.to_ascii_uppercase()));
    let other_spellings: Vec<_> =
        answers.iter().filter_map(in_capitals).filter(|it| it.is_file()).collect();
    answers.extend(other_spellings);
    let files: HashSet<_> = answers.iter().collect();
    found.retain(|level| match level {
        Ok(path) => !files.contains(path),
        Err(folder) => !answers.iter().any(|answer| answer.starts_with(&folder.path)),
    });
    found
}

/// [`find_levels`], or its first error.
pub fn expand(paths: &[PathBuf]) -> Result<Vec<PathBuf>, FileError> {
    find_levels(paths).into_iter().collect()
}

fn levels_at(path: &Path) -> Vec<Result<PathBuf, FileError>> {
    if is_standard_input(path) || !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let error = match levels_under(path) {
        Ok(levels) if levels.is_empty() => io::Error::other("found no level in this folder"),
        Ok(levels) => return levels.into_iter().map(Ok).collect(),
        Err(error) => error,
    };
    vec![Err(FileError::new(path, error))]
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
    let mut levels = levels_in(folder)?;
    for folder in in_natural_order(folders) {
        // An unreadable folder is listed like a level, so that the user sees the error on opening
        // it.
        levels.extend(levels_under(&folder).unwrap_or_else(|_| vec![folder]));
    }
    Ok(levels)
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_level(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_other = OTHER_EXTENSIONS.contains(&&*extension)
        || (OTHER_NAMES.contains(&&*stem) && extension != "ron");
    if is_other || is_hidden(path) || extension.ends_with('~') || !path.is_file() {
        return false;
    }
    // An unreadable file is listed too, so that the user sees the error on opening it.
    LEVEL_EXTENSIONS.contains(&&*extension)
        || !answers_for(path).is_empty()
        || File::open(path).ok().is_none_or(formats::resembles_level)
}

/// With `level2` before `level10`.
pub fn in_natural_order(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.sort_by_cached_key(|path| (natural_key(path), path.clone()));
    paths
}

/// Splits the name into words and numbers. Numbers compare by length and then by digits, so they
/// cannot overflow.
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
