//! The host in a browser: files in its storage, and jobs between frames, as a page has one thread.

use std::collections::{BTreeSet, VecDeque};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::civil::Date;

use super::page;
use super::protocol::{BrowserTraits, Call};
use crate::files::{self, FileError};
use crate::host::{
    Abilities, FileExchange, Folder, Host, IfPresent, Listing, Location, Lock, Patience, Stamp,
};

/// The folder that is in the browser's storage.
const SAVED: &str = "saved";
/// The folder of the files that the player has opened. It lasts only until the page is closed.
const OPENED: &str = "opened";

type Work = Box<dyn FnOnce() + Send>;

pub struct BrowserHost {
    abilities: Abilities,
    jobs: Mutex<VecDeque<Work>>,
}

impl BrowserHost {
    pub fn new(traits: &BrowserTraits) -> Self {
        let abilities = Abilities {
            can_quit: false,
            has_threads: false,
            has_full_screen: traits.has_full_screen,
            can_open_in_full_screen: false,
            can_copy_freely: false,
            can_keep_saves: !traits.may_lose_saves,
        };
        Self { abilities, jobs: Mutex::default() }
    }

    /// Does the oldest job, and tells whether there was one.
    pub fn work(&self) -> bool {
        let Some(job) = self.jobs().pop_front() else { return false };
        job();
        true
    }

    fn jobs(&self) -> MutexGuard<'_, VecDeque<Work>> {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host for BrowserHost {
    fn abilities(&self) -> Abilities {
        self.abilities
    }

    fn file_exchange(&self) -> Option<&dyn FileExchange> {
        Some(self)
    }

    fn folder(&self, folder: Folder) -> Location {
        match folder {
            Folder::Settings | Folder::Data => SAVED.into(),
            Folder::Current | Folder::Downloads => OPENED.into(),
        }
    }

    fn open(&self, file: &Location) -> io::Result<Box<dyn Read + Send>> {
        Ok(Box::new(Cursor::new(page::send(&Call::Read { path: &file.to_string() }, &[])?)))
    }

    fn stamp(&self, file: &Location) -> Option<Stamp> {
        let (revision, bytes) = page::ask(&Call::Stamp { path: &file.to_string() }).ok()?;
        Some(Stamp { revision, bytes })
    }

    /// The storage has no folders, only paths, so a folder exists while a file is in it.
    fn list(&self, folder: &Location) -> io::Result<Listing> {
        let mut levels = Vec::new();
        let mut folders = BTreeSet::new();
        for path in paths_under(folder)? {
            match path.ancestors().find(|it| it.parent() == Some(folder.as_path())) {
                Some(inner) if inner != path => _ = folders.insert(inner.to_owned()),
                _ => levels.push(path),
            }
        }
        let folders = folders.into_iter().map(Location::from).collect();
        Ok(Listing { folders, levels: levels_among(&levels) })
    }

    fn all_files(&self, folder: &Location) -> io::Result<Vec<Location>> {
        Ok(paths_under(folder)?.into_iter().map(Location::from).collect())
    }

    fn expand(&self, places: &[Location]) -> Result<Vec<Location>, FileError> {
        let mut paths = Vec::new();
        for place in places {
            match self.stamp(place) {
                Some(_) => paths.push(place.as_path().to_owned()),
                None => paths.extend(paths_under(place).unwrap_or_default()),
            }
        }
        Ok(levels_among(&paths))
    }

    fn write(&self, file: &Location, bytes: &[u8], if_present: IfPresent) -> io::Result<()> {
        if if_present == IfPresent::Refuse && self.stamp(file).is_some() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        // The storage holds only text, and a level from a desktop may be in UTF-16.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        page::send(&Call::Write { path: &file.to_string() }, text.as_bytes()).map(drop)
    }

    fn remove(&self, file: &Location) -> io::Result<()> {
        page::send(&Call::Remove { path: &file.to_string() }, &[]).map(drop)
    }

    fn lock(&self, file: &Location, patience: Patience) -> io::Result<Lock> {
        // A save reads and writes in one step of the page, and only the tab in front is played.
        if patience == Patience::Brief {
            return Ok(Box::new(()));
        }
        let path = file.to_string();
        page::send(&Call::Lock { path: &path }, &[])?;
        Ok(Box::new(PageLock(path)))
    }

    fn spawn(&self, work: Work) -> io::Result<()> {
        self.jobs().push_back(work);
        page::send(&Call::Work, &[]).map(drop)
    }

    fn clipboard(&self) -> Option<String> {
        page::tell(&Call::Paste, &[]);
        None
    }

    fn set_clipboard(&self, text: String) -> io::Result<()> {
        page::send(&Call::Copy { text: &text }, &[]).map(drop)
    }

    fn today(&self) -> Date {
        let Ok((year, month, day)) = page::ask(&Call::Today) else { return Date::default() };
        Date::new(year, month, day).unwrap_or_default()
    }
}

fn paths_under(folder: &Location) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = page::ask(&Call::List)?;
    paths.retain(|path| path.starts_with(folder.as_path()) && path != folder.as_path());
    Ok(paths)
}

fn levels_among(paths: &[PathBuf]) -> Vec<Location> {
    let levels = files::in_natural_order(files::without_answers(paths));
    levels.into_iter().map(Location::from).collect()
}

impl FileExchange for BrowserHost {
    fn choose(&self) {
        page::tell(&Call::ChooseFiles, &[]);
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        page::tell(&Call::Download { name }, bytes);
    }
}

/// Unlocks the file at this path when it is dropped.
struct PageLock(String);

impl Drop for PageLock {
    fn drop(&mut self) {
        page::tell(&Call::Unlock { path: &self.0 }, &[]);
    }
}
