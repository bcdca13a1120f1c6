//! All that the game needs from outside: files, background work, the clipboard and the date.

mod job;
mod latest;
mod location;
mod numbered;

use std::any::Any;
use std::io::{self, Read};

use jiff::civil::Date;

pub use job::{Failure, Job, Jobs, Task};
pub use latest::Latest;
pub use location::Location;
pub use numbered::claim_numbered;

use crate::files::FileError;

/// Whatever touches a file or the clipboard may be slow, and belongs in a [`Job`].
pub trait Host: Send + Sync {
    fn abilities(&self) -> Abilities;

    /// A host has one only if the game cannot reach the player's files by itself.
    fn file_exchange(&self) -> Option<&dyn FileExchange>;

    fn folder(&self, folder: Folder) -> Location;

    fn open(&self, file: &Location) -> io::Result<Box<dyn Read + Send>>;

    /// Only an ordinary file has a stamp. A pipe has none, as it cannot be read twice.
    fn stamp(&self, file: &Location) -> Option<Stamp>;

    fn list(&self, folder: &Location) -> io::Result<Listing>;

    /// Every file in `folder` and below it, level or not, except hidden ones. A folder that does
    /// not exist has none.
    fn all_files(&self, folder: &Location) -> io::Result<Vec<Location>>;

    /// `places` with each folder replaced by the levels in it and below it.
    fn expand(&self, places: &[Location]) -> Result<Vec<Location>, FileError>;

    /// Writes the file whole or not at all, and makes its folder if need be.
    fn write(&self, file: &Location, bytes: &[u8], if_present: IfPresent) -> io::Result<()>;

    fn remove(&self, file: &Location) -> io::Result<()>;

    /// Keeps other games from locking `file` until the result is dropped. If one has it already,
    /// this fails with [`io::ErrorKind::WouldBlock`].
    fn lock(&self, file: &Location, patience: Patience) -> io::Result<Lock>;

    fn spawn(&self, work: Box<dyn FnOnce() + Send>) -> io::Result<()>;

    /// A browser returns `None`, and sends the text later as `Event::Pasted`.
    fn clipboard(&self) -> Option<String>;

    fn set_clipboard(&self, text: String) -> io::Result<()>;

    fn today(&self) -> Date;
}

impl dyn Host + '_ {
    pub fn read(&self, file: &Location) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(file)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// Uploads and downloads, for a host with no file system.
pub trait FileExchange {
    /// Opens the system's chooser. What is picked comes as `Event::Chosen`.
    fn choose(&self);

    fn download(&self, name: &str, bytes: &[u8]);
}

#[derive(Clone, Copy, Debug)]
pub struct Abilities {
    pub can_quit: bool,
    /// Without threads, the picture stands still while a job runs.
    pub has_threads: bool,
    pub has_full_screen: bool,
    /// A browser enters full screen only after a press, so there it cannot be a saved setting.
    pub can_open_in_full_screen: bool,
    /// A browser copies only during a press, and reports success later as `Event::Copied`.
    pub can_copy_freely: bool,
    /// Some browsers may erase the saves without asking the player.
    pub can_keep_saves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    Settings,
    /// Progress, and what the player makes.
    Data,
    /// Where the game was started; in a browser, the files that it has been given.
    Current,
    /// Where a desktop's browser puts files, and so where saves pass between the two.
    Downloads,
}

/// A file's time and size, by which the game notices that it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub revision: u128,
    pub bytes: u64,
}

/// What is directly in a folder, in the order to show it.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub folders: Vec<Location>,
    pub levels: Vec<Location>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfPresent {
    Replace,
    /// Fail with [`io::ErrorKind::AlreadyExists`].
    Refuse,
}

/// How long to wait for a lock that another game holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    None,
    /// Long enough for another game to finish a save.
    Brief,
}

pub type Lock = Box<dyn Any + Send>;
