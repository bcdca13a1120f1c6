//! Where macOS differs from Windows. miniquad does all the work here.

use std::process::{self, Child, Command};
use std::time::Duration;

use macroquad::miniquad::window;

use crate::platform::desktop::size::Monitor;

/// The wheel counts the points that a page would move.
pub const NOTCH: f32 = 20.0;
/// A window slides to full screen and back, and reports each move as lost focus.
pub const FULL_SCREEN_ANIMATION: Duration = Duration::from_millis(1500);

/// macOS takes sizes in points, and keeps a window on its screen.
pub fn monitor() -> Monitor {
    Monitor { scale: 1.0, size: None }
}

pub struct Window {
    /// The system's own tool for keeping the display on. It ends with the game, even a killed one.
    caffeinate: Option<std::io::Result<Child>>,
}

impl Window {
    pub fn attach() -> Self {
        Self { caffeinate: None }
    }

    pub fn set_full_screen(&self, wanted: bool) {
        window::set_fullscreen(wanted);
    }

    /// miniquad does not report this on macOS.
    pub fn is_minimised(&self) -> bool {
        false
    }

    pub fn keep_awake(&mut self, wanted: bool) {
        if wanted {
            self.caffeinate.get_or_insert_with(|| {
                Command::new("caffeinate").args(["-d", "-w", &process::id().to_string()]).spawn()
            });
        } else if let Some(Ok(mut running)) = self.caffeinate.take() {
            running.kill().and_then(|()| running.wait()).ok();
        }
    }
}
