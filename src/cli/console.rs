//! Where words go on Windows, which gives a program with a window no console of its own.

#![allow(unsafe_code)]

use std::ptr::null_mut;
use std::sync::{Mutex, PoisonError};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE,
    STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
use windows_sys::w;

/// A longer message box would push its button off the screen.
const MOST_REMARKS: usize = 10;

static UNHEARD: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Joins the terminal that started the program, if one did. Pipes and files stay as they were.
pub fn attach() {
    let given = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE]
        .map(|stream| Some((stream, handle_of(stream)?)));
    // SAFETY: neither call takes a pointer, and the handles are the program's own.
    unsafe {
        // This may point all three streams at the console, even redirected ones.
        if AttachConsole(ATTACH_PARENT_PROCESS) != 0 {
            for (stream, handle) in given.into_iter().flatten() {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// Keeps `words` for `show_unheard`, if standard error leads nowhere.
pub fn keep_if_unheard(words: String) {
    if handle_of(STD_ERROR_HANDLE).is_none() {
        UNHEARD.lock().unwrap_or_else(PoisonError::into_inner).push(words);
    }
}

/// Shows the last of what was kept in a message box, and waits until that is closed.
pub fn show_unheard() {
    let unheard = UNHEARD.lock().unwrap_or_else(PoisonError::into_inner);
    if !unheard.is_empty() {
        let text = unheard[unheard.len().saturating_sub(MOST_REMARKS)..].join("\n\n");
        let text: Vec<_> = text.encode_utf16().chain([0]).collect();
        let style = MB_ICONERROR | MB_SETFOREGROUND;
        // SAFETY: both texts end in a zero, and a box needs no owner.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("Eggfall"), style) };
    }
}

/// Explorer may leave a number here that is no file at all.
fn handle_of(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: any handle may be asked for its type, even a bad one.
    unsafe { Some(GetStdHandle(stream)).filter(|&it| GetFileType(it) != FILE_TYPE_UNKNOWN) }
}
