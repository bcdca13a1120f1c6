//! The desktop in a scratch folder, on a date that is set, with things that can be made to go wrong.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

use eggfall::files::FileError;
use eggfall::host::{Folder, Host, IfPresent, Listing, Location, Lock, Patience, Stamp, Venue};
use eggfall::platform::DesktopHost;
use jiff::civil::{Date, date};

/// Opening a file of this name panics.
pub const POISON: &str = "poison.in";
/// A file of this name is blank lines without end.
pub const BOTTOMLESS: &str = "bottomless.in";

pub struct TestHost {
    desktop: DesktopHost,
    pub venue: Venue,
    pub clipboard: Mutex<Option<String>>,
    pub today: Mutex<Date>,
    pub is_read_only: AtomicBool,
    pub writes: AtomicU64,
}

impl TestHost {
    pub fn within(folder: &Path) -> Self {
        let (clipboard, is_read_only, writes) = Default::default();
        Self {
            desktop: DesktopHost::within(folder),
            venue: Venue::Desktop,
            clipboard,
            today: Mutex::new(date(2027, 3, 14)),
            is_read_only,
            writes,
        }
    }
}

impl Host for TestHost {
    fn venue(&self) -> Venue {
        self.venue
    }

    fn folder(&self, folder: Folder) -> Location {
        match (self.venue, folder) {
            (Venue::Browser { .. }, Folder::Current) => self.desktop.folder(Folder::Data),
            _ => self.desktop.folder(folder),
        }
    }

    fn open(&self, file: &Location) -> io::Result<Box<dyn Read + Send>> {
        match file.name().as_str() {
            POISON => panic!("a fault in the reader"),
            BOTTOMLESS => Ok(Box::new(b"5 1\n".chain(io::repeat(b'\n')))),
            _ => self.desktop.open(file),
        }
    }

    fn stamp(&self, file: &Location) -> Option<Stamp> {
        self.desktop.stamp(file)
    }

    fn list(&self, folder: &Location) -> io::Result<Listing> {
        self.desktop.list(folder)
    }

    fn expand(&self, places: &[Location]) -> Result<Vec<Location>, FileError> {
        self.desktop.expand(places)
    }

    fn write(&self, file: &Location, bytes: &[u8], if_present: IfPresent) -> io::Result<()> {
        self.writes.fetch_add(1, SeqCst);
        if self.is_read_only.load(SeqCst) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        self.desktop.write(file, bytes, if_present)
    }

    fn remove(&self, file: &Location) -> io::Result<()> {
        self.desktop.remove(file)
    }

    fn lock(&self, file: &Location, patience: Patience) -> io::Result<Lock> {
        self.desktop.lock(file, patience)
    }

    fn spawn(&self, work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
        self.desktop.spawn(work)
    }

    fn clipboard(&self) -> Option<String> {
        self.clipboard.lock().unwrap().clone()
    }

    fn set_clipboard(&self, text: String) -> io::Result<()> {
        *self.clipboard.lock().unwrap() = Some(text);
        Ok(())
    }

    fn today(&self) -> Date {
        *self.today.lock().unwrap()
    }
}
