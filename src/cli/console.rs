//! Shows output and errors on Windows, which gives a windowed program no console of its own.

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
const MAX_MESSAGES: usize = 10;

static KEPT_MESSAGES: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Joins the terminal that started the program, if one did. Pipes and files stay as they were.
pub fn attach() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    let handles = streams.map(handle_of);
    // SAFETY: neither call takes a pointer, and the handles are the program's own.
    unsafe {
        // This may point all three streams at the console, even redirected ones.
        if AttachConsole(ATTACH_PARENT_PROCESS) != 0 {
            for (stream, handle) in streams.into_iter().zip(handles) {
                if let Some(handle) = handle {
                    SetStdHandle(stream, handle);
                }
            }
        }
    }
}

/// Keeps `message` for `show_message_box`, if standard error leads nowhere.
pub fn keep_for_message_box(message: String) {
    if handle_of(STD_ERROR_HANDLE).is_none() {
        KEPT_MESSAGES.lock().unwrap_or_else(PoisonError::into_inner).push(message);
    }
}

/// Shows the latest kept messages in a message box, and waits until the user closes it.
pub fn show_message_box() {
    let messages = KEPT_MESSAGES.lock().unwrap_or_else(PoisonError::into_inner);
    if !messages.is_empty() {
        let text = messages[messages.len().saturating_sub(MAX_MESSAGES)..].join("\n\n");
        let text: Vec<_> = text.encode_utf16().chain([0]).collect();
        let style = MB_ICONERROR | MB_SETFOREGROUND;
        // SAFETY: both texts end in a zero, and a box needs no owner.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("Eggfall"), style) };
    }
}

/// The handle of a standard stream, if it is valid. Explorer may pass one that is not a file.
fn handle_of(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: any handle may be asked for its type, even a bad one.
    unsafe { Some(GetStdHandle(stream)).filter(|&it| GetFileType(it) != FILE_TYPE_UNKNOWN) }
}
