//! The option shared by every command that reads levels.

use std::path::Path;
use std::sync::atomic::AtomicU64;

use crate::files::{self, FileError, LevelFile};
use crate::formats::Format;

#[derive(Clone, Copy, clap::Args)]
pub struct Input {
    /// Read this format, instead of telling it from the content
    #[arg(long)]
    pub format: Option<Format>,
}

impl Input {
    pub fn load(self, path: &Path) -> Result<LevelFile, FileError> {
        files::load(path, self.format, &AtomicU64::new(0))
    }
}
