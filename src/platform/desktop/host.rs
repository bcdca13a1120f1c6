//! The host on a desktop: real files, threads, the system's clipboard and its clock.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, UNIX_EPOCH};

use arboard::Clipboard;
use jiff::civil::Date;

use crate::files::{self, FileError};
use crate::host::{
    Abilities, FileExchange, Folder, Host, IfPresent, Listing, Location, Lock, Patience, Stamp,
};

/// Another game holds a lock for milliseconds, unless it was stopped in mid-save.
const LOCK_TRIES: u32 = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

pub struct DesktopHost {
    settings: PathBuf,
    data: PathBuf,
    downloads: PathBuf,
    /// On X11, what is copied is there only for as long as this lives.
    clipboard: Mutex<Option<Clipboard>>,
}

impl DesktopHost {
    /// Uses the platform's usual folders, or a hidden one here for an account with no home.
    pub fn usual() -> Self {
        match directories::ProjectDirs::from("", "", "eggfall") {
            Some(dirs) => {
                let downloads = directories::UserDirs::new()
                    .map(|user| user.download_dir().unwrap_or(user.home_dir()).to_owned());
                let downloads = downloads.unwrap_or(dirs.data_dir().into());
                Self {
                    settings: dirs.config_dir().into(),
                    downloads,
                    ..Self::within(dirs.data_dir())
                }
            }
            None => Self::within(Path::new(".eggfall")),
        }
    }

    pub fn within(folder: &Path) -> Self {
        let [settings, data, downloads] = [folder; 3].map(PathBuf::from);
        Self { settings, data, downloads, clipboard: Mutex::new(None) }
    }
}

impl Host for DesktopHost {
    fn abilities(&self) -> Abilities {
        Abilities {
            can_quit: true,
            has_threads: true,
            has_full_screen: true,
            can_open_in_full_screen: true,
            can_copy_freely: true,
            can_keep_saves: true,
        }
    }

    fn file_exchange(&self) -> Option<&dyn FileExchange> {
        None
    }

    fn folder(&self, folder: Folder) -> Location {
        match folder {
            Folder::Settings => (&self.settings).into(),
            Folder::Data => (&self.data).into(),
            Folder::Downloads => (&self.downloads).into(),
            Folder::Current => std::env::current_dir().unwrap_or_else(|_| ".".into()).into(),
        }
    }

    fn open(&self, file: &Location) -> io::Result<Box<dyn Read + Send>> {
        files::bytes_of(file.as_path())
    }

    fn stamp(&self, file: &Location) -> Option<Stamp> {
        let metadata = fs::metadata(file.as_path()).ok().filter(fs::Metadata::is_file)?;
        let modified = metadata.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Some(Stamp { revision: modified.as_nanos(), bytes: metadata.len() })
    }

    fn list(&self, folder: &Location) -> io::Result<Listing> {
        let folder = folder.as_path();
        let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
        let mut folders = locations(paths.filter(|path| path.is_dir()));
        folders.retain(|folder| !folder.name().starts_with('.'));
        folders.sort_by_cached_key(|folder| folder.name().to_lowercase());
        Ok(Listing { folders, levels: locations(files::levels_in(folder)?) })
    }

    fn all_files(&self, folder: &Location) -> io::Result<Vec<Location>> {
        if !folder.as_path().is_dir() {
            return Ok(Vec::new());
        }
        let mut found = Vec::new();
        for entry in fs::read_dir(folder.as_path())? {
            let entry = entry?;
            let place = Location::from(entry.path());
            if place.name().starts_with('.') {
                continue;
            }
            // A link to a folder is not followed, as it may lead anywhere.
            if entry.file_type()?.is_dir() {
                found.extend(self.all_files(&place)?);
            } else if place.as_path().is_file() {
                found.push(place);
            }
        }
        Ok(found)
    }

    fn expand(&self, places: &[Location]) -> Result<Vec<Location>, FileError> {
        let paths: Vec<_> = places.iter().map(|place| place.as_path().to_owned()).collect();
        files::expand(&paths).map(locations)
    }

    fn write(&self, file: &Location, bytes: &[u8], if_present: IfPresent) -> io::Result<()> {
        let write = |out: &mut dyn Write| out.write_all(bytes);
        match if_present {
            IfPresent::Replace => files::write_atomically(with_folder_made(file)?, write),
            IfPresent::Refuse => files::write_new(with_folder_made(file)?, write),
        }
    }

    fn remove(&self, file: &Location) -> io::Result<()> {
        fs::remove_file(file.as_path())
    }

    /// The lock has a file of its own, because a save replaces the data file.
    fn lock(&self, file: &Location, patience: Patience) -> io::Result<Lock> {
        let lock = File::create(with_folder_made(&file.with_ending("lock"))?)?;
        let mut tries_left = if patience == Patience::Brief { LOCK_TRIES } else { 0 };
        // A file system with no locks gives another error. Saving unlocked beats not saving.
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            if tries_left == 0 {
                return Err(io::Error::new(
                    io::ErrorKind::WouldBlock,
                    "another Eggfall is holding it",
                ));
            }
            tries_left -= 1;
            std::thread::sleep(LOCK_PAUSE);
        }
        Ok(Box::new(lock))
    }

    fn spawn(&self, work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
        std::thread::Builder::new().spawn(work).map(drop)
    }

    fn clipboard(&self) -> Option<String> {
        Some(Clipboard::new().and_then(|mut clipboard| clipboard.get_text()).unwrap_or_default())
    }

    fn set_clipboard(&self, text: String) -> io::Result<()> {
        let mut stored = self.clipboard.lock().unwrap_or_else(PoisonError::into_inner);
        let clipboard = stored.insert(Clipboard::new().map_err(io::Error::other)?);
        clipboard.set_text(text).map_err(io::Error::other)
    }

    fn today(&self) -> Date {
        jiff::ZonedDateTime::now().date()
    }
}

fn locations(paths: impl IntoIterator<Item = PathBuf>) -> Vec<Location> {
    paths.into_iter().map(Location::from).collect()
}

fn with_folder_made(file: &Location) -> io::Result<&Path> {
    let path = file.as_path();
    if let Some(folder) = path.parent() {
        // The error's own kind could be `AlreadyExists`, which callers take to be about the file.
        fs::create_dir_all(folder).map_err(io::Error::other)?;
    }
    Ok(path)
}
