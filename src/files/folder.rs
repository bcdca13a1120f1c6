//! Finds the levels in a folder, among the answers, notes and pictures that lie beside them.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::answers::answers_for;
use super::{FileError, is_standard_input};
use crate::formats;

/// A file with one of these endings is a level, however broken.
const LEVEL_ENDINGS: [&str; 4] = ["in", "ron", "eggs", "deltas"];

/// Answers, documents and editors' copies are not levels, however much they look like one.
const OTHER_ENDINGS: [&str; 8] = ["out", "ans", "md", "log", "bak", "old", "orig", "tmp"];
const OTHER_NAMES: [&str; 5] = ["readme", "license", "licence", "changelog", "copying"];

/// The level files directly in `folder`, with `level2` before `level10`.
pub fn levels_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.extend(Some(entry?.path()).filter(|path| is_level(path)));
    }
    Ok(in_natural_order(paths))
}

/// `paths` with each folder replaced by the levels in it and below it. A folder with none is an
/// error. Answers to the others, and folders of those, are left out: `tests/*` names them too.
pub fn find_levels(paths: &[PathBuf]) -> Vec<Result<PathBuf, FileError>> {
    let mut found: Vec<_> = paths.iter().flat_map(|path| levels_at(path)).collect();
    let mut answers: Vec<_> = found.iter().flatten().flat_map(|level| answers_for(level)).collect();
    // Where a file system ignores case, `B.OUT` has been found as `B.out`.
    let shouted =
        |answer: &PathBuf| Some(answer.with_extension(answer.extension()?.to_ascii_uppercase()));
    answers
        .extend(answers.iter().filter_map(shouted).filter(|it| it.is_file()).collect::<Vec<_>>());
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
        // One that cannot be read stands for itself, so that opening it gives the reason.
        levels.extend(levels_under(&folder).unwrap_or_else(|_| vec![folder]));
    }
    Ok(levels)
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_level(path: &Path) -> bool {
    let [stem, ending] = [path.file_stem(), path.extension()]
        .map(|part| part.unwrap_or_default().to_string_lossy().to_lowercase());
    let is_other =
        OTHER_ENDINGS.contains(&&*ending) || (OTHER_NAMES.contains(&&*stem) && ending != "ron");
    if is_other || is_hidden(path) || ending.ends_with('~') || !path.is_file() {
        return false;
    }
    // A file that cannot be opened is listed, so that the reason is seen.
    LEVEL_ENDINGS.contains(&&*ending)
        || !answers_for(path).is_empty()
        || File::open(path).ok().is_none_or(formats::resembles_level)
}

/// With `level2` before `level10`.
pub fn in_natural_order(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.sort_by_cached_key(|path| (natural_key(path), path.clone()));
    paths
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
