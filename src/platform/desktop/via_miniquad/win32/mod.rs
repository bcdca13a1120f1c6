//! What Windows offers, where miniquad does not pass it on or gets it wrong.

#![allow(unsafe_code)]
// On windows-gnu, clippy asks for `const` where it already stands.
#![allow(clippy::missing_const_for_thread_local)]

mod drops;
mod full_screen;
mod messages;

use std::time::Duration;

use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, TRUE};
use windows_sys::Win32::System::Power::{
    ES_CONTINUOUS, ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, SetThreadExecutionState,
};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::Input::Ime::ImmDisableIME;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    EnumThreadWindows, GWL_EXSTYLE, GetSystemMetrics, GetWindowLongW, IsIconic, SM_CXSCREEN,
    SM_CYSCREEN, SetProcessDPIAware, USER_DEFAULT_SCREEN_DPI, WHEEL_DELTA, WS_EX_ACCEPTFILES,
};
use windows_sys::core::BOOL;

use crate::host::Location;
use crate::platform::desktop::size::{Monitor, Size};

pub const NOTCH: f32 = WHEEL_DELTA as f32;
/// Full screen comes and goes at once.
pub const FULL_SCREEN_ANIMATION: Duration = Duration::ZERO;

/// To be called before the thread has a window.
pub fn prepare() {
    // SAFETY: neither call takes a pointer.
    unsafe {
        // Sizes are then real pixels. miniquad's `high_dpi` would do this too, but it divides each
        // size by the scale and back, so that 2560 becomes 2559 and a whole step of zoom is lost.
        SetProcessDPIAware();
        // An input method would keep the letters from the game.
        ImmDisableIME(GetCurrentThreadId());
    }
}

pub fn monitor() -> Monitor {
    // SAFETY: neither call takes a pointer.
    let (dpi, [width, height]) = unsafe {
        (GetDpiForSystem(), [SM_CXSCREEN, SM_CYSCREEN].map(|side| GetSystemMetrics(side) as u32))
    };
    let scale = dpi as f32 / USER_DEFAULT_SCREEN_DPI as f32;
    Monitor { scale, size: Some(Size { width, height }) }
}

pub struct Window(HWND);

impl Window {
    /// To be called in the window's first frame.
    pub fn attach() -> Self {
        // miniquad would otherwise switch an input method on whenever the window gains focus.
        window::set_ime_enabled(false);
        let window = own_window().expect("miniquad has opened its window on this thread");
        messages::intercept(window);
        Self(window)
    }

    /// The files and folders that were dropped on it since the last call.
    pub fn take_dropped(&self) -> Vec<Location> {
        drops::take()
    }

    pub fn set_full_screen(&self, wanted: bool) {
        messages::ask_for_full_screen(self.0, wanted);
    }

    pub fn is_minimised(&self) -> bool {
        // SAFETY: the window lives until the last frame is over.
        unsafe { IsIconic(self.0) != 0 }
    }

    pub fn keep_awake(&mut self, wanted: bool) {
        // The call below keeps the display on, but is not promised to stop a screen saver.
        messages::DECLINES_SCREEN_SAVER.set(wanted);
        // Asking for the display alone would still let the computer go to sleep.
        let required = if wanted { ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED } else { 0 };
        // SAFETY: the call takes no pointer.
        unsafe { SetThreadExecutionState(ES_CONTINUOUS | required) };
    }
}

/// miniquad keeps the handle to itself. Of this thread's windows, only that one takes files.
fn own_window() -> Option<HWND> {
    unsafe extern "system" fn check_window(window: HWND, found: LPARAM) -> BOOL {
        // SAFETY: `found` is the address given below, which is in use for nothing else.
        unsafe {
            if GetWindowLongW(window, GWL_EXSTYLE) as u32 & WS_EX_ACCEPTFILES != 0 {
                *(found as *mut Option<HWND>) = Some(window);
            }
        }
        TRUE
    }

    let mut found: Option<HWND> = None;
    // SAFETY: `check_window` is called only before this returns.
    unsafe {
        EnumThreadWindows(GetCurrentThreadId(), Some(check_window), &raw mut found as LPARAM)
    };
    found
}
