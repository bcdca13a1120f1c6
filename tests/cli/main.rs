//! The commands, run as the real program in a scratch folder.

mod check;
mod convert;
mod duels;
mod generate;
// These need a Unix shell, and a limit on memory that only Linux enforces.
#[cfg(target_os = "linux")]
mod losses;
mod manual;
mod render;
mod review;
mod sharing;
mod shell;
mod solve;
mod window;

use std::fs;
use std::process::Output;
use std::time::Duration;

use assert_cmd::Command;
use tempfile::TempDir;

const EXAMPLE: &str = "5 10\n2 1\n1 4\n5 4\n4 5\n5 7\n4 7\n2 7\n2 9\n1 10\n5 10\n";

/// The one egg in sight at the start draws the basket away from the two that follow.
const LURE: &str = "9 1\n2\n0\n8 8\n";

struct Scratch(TempDir);

/// The exit status, standard output and standard error.
type Outcome = (i32, String, String);

impl Scratch {
    fn with(files: &[(&str, &str)]) -> Self {
        let scratch = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| scratch.write(name, text));
        scratch
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn run_with_input(&self, arguments: &str, input: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_eggfall"));
        command.current_dir(self.0.path()).args(arguments.split(' ')).write_stdin(input);
        // Off Linux a window opens with no `DISPLAY`, and would wait for ever.
        command.timeout(Duration::from_secs(120));
        outcome(command.env_remove("DISPLAY").output().unwrap())
    }

    fn run(&self, arguments: &str) -> Outcome {
        self.run_with_input(arguments, "")
    }

    /// Runs a line of shell, in which `eggfall` is the program under test.
    #[cfg(target_os = "linux")]
    fn shell(&self, line: &str) -> Outcome {
        let binaries = std::path::Path::new(env!("CARGO_BIN_EXE_eggfall")).parent().unwrap();
        let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(&self.0).env("PATH", path).env_remove("DISPLAY");
        outcome(shell.output().unwrap())
    }

    /// The output of a command that must succeed and say nothing else.
    #[track_caller]
    fn output(&self, arguments: &str) -> String {
        let (status, output, errors) = self.run(arguments);
        assert_eq!((status, &*errors), (0, ""), "{arguments}");
        output
    }

    /// The message of a command that must fail with this status and print nothing else.
    #[track_caller]
    fn failure(&self, arguments: &str, expected_status: i32) -> String {
        let (status, output, errors) = self.run(arguments);
        assert_eq!((status, &*output), (expected_status, ""), "{arguments}");
        errors
    }
}

fn outcome(output: Output) -> Outcome {
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), stdout, stderr)
}

/// An eggs file whose one best route turns at every egg and catches them all.
fn zigzag(eggs: u32) -> String {
    let lines = (1..=eggs).map(|egg| format!("{} {}\n", 1 + egg % 2 * 3, 2 * egg));
    format!("4 {eggs}\n{}", lines.collect::<String>())
}
