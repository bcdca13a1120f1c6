//! `--moves` and `--start`: a route of the user's own.

use std::fmt::Display;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use clap::error::ErrorKind;

use super::{Error, input};
use crate::catalog::Origin;
use crate::files;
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
    /// Comes before the level at `path` is read, as standard input can be read only once.
    pub fn refuse_shared_input(&self, path: &Path) {
        if files::is_standard_input(path) && self.file().is_some_and(files::is_standard_input) {
            refuse("the level and --moves cannot both come from standard input");
        }
    }

    /// The whole run of `level` that was asked for, if one was. Moves or a start that do not fit
    /// the level are a bad command line, and end the program as one.
    pub fn route(&self, level: &Level, format: Format) -> Result<Option<Route>, Error> {
        let Some(moves) = &self.moves else { return Ok(None) };
        let start = self.start(level, format);
        let parse = |moves| Route::parse_within(level.field(), start, moves, level.last_tick());
        let mut route = match self.file() {
            Some(path) => parse(&read(path)?).map_err(|error| Error::about(path, error))?,
            None => parse(moves).unwrap_or_else(|error| refuse(format!("--moves: {error}"))),
        };
        route.wait_until(level.last_tick());
        Ok(Some(route))
    }

    pub fn is_given(&self) -> bool {
        self.moves.is_some()
    }

    /// The level at `path`, read now, with the route if one was asked for.
    pub fn origin(&self, path: &Path, input: input::Input) -> Result<Origin, Error> {
        self.refuse_shared_input(path);
        let mut file = input.load(path)?;
        let route = self.route(&file.level, file.format)?;
        file.level.about.name = Some(file.name);
        let level = Arc::new(file.level);
        Ok(route
            .map_or(Origin::Ready(Arc::clone(&level)), |route| Origin::Run(level, Arc::new(route))))
    }

    fn file(&self) -> Option<&Path> {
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
