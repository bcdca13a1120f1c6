//! The `eggfall` program.

fn main() -> std::process::ExitCode {
    eggfall::cli::run()
}
