//! What the game keeps: settings, progress, unfinished runs, the player's own levels and drafts.

pub mod archive;
mod day;
pub mod drafts;
mod high_scores;
mod level_id;
mod mistakes;
pub mod own_levels;
mod progress;
mod puzzle_day;
mod record;
mod saved;
mod settings;
mod unfinished;
mod versioned;
mod window;
mod writer;

pub use day::Day;
pub use high_scores::{HighScore, HighScores};
pub use level_id::{LevelId, fingerprint};
pub use mistakes::{MistakeId, SavedMistake, SavedMistakes};
pub use progress::Progress;
pub use puzzle_day::PuzzleDay;
pub use record::{Best, Record};
pub use saved::{Overwrite, Saved};
pub use settings::{Settings, SoundDelay, Timing};
pub use unfinished::{Revision, Unfinished, UnfinishedRun};
pub use window::{SavedWindow, WindowSize};
pub use writer::SaveNotice;

use crate::host::{Folder, Host, Jobs, Location};
use drafts::Drafts;

pub struct Store {
    pub settings: Saved<Settings>,
    pub progress: Saved<Progress>,
    pub unfinished: Saved<Unfinished>,
    /// The folder of the player's own levels.
    pub levels: Location,
    pub drafts: Drafts,
    pub window: SavedWindow,
    since_runs_were_read: f64,
}

/// A part of the store that saves itself in the background.
trait Persistent {
    fn update(&mut self, seconds: f64, jobs: &Jobs, news: &mut Vec<SaveNotice>);

    fn retry_now(&mut self);

    /// Whether a save is under way, or about to be.
    fn is_saving(&self) -> bool;

    /// Why something that matters is not saved.
    fn unsaved(&self) -> Option<&str>;
}

impl Store {
    /// Reads what is there. Nothing is created until there is something to save.
    pub fn open(host: &dyn Host) -> Self {
        let (settings, data) = (host.folder(Folder::Settings), host.folder(Folder::Data));
        Self {
            settings: Saved::open(host, settings.join("settings.ron")),
            progress: Saved::open(host, data.join("progress.ron")),
            unfinished: Saved::open(host, data.join("unfinished.ron")),
            levels: data.join("levels"),
            drafts: Drafts::default(),
            window: SavedWindow::open(host, settings.join("window.ron")),
            since_runs_were_read: 0.0,
        }
    }

    /// Saves what has changed, in the background, and returns what the player should be told.
    pub fn update(&mut self, seconds: f64, jobs: &Jobs) -> Vec<SaveNotice> {
        let mut news = Vec::new();
        self.parts_mut().into_iter().for_each(|part| part.update(seconds, jobs, &mut news));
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

    /// Called all the while, it learns within a second of a run that another game begins.
    pub fn watch_for_runs(&mut self, seconds: f64) {
        self.since_runs_were_read += seconds;
        if self.since_runs_were_read >= 1.0 {
            self.since_runs_were_read = 0.0;
            self.unfinished.read_again();
        }
    }

    /// Tries what could not be saved again, without waiting for its turn.
    pub fn retry_now(&mut self) {
        self.parts_mut().into_iter().for_each(Persistent::retry_now);
    }

    pub fn is_saving(&self) -> bool {
        self.parts().into_iter().any(Persistent::is_saving)
    }

    /// Why some change is not saved, if one is not.
    pub fn unsaved(&self) -> Option<&str> {
        self.parts().into_iter().find_map(Persistent::unsaved)
    }

    fn parts(&self) -> [&dyn Persistent; 5] {
        [&self.progress, &self.unfinished, &self.settings, &self.drafts, &self.window]
    }

    fn parts_mut(&mut self) -> [&mut dyn Persistent; 5] {
        let Self { progress, unfinished, settings, drafts, window, .. } = self;
        [progress, unfinished, settings, drafts, window]
    }
}
