//! What Windows knows and macroquad does not pass on.

#![allow(unsafe_code)]

use crate::platform::desktop::size::{Monitor, Size};

#[link(name = "user32")]
unsafe extern "system" {
    safe fn SetProcessDPIAware() -> i32;
    safe fn GetDpiForSystem() -> u32;
    safe fn GetSystemMetrics(index: i32) -> i32;
    safe fn GetAsyncKeyState(key: i32) -> i16;
}

const SM_CXSCREEN: i32 = 0;
const SM_CYSCREEN: i32 = 1;
const VK_LBUTTON: i32 = 1;
const VK_RBUTTON: i32 = 2;

pub fn monitor() -> Monitor {
    // Until then, Windows answers as if the scale were 100%.
    SetProcessDPIAware();
    let [width, height] = [SM_CXSCREEN, SM_CYSCREEN].map(|side| GetSystemMetrics(side) as u32);
    Monitor { scale: GetDpiForSystem() as f32 / 96.0, size: Some(Size { width, height }) }
}

/// A button let go outside the window sends it no event.
pub fn no_button_is_down() -> bool {
    [VK_LBUTTON, VK_RBUTTON].into_iter().all(|button| GetAsyncKeyState(button) >= 0)
}
