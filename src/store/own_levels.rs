//! Saving the player's own levels.

use std::io;

use unicode_normalization::UnicodeNormalization;

use crate::formats::{self, Format};
use crate::host::{Host, IfPresent, Location};
use crate::level::Level;

/// Four bytes each at most, which leaves room in a file name's 255.
const LONGEST_STEM: usize = 48;

/// Windows keeps these names, with or without a digit, for devices.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// The file in `folder` for a level of this name. No name can lead out of the folder.
pub fn file_for(folder: &Location, name: &str) -> Location {
    let name: String = name.to_lowercase().nfc().collect();
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(LONGEST_STEM).collect();
    folder.join(&match stem.as_str() {
        "" => "level.ron".into(),
        _ if DEVICES.contains(&stem.trim_end_matches(char::is_numeric)) => {
            format!("level-{stem}.ron")
        }
        _ => format!("{stem}.ron"),
    })
}

/// `file` with the first number added that no file has.
pub fn numbered(host: &dyn Host, file: &Location) -> Location {
    let (folder, stem) = (file.parent().unwrap_or(file.clone()), file.with_ending("").name());
    let mut files = (2..u32::MAX).map(|number| folder.join(&format!("{stem}-{number}.ron")));
    files.find(|file| host.stamp(file).is_none()).unwrap_or_else(|| file.clone())
}

pub fn save(
    host: &dyn Host,
    level: &Level,
    file: &Location,
    if_present: IfPresent,
) -> io::Result<()> {
    let mut bytes = Vec::new();
    formats::write(level, Format::Ron, &mut bytes).map_err(io::Error::other)?;
    host.write(file, &bytes, if_present)
}
