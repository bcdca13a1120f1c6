//! Windows and macOS: the window's input, as macroquad relays it between two pictures.

mod collector;
mod keys;
#[cfg(windows)]
mod win32;

use std::time::{Duration, Instant};

use collector::Collector;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::window;

use super::error::NoWindow;
use super::size::Monitor;
use crate::canvas::SCREEN;
use crate::platform::devices::Devices;
use crate::platform::devices::wheel::Wheel;
use crate::platform::viewport::Viewport;

/// Windows counts 120 to a notch; macOS counts the points that a page would move.
const NOTCH: f32 = if cfg!(windows) { 120.0 } else { 20.0 };
/// Both systems wait for the display themselves, so this only bounds a driver that does not.
const FASTEST_REFRESH_RATE: f64 = 240.0;
/// Nothing can end a sleep early, so one must not outlast a frame while a key may come.
const LONGEST_NAP: Duration = Duration::from_millis(16);
/// macOS slides a window to full screen and back, and reports each move as lost focus.
const SLIDE: Duration = Duration::from_millis(if cfg!(windows) { 0 } else { 1500 });

/// The display, before it has a window.
pub struct Display;

impl Display {
    pub fn connect() -> Result<Self, NoWindow> {
        Ok(Self)
    }

    #[cfg(windows)]
    pub fn monitor(&self) -> Monitor {
        win32::monitor()
    }

    /// macOS takes sizes in points, and keeps a window on its screen.
    #[cfg(not(windows))]
    pub fn monitor(&self) -> Monitor {
        Monitor { scale: 1.0, size: None }
    }

    /// To be called in the window's first frame.
    pub fn attach(self) -> Desktop {
        // An input method would keep the letters from the game.
        window::set_ime_enabled(false);
        Desktop {
            subscriber: register_input_subscriber(),
            wheel: Wheel::new(NOTCH),
            windowed_size: window_pixels(),
            slides_until: Instant::now(),
        }
    }
}

pub struct Desktop {
    subscriber: usize,
    wheel: Wheel,
    windowed_size: (f32, f32),
    slides_until: Instant,
}

impl Desktop {
    /// Passes on what came before this frame.
    pub fn read(&mut self, devices: &mut Devices, viewport: Viewport) {
        let mut collector =
            Collector::new(devices, &mut self.wheel, viewport, self.slides_until <= Instant::now());
        repeat_all_miniquad_input(&mut collector, self.subscriber);
        collector.finish_key();
        #[cfg(windows)]
        if win32::no_button_is_down() {
            devices.button_up(crate::input::Button::Main);
            devices.button_up(crate::input::Button::Other);
        }
    }

    /// Sleeps for `longest` at most. Input that comes meanwhile is not seen before the next frame.
    pub fn sleep(&self, longest: Duration, devices: &Devices) -> bool {
        std::thread::sleep(if devices.is_focused() { longest.min(LONGEST_NAP) } else { longest });
        false
    }

    pub fn refresh_rate(&self) -> f64 {
        FASTEST_REFRESH_RATE
    }

    pub fn is_unsettled(&self) -> bool {
        Instant::now() < self.slides_until
    }

    /// Always, since input comes only between two pictures.
    pub fn needs_picture(&self) -> bool {
        true
    }

    pub fn set_full_screen(&mut self, wanted: bool) {
        self.slides_until = Instant::now() + SLIDE;
        window::set_fullscreen(wanted);
        if wanted {
            self.windowed_size = window_pixels();
        } else if cfg!(windows) {
            // Windows would otherwise keep a window as large as the screen.
            window::set_window_size(self.windowed_size.0 as u32, self.windowed_size.1 as u32);
        }
    }
}

/// The window's size in pixels.
pub fn window_pixels() -> (f32, f32) {
    let (width, height) = window::screen_size();
    (untruncated(width, SCREEN.width as f32), untruncated(height, SCREEN.height as f32))
}

/// At a fractional display scale Windows reads 2560 as 2559, which would cost a whole step of zoom.
fn untruncated(pixels: f32, step: f32) -> f32 {
    let whole = (pixels / step).ceil() * step;
    if cfg!(windows) && whole - pixels <= 2.0 { whole } else { pixels }
}
