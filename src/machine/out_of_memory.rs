//! Ends the program with a message and status 1 when memory runs out, where Rust would abort.
//!
//! The allocator is the one place that sees every failure, on any thread and in any library.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

/// Made beforehand, as there will be no memory to make it with.
static SUBJECT: Mutex<String> = Mutex::new(String::new());

/// Names the file that the message will blame.
pub fn blame_lack_of_memory_on(name: &str) {
    let subject = format!("{name}: ");
    *SUBJECT.lock().unwrap_or_else(PoisonError::into_inner) = subject;
}

fn exit() -> ! {
    // The lock is never given back, so a second thread that runs out waits here in silence.
    let subject = SUBJECT.lock().unwrap_or_else(PoisonError::into_inner);
    writeln!(io::stderr(), "eggfall: {subject}there is not enough memory for this level").ok();
    std::process::exit(1)
}

/// A thread's start maps memory of its own, and panics if there is none.
pub fn exit_if_a_thread_lacks_memory() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if io::Error::last_os_error().kind() == io::ErrorKind::OutOfMemory {
            exit();
        }
        usual(panic);
    }));
}

/// Wraps an allocator, and exits where that fails.
pub struct ExitWhenFull<A>(pub A);

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() { exit() } else { block }
}

// SAFETY: every call and every block is passed on unchanged, and exiting does not unwind.
unsafe impl<A: GlobalAlloc> GlobalAlloc for ExitWhenFull<A> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { self.0.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { self.0.alloc_zeroed(layout) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { self.0.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { self.0.realloc(block, layout, size) })
    }
}
