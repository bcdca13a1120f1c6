//! Codes, with the built-in levels named by their content in place of being written out.

use std::path::Path;
use std::sync::Arc;

use crate::campaign;
use crate::files::{self, LevelFile, SHOWN_FOR_A_CODE};
use crate::formats::code::{self, CodeError};
use crate::formats::{self, Format, ReadError};
use crate::level::Level;
use crate::rules::Route;
use crate::store::fingerprint;
use crate::world::World;

/// The name of a pasted level that has none.
const PASTED: &str = "Pasted level";

#[derive(Debug, thiserror::Error)]
pub enum PasteError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Level(ReadError),
}

pub fn write(level: &Level, route: Option<&Route>) -> Result<String, CodeError> {
    code::write(level, source_of(level).map(|(whole, _)| fingerprint(whole)), route)
}

pub fn read(text: &str) -> Result<LevelFile, CodeError> {
    let find = |print| {
        campaign::all().into_iter().map(|(level, _)| &**level).find(|it| fingerprint(it) == print)
    };
    let (level, route) = code::read(text, find)?;
    let name = level.about.name.clone().unwrap_or_else(|| SHOWN_FOR_A_CODE.into());
    Ok(LevelFile { level, route, name, format: Format::Ron })
}

/// A code, or the text of a level or a run. Words that are neither are taken for a missing code.
pub fn read_pasted(text: &str) -> Result<LevelFile, PasteError> {
    let is_level = || formats::resembles_level(text.as_bytes());
    // A level's title or notes may mention a code, and a message with a code may open with numbers.
    match files::read(Path::new(PASTED), text.as_bytes(), None) {
        Ok(file) => Ok(file),
        Err(error) if !code::is_in(text) && is_level() => Err(PasteError::Level(error.error)),
        Err(_) => Ok(read(text)?),
    }
}

/// The built-in level of which `level` is all or the first part, with its world.
pub(super) fn source_of(level: &Level) -> Option<(&'static Arc<Level>, World)> {
    campaign::all()
        .into_iter()
        .find(|(whole, _)| whole.about == level.about && whole.up_to(level.last_tick()) == *level)
}
