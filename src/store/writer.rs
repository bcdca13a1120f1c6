//! Writing in the background, one write at a time, and trying again when it fails.

use crate::host::{Host, Job, Jobs};

const SECONDS_BETWEEN_TRIES: f64 = 3.0;

/// What the player is told about saving.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveNotice {
    Failed(String),
    /// A save has succeeded after failures.
    Recovered(String),
}

/// Why a write failed, in words for the player.
pub enum SaveFailure {
    Temporary(String),
    /// The same write would fail again.
    Permanent(String),
}

pub struct Writer<T> {
    job: Job<Result<T, SaveFailure>>,
    is_requested: bool,
    /// The seconds before the next write may start.
    delay: f64,
    /// Why the last important write failed.
    failure: Option<String>,
    is_failure_reported: bool,
}

impl<T: Send + 'static> Writer<T> {
    pub fn new() -> Self {
        Self {
            job: Job::default(),
            is_requested: false,
            delay: 0.0,
            failure: None,
            is_failure_reported: false,
        }
    }

    /// Notes that there is something to write.
    pub fn request(&mut self) {
        self.is_requested = true;
    }

    /// Makes the next write wait, so that changes are written together.
    pub fn delay(&mut self, seconds: f64) {
        self.delay = seconds;
    }

    /// A failure that repeats is reported only once, unless this is called in between.
    pub fn report_next_failure(&mut self) {
        self.is_failure_reported = false;
    }

    pub fn is_due(&self) -> bool {
        self.is_requested && self.delay <= 0.0 && !self.job.is_running()
    }

    pub fn is_writing(&self) -> bool {
        self.job.is_running()
    }

    /// Whether a write is under way, or about to be.
    pub fn is_busy(&self) -> bool {
        self.is_writing() || self.is_due()
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn start(
        &mut self,
        jobs: &Jobs,
        write: impl FnOnce(&dyn Host) -> Result<T, SaveFailure> + Send + 'static,
    ) {
        self.job = jobs.start("Saving", |task| write(task.host()));
        self.is_requested = false;
    }

    /// Returns what a write gave, once it has succeeded. For an important write, it adds a failure
    /// to `notices`, and the words of `recovered` when failures end.
    pub fn finish(
        &mut self,
        seconds: f64,
        is_important: bool,
        recovered: impl FnOnce() -> String,
        notices: &mut Vec<SaveNotice>,
    ) -> Option<T> {
        self.delay -= seconds;
        let result =
            self.job.poll()?.unwrap_or_else(|panic| Err(SaveFailure::Temporary(panic.to_string())));
        let cause = match result {
            Ok(written) => {
                if self.failure.is_some() && is_important {
                    notices.push(SaveNotice::Recovered(recovered()));
                }
                self.failure = None;
                self.is_failure_reported = false;
                return Some(written);
            }
            Err(SaveFailure::Temporary(cause)) => {
                self.is_requested = true;
                self.delay = SECONDS_BETWEEN_TRIES;
                cause
            }
            Err(SaveFailure::Permanent(cause)) => cause,
        };
        if is_important {
            if !self.is_failure_reported {
                notices.push(SaveNotice::Failed(cause.clone()));
            }
            self.is_failure_reported = true;
            self.failure = Some(cause);
        }
        None
    }
}
