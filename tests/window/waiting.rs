//! Waiting for another program, and ending it. The tests under Wine use this too.

use std::process::Child;
use std::time::{Duration, Instant};

/// Only a bound on a hang: nothing is judged by how long it took.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Killed when dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < TIMEOUT, "never saw {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}
