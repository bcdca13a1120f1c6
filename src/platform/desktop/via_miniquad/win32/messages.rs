//! Sees the window's messages before miniquad does.

use std::cell::Cell;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::SC_SCREENSAVE;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::HDROP;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallWindowProcW, GWLP_WNDPROC, PostMessageW, SC_MONITORPOWER, SetWindowLongPtrW, WM_APP,
    WM_DROPFILES, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_RBUTTONDOWN, WM_RBUTTONUP, WM_SYSCOMMAND,
    WNDPROC,
};

use super::{drops, full_screen};

const SET_FULL_SCREEN: u32 = WM_APP;
/// The bits of a mouse message that say whether the left and the right button are down.
const BUTTONS: WPARAM = 0b11;
/// The bits of a system command that say which it is.
const COMMAND: u32 = 0xFFF0;

thread_local! {
    static MINIQUAD: Cell<WNDPROC> = const { Cell::new(None) };
    pub static DECLINES_SCREEN_SAVER: Cell<bool> = const { Cell::new(false) };
}

pub fn intercept(window: HWND) {
    // SAFETY: `handle` is a window procedure, and so is what it replaces. Both are called on this
    // thread alone.
    MINIQUAD.set(unsafe {
        let last = SetWindowLongPtrW(window, GWLP_WNDPROC, handle as *const () as _);
        std::mem::transmute::<usize, WNDPROC>(last as usize)
    });
}

/// The change is made between two frames, as miniquad must not be sent messages from within one.
pub fn ask_for_full_screen(window: HWND, wanted: bool) {
    // SAFETY: the message holds no pointer.
    unsafe { PostMessageW(window, SET_FULL_SCREEN, wanted.into(), 0) };
}

unsafe extern "system" fn handle(window: HWND, kind: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    let is_saver = || matches!(w as u32 & COMMAND, SC_SCREENSAVE | SC_MONITORPOWER);
    // SAFETY: Windows gives a live window, with the values that belong to each kind of message.
    unsafe {
        let pass_on = || CallWindowProcW(MINIQUAD.get(), window, kind, w, l);
        match kind {
            // miniquad would read each file whole, and abort on a folder.
            WM_DROPFILES => drops::receive(w as HDROP),
            SET_FULL_SCREEN if w != 0 => full_screen::enter(window),
            SET_FULL_SCREEN => full_screen::leave(window),
            WM_SYSCOMMAND if is_saver() && DECLINES_SCREEN_SAVER.get() => {}
            // Without the capture, a button let go outside the window would seem to be held.
            WM_LBUTTONDOWN | WM_RBUTTONDOWN => {
                SetCapture(window);
                return pass_on();
            }
            WM_LBUTTONUP | WM_RBUTTONUP if w & BUTTONS == 0 => {
                ReleaseCapture();
                return pass_on();
            }
            _ => return pass_on(),
        }
    }
    0
}
