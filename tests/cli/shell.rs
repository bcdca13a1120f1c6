//! Manners towards the shell: help, completions, exit status and pipes.

use std::io;
use std::process::Command;

use crate::Scratch;
use crate::outcome;
use crate::zigzag;

#[test]
fn each_command_has_help_with_examples_and_completes() {
    let scratch = Scratch::with(&[]);
    let script = scratch.output("completions bash");
    for command in ["solve", "check", "review", "convert", "completions"] {
        let help = scratch.output(&format!("{command} --help"));
        assert!(help.contains(&format!("Examples:\n  eggfall {command} ")), "{help}");
        assert!(script.contains(command));
    }
    assert_eq!(scratch.output("--version"), format!("eggfall {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_bad_command_line_is_status_2() {
    for arguments in ["solve --json --table", "solve --format xml", "convert a.in", "check"] {
        assert!(Scratch::with(&[]).failure(arguments, 2).starts_with("error: "), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let scratch = Scratch::with(&[("a.in", &zigzag(100))]);
    for arguments in [
        "solve a.in",
        "solve --json a.in",
        "solve --table a.in",
        "check a.in",
        "review a.in --moves S",
        "review a.in --moves L --top 3",
        "convert a.in --to ron",
        "generate --seed a --to eggs --width 5 --ticks 5 --eggs 5",
        "completions zsh",
        "--help",
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_eggfall"));
        command.current_dir(scratch.0.path()).args(arguments.split(' ')).stdout(writer);
        assert_eq!(
            outcome(command.output().unwrap()),
            (0, String::new(), String::new()),
            "{arguments}"
        );
    }
}
