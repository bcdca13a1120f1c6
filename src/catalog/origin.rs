//! Where a level is to be had.

use std::io::{self, Read};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, MutexGuard};

use jiff::civil::Date;

use super::MadePuzzle;
use super::code::source_of;
use crate::files::{self, FileError, LevelFile};
use crate::formats::Format;
use crate::generate::{self, Difficulty};
use crate::host::{Job, Jobs, Location, Task};
use crate::level::Level;
use crate::rules::Route;

#[derive(Clone, Debug)]
pub enum Origin {
    BuiltIn(&'static Arc<Level>),
    /// In the editor's hands.
    Ready(Arc<Level>),
    /// From standard input, a code or the clipboard, with any run that came with it.
    Given(Arc<Level>, Option<Arc<Route>>, Format),
    Generated(Recipe),
    File(Location, Option<Format>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recipe {
    Seed(String, Difficulty),
    Daily(Date),
    /// The first wave of the game with this seed.
    Endless(String),
    Puzzle(MadePuzzle),
}

impl Origin {
    /// For text that can be read only once, and so is kept in memory.
    pub fn in_memory(LevelFile { mut level, route, name, format, .. }: LevelFile) -> Self {
        level.about.name = Some(name);
        match (route, source_of(&level)) {
            (None, Some((built_in, _))) if **built_in == level => Self::BuiltIn(built_in),
            (route, _) => Self::Given(Arc::new(level), route.map(Arc::new), format),
        }
    }

    /// What to call the level before it is read.
    pub fn label(&self) -> String {
        match self {
            Self::BuiltIn(level) => name_of(level),
            Self::Ready(level) | Self::Given(level, ..) => name_of(level),
            Self::Generated(Recipe::Puzzle(puzzle)) => format!("Puzzle {puzzle}"),
            Self::Generated(_) => "A new level".into(),
            Self::File(file, _) => file.name(),
        }
    }

    pub fn file(&self) -> Option<&Location> {
        if let Self::File(file, _) = self { Some(file) } else { None }
    }

    /// Large files are dealt with one at a time, for as long as the result is held, so that their
    /// memory does not add up.
    pub fn wait_if_large<'a>(&self, task: &'a Task) -> Option<MutexGuard<'a, ()>> {
        const LARGE_FILE: u64 = 1 << 20;
        (task.host().stamp(self.file()?)?.bytes >= LARGE_FILE).then(|| task.wait_for_turn())
    }

    /// Starts `work` on an origin that is quick to read: a puzzle is first searched for, in steps.
    pub fn start_reading<T: Send + 'static>(
        self,
        what: &'static str,
        jobs: &Jobs,
        work: impl Fn(&Self, &Task) -> T + Send + 'static,
    ) -> Job<T> {
        match self {
            Self::Generated(Recipe::Puzzle(puzzle)) => {
                let mut search = puzzle.search();
                jobs.start_in_steps(what, move |task| {
                    Some(work(&Self::Ready(Arc::new(puzzle.named(search.step()?))), task))
                })
            }
            _ => jobs.start(what, move |task| work(&self, task)),
        }
    }

    /// The level and its name. `bytes_read` rises as a file is read.
    pub fn read(
        &self,
        task: &Task,
        bytes_read: &AtomicU64,
    ) -> Result<(Arc<Level>, String), FileError> {
        self.read_all(task, bytes_read).map(|(level, name, ..)| (level, name))
    }

    /// The same, with the route of any run that comes with the level, and its format.
    pub(super) fn read_all(
        &self,
        task: &Task,
        bytes_read: &AtomicU64,
    ) -> Result<(Arc<Level>, String, Option<Route>, Format), FileError> {
        let level = match self {
            Self::BuiltIn(level) => Arc::clone(level),
            Self::Ready(level) => Arc::clone(level),
            Self::Given(level, route, format) => {
                return Ok((Arc::clone(level), name_of(level), route.as_deref().cloned(), *format));
            }
            Self::Generated(recipe) => Arc::new(recipe.level()),
            Self::File(file, format) => {
                let path = file.as_path();
                let input = task.host().open(file).map_err(|error| FileError::new(path, error))?;
                let file = files::read(path, Watched { input, task, bytes_read }, *format)?;
                return Ok((Arc::new(file.level), file.name, file.route, file.format));
            }
        };
        let name = name_of(&level);
        Ok((level, name, None, Format::Ron))
    }
}

impl Recipe {
    pub fn level(&self) -> Level {
        match self {
            Self::Seed(seed, difficulty) => generate::level(seed, *difficulty),
            Self::Endless(seed) => {
                let mut level = generate::wave(seed, 1);
                level.about.name = Some("Endless".into());
                level
            }
            Self::Daily(date) => {
                let mut level = generate::daily(date.year(), date.month(), date.day());
                level.about.name = Some(format!("Daily {date}"));
                level
            }
            Self::Puzzle(puzzle) => puzzle.level(),
        }
    }
}

fn name_of(level: &Level) -> String {
    level.about.name.clone().unwrap_or_else(|| "Untitled".into())
}

/// Counts the bytes that pass, and stops them when the task is cancelled.
struct Watched<'a, R> {
    input: R,
    task: &'a Task,
    bytes_read: &'a AtomicU64,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.task.is_cancelled() {
            return Err(io::Error::other("cancelled"));
        }
        let bytes = self.input.read(buffer)?;
        self.bytes_read.fetch_add(bytes as u64, Ordering::Relaxed);
        Ok(bytes)
    }
}
