//! Where macOS differs from Windows. miniquad does all the work here.

use std::time::Duration;

use macroquad::miniquad::window;

use crate::platform::desktop::size::Monitor;

/// The wheel counts the points that a page would move.
pub const NOTCH: f32 = 20.0;
/// A window slides to full screen and back, and reports each move as lost focus.
pub const SLIDE: Duration = Duration::from_millis(1500);

/// macOS takes sizes in points, and keeps a window on its screen.
pub fn monitor() -> Monitor {
    Monitor { scale: 1.0, size: None }
}

pub struct Window;

impl Window {
    pub fn attach() -> Self {
        Self
    }

    pub fn set_full_screen(&self, wanted: bool) {
        window::set_fullscreen(wanted);
    }
}
