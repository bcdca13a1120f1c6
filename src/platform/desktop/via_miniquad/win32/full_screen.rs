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
struct Shape {
    style: u32,
    bounds: RECT,
}

thread_local! {
    /// What to go back to, while in full screen.
    static WINDOWED: Cell<Option<Shape>> = const { Cell::new(None) };
}

fn is_on() -> bool {
    WINDOWED.get().is_some()
}

pub fn enter(window: HWND) {
    let mut bounds = RECT::default();
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: each call is given a whole structure to fill.
    let (style, is_measured) = unsafe {
        let nearest = MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST);
        let is_measured =
            GetWindowRect(window, &mut bounds) != 0 && GetMonitorInfoW(nearest, &mut monitor) != 0;
        (GetWindowLongW(window, GWL_STYLE) as u32, is_measured)
    };
    if is_measured && !is_on() {
        WINDOWED.set(Some(Shape { style, bounds }));
        // A maximised window would leave room for the task bar.
        let style = style & !(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE) | WS_POPUP | WS_SYSMENU;
        reshape(window, Shape { style, bounds: monitor.rcMonitor });
    }
}

pub fn leave(window: HWND) {
    if let Some(windowed) = WINDOWED.take() {
        reshape(window, windowed);
    }
}

fn reshape(window: HWND, Shape { style, bounds }: Shape) {
    let RECT { left, top, right, bottom } = bounds;
    let flags = SWP_FRAMECHANGED | SWP_NOZORDER;
    // SAFETY: neither call takes a pointer.
    unsafe {
        SetWindowLongW(window, GWL_STYLE, style as i32);
        SetWindowPos(window, null_mut(), left, top, right - left, bottom - top, flags);
    }
}
