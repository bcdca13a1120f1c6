//! The player's own files, as a saves file carries them.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path};

use data_encoding::BASE64;

use super::ArchiveError;
use crate::host::{Host, Location};
use crate::store::own_levels::{numbered, path_within, write_beside};

/// The content of each file, by its path within a folder.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Files in the form that RON can hold.
pub type Texts = BTreeMap<String, String>;

pub fn read_folder(host: &dyn Host, folder: &Location) -> io::Result<Files> {
    let mut files = Files::new();
    for file in host.all_files(folder)? {
        if let Some(path) = path_within(folder, &file) {
            files.insert(path, host.read(&file)?);
        }
    }
    Ok(files)
}

/// Splits `files` into those that are UTF-8, as they are, and the others, in Base64.
pub fn pack(files: Files) -> (Texts, Texts) {
    let mut texts = Texts::new();
    let mut others = Texts::new();
    for (path, bytes) in files {
        match String::from_utf8(bytes) {
            Ok(text) => texts.insert(path, text),
            Err(error) => others.insert(path, BASE64.encode(error.as_bytes())),
        };
    }
    (texts, others)
}

pub fn unpack(texts: Texts, others: Texts) -> Result<Files, ArchiveError> {
    let mut files: Files =
        texts.into_iter().map(|(path, text)| (path, text.into_bytes())).collect();
    for (path, base64) in others {
        files.insert(path, BASE64.decode(base64.as_bytes()).map_err(|_| ArchiveError::Damaged)?);
    }
    if files.keys().all(|path| stays_in_folder(path)) {
        Ok(files)
    } else {
        Err(ArchiveError::Damaged)
    }
}

fn stays_in_folder(path: &str) -> bool {
    !path.is_empty()
        && Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
}

/// Writes each file that `folder` lacks, and counts them. No file is written over: where a name
/// holds something else, the new file gets a number.
pub fn add_to_folder(host: &dyn Host, folder: &Location, files: &Files) -> io::Result<u64> {
    let mut added = 0;
    // Those whose names are free go first, so that no numbered copy takes one of them.
    let (free, taken): (Vec<_>, Vec<_>) =
        files.iter().partition(|(path, _)| host.stamp(&folder.join(path)).is_none());
    for (path, bytes) in free.into_iter().chain(taken) {
        let file = folder.join(path);
        if !has_copy(host, &file, bytes)? {
            write_beside(host, &file, bytes)?;
            added += 1;
        }
    }
    Ok(added)
}

/// Whether `file`, or one of its numbered copies, already holds `bytes`.
fn has_copy(host: &dyn Host, file: &Location, bytes: &[u8]) -> io::Result<bool> {
    // A browser stores the text of a file, and not its bytes.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let copies = (1..).map(|number| numbered(file, number));
    for copy in copies.take_while(|copy| host.stamp(copy).is_some()) {
        let found = host.read(&copy)?;
        if found == bytes || found == text.as_bytes() {
            return Ok(true);
        }
    }
    Ok(false)
}
