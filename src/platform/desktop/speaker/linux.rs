//! Two calls that miniaudio does not make to Linux's sound libraries.
//!
//! The libraries are loaded at run time, as miniaudio loads them, so the build does not need them.

#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_void};
use std::mem::transmute;
use std::ptr::{NonNull, null};

use crate::sound::SAMPLE_RATE;

/// With no sound card ALSA fills the terminal with errors, unless it is given a handler for them.
pub fn silence_alsa_errors() {
    type SetHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
    extern "C" fn ignore() {}

    if let Some(set_handler) = find_function(c"libasound.so.2", c"snd_lib_error_set_handler") {
        // SAFETY: the function takes one function pointer, and in the C calling convention a
        // handler may ignore its arguments.
        unsafe { transmute::<NonNull<c_void>, SetHandler>(set_handler)(ignore) };
    }
}

/// Whether PulseAudio's own client finds no server to play on. Asking miniaudio instead would leak
/// a file descriptor each time, as it does not free a context that has failed to connect.
pub fn is_pulse_audio_down() -> bool {
    #[repr(C)]
    struct SampleSpec {
        format: c_int,
        rate: u32,
        channels: u8,
    }
    type Connect = unsafe extern "C" fn(
        server: *const c_char,
        program: *const c_char,
        direction: c_int,
        device: *const c_char,
        stream: *const c_char,
        spec: &SampleSpec,
        channel_map: *const c_void,
        buffering: *const c_void,
        error: &mut c_int,
    ) -> Option<NonNull<c_void>>;
    type Disconnect = unsafe extern "C" fn(NonNull<c_void>);
    const LIBRARY: &CStr = c"libpulse-simple.so.0";
    const PLAYBACK: c_int = 1;
    const FLOAT_32: c_int = 5;

    let Some(connect) = find_function(LIBRARY, c"pa_simple_new") else { return false };
    let Some(disconnect) = find_function(LIBRARY, c"pa_simple_free") else { return false };
    let name = c"Eggfall".as_ptr();
    let spec = SampleSpec { format: FLOAT_32, rate: SAMPLE_RATE, channels: 1 };
    // SAFETY: the types are those of `pulse/simple.h`, where each null asks for the default.
    unsafe {
        let connect = transmute::<NonNull<c_void>, Connect>(connect);
        let disconnect = transmute::<NonNull<c_void>, Disconnect>(disconnect);
        let connection =
            connect(null(), name, PLAYBACK, null(), name, &spec, null(), null(), &mut 0);
        if let Some(connection) = connection {
            disconnect(connection);
        }
        connection.is_none()
    }
}

/// The library is never closed, so the address stays valid.
fn find_function(library: &CStr, name: &CStr) -> Option<NonNull<c_void>> {
    // SAFETY: both names are C strings, and the library is checked for null.
    unsafe {
        let library = NonNull::new(libc::dlopen(library.as_ptr(), libc::RTLD_LAZY))?;
        NonNull::new(libc::dlsym(library.as_ptr(), name.as_ptr()))
    }
}
