//! Where a level is to be had.

use std::io::{self, Read};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, MutexGuard};

use jiff::civil::Date;

use super::code::source_of;
use crate::files::{self, FileError, LevelFile};
use crate::formats::Format;
use crate::generate::{self, Difficulty};
use crate::host::{Location, Task};
use crate::level::Level;
use crate::rules::Route;

#[derive(Clone, Debug)]
pub enum Origin {
    BuiltIn(&'static Arc<Level>),
    /// Already read: from standard input, or in the editor.
    Ready(Arc<Level>),
    /// A level with someone's run through it.
    Run(Arc<Level>, Arc<Route>),
    Generated(Recipe),
    File(Location, Option<Format>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recipe {
    Seed(String, Difficulty),
    Daily(Date),
    /// The first wave of the game with this seed.
    Endless(String),
}

impl Origin {
    /// Of what has been read, and cannot be read again.
    pub fn keeping(LevelFile { mut level, route, name, .. }: LevelFile) -> Self {
        level.about.name = Some(name);
        match (route, source_of(&level)) {
            (Some(route), _) => Self::Run(Arc::new(level), Arc::new(route)),
            (None, Some((built_in, _))) if **built_in == level => Self::BuiltIn(built_in),
            (None, _) => Self::Ready(Arc::new(level)),
        }
    }

    /// What to call the level before it is read.
    pub fn label(&self) -> String {
        match self {
            Self::BuiltIn(level) => name_of(level),
            Self::Ready(level) | Self::Run(level, _) => name_of(level),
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
            Self::Ready(level) | Self::Run(level, _) => Arc::clone(level),
            Self::Generated(recipe) => Arc::new(recipe.level()),
            Self::File(file, format) => {
                let path = file.as_path();
                let input = task.host().open(file).map_err(|error| FileError::new(path, error))?;
                let file = files::read(path, Watched { input, task, bytes_read }, *format)?;
                return Ok((Arc::new(file.level), file.name, file.route, file.format));
            }
        };
        let name = name_of(&level);
        let route = if let Self::Run(_, route) = self { Some(Route::clone(route)) } else { None };
        Ok((level, name, route, Format::Ron))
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
