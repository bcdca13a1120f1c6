//! Sleeps between frames, since vsync may be off and a still screen needs few.

use std::time::{Duration, Instant};

use crate::screens::App;

/// Just over the usual refresh rate, so that where vsync is on it sets the pace alone.
const FULL_RATE: f64 = 63.0;
/// Attract mode behind another window, or minimised: the two cannot be told apart.
const UNFOCUSED_RATE: f64 = 20.0;
const STILL_RATE: f64 = 10.0;
const STILL_UNFOCUSED_RATE: f64 = 4.0;
/// One input is usually followed by another, so the full rate lasts a while.
const ALERT: Duration = Duration::from_secs(1);

pub struct Pacer {
    frame_began: Instant,
    last_input: Instant,
    woke: Instant,
}

impl Pacer {
    pub fn new() -> Self {
        Self { frame_began: Instant::now(), last_input: Instant::now(), woke: Instant::now() }
    }

    /// The seconds since the last frame began.
    pub fn begin_frame(&mut self, had_input: bool) -> f64 {
        let now = Instant::now();
        if had_input {
            self.last_input = now;
        }
        (now - std::mem::replace(&mut self.frame_began, now)).as_secs_f64()
    }

    /// Sleeps until a frame's time has passed since the last sleep, the wait for vsync included.
    pub fn rest(&mut self, app: &App) {
        let rate = match (app.is_moving(), app.is_focused()) {
            _ if self.last_input.elapsed() < ALERT => FULL_RATE,
            (true, true) => FULL_RATE,
            (true, false) => UNFOCUSED_RATE,
            (false, true) => STILL_RATE,
            (false, false) => STILL_UNFOCUSED_RATE,
        };
        std::thread::sleep(Duration::from_secs_f64(1.0 / rate).saturating_sub(self.woke.elapsed()));
        self.woke = Instant::now();
    }
}
