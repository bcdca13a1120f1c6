//! Values that may be too large to free within a frame.

use std::ops::Deref;

use crate::host::Jobs;

/// Freeing fewer eggs than this is quicker than starting a job.
const MANY_EGGS: usize = 50_000;

/// Whoever drops it, a large value is freed in the background.
pub struct FreedLater<T: Send + 'static> {
    /// There until it is dropped.
    value: Option<T>,
    jobs: Option<Jobs>,
}

impl<T: Send + 'static> FreedLater<T> {
    pub fn new(value: T, eggs: usize, jobs: &Jobs) -> Self {
        Self { value: Some(value), jobs: (eggs >= MANY_EGGS).then(|| jobs.clone()) }
    }
}

impl<T: Send + 'static> Deref for FreedLater<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.as_ref().expect("only dropping takes the value")
    }
}

impl<T: Send + 'static> Drop for FreedLater<T> {
    fn drop(&mut self) {
        if let Some(jobs) = &self.jobs {
            jobs.discard(self.value.take());
        }
    }
}
