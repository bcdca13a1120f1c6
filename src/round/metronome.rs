//! Turns elapsed time into whole ticks, at the same rate whatever the frame rate.

use super::feel::LONGEST_FRAME;
use crate::level::Tick;

/// The time that a frame of `seconds` counts for in play.
pub fn without_stall(seconds: f64) -> f64 {
    seconds.min(LONGEST_FRAME)
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Metronome {
    /// The part of a tick already elapsed.
    phase: f64,
}

impl Metronome {
    pub fn advance(&mut self, seconds: f64, ticks_per_second: f64) -> Tick {
        let elapsed = self.phase + without_stall(seconds) * ticks_per_second;
        self.phase = elapsed.fract();
        elapsed as Tick
    }
}
