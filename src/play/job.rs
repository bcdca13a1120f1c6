//! Work done on another thread, so that the window never freezes.

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

/// Dropping a job abandons its result.
pub struct Job<T> {
    result: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        std::thread::spawn(move || sender.send(work()));
        Self { result }
    }

    /// The result, given once, if it is ready within `patience`.
    pub fn wait(&self, patience: Duration) -> Option<T> {
        self.result.recv_timeout(patience).ok()
    }

    pub fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }
}
