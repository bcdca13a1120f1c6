//! A level, or a run through one, as a line of text to send to someone.

mod base32;
mod payload;

pub use base32::is_in;

use crate::level::{Level, Tick};
use crate::rules::Route;
use payload::{Extras, Listed, Moves, Payload, Subject};

/// Names a level by its content.
pub type Fingerprint = [u8; 8];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("there is no code here; one looks like {}xxxx", base32::code_prefix())]
    Missing,
    #[error("this code needs a newer Eggfall")]
    Newer,
    #[error("this code is cut short; copy the whole of it again")]
    Cut,
    #[error("this code is damaged; copy it again")]
    Damaged,
    #[error("this code is larger than the limit of {}", .0)]
    Oversized(&'static str),
    #[error("this code is of a built-in level that only a newer Eggfall has")]
    UnknownLevel,
    #[error("this level is too large for a code; send it as a file")]
    DoesNotFit,
}

/// Writes the code. With `known_as`, the code holds only that fingerprint in place of the eggs:
/// `level` must be a level that every copy of the game has, or the first part of one.
pub fn write(
    level: &Level,
    known_as: Option<Fingerprint>,
    route: Option<&Route>,
) -> Result<String, CodeError> {
    // Each egg takes two bytes or more.
    if level.eggs().len() > base32::MAX_UNPACKED_BYTES / 2 {
        return Err(CodeError::DoesNotFit);
    }
    let subject = match (known_as, level.rival()) {
        (Some(fingerprint), _) => Subject::Known(fingerprint),
        (None, Some(rival)) => Subject::Duel(Listed::of(level), rival),
        (None, None) => Subject::Listed(Listed::of(level)),
    };
    let payload = Payload { subject, last_tick: level.last_tick(), moves: route.map(Moves::of) };
    let mut bytes = postcard::to_allocvec(&payload).map_err(|_| CodeError::DoesNotFit)?;
    let extras = Extras { is_puzzle: level.about.is_puzzle, world: level.about.world };
    if known_as.is_none() && extras != Extras::default() {
        bytes = postcard::to_extend(&extras, bytes).map_err(|_| CodeError::DoesNotFit)?;
    }
    base32::encode(&bytes).ok_or(CodeError::DoesNotFit)
}

/// Reads the first code in `text`. `find` gives the level that has a fingerprint.
pub fn read<'a>(
    text: &str,
    find: impl FnOnce(Fingerprint) -> Option<&'a Level>,
) -> Result<(Level, Option<Route>), CodeError> {
    let bytes = base32::decode(text)?;
    let (Payload { subject, last_tick, moves }, rest) =
        postcard::take_from_bytes(&bytes).map_err(|_| CodeError::Damaged)?;
    let level = match subject {
        Subject::Known(fingerprint) => {
            first_part(find(fingerprint).ok_or(CodeError::UnknownLevel)?, last_tick)
        }
        Subject::Listed(listed) => listed.into_level(last_tick, read_extras(rest)?),
        Subject::Duel(listed, rival) => {
            let level = listed.into_level(last_tick, read_extras(rest)?);
            level.and_then(|level| level.against(rival).ok())
        }
    };
    let level = level.ok_or(CodeError::Damaged)?;
    let route = moves.map(|moves| moves.route(&level).ok_or(CodeError::Damaged)).transpose()?;
    Ok((level, route))
}

fn read_extras(bytes: &[u8]) -> Result<Extras, CodeError> {
    if bytes.is_empty() {
        return Ok(Extras::default());
    }
    // The checksum has passed, so extras that cannot be read name a world of a later version.
    postcard::from_bytes(bytes).map_err(|_| CodeError::Newer)
}

fn first_part(level: &Level, last_tick: Tick) -> Option<Level> {
    (last_tick <= level.last_tick()).then(|| level.up_to(last_tick))
}
