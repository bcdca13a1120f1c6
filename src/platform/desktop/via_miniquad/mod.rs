//! Windows and macOS: the window's input, as macroquad relays it between two pictures.

mod collector;
mod keys;
#[cfg_attr(windows, path = "win32/mod.rs")]
#[cfg_attr(not(windows), path = "macos.rs")]
mod native;

use std::time::{Duration, Instant};

use collector::Collector;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::window;
use native::{FULL_SCREEN_ANIMATION, NOTCH, Window};

use super::NoWindow;
use super::size::Monitor;
use crate::platform::devices::Devices;
use crate::platform::devices::wheel::Wheel;
use crate::platform::scaling::Scaling;

/// Both systems wait for the display themselves, so this only bounds a driver that does not.
const FASTEST_REFRESH_RATE: f64 = 240.0;
/// Nothing can end a sleep early, so one must not outlast a frame while a key may come.
const LONGEST_SLEEP: Duration = Duration::from_millis(16);

/// The display, before it has a window.
pub struct Display;

impl Display {
    pub fn connect() -> Result<Self, NoWindow> {
        #[cfg(windows)]
        native::prepare();
        Ok(Self)
    }

    pub fn monitor(&self) -> Monitor {
        native::monitor()
    }

    /// To be called in the window's first frame.
    pub fn attach(self) -> Desktop {
        Desktop {
            subscriber: register_input_subscriber(),
            wheel: Wheel::new(NOTCH),
            window: Window::attach(),
            animates_until: Instant::now(),
        }
    }
}

pub struct Desktop {
    subscriber: usize,
    wheel: Wheel,
    window: Window,
    animates_until: Instant,
}

impl Desktop {
    /// Passes on what came before this frame.
    pub fn read(&mut self, devices: &mut Devices, scaling: Scaling) {
        let mut collector = Collector::new(
            devices,
            &mut self.wheel,
            scaling,
            self.animates_until <= Instant::now(),
        );
        repeat_all_miniquad_input(&mut collector, self.subscriber);
        collector.finish_key();
        #[cfg(windows)]
        devices.dropped(self.window.take_dropped());
    }

    /// Sleeps for `longest` at most. It returns false, as `read` sees no input before the next frame.
    pub fn sleep(&self, longest: Duration, devices: &Devices) -> bool {
        std::thread::sleep(if devices.is_focused() { longest.min(LONGEST_SLEEP) } else { longest });
        false
    }

    pub fn refresh_rate(&self) -> f64 {
        FASTEST_REFRESH_RATE
    }

    pub fn is_unsettled(&self) -> bool {
        Instant::now() < self.animates_until
    }

    /// This is always true, since input comes only between two pictures.
    pub fn needs_picture(&self) -> bool {
        true
    }

    pub fn set_full_screen(&mut self, wanted: bool) {
        self.animates_until = Instant::now() + FULL_SCREEN_ANIMATION;
        self.window.set_full_screen(wanted);
    }

    pub fn is_hidden(&self) -> bool {
        self.window.is_minimised()
    }

    /// To be called in each frame.
    pub fn keep_awake(&mut self, wanted: bool) {
        self.window.keep_awake(wanted);
    }
}

/// The window's size in pixels.
pub fn window_pixels() -> (f32, f32) {
    window::screen_size()
}
