//! The `eggfall` program.

// Explorer then opens no console. `cli` finds the terminal, if there is one.
#![windows_subsystem = "windows"]

#[cfg(not(target_os = "linux"))]
use std::alloc::System as Allocator;

#[cfg(target_os = "linux")]
use eggfall::machine::HugePages as Allocator;
use eggfall::machine::{self, ExitWhenFull};

#[global_allocator]
static ALLOCATOR: ExitWhenFull<Allocator> = ExitWhenFull(Allocator);

fn main() -> std::process::ExitCode {
    machine::exit_if_a_thread_lacks_memory();
    eggfall::cli::run()
}
