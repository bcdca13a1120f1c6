//! The `eggfall` program.

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: eggfall::machine::HugePages = eggfall::machine::HugePages;

fn main() -> std::process::ExitCode {
    eggfall::cli::run()
}
