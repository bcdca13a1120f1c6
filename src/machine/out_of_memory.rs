//! Ends the program with a message and status 1 when memory runs out, where Rust would abort.
//!
//! The allocator is the one place that sees every failure, on any thread and in any library.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

/// The file name that starts the message. It is stored early, as no memory will be left by then.
static MESSAGE_PREFIX: Mutex<String> = Mutex::new(String::new());

/// Sets the file that the out-of-memory error will name.
pub fn name_in_out_of_memory_error(name: &str) {
    let prefix = format!("{name}: ");
    *MESSAGE_PREFIX.lock().unwrap_or_else(PoisonError::into_inner) = prefix;
}

fn exit() -> ! {
    // The lock is held until the exit, so a second thread that runs out prints no second message.
    let prefix = MESSAGE_PREFIX.lock().unwrap_or_else(PoisonError::into_inner);
    writeln!(io::stderr(), "eggfall: {prefix}there is not enough memory for this level").ok();
    std::process::exit(1)
}

/// Starting a thread maps memory without the allocator, and panics if that fails. This turns such a
/// panic into the same error.
pub fn exit_if_a_thread_lacks_memory() {
    let default_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if io::Error::last_os_error().kind() == io::ErrorKind::OutOfMemory {
            exit();
        }
        default_hook(panic);
    }));
}

/// Wraps an allocator, and exits where that fails.
pub struct ExitWhenFull<A>(pub A);

#[inline]
fn exit_if_null(block: *mut u8) -> *mut u8 {
    if block.is_null() { exit() } else { block }
}

// SAFETY: every call and every block is passed on unchanged, and exiting does not unwind.
unsafe impl<A: GlobalAlloc> GlobalAlloc for ExitWhenFull<A> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        exit_if_null(unsafe { self.0.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        exit_if_null(unsafe { self.0.alloc_zeroed(layout) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { self.0.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        exit_if_null(unsafe { self.0.realloc(block, layout, size) })
    }
}
