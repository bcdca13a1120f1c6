//! The `eggfall` program.

use eggfall::machine::{self, ExitWhenFull};

#[global_allocator]
static ALLOCATOR: ExitWhenFull = ExitWhenFull;

fn main() -> std::process::ExitCode {
    machine::exit_if_a_thread_lacks_memory();
    eggfall::cli::run()
}
