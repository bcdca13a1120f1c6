//! What the game keeps: settings, progress, unfinished runs, the player's own levels and drafts.

pub mod archive;
mod day;
pub mod drafts;
mod high_scores;
mod level_id;
pub mod own_levels;
mod progress;
mod record;
mod saved;
mod settings;
mod unfinished;

pub use day::Day;
pub use high_scores::{HighScore, HighScores};
pub use level_id::{LevelId, fingerprint};
pub use progress::Progress;
pub use record::{Best, Record};
pub use saved::{News, Revision, Saved};
pub use settings::{Settings, Timing};
pub use unfinished::{Edition, Unfinished, UnfinishedRun};

use crate::host::{Folder, Host, Jobs, Location};
use drafts::Drafts;

pub struct Store {
    pub settings: Saved<Settings>,
    pub progress: Saved<Progress>,
    pub unfinished: Saved<Unfinished>,
    /// The folder of the player's own levels.
    pub levels: Location,
    pub drafts: Drafts,
}

impl Store {
    /// Reads what is there. Nothing is created until there is something to save.
    pub fn open(host: &dyn Host) -> Self {
        let data = host.folder(Folder::Data);
        Self {
            settings: Saved::open(host, host.folder(Folder::Settings).join("settings.ron")),
            progress: Saved::open(host, data.join("progress.ron")),
            unfinished: Saved::open(host, data.join("unfinished.ron")),
            levels: data.join("levels"),
            drafts: Drafts::default(),
        }
    }

    /// Saves what has changed, in the background, and returns what the player should be told.
    pub fn update(&mut self, seconds: f64, jobs: &Jobs) -> Vec<News> {
        let mut news = self.settings.update(seconds, jobs);
        news.extend(self.progress.update(seconds, jobs));
        news.extend(self.unfinished.update(seconds, jobs));
        news
    }

    /// Takes in, in the background, what other games have saved.
    pub fn read_again(&mut self) {
        self.settings.read_again();
        self.progress.read_again();
        self.unfinished.read_again();
    }

    pub fn is_reading(&self) -> bool {
        self.settings.is_reading() || self.progress.is_reading() || self.unfinished.is_reading()
    }

    /// Tries what could not be saved again, without waiting for its turn.
    pub fn retry_now(&mut self) {
        self.settings.retry_now();
        self.progress.retry_now();
        self.unfinished.retry_now();
        self.drafts.retry_now();
    }

    pub fn is_saving(&self) -> bool {
        self.settings.is_saving()
            || self.progress.is_saving()
            || self.unfinished.is_saving()
            || self.drafts.is_saving()
    }

    /// Why some change is not saved, if one is not.
    pub fn unsaved(&self) -> Option<String> {
        let files = self.progress.unsaved().or(self.unfinished.unsaved());
        files.or(self.settings.unsaved()).or(self.drafts.unsaved())
    }
}
