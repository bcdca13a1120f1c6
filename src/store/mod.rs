//! What the game saves: settings, progress, runs in progress, and the player's levels and drafts.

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
mod runs;
mod saved;
mod settings;
mod story;
mod versioned;
mod window;
mod writer;

use jiff::civil::Date;

pub use day::{Day, Segment};
pub use high_scores::{HighScore, HighScores};
pub use level_id::{LevelId, fingerprint};
pub use mistakes::{MistakeId, SavedMistake, SavedMistakes};
pub use progress::Progress;
pub use puzzle_day::PuzzleDay;
pub use record::{Best, Record};
pub use runs::{ResultSoFar, Revision, SavedRun, SavedRuns};
pub use saved::Saved;
pub use settings::{Settings, SoundDelay};
pub use story::{Cutscene, StoryProgress};
pub use window::{SavedWindow, WindowSize};
pub use writer::SaveNotice;

use crate::host::{Folder, Host, Jobs, Location};
use drafts::Drafts;

pub struct Store {
    pub settings: Saved<Settings>,
    pub progress: Saved<Progress>,
    pub runs: Saved<SavedRuns>,
    /// The folder of the player's own levels.
    pub levels: Location,
    pub drafts: Drafts,
    pub window: SavedWindow,
}

/// A part of the store that saves itself in the background.
trait Persistent {
    fn update(&mut self, seconds: f64, jobs: &Jobs, notices: &mut Vec<SaveNotice>);

    fn retry_now(&mut self);

    /// Whether a save is under way, or about to be.
    fn is_saving(&self) -> bool;

    /// Why something important is not saved.
    fn failure(&self) -> Option<&str>;
}

impl Store {
    /// Reads what is there. Nothing is created until there is something to save.
    pub fn open(host: &dyn Host) -> Self {
        let settings = host.folder(Folder::Settings);
        let data = host.folder(Folder::Data);
        runs::migrate(host, &data.join("runs"));
        let mut store = Self {
            settings: Saved::open(host, settings.join("settings.ron")),
            progress: Saved::open(host, data.join("progress.ron")),
            runs: Saved::open(host, data.join("runs")),
            levels: data.join("levels"),
            drafts: Drafts::default(),
            window: SavedWindow::open(host, settings.join("window.ron")),
        };
        store.record_results_of_saved_runs();
        store
    }

    /// Saves what has changed, in the background, and returns what the player should be told.
    pub fn update(&mut self, seconds: f64, jobs: &Jobs) -> Vec<SaveNotice> {
        let mut notices = Vec::new();
        for part in self.parts_mut() {
            part.update(seconds, jobs, &mut notices);
        }
        notices
    }

    /// Reads, in the background, what other games have saved.
    pub fn read_again(&mut self) {
        self.settings.read_again();
        self.progress.read_again();
        self.runs.read_again();
    }

    pub fn is_reading(&self) -> bool {
        self.settings.is_reading() || self.progress.is_reading() || self.runs.is_reading()
    }

    /// Tries what could not be saved again, without waiting for its turn.
    pub fn retry_now(&mut self) {
        for part in self.parts_mut() {
            part.retry_now();
        }
    }

    pub fn is_saving(&self) -> bool {
        self.parts().into_iter().any(Persistent::is_saving)
    }

    /// Why some change is not saved, if one is not.
    pub fn failure(&self) -> Option<&str> {
        self.parts().into_iter().find_map(Persistent::failure)
    }

    /// Enters a day's try or an endless game in the progress, unless it is there already.
    pub fn record_result(&mut self, result: ResultSoFar) {
        if self.progress.would_change_with(&result) {
            self.progress.change(move |progress| progress.add_result(&result));
        }
    }

    /// A game that was killed has left its latest results only in its runs.
    pub fn record_results_of_saved_runs(&mut self) {
        let results: Vec<_> =
            self.runs.all().filter_map(|(_, run)| run.result_so_far.clone()).collect();
        for result in results {
            self.record_result(result);
        }
    }

    /// Whether the try at that date's level is waiting to be resumed.
    pub fn is_try_waiting(&self, date: Date) -> bool {
        let Some(day) = self.progress.day(date) else { return false };
        day.is_under_way && self.runs.all().any(|(_, run)| run.revision.run == day.try_id)
    }

    /// The seed of the endless game that is waiting to be resumed.
    pub fn waiting_endless_game(&self) -> Option<&str> {
        let games = self.runs.all().filter(|(level, _)| level.endless_seed().is_some());
        let (level, _) = games.max_by_key(|(_, run)| run.seconds)?;
        level.endless_seed()
    }

    fn parts(&self) -> [&dyn Persistent; 5] {
        [&self.progress, &self.runs, &self.settings, &self.drafts, &self.window]
    }

    fn parts_mut(&mut self) -> [&mut dyn Persistent; 5] {
        let Self { progress, runs, settings, drafts, window, .. } = self;
        [progress, runs, settings, drafts, window]
    }
}
