//! Saving the player's own levels.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::files::{write_atomically, write_new};
use crate::formats::{self, Format};
use crate::level::Level;

/// Four bytes each at most, which leaves room in a file name's 255.
const LONGEST_STEM: usize = 48;

/// Windows keeps these names, with or without a digit, for devices.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfPresent {
    Replace,
    /// Fail with `io::ErrorKind::AlreadyExists`.
    Refuse,
}

/// The file in `folder` for a level of this name. No name can lead out of the folder.
pub fn path_for(folder: &Path, name: &str) -> PathBuf {
    let name: String = name.to_lowercase().nfc().collect();
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(LONGEST_STEM).collect();
    folder.join(match stem.as_str() {
        "" => "level.ron".into(),
        _ if DEVICES.contains(&stem.trim_end_matches(char::is_numeric)) => {
            format!("level-{stem}.ron")
        }
        _ => format!("{stem}.ron"),
    })
}

/// `path` with the first number added that no file has.
pub fn numbered(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut paths = (2..u32::MAX).map(|number| path.with_file_name(format!("{stem}-{number}.ron")));
    paths.find(|path| !path.exists()).unwrap_or_else(|| path.to_owned())
}

pub fn save(level: &Level, path: &Path, if_present: IfPresent) -> io::Result<()> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    let write =
        |out: &mut dyn Write| formats::write(level, Format::Ron, out).map_err(io::Error::other);
    match if_present {
        IfPresent::Replace => write_atomically(path, write),
        IfPresent::Refuse => write_new(path, write),
    }
}
