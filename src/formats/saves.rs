//! Tells the game's own saves from levels, which are RON too.

/// The first characters of the archive that holds all the saves.
const ARCHIVE: &str = "EggfallSaves(";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saves {
    All,
    /// A file of the saves folder, such as `progress.ron`.
    Part,
}

impl Saves {
    /// The kind of saves file that begins with `text`, if it is one.
    pub fn opening(text: &str) -> Option<Self> {
        let start: String = text.chars().filter(|it| !it.is_whitespace()).take(40).collect();
        let after_version = start.strip_prefix("(version:").and_then(|it| it.split_once(','));
        match after_version {
            Some((_, rest)) => rest.starts_with("content:").then_some(Self::Part),
            None => start.starts_with(ARCHIVE).then_some(Self::All),
        }
    }
}
