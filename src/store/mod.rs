//! What the game keeps on disk: settings, progress and the player's own levels.

mod level_id;
mod progress;
mod saved;
mod settings;
pub mod shelf;

use std::path::{Path, PathBuf};

pub use level_id::LevelId;
pub use progress::{Best, HighScore, Medal, Progress, Record};
pub use saved::{Saved, Trouble};
pub use settings::{Settings, SpeedShare, Timing, Volume};

#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// The platform's usual folders; for an account with no home, a hidden one here.
    pub fn usual() -> Self {
        match directories::ProjectDirs::from("", "", "eggfall") {
            Some(dirs) => Self { config: dirs.config_dir().into(), data: dirs.data_dir().into() },
            None => Self::within(Path::new(".eggfall")),
        }
    }

    pub fn within(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into() }
    }
}

pub struct Store {
    pub settings: Saved<Settings>,
    pub progress: Saved<Progress>,
    /// The folder of the player's own levels.
    pub levels: PathBuf,
}

impl Store {
    /// Reads what is there. Nothing is created until there is something to save.
    pub fn open(folders: &Folders) -> Self {
        Self {
            settings: Saved::open(folders.config.join("settings.ron")),
            progress: Saved::open(folders.data.join("progress.ron")),
            levels: folders.data.join("levels"),
        }
    }

    /// What the player has yet to be told.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        let mut troubles = self.settings.take_troubles();
        troubles.extend(self.progress.take_troubles());
        troubles
    }
}
