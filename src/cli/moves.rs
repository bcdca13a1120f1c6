//! `--moves`, `--columns` and `--start`: a route of the user's own.

use std::fmt::Display;
use std::io::Read;
use std::path::Path;

use clap::error::ErrorKind;
use serde::Deserialize;

use super::error::{Error, print_message, refuse_for_duel};
use super::input;
use crate::catalog::Origin;
use crate::files::{self, LevelFile};
use crate::formats::shortened;
use crate::level::Column;
use crate::rules::{ColumnsError, Route, WallPushes};

const MAX_FILE_BYTES: u64 = 256 << 20;

/// Errors are cut to this length, because the JSON parser quotes a bad value in full.
const MAX_ERROR_LENGTH: usize = 160;

#[derive(Clone, clap::Args)]
pub struct OwnRoute {
    /// A route of your own: 1S3R, SRRR or a mix, or what solve --json prints; @PATH reads a file
    #[arg(long, group = "route")]
    moves: Option<String>,
    /// A route as the column of the basket's left pixel at tick 0, 1, 2...; @PATH reads a file
    #[arg(long, group = "route")]
    columns: Option<String>,
    /// The column of the basket's left pixel, as the file numbers it, where the start is free
    #[arg(long, value_name = "COLUMN", requires = "route")]
    start: Option<Column>,
}

/// The fields of `solve --json`'s output that make up a route.
#[derive(Deserialize)]
struct Solution {
    start: Option<u64>,
    moves: String,
}

/// A route, or the cause for which its text is refused.
type ParsedRoute = Result<(Route, Option<WallPushes>), String>;

impl OwnRoute {
    /// The level at `path`, with the route that was asked for in place of any that it came with.
    pub fn load(
        &self,
        path: &Path,
        input: input::Input,
    ) -> Result<(LevelFile, Option<WallPushes>), Error> {
        let option = self.option();
        if files::is_standard_input(path) && self.file().is_some_and(files::is_standard_input) {
            refuse(format!("the level and {option} cannot both come from standard input"));
        }
        let file = input.load(path)?;
        // Columns cannot say that a move was blocked, and that changes what the rival does.
        if self.columns.is_some() {
            refuse_for_duel(&file.level, path, "--columns")?;
        }
        let Some(given) = self.given() else { return Ok((file, None)) };
        let (route, pushes) = match self.file() {
            Some(path) => self.parse(&read(path)?, &file).map_err(|it| Error::about(path, it))?,
            // A bad route on the command line is a usage error, with exit status 2.
            None => self.parse(given, &file).unwrap_or_else(|cause| {
                if looks_like_path(given) {
                    refuse(format!("{option}: {cause}; {}", path_advice(option, given)));
                }
                refuse(format!("{option}: {cause}"))
            }),
        };
        let start = route.start().column() + file.format.first_column();
        if let Some(asked) = self.start.filter(|&asked| asked != start) {
            refuse(format!("--start: found {asked}, but the route of {option} starts at {start}"));
        }
        Ok((LevelFile { route: Some(route), ..file }, pushes))
    }

    /// Like [`Self::load`], for a command that draws.
    pub fn origin(&self, path: &Path, input: input::Input) -> Result<Origin, Error> {
        if self.is_given() {
            return Ok(Origin::in_memory(self.load(path, input)?.0));
        }
        Ok(input.origin(path)?)
    }

    pub fn is_given(&self) -> bool {
        self.given().is_some()
    }

    /// The option that gives the route, for a message.
    pub fn option(&self) -> &'static str {
        if self.columns.is_some() { "--columns" } else { "--moves" }
    }

    /// The file that the route is in, if it is in one.
    pub fn file(&self) -> Option<&Path> {
        self.given()?.strip_prefix('@').filter(|path| !path.is_empty()).map(Path::new)
    }

    fn given(&self) -> Option<&str> {
        self.moves.as_deref().or(self.columns.as_deref())
    }

    fn parse(&self, text: &str, file: &LevelFile) -> ParsedRoute {
        if self.columns.is_some() {
            return Ok((parse_columns(text, file)?, None));
        }
        if text.trim_start().starts_with('{') {
            return self.parse_solution(text, file);
        }
        Route::parse_given(&file.level, self.start(file), text).map_err(|error| {
            // A single number is more likely a score than a list of columns.
            let is_list = text.trim().parse::<u64>().is_err()
                && Route::parse_columns(&file.level, file.format.first_column(), text).is_ok();
            let advice = if is_list { "; for a list of columns, use --columns" } else { "" };
            format!("{error}{advice}")
        })
    }

    fn parse_solution(&self, text: &str, file: &LevelFile) -> ParsedRoute {
        let Solution { start, moves } = serde_json::from_str(text).map_err(|error| {
            let cause = shortened(&error.to_string(), MAX_ERROR_LENGTH);
            format!("expected one object, as `solve --json` prints it: {cause}")
        })?;
        let start = match start {
            Some(start) => Route::start_in_column(&file.level, file.format.first_column(), start)
                .map_err(|error| format!("in \"start\", {error}"))?,
            None => self.start(file),
        };
        // That is how `solve` writes the route of a level that ends at tick 0.
        let moves = if moves.is_empty() && file.level.last_tick() == 0 { "0S" } else { &moves };
        Route::parse_given(&file.level, start, moves).map_err(|it| format!("in \"moves\", {it}"))
    }

    /// The basket's start for moves that do not include one: `--start`, or the level's fixed start.
    fn start(&self, LevelFile { level, format, .. }: &LevelFile) -> Column {
        let starts = level.field().starts();
        let first = format.first_column();
        match self.start {
            Some(start) => Route::start_in_column(level, first, start.into())
                .unwrap_or_else(|error| refuse(format!("--start: {error}"))),
            None if starts.start() == starts.end() => *starts.start(),
            None => refuse(format!(
                "this level's start is free, so give --start with a column from {first} to {}",
                starts.end() + first
            )),
        }
    }
}

/// A program that prints the column after each move leaves out tick 0, and every tick is then out
/// by one. A list may also stop early on purpose, so a short list that is valid only gets a
/// warning.
fn parse_columns(text: &str, file: &LevelFile) -> Result<Route, String> {
    const ONE_SHORT: &str = "the list is one column short; it must start at tick 0, with the column \
                             before the first move";
    let is_one_short = Route::is_one_column_short(&file.level, text);
    match Route::parse_columns(&file.level, file.format.first_column(), text) {
        Ok(route) => {
            if is_one_short {
                print_message(format_args!("--columns: {ONE_SHORT}"));
            }
            Ok(route)
        }
        Err(error @ ColumnsError::AtTick(_, 0, _)) if is_one_short => {
            Err(format!("{error}; {ONE_SHORT}"))
        }
        Err(error) => Err(error.to_string()),
    }
}

fn looks_like_path(text: &str) -> bool {
    let path = Path::new(text);
    let has_extension = path.extension().is_some_and(|extension| {
        extension.as_encoded_bytes().first().is_some_and(u8::is_ascii_alphabetic)
    });
    let is_one_word = !text.contains(|c: char| c.is_whitespace() || c == '{');
    files::is_standard_input(path)
        || path.exists()
        || (is_one_word && (has_extension || text.contains(['/', '\\'])))
}

fn path_advice(option: &str, path: &str) -> String {
    format!("to read it from there, write {option} @{}", shortened(path, MAX_ERROR_LENGTH))
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark.
fn read(path: &Path) -> Result<String, Error> {
    input::refuse_if_output(path)?;
    let mut bytes = Vec::new();
    let mut file = files::open(path)?.take(MAX_FILE_BYTES + 1);
    file.read_to_end(&mut bytes).map_err(|error| Error::about(path, error))?;
    if file.limit() == 0 {
        let cause = format!("found more than the limit of {} MiB of moves", MAX_FILE_BYTES >> 20);
        return Err(Error::about(path, cause));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Reports a bad command line, and exits with status 2.
pub fn refuse(cause: impl Display) -> ! {
    clap::Error::raw(ErrorKind::InvalidValue, format!("{cause}\n")).exit()
}
