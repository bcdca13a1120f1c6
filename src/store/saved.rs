//! A value that saves itself in the background, without ever losing what its file holds.
//!
//! A save locks the file, reads it afresh, repeats this game's changes on what it finds, and swaps
//! the result in whole. Two games therefore add to each other, and a kill leaves either the old file
//! or the new one.

use std::io;
use std::ops::Deref;
use std::sync::Arc;

use super::Persistent;
use super::versioned::{self, Content, Found};
use super::writer::{SaveFailure, SaveNotice, Writer};
use crate::host::{Host, IfPresent, Job, Jobs, Location, Patience};

/// What the file holds after a save, with any notice of a damaged one. An error is for the player.
pub type SaveResult<T> = Result<(Arc<T>, Option<SaveNotice>), String>;

/// How a value is read and written. Unless it says otherwise, it is one file.
pub trait Storage: Content {
    /// What a change is about, for a value that is spread over several files.
    type Subject: Clone + PartialEq + Send + Sync;

    fn read(host: &dyn Host, file: &Location) -> io::Result<Found<Self>> {
        versioned::read(host, file)
    }

    /// `value` already holds `changes`.
    fn save(
        host: &dyn Host,
        file: &Location,
        value: Arc<Self>,
        changes: &[Change<Self>],
    ) -> SaveResult<Self> {
        save_file(host, file, file, value, changes)
    }

    /// Whether its file should be removed in place of being written.
    fn needs_no_file(&self) -> bool {
        false
    }
}

#[derive(Clone)]
pub struct Change<T: Storage> {
    pub subject: T::Subject,
    apply: Arc<dyn Fn(&mut T) + Send + Sync>,
    /// Counts the changes in the order in which they were made.
    number: u64,
    /// Whether the player should hear if it cannot be saved.
    is_important: bool,
}

impl<T: Storage> Change<T> {
    pub fn new(subject: T::Subject, apply: impl Fn(&mut T) + Send + Sync + 'static) -> Self {
        Self { subject, apply: Arc::new(apply), number: 0, is_important: true }
    }

    pub fn apply_to(&self, value: &mut T) {
        (self.apply)(value);
    }
}

pub struct Saved<T: Storage> {
    location: Location,
    value: Arc<T>,
    was_absent: bool,
    /// The changes that are in `value`, but not yet in the file.
    unsaved: Vec<Change<T>>,
    last_change: u64,
    /// The last change that the running read or write knows of.
    last_change_in_job: u64,
    /// Reads and writes take turns, so that no result is older than the one before it.
    wants_reading: bool,
    reading: Job<Arc<T>>,
    writer: Writer<(Arc<T>, Option<SaveNotice>)>,
    notices: Vec<SaveNotice>,
}

impl<T: Storage> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Storage<Subject = ()>> Saved<T> {
    /// Makes a change, which is saved from the next update on until that succeeds.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        self.add_change(Change::new((), change));
        self.writer.report_next_failure();
        self.retry_now();
    }

    /// The same, for a change that the player would not miss, and so never hears about.
    pub fn change_quietly(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        self.add_change(Change { is_important: false, ..Change::new((), change) });
    }
}

impl<T: Storage> Saved<T> {
    pub(super) fn open(host: &dyn Host, location: Location) -> Self {
        let found = T::read(host, &location);
        let was_absent = matches!(found, Ok(Found::Absent));
        let (value, notice) = match found {
            Ok(Found::Whole(value)) => (Arc::new(value), None),
            Ok(Found::Absent) => (Arc::default(), None),
            // A save with no changes sets a damaged file aside, or says what else is wrong.
            _ => T::save(host, &location, Arc::default(), &[])
                .unwrap_or_else(|cause| (Arc::default(), Some(SaveNotice::Failed(cause)))),
        };
        Self {
            location,
            value,
            was_absent,
            unsaved: Vec::new(),
            last_change: 0,
            last_change_in_job: 0,
            wants_reading: false,
            reading: Job::default(),
            writer: Writer::new(),
            notices: notice.as_slice().to_vec(),
        }
    }

    /// Whether there was no file when the game began.
    pub fn was_absent(&self) -> bool {
        self.was_absent
    }

    pub(super) fn add_change(&mut self, change: Change<T>) {
        change.apply_to(Arc::make_mut(&mut self.value));
        self.last_change += 1;
        self.unsaved.push(Change { number: self.last_change, ..change });
        self.writer.request();
    }

    /// For a change that is made every second. It replaces an unsaved one with the same subject, so
    /// that changes do not pile up while the disk refuses them.
    pub(super) fn replace_change(
        &mut self,
        subject: T::Subject,
        change: impl Fn(&mut T) + Send + Sync + 'static,
    ) {
        self.unsaved.retain(|earlier| earlier.subject != subject);
        self.add_change(Change::new(subject, change));
    }

    /// Work for a job, which gives what the file holds by then with this game's unsaved changes.
    pub(super) fn reader(&self) -> impl FnOnce(&dyn Host) -> Arc<T> + Send + use<T> {
        let location = self.location.clone();
        let value = Arc::clone(&self.value);
        let changes = self.unsaved.clone();
        move |host| match T::read(host, &location) {
            Ok(Found::Whole(found)) => Arc::new(changed(found, &changes)),
            _ => value,
        }
    }

    pub(super) fn read_again(&mut self) {
        self.wants_reading = true;
    }

    pub(super) fn is_reading(&self) -> bool {
        self.wants_reading || self.reading.is_running()
    }

    fn has_important_changes(&self) -> bool {
        self.unsaved.iter().any(|change| change.is_important)
    }

    /// Takes the value that a job gave, and repeats on it the changes made since the job began.
    fn take_result(&mut self, value: Arc<T>, jobs: &Jobs) {
        // Thousands of records take more than a frame to free.
        jobs.discard(std::mem::replace(&mut self.value, value));
        for change in &self.unsaved {
            if change.number > self.last_change_in_job {
                change.apply_to(Arc::make_mut(&mut self.value));
            }
        }
    }

    fn start_next_job(&mut self, jobs: &Jobs) {
        self.last_change_in_job = self.last_change;
        if self.wants_reading {
            self.wants_reading = false;
            let read = self.reader();
            self.reading = jobs.start("Reading the saves", move |task| read(task.host()));
        } else if self.writer.is_due() {
            let location = self.location.clone();
            let value = Arc::clone(&self.value);
            let changes = self.unsaved.clone();
            self.writer.start(jobs, move |host| {
                T::save(host, &location, value, &changes).map_err(SaveFailure::Temporary)
            });
        }
    }
}

impl<T: Storage> Persistent for Saved<T> {
    fn update(&mut self, seconds: f64, jobs: &Jobs, notices: &mut Vec<SaveNotice>) {
        notices.append(&mut self.notices);
        let is_important = self.has_important_changes();
        let recovered = || "Everything is saved now.".into();
        if let Some((value, notice)) = self.writer.finish(seconds, is_important, recovered, notices)
        {
            if let Some(notice) = notice {
                notices.push(notice);
            }
            self.unsaved.retain(|change| change.number > self.last_change_in_job);
            self.take_result(value, jobs);
        } else if let Some(value) = self.reading.take() {
            self.take_result(value, jobs);
        }
        if !self.reading.is_running() && !self.writer.is_writing() {
            self.start_next_job(jobs);
        }
    }

    fn retry_now(&mut self) {
        self.writer.delay(0.0);
    }

    fn is_saving(&self) -> bool {
        self.writer.is_busy()
    }

    fn failure(&self) -> Option<&str> {
        self.writer.failure().filter(|_| self.has_important_changes())
    }
}

fn changed<T: Storage>(mut value: T, changes: &[Change<T>]) -> T {
    for change in changes {
        change.apply_to(&mut value);
    }
    value
}

/// Repeats `changes` on `file`, while holding the lock of `lock`. If the file is absent or damaged,
/// `value` is written, which already holds them.
pub(super) fn save_file<T: Storage>(
    host: &dyn Host,
    file: &Location,
    lock: &Location,
    mut value: Arc<T>,
    changes: &[Change<T>],
) -> SaveResult<T> {
    let name = file.name();
    let cannot_save = |cause: io::Error| {
        format!("{name} cannot be used, so changes are not saved for now: {cause}.")
    };
    let _lock = host.lock(lock, Patience::Brief).map_err(cannot_save)?;
    let mut damage = None;
    match versioned::read(host, file).map_err(cannot_save)? {
        Found::Whole(found) => value = Arc::new(changed(found, changes)),
        Found::Absent => {}
        Found::Damaged(bytes) => {
            let copy = set_aside(host, file, &bytes).map_err(cannot_save)?;
            damage = Some(format!("{name} was damaged. It is kept as {}.", copy.name()));
        }
        Found::Newer => {
            return Err(format!(
                "{name} is from a newer Eggfall. It is left as it is, so changes are not saved."
            ));
        }
    }
    if !changes.is_empty()
        && let Err(cause) = write(host, file, &*value)
    {
        let failure = cannot_save(cause);
        return Err(damage.map_or(failure.clone(), |damage| format!("{damage} {failure}")));
    }
    Ok((value, damage.map(SaveNotice::Failed)))
}

fn write<T: Storage>(host: &dyn Host, file: &Location, value: &T) -> io::Result<()> {
    if !value.needs_no_file() {
        host.write(file, versioned::text_of(value)?.as_bytes(), IfPresent::Replace)
    } else if host.stamp(file).is_some() {
        host.remove(file)
    } else {
        Ok(())
    }
}

/// Moves a damaged file to a name of its own, and returns that.
fn set_aside(host: &dyn Host, file: &Location, bytes: &[u8]) -> io::Result<Location> {
    let named = |number| file.with_ending(&format!("damaged-{number}.ron"));
    let copy = host.write_numbered(named, bytes)?;
    host.remove(file)?;
    Ok(copy)
}
