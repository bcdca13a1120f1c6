//! The files and folders that are dropped on the window.

use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::ptr::null_mut;

use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};

use crate::host::Location;

/// Asking for the name at this index gives the number of names.
const COUNT: u32 = u32::MAX;

thread_local! {
    static DROPPED: RefCell<Vec<Location>> = const { RefCell::new(Vec::new()) };
}

/// Keeps the names in `list` for `take`, and frees it.
///
/// # Safety
/// `list` must be that of a `WM_DROPFILES`, and must not be used again.
pub unsafe fn receive(list: HDROP) {
    // SAFETY: the list is live until it is finished, and each buffer is as long as it is said to be.
    unsafe {
        for index in 0..DragQueryFileW(list, COUNT, null_mut(), 0) {
            let length = DragQueryFileW(list, index, null_mut(), 0);
            let mut name = vec![0; length as usize + 1];
            DragQueryFileW(list, index, name.as_mut_ptr(), length + 1);
            let name = OsString::from_wide(&name[..length as usize]);
            DROPPED.with_borrow_mut(|dropped| dropped.push(name.into()));
        }
        DragFinish(list);
    }
}

pub fn take() -> Vec<Location> {
    DROPPED.take()
}
