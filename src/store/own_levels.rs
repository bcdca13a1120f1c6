//! The player's own levels: finding them, naming their files and saving them.

use std::io::{self, ErrorKind};
use std::path::Component;

use unicode_normalization::UnicodeNormalization;

use crate::files;
use crate::formats::{self, Format, WriteError};
use crate::host::{Host, IfPresent, Location, Stamp};
use crate::level::Level;

/// Four bytes each at most, which leaves room in a file name's 255.
const LONGEST_STEM: usize = 48;

/// Windows keeps these names, with or without a digit, for devices.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// A level's own file in the player's folder, as it was last seen.
#[derive(Clone, Debug)]
pub struct OwnFile {
    pub file: Location,
    pub stamp: Option<Stamp>,
}

/// A file among the player's levels, with enough about it to ask a question that names its level.
#[derive(Clone, Debug)]
pub struct StoredLevel {
    pub file: Location,
    pub stamp: Option<Stamp>,
    /// None if the file cannot be read as a level.
    pub name: Option<String>,
}

/// Where to save.
pub enum Target {
    /// Over this file, unless it has changed since it was seen.
    Over(OwnFile),
    /// In this file, unless it exists.
    New(Location),
    /// Under this file's name with a number added.
    Beside(Location),
}

#[derive(Debug)]
pub enum SaveError {
    /// The file holds something that the player has not agreed to lose.
    Taken(StoredLevel),
    Failed(WriteError),
}

impl OwnFile {
    /// None unless `file` is a RON file in the player's `levels`, or in a folder there. The editor
    /// writes over no other file.
    pub fn among(levels: &Location, file: Location, stamp: Option<Stamp>) -> Option<Self> {
        let is_own = path_within(levels, &file).is_some() && is_ron(&file);
        is_own.then_some(Self { file, stamp })
    }
}

impl StoredLevel {
    pub fn read(host: &dyn Host, file: Location) -> Self {
        let stamp = host.stamp(&file);
        let read_name = || {
            // Opening a pipe, which has no stamp, could wait for ever.
            stamp?;
            Some(files::read(file.as_path(), host.open(&file).ok()?, None).ok()?.name)
        };
        Self { name: read_name(), stamp, file }
    }

    pub fn bytes(&self) -> u64 {
        self.stamp.map_or(0, |stamp| stamp.bytes)
    }

    /// `Kite Day (kites/my-level.ron)`
    pub fn describe(&self, levels: &Location) -> String {
        const LONGEST_NAME: usize = 60;
        let path = path_to_show(levels, &self.file);
        match &self.name {
            Some(name) => {
                format!("{} ({path})", name.chars().take(LONGEST_NAME).collect::<String>())
            }
            None => path,
        }
    }

    /// Refuses if the file has changed since it was read, as it may hold another level by now.
    pub fn delete(&self, host: &dyn Host) -> io::Result<()> {
        if host.stamp(&self.file) != self.stamp {
            return Err(io::Error::other("the file has changed since it was listed"));
        }
        host.remove(&self.file)
    }
}

fn is_ron(file: &Location) -> bool {
    file.with_ending("ron") == *file
}

/// Every level in `folder` and in the folders below it. A folder that cannot be read holds none.
pub fn files_in(host: &dyn Host, folder: &Location) -> Vec<Location> {
    if host.list(folder).is_err() {
        return Vec::new();
    }
    host.expand(std::slice::from_ref(folder)).unwrap_or_default()
}

/// The path from `folder` down to `file`, with `/` between its parts. None if `file` is elsewhere.
pub fn path_within(folder: &Location, file: &Location) -> Option<String> {
    let mut parts = Vec::new();
    for part in file.as_path().strip_prefix(folder.as_path()).ok()?.components() {
        let Component::Normal(name) = part else { return None };
        parts.push(name.to_string_lossy());
    }
    Some(parts.join("/"))
}

pub fn path_to_show(levels: &Location, file: &Location) -> String {
    path_within(levels, file).unwrap_or_else(|| file.name())
}

/// The file in `folder` for a level of this name.
pub fn file_for(folder: &Location, name: &str) -> Location {
    folder.join(&format!("{}.ron", stem_for(name)))
}

/// A file's name without its ending. No level's name can make one that leads out of its folder.
pub fn stem_for(name: &str) -> String {
    let name: String = name.to_lowercase().nfc().collect();
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(LONGEST_STEM).collect();
    match stem.as_str() {
        "" => "level".into(),
        _ if DEVICES.contains(&stem.trim_end_matches(char::is_numeric)) => format!("level-{stem}"),
        _ => stem,
    }
}

/// The level as RON, under the comments of `source`, the file that it was opened from.
pub fn ron_with_comments(
    host: &dyn Host,
    level: &Level,
    source: Option<&Location>,
) -> Result<Vec<u8>, WriteError> {
    let mut bytes = Vec::new();
    formats::write(level, Format::Ron, &mut bytes)?;
    // Only a RON file is ever written over, and one that has gone has no comments to lose.
    let source = source.filter(|&file| is_ron(file) && host.stamp(file).is_some());
    let Some(source) = source else { return Ok(bytes) };
    let old = host.read(source)?;
    let (old, ..) = encoding_rs::UTF_8.decode(&old);
    Ok(formats::with_comments_of(&old, &String::from_utf8_lossy(&bytes)).into_bytes())
}

/// Writes `level` with the comments of `source`, and returns the file that now holds it.
pub fn save(
    host: &dyn Host,
    level: &Level,
    source: Option<&Location>,
    target: Target,
) -> Result<OwnFile, SaveError> {
    let bytes = ron_with_comments(host, level, source).map_err(SaveError::Failed)?;
    let failed = |error: io::Error| SaveError::Failed(error.into());
    let write = |file: Location, if_present| match host.write(&file, &bytes, if_present) {
        Ok(()) => Ok(file),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            Err(SaveError::Taken(StoredLevel::read(host, file)))
        }
        Err(error) => Err(failed(error)),
    };
    let file = match target {
        Target::Over(own) if host.stamp(&own.file) == own.stamp => {
            write(own.file, IfPresent::Replace)?
        }
        Target::Over(OwnFile { file, .. }) | Target::New(file) => write(file, IfPresent::Refuse)?,
        Target::Beside(file) => write_beside(host, &file, &bytes).map_err(failed)?,
    };
    Ok(OwnFile { stamp: host.stamp(&file), file })
}

/// Writes `file` or, if that is taken, the same name with a number before its ending.
pub(super) fn write_beside(host: &dyn Host, file: &Location, bytes: &[u8]) -> io::Result<Location> {
    host.write_numbered(|number| numbered(file, number), bytes)
}

/// `contest.in`, then `contest-2.in`, and so on.
pub(super) fn numbered(file: &Location, number: u32) -> Location {
    if number == 1 {
        return file.clone();
    }
    let path = file.as_path();
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(ending) = path.extension() {
        name.push(".");
        name.push(ending);
    }
    path.with_file_name(name).into()
}
