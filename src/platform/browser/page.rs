//! What the game calls in the page's script. Only bytes pass between them, and the game owns every buffer.
#![allow(unsafe_code)]

use std::io::{self, ErrorKind};

use serde::de::DeserializeOwned;

use super::protocol::{Call, CallError};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns the length of the answer, or minus the length of a `CallError`.
    fn call(json: *const u8, json_length: usize, bytes: *const u8, length: usize) -> isize;
    /// Copies the bytes whose length the page gave last.
    fn fetch(into: *mut u8);
    /// Takes the mixer's samples.
    fn play(samples: *const f32, count: usize);
}

pub fn give_samples(samples: &[f32]) {
    // SAFETY: the page only reads the samples, and only during the call.
    unsafe { play(samples.as_ptr(), samples.len()) };
}

/// # Safety
/// `length` must be the one that the page gave last.
pub unsafe fn fetched(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the page writes `length` bytes.
    unsafe { fetch(bytes.as_mut_ptr()) };
    bytes
}

pub fn send(message: &Call, bytes: &[u8]) -> io::Result<Vec<u8>> {
    let json = serde_json::to_vec(message)?;
    // SAFETY: the page only reads the two slices, during the call, and gives its answer's length.
    let (length, answer) = unsafe {
        let length = call(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len());
        (length, fetched(length.unsigned_abs()))
    };
    if length >= 0 {
        return Ok(answer);
    }
    Err(match serde_json::from_slice(&answer)? {
        CallError::Missing => io::Error::new(ErrorKind::NotFound, "there is no such file"),
        CallError::Held => io::Error::new(ErrorKind::WouldBlock, "another tab is holding it"),
        CallError::Full => io::Error::new(ErrorKind::StorageFull, "this browser's storage is full"),
        CallError::Refused => io::Error::other("this browser does not let the page store anything"),
    })
}

pub fn ask<T: DeserializeOwned>(message: &Call) -> io::Result<T> {
    Ok(serde_json::from_slice(&send(message, &[])?)?)
}

/// For a call that cannot fail, or whose failure comes later as a `PageEvent::Refused`.
pub fn tell(message: &Call, bytes: &[u8]) {
    send(message, bytes).ok();
}
