//! Tells the game's own saves from levels, which are RON too.

/// How the one file that holds all the saves opens.
const ARCHIVE: &str = "EggfallSaves(";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saves {
    All,
    /// A file of the saves folder, such as `progress.ron`.
    Part,
}

impl Saves {
    pub fn opening(text: &str) -> Option<Self> {
        let start: String = text.chars().filter(|it| !it.is_whitespace()).take(40).collect();
        let after_version = start.strip_prefix("(version:").and_then(|it| it.split_once(','));
        match after_version {
            Some((_, rest)) => rest.starts_with("content:").then_some(Self::Part),
            None => start.starts_with(ARCHIVE).then_some(Self::All),
        }
    }
}
