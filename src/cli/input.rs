//! What is shared by every command that reads levels.

use std::io;
use std::path::Path;
use std::sync::atomic::AtomicU64;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::catalog::{Origin, code};
use crate::files::{self, FileError, LevelFile};
use crate::formats::Format;
use crate::machine;

#[derive(Clone, Copy, clap::Args)]
pub struct Input {
    /// Read this format, instead of telling it from the content
    #[arg(long, value_parser = format_by_name())]
    pub format: Option<Format>,
}

impl Input {
    /// Reads a file, standard input or a code.
    pub fn load(self, path: &Path) -> Result<LevelFile, FileError> {
        if let Some(text) = files::code_in(path) {
            return code::read(text).map_err(|error| FileError::new(path, io::Error::other(error)));
        }
        prepare_to_read(path)?;
        files::load(path, self.format, &AtomicU64::new(0))
    }

    /// Where the game loads the level from. A file is read later by a background job, which can
    /// also reload it. Standard input and codes are read now and kept in memory.
    pub fn origin(self, path: &Path) -> Result<Origin, FileError> {
        if files::is_standard_input(path) || files::code_in(path).is_some() {
            return self.load(path).map(Origin::in_memory);
        }
        refuse_if_output(path)?;
        Ok(Origin::File(path.into(), self.format))
    }
}

fn format_by_name() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(["eggs", "deltas", "ron"]).map(|name| match &*name {
        "eggs" => Format::Eggs,
        "deltas" => Format::Deltas,
        _ => Format::Ron,
    })
}

/// Names `path` in any out-of-memory error from now on, and checks that it is not also the output.
pub fn prepare_to_read(path: &Path) -> Result<(), FileError> {
    machine::name_in_out_of_memory_error(&files::shown(path));
    refuse_if_output(path)
}

/// Refuses `eggfall convert a.in --to ron >> a.in`. With `>`, the shell has already emptied the
/// file, and the error says so.
pub fn refuse_if_output(path: &Path) -> Result<(), FileError> {
    let cause = match files::standard_output_into(path) {
        None => return Ok(()),
        Some(0) => {
            "this input is also the output, and a shell's `>` empties a file before Eggfall can \
             read it; restore it from a copy, and send the output to another file"
        }
        Some(_) => "this input is also the output; send the output to another file",
    };
    Err(FileError::new(path, io::Error::other(cause)))
}
