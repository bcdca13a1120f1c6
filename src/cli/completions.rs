//! `eggfall completions`.

use std::io::{self, Write};

use clap_complete::Shell;

use super::Error;

const EXAMPLES: &str = "\
Examples:
  eggfall completions bash > ~/.local/share/bash-completion/completions/eggfall
  eggfall completions fish > ~/.config/fish/completions/eggfall.fish";

/// Print a script that completes commands and options in a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to write for
    shell: Shell,
}

impl Args {
    pub fn run(self, mut command: clap::Command) -> Result<(), Error> {
        // `generate` panics if a write fails, as on a closed pipe, so it writes to memory first.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "eggfall", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
