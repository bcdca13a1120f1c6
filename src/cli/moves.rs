//! `--moves` and `--start`: a route of the user's own.

use std::fmt::Display;
use std::io::Read;
use std::path::Path;

use clap::error::ErrorKind;

use super::{Error, input};
use crate::catalog::Origin;
use crate::files::{self, LevelFile};
use crate::formats::Format;
use crate::level::{Column, Level};
use crate::rules::Route;

const MAX_FILE_BYTES: u64 = 256 << 20;

#[derive(Clone, clap::Args)]
pub struct OwnRoute {
    /// A route of your own: 1S3R, SRRR or a mix, or @PATH to read it from a file
    #[arg(long)]
    moves: Option<String>,
    /// The column of the basket's left pixel, as the file numbers it, where the start is free
    #[arg(long, value_name = "COLUMN", requires = "moves")]
    start: Option<Column>,
}

impl OwnRoute {
    /// The level at `path`, with the route that was asked for in place of any that it came with.
    pub fn load(&self, path: &Path, input: input::Input) -> Result<LevelFile, Error> {
        if files::is_standard_input(path) && self.file().is_some_and(files::is_standard_input) {
            refuse("the level and --moves cannot both come from standard input");
        }
        let mut file = input.load(path)?;
        if let Some(moves) = &self.moves {
            file.route = Some(self.route(moves, &file.level, file.format)?);
        }
        Ok(file)
    }

    /// Like [`Self::load`], for a command that draws.
    pub fn origin(&self, path: &Path, input: input::Input) -> Result<Origin, Error> {
        if self.is_given() {
            return Ok(Origin::keeping(self.load(path, input)?));
        }
        Ok(input.origin(path)?)
    }

    pub fn is_given(&self) -> bool {
        self.moves.is_some()
    }

    /// Moves or a start that do not fit the level are a bad command line, and end the program so.
    fn route(&self, moves: &str, level: &Level, format: Format) -> Result<Route, Error> {
        let start = self.start(level, format);
        let parse = |moves| Route::parse_through(level, start, moves);
        Ok(match self.file() {
            Some(path) => parse(&read(path)?).map_err(|error| Error::about(path, error))?,
            None => parse(moves).unwrap_or_else(|error| refuse(format!("--moves: {error}"))),
        })
    }

    /// The file that the moves are in, if they are in one.
    pub fn file(&self) -> Option<&Path> {
        self.moves.as_ref()?.strip_prefix('@').filter(|path| !path.is_empty()).map(Path::new)
    }

    fn start(&self, level: &Level, format: Format) -> Column {
        let (first, last) = level.field().starts().into_inner();
        let [first, last] = [first, last].map(|place| place + format.first_column());
        let columns = format!("a column from {first} to {last}");
        match self.start.or((first == last).then_some(first)) {
            Some(start) if (first..=last).contains(&start) => start - format.first_column(),
            Some(start) if first == last => {
                refuse(format!("--start: found {start}, but this level always starts at {first}"))
            }
            Some(start) => refuse(format!("--start: found {start}, expected {columns}")),
            None => refuse(format!("this level's start is free, so give --start with {columns}")),
        }
    }
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark.
fn read(path: &Path) -> Result<String, Error> {
    input::keep_output_out_of(path)?;
    let mut bytes = Vec::new();
    let mut file = files::open(path)?.take(MAX_FILE_BYTES + 1);
    file.read_to_end(&mut bytes).map_err(|error| Error::about(path, error))?;
    if file.limit() == 0 {
        let cause = format!("found more than the limit of {} MiB of moves", MAX_FILE_BYTES >> 20);
        return Err(Error::about(path, cause));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub fn refuse(cause: impl Display) -> ! {
    clap::Error::raw(ErrorKind::InvalidValue, format!("{cause}\n")).exit()
}
