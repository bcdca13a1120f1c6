//! The desktop in a scratch folder, on a date that is set, with things that can be made to go wrong.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

use eggfall::files::FileError;
use eggfall::host::{
    Abilities, FileExchange, Folder, Host, IfPresent, Listing, Location, Lock, Patience, Stamp,
};
use eggfall::platform::DesktopHost;
use jiff::civil::{Date, date};

/// Opening a file of this name panics.
pub const POISON: &str = "poison.in";
/// A file of this name is blank lines without end.
pub const BOTTOMLESS: &str = "bottomless.in";

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    ChooseFiles,
    Paste,
    Download { name: String, bytes: Vec<u8> },
}

pub struct TestHost {
    desktop: DesktopHost,
    /// As a page, it only notes what it is asked for.
    pub is_page: bool,
    pub requests: Mutex<Vec<Request>>,
    pub clipboard: Mutex<Option<String>>,
    pub today: Mutex<Date>,
    pub is_read_only: AtomicBool,
    pub may_lose_saves: AtomicBool,
    pub writes: AtomicU64,
    pub bytes_written: AtomicU64,
}

impl TestHost {
    pub fn within(folder: &Path) -> Self {
        Self {
            desktop: DesktopHost::within(folder),
            is_page: false,
            requests: Mutex::default(),
            clipboard: Mutex::default(),
            today: Mutex::new(date(2027, 3, 14)),
            is_read_only: false.into(),
            may_lose_saves: false.into(),
            writes: 0.into(),
            bytes_written: 0.into(),
        }
    }
}

impl Host for TestHost {
    fn abilities(&self) -> Abilities {
        let able = !self.is_page;
        Abilities {
            can_quit: able,
            has_threads: able,
            has_full_screen: true,
            can_open_in_full_screen: able,
            can_copy_freely: able,
            can_keep_saves: !self.may_lose_saves.load(SeqCst),
        }
    }

    fn file_exchange(&self) -> Option<&dyn FileExchange> {
        self.is_page.then_some(self)
    }

    fn folder(&self, folder: Folder) -> Location {
        match (self.is_page, folder) {
            (true, Folder::Current) => self.desktop.folder(Folder::Data),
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

    fn all_files(&self, folder: &Location) -> io::Result<Vec<Location>> {
        self.desktop.all_files(folder)
    }

    fn expand(&self, places: &[Location]) -> Result<Vec<Location>, FileError> {
        self.desktop.expand(places)
    }

    fn write(&self, file: &Location, bytes: &[u8], if_present: IfPresent) -> io::Result<()> {
        self.writes.fetch_add(1, SeqCst);
        self.bytes_written.fetch_add(bytes.len() as u64, SeqCst);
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
        self.requests.lock().unwrap().extend(self.is_page.then_some(Request::Paste));
        (!self.is_page).then(|| self.clipboard.lock().unwrap().clone().unwrap_or_default())
    }

    fn set_clipboard(&self, text: String) -> io::Result<()> {
        *self.clipboard.lock().unwrap() = Some(text);
        Ok(())
    }

    fn today(&self) -> Date {
        *self.today.lock().unwrap()
    }
}

impl FileExchange for TestHost {
    fn choose(&self) {
        self.requests.lock().unwrap().push(Request::ChooseFiles);
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        self.requests
            .lock()
            .unwrap()
            .push(Request::Download { name: name.into(), bytes: bytes.into() });
    }
}
