//! A versioned RON file that is changed without ever losing what it holds.
//!
//! A save locks the file, reads it afresh, repeats this game's changes on what it finds, and
//! swaps the result in whole. Two games therefore add to each other, and a kill leaves either the
//! old file or the new one.

use std::fs::{self, File, TryLockError};
use std::io;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::files::write_atomically;

const VERSION: u32 = 1;

/// Another game holds the lock for milliseconds, unless it was stopped in mid-save.
const LOCK_TRIES: u32 = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("{file} was damaged. It is kept as {kept_as}.")]
    Damaged { file: String, kept_as: String },
    #[error("{file} is from a newer Eggfall. It is left as it is, so changes are not saved.")]
    Newer { file: String },
    #[error("{file} cannot be used, so changes are not saved for now: {cause}.")]
    Unusable { file: String, cause: io::Error },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<T> {
    version: u32,
    content: T,
}

/// Reads only the version, which a newer file has whatever else it holds.
#[derive(Deserialize)]
struct VersionOnly {
    version: u32,
}

enum Found<T> {
    Whole(T),
    Absent,
    Damaged,
    Newer,
}

type Change<T> = Box<dyn Fn(&mut T)>;

pub struct Saved<T> {
    path: PathBuf,
    value: T,
    /// Changes that are in `value` but not yet on disk.
    unsaved: Vec<Change<T>>,
    troubles: Vec<Trouble>,
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Default + Serialize + DeserializeOwned> Saved<T> {
    pub fn open(path: PathBuf) -> Self {
        let mut saved =
            Self { path, value: T::default(), unsaved: Vec::new(), troubles: Vec::new() };
        match saved.read() {
            Ok(Found::Whole(value)) => saved.value = value,
            Ok(Found::Absent) => {}
            // Looked at again under the lock, which deals with it or says what is wrong.
            Ok(Found::Damaged | Found::Newer) | Err(_) => saved.save(),
        }
        saved
    }

    /// Makes a change and saves it. If that fails, it is tried again with the next change.
    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
        self.save();
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    fn save(&mut self) {
        if let Err(cause) = self.try_save() {
            self.troubles.push(Trouble::Unusable { file: file_name(&self.path), cause });
        }
    }

    fn try_save(&mut self) -> io::Result<()> {
        let _lock = self.lock()?;
        match self.read()? {
            Found::Whole(value) => {
                self.value = value;
                self.unsaved.iter().for_each(|change| change(&mut self.value));
            }
            Found::Absent => {}
            Found::Damaged => self.set_aside()?,
            Found::Newer => {
                self.troubles.push(Trouble::Newer { file: file_name(&self.path) });
                return Ok(());
            }
        }
        if !self.unsaved.is_empty() {
            let file = Versioned { version: VERSION, content: &self.value };
            let text = ron::ser::to_string_pretty(&file, ron::ser::PrettyConfig::new())
                .map_err(io::Error::other)?;
            write_atomically(&self.path, |out| writeln!(out, "{text}"))?;
            self.unsaved.clear();
        }
        Ok(())
    }

    fn read(&self) -> io::Result<Found<T>> {
        let bytes = match fs::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Found::Absent),
            other => other?,
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        Ok(match ron::from_str::<VersionOnly>(&text) {
            Ok(file) if file.version > VERSION => Found::Newer,
            _ => ron::from_str(&text)
                .map_or(Found::Damaged, |file: Versioned<T>| Found::Whole(file.content)),
        })
    }

    /// The lock has a file of its own, because a save replaces the data file.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(folder_of(&self.path))?;
        let file = File::create(self.path.with_extension("lock"))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(io::Error::other("another Eggfall is holding it"))
    }

    fn set_aside(&mut self) -> io::Result<()> {
        let mut names =
            (1..u32::MAX).map(|number| self.path.with_extension(format!("damaged-{number}.ron")));
        let aside = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(&self.path, &aside)?;
        self.troubles
            .push(Trouble::Damaged { file: file_name(&self.path), kept_as: file_name(&aside) });
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
