//! The name of a file or a folder, which only a host can open.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::files;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location(PathBuf);

impl Location {
    /// The file's or folder's own name, without its parents.
    pub fn name(&self) -> String {
        files::name_of(&self.0)
    }

    pub fn parent(&self) -> Option<Self> {
        self.0.parent().map(Self::from)
    }

    /// A name within this folder, or a whole path in its place.
    pub fn join(&self, name: &str) -> Self {
        Self(self.0.join(name))
    }

    pub fn with_ending(&self, ending: &str) -> Self {
        Self(self.0.with_extension(ending))
    }

    pub fn as_path(&self) -> &Path {
        &self.0
    }
}

impl<P: Into<PathBuf>> From<P> for Location {
    fn from(path: P) -> Self {
        Self(path.into())
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}
