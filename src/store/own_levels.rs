//! Saving the player's own levels.

use std::io::{self, ErrorKind};

use unicode_normalization::UnicodeNormalization;

use crate::formats::{self, Format, WriteError};
use crate::host::{Host, IfPresent, Location, Stamp};
use crate::level::Level;

/// Four bytes each at most, which leaves room in a file name's 255.
const LONGEST_STEM: usize = 48;

/// Windows keeps these names, with or without a digit, for devices.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// A level's own file in the player's folder, as it was last seen.
#[derive(Clone, Debug)]
pub struct Home {
    pub file: Location,
    pub stamp: Option<Stamp>,
}

/// Where to save.
pub enum Target {
    /// Unless the file has changed since.
    Home(Home),
    /// Unless the name is taken.
    New(Location),
    /// Under that name with a number added.
    Beside(Location),
    Over(Location),
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("Your levels folder already has {}.", .0.name())]
    Taken(Location),
    #[error("Not saved: {0}")]
    Failed(#[from] WriteError),
}

impl Home {
    /// None unless `file` is one of the player's `levels`. No other file is ever written to.
    pub fn among(levels: &Location, file: Location, stamp: Option<Stamp>) -> Option<Self> {
        let is_own = file.parent().as_ref() == Some(levels) && file.with_ending("ron") == file;
        is_own.then_some(Self { file, stamp })
    }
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

pub fn ron_of(level: &Level) -> Result<Vec<u8>, WriteError> {
    let mut bytes = Vec::new();
    formats::write(level, Format::Ron, &mut bytes).map(|()| bytes)
}

/// Writes `level`, and returns the file that now holds it.
pub fn save(host: &dyn Host, level: &Level, target: Target) -> Result<Home, SaveError> {
    let bytes = ron_of(level)?;
    let write = |file: Location, if_present| match host.write(&file, &bytes, if_present) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(SaveError::Taken(file)),
        written => Ok(written.map(|()| file).map_err(WriteError::from)?),
    };
    let file = match target {
        Target::Home(home) if host.stamp(&home.file) == home.stamp => {
            write(home.file, IfPresent::Replace)?
        }
        Target::Home(Home { file, .. }) | Target::New(file) => write(file, IfPresent::Refuse)?,
        Target::Beside(file) => write_beside(host, &file, &bytes).map_err(WriteError::from)?,
        Target::Over(file) => write(file, IfPresent::Replace)?,
    };
    Ok(Home { stamp: host.stamp(&file), file })
}

/// Writes `file`, or if that is taken the same with a number added.
pub(super) fn write_beside(host: &dyn Host, file: &Location, bytes: &[u8]) -> io::Result<Location> {
    let (folder, stem) = (file.parent().unwrap_or(file.clone()), file.with_ending("").name());
    let numbered = |number| folder.join(&format!("{stem}-{number}.ron"));
    host.write_numbered(|number| if number == 1 { file.clone() } else { numbered(number) }, bytes)
}
