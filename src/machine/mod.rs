//! What the machine offers: memory, a second core and prefetching. None of it changes a result.

#[cfg(target_os = "linux")]
mod huge_pages;
mod out_of_memory;

use std::sync::{LazyLock, Mutex};
use std::thread;

#[cfg(target_os = "linux")]
pub use huge_pages::HugePages;
pub use out_of_memory::{ExitWhenFull, exit_if_a_thread_lacks_memory, name_in_out_of_memory_error};

/// With fewer eggs the work is over before a second thread has started.
pub(crate) const EGGS_WORTH_A_THREAD: usize = 20_000;

/// On one core two threads only take turns, and push each other's work out of the cache.
static HAS_SECOND_CORE: LazyLock<bool> =
    LazyLock::new(|| !thread::available_parallelism().is_ok_and(|cores| cores.get() == 1));

/// Runs two jobs and returns both results. They run in parallel if they are `worth_a_thread` and a
/// second thread can be started.
pub(crate) fn join<A, B: Send>(
    worth_a_thread: bool,
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    // Whichever thread comes to the second job first does it.
    let second = Mutex::new(Some(second));
    let run_second = || second.lock().ok().and_then(|mut job| job.take()).map(|job| job());
    thread::scope(|scope| {
        let mut worker = None;
        if worth_a_thread && *HAS_SECOND_CORE {
            worker = thread::Builder::new().spawn_scoped(scope, run_second).ok();
        }
        let first_result = first();
        let mut second_result = run_second();
        if second_result.is_none()
            && let Some(worker) = worker
        {
            second_result = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
        (first_result, second_result.expect("one of the two threads has done the job"))
    })
}

/// Starts to fetch `items[index]` into the cache. An index outside `items` does no harm.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    // SAFETY: every x86-64 processor has the instruction, and it never faults.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
