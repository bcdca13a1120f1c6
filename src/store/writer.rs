//! Writing in the background, one write at a time, and trying again when it fails.

use crate::host::{Host, Job, Jobs};

const SECONDS_BETWEEN_TRIES: f64 = 3.0;

/// What the player is told of saving.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveNotice {
    Trouble(String),
    Relief(String),
}

/// Why a write failed, in words for the player.
pub enum Setback {
    ForNow(String),
    /// The same write would fail again.
    ForGood(String),
}

pub struct Writer<T> {
    job: Job<Result<T, Setback>>,
    is_wanted: bool,
    rest: f64,
    /// Why the last write that mattered failed, and whether the player has heard of that.
    obstacle: Option<String>,
    is_told: bool,
}

impl<T: Send + 'static> Writer<T> {
    pub fn new() -> Self {
        Self { job: Job::default(), is_wanted: false, rest: 0.0, obstacle: None, is_told: false }
    }

    /// There is something to write.
    pub fn want(&mut self) {
        self.is_wanted = true;
    }

    /// The next write waits this long, so that changes are written together.
    pub fn rest(&mut self, seconds: f64) {
        self.rest = seconds;
    }

    /// A failure is reported once. After a new change, the next failure is reported again.
    pub fn tell_again(&mut self) {
        self.is_told = false;
    }

    pub fn is_due(&self) -> bool {
        self.is_wanted && self.rest <= 0.0 && !self.job.is_running()
    }

    pub fn is_writing(&self) -> bool {
        self.job.is_running()
    }

    /// Whether a write is under way, or about to be.
    pub fn is_busy(&self) -> bool {
        self.is_writing() || self.is_due()
    }

    pub fn obstacle(&self) -> Option<&str> {
        self.obstacle.as_deref()
    }

    pub fn start(
        &mut self,
        jobs: &Jobs,
        write: impl FnOnce(&dyn Host) -> Result<T, Setback> + Send + 'static,
    ) {
        (self.job, self.is_wanted) = (jobs.start("Saving", |task| write(task.host())), false);
    }

    /// Returns what a write has given, once it has succeeded. If the write `matters`, adds any
    /// trouble to the `news`, and the end of trouble in the words of `relief`.
    pub fn finish(
        &mut self,
        seconds: f64,
        matters: bool,
        relief: impl FnOnce() -> String,
        news: &mut Vec<SaveNotice>,
    ) -> Option<T> {
        self.rest -= seconds;
        let cause = match self.job.poll()?.unwrap_or_else(|it| Err(Setback::ForNow(it.to_string())))
        {
            Ok(written) => {
                news.extend(
                    self.obstacle.take().filter(|_| matters).map(|_| SaveNotice::Relief(relief())),
                );
                self.is_told = false;
                return Some(written);
            }
            Err(Setback::ForNow(cause)) => {
                (self.is_wanted, self.rest) = (true, SECONDS_BETWEEN_TRIES);
                cause
            }
            Err(Setback::ForGood(cause)) => cause,
        };
        if matters {
            let was_told = std::mem::replace(&mut self.is_told, true);
            news.extend((!was_told).then(|| SaveNotice::Trouble(cause.clone())));
            self.obstacle = Some(cause);
        }
        None
    }
}
