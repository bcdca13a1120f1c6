//! Tells when two names, links or streams are one file, so that no input is written over.

use std::fs::Metadata;
use std::io;
use std::path::Path;

use same_file::Handle;

use super::is_standard_input;

/// Whether writing to `output` would change the file that `input` stands for.
pub fn is_same(input: &Path, output: &Path) -> bool {
    shared_length(input, file_at(output)).is_some()
}

/// The length of the file that `input` stands for, if standard output leads into it.
pub fn standard_output_into(input: &Path) -> Option<u64> {
    shared_length(input, Handle::stdout())
}

fn shared_length(input: &Path, output: io::Result<Handle>) -> Option<u64> {
    let output = output.ok()?;
    // One terminal, or `/dev/null`, may well be both input and output.
    let file = output.as_file().metadata().ok().filter(Metadata::is_file)?;
    let input = if is_standard_input(input) { Handle::stdin() } else { file_at(input) };
    (input.ok()? == output).then_some(file.len())
}

/// A pipe is not opened, as that would wait for its other end.
fn file_at(path: &Path) -> io::Result<Handle> {
    if path.is_file() { Handle::from_path(path) } else { Err(io::ErrorKind::NotFound.into()) }
}
