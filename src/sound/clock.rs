//! The time, by the game's clock, at which each sample is heard.

/// A device's requests come unevenly, often in bursts, so they are averaged over this long.
const SMOOTHING_SECONDS: f64 = 0.3;

/// A request further out than this many seconds follows a break in the sound.
const BREAK_SECONDS: f64 = 0.25;

/// Counts samples, and leans towards the times of the device's requests so as not to drift.
#[derive(Debug, Default)]
pub struct DeviceClock {
    next: Option<f64>,
}

impl DeviceClock {
    /// When `seconds` of sound begin, given a rough reading of that time.
    pub fn begin(&mut self, reading: f64, seconds: f64) -> f64 {
        let now = match self.next {
            Some(next) if (reading - next).abs() < BREAK_SECONDS => {
                next + (reading - next) * (seconds / SMOOTHING_SECONDS).min(1.0)
            }
            _ => reading,
        };
        self.next = Some(now + seconds);
        now
    }
}
