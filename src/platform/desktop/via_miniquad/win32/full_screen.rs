//! Full screen on the window's own monitor, and back to the very place and size that it had.
//!
//! miniquad's always takes the first monitor, and comes back as large as that, in its corner.

use std::cell::Cell;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetWindowLongW, GetWindowRect, SWP_FRAMECHANGED, SWP_NOZORDER, SetWindowLongW,
    SetWindowPos, WS_MAXIMIZE, WS_OVERLAPPEDWINDOW, WS_POPUP, WS_SYSMENU,
};

#[derive(Clone, Copy)]
struct Placement {
    style: u32,
    bounds: RECT,
}

thread_local! {
    /// What to go back to, while in full screen.
    static WINDOWED: Cell<Option<Placement>> = const { Cell::new(None) };
}

fn is_on() -> bool {
    WINDOWED.get().is_some()
}

pub fn enter(window: HWND) {
    let mut bounds = RECT::default();
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: each call is given a whole structure to fill.
    let is_measured = unsafe {
        let nearest = MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST);
        GetWindowRect(window, &mut bounds) != 0 && GetMonitorInfoW(nearest, &mut monitor) != 0
    };
    // SAFETY: the call takes no pointer.
    let style = unsafe { GetWindowLongW(window, GWL_STYLE) } as u32;
    if is_measured && !is_on() {
        WINDOWED.set(Some(Placement { style, bounds }));
        // A maximised window would leave room for the task bar.
        let style = style & !(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE) | WS_POPUP | WS_SYSMENU;
        apply(window, Placement { style, bounds: monitor.rcMonitor });
    }
}

pub fn leave(window: HWND) {
    if let Some(windowed) = WINDOWED.take() {
        apply(window, windowed);
    }
}

fn apply(window: HWND, Placement { style, bounds }: Placement) {
    let RECT { left, top, right, bottom } = bounds;
    let flags = SWP_FRAMECHANGED | SWP_NOZORDER;
    // SAFETY: neither call takes a pointer.
    unsafe {
        SetWindowLongW(window, GWL_STYLE, style as i32);
        SetWindowPos(window, null_mut(), left, top, right - left, bottom - top, flags);
    }
}
