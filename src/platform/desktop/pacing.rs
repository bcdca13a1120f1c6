//! When the next frame is due, since vsync may be off and a still screen needs few.

use std::time::{Duration, Instant};

use crate::input::Event;

/// Frames are allowed just over the refresh rate, so that where vsync is on it sets the pace alone.
const HEADROOM: f64 = 1.05;
/// The frame rate of a moving screen behind another window. A minimised one is updated this often.
const UNFOCUSED_RATE: f64 = 20.0;
const STILL_RATE: f64 = 10.0;
const STILL_UNFOCUSED_RATE: f64 = 4.0;
/// Frames come at the full rate for this long after any input, so that a still screen's brief
/// reactions are smooth.
const ALERT: Duration = Duration::from_millis(500);

/// What the pace depends on.
#[derive(Clone, Copy)]
pub struct Activity {
    pub refresh_rate: f64,
    pub moving: bool,
    pub focused: bool,
    /// A key or button is held, or the window is changing.
    pub has_input: bool,
}

pub struct Pacer {
    frame_began: Instant,
    alert_until: Instant,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self { frame_began: now, alert_until: now + ALERT }
    }

    /// When to begin the next frame, with these events waiting for it.
    pub fn due(&self, activity: Activity, waiting: &[Event]) -> Instant {
        // A press gets a frame at once. A mouse moves a thousand times a second, and has to wait.
        if waiting.iter().any(|event| event.press().is_some()) {
            return self.frame_began;
        }
        let alert =
            activity.has_input || !waiting.is_empty() || self.frame_began < self.alert_until;
        let full_rate = HEADROOM * activity.refresh_rate;
        let rate = match (activity.moving, activity.focused) {
            _ if alert => full_rate,
            (true, true) => full_rate,
            (true, false) => UNFOCUSED_RATE,
            (false, true) => STILL_RATE,
            (false, false) => STILL_UNFOCUSED_RATE,
        };
        self.frame_began + Duration::from_secs_f64(1.0 / rate)
    }

    /// The seconds since the last frame began.
    pub fn begin_frame(&mut self, now: Instant, events: &[Event]) -> f64 {
        if !events.is_empty() {
            self.alert_until = now + ALERT;
        }
        let elapsed = now - self.frame_began;
        self.frame_began = now;
        elapsed.as_secs_f64()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::Point;
    use crate::input::Key;

    const STILL: Activity =
        Activity { refresh_rate: 60.0, moving: false, focused: true, has_input: false };

    /// The frames in the second second, if a picture takes 1 ms and then waits for any `vsync`.
    fn frames(activity: Activity, vsync: bool, waiting: &[Event]) -> u32 {
        let began = Instant::now();
        let mut pacer = Pacer::new(began);
        let mut seconds = 0.0_f64;
        let mut frames = 0;
        while seconds < 2.0 {
            seconds = seconds.max((pacer.due(activity, waiting) - began).as_secs_f64());
            pacer.begin_frame(began + Duration::from_secs_f64(seconds), waiting);
            frames += u32::from((0.9999..1.9999).contains(&seconds));
            seconds += 0.001;
            if vsync {
                seconds = (seconds * activity.refresh_rate).ceil() / activity.refresh_rate;
            }
        }
        frames
    }

    #[test]
    fn a_moving_screen_keeps_the_displays_rate_and_does_not_spin_without_vsync() {
        for rate in [60, 120, 144] {
            let moving = Activity { refresh_rate: rate.into(), moving: true, ..STILL };
            assert_eq!(frames(moving, true, &[]), rate);
            assert!((rate..rate * 11 / 10).contains(&frames(moving, false, &[])));
        }
    }

    #[test]
    fn a_still_screen_gets_few_frames_unless_there_is_input() {
        assert_eq!(frames(STILL, false, &[]), 10);
        assert_eq!(frames(Activity { focused: false, ..STILL }, false, &[]), 4);
        assert_eq!(frames(Activity { has_input: true, ..STILL }, false, &[]), 63);
        assert_eq!(frames(STILL, false, &[Event::PointerMoved(Point::new(0, 0))]), 63);
    }

    #[test]
    fn a_press_never_waits() {
        let now = Instant::now();
        assert_eq!(Pacer::new(now).due(STILL, &[Event::KeyDown(Key::Left)]), now);
    }
}
