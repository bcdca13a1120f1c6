//! A file that is changed without ever losing what it holds.
//!
//! A save locks the file, reads it afresh, repeats this game's changes on what it finds, and
//! swaps the result in whole. Two games therefore add to each other, and a kill leaves either the
//! old file or the new one.

use std::io;
use std::ops::Deref;
use std::sync::Arc;

use super::Persistent;
use super::versioned::{Content, Found, read, text_of};
use super::writer::{SaveNotice, Setback, Writer};
use crate::host::{Host, IfPresent, Job, Jobs, Location, Patience};

pub struct Saved<T> {
    file: Location,
    value: Arc<T>,
    was_absent: bool,
    /// Changes that are in `value` but not yet in the file.
    unsaved: Vec<Change<T>>,
    /// How many changes had been made when the read or the write under way began, and by now.
    changes_given: u64,
    changes_made: u64,
    /// Reads and writes take turns, so that no result is older than the last.
    wants_reading: bool,
    reading: Job<Arc<T>>,
    writer: Writer<(Arc<T>, Option<SaveNotice>)>,
    news: Vec<SaveNotice>,
}

#[derive(Clone)]
struct Change<T> {
    apply: Arc<dyn Fn(&mut T) + Send + Sync>,
    number: u64,
    overwrite: Option<Overwrite>,
}

/// A change that is made again and again, each time in place of the last. While the file cannot
/// be written they neither pile up nor are each reported.
#[derive(Clone, Copy)]
pub struct Overwrite {
    pub subject: u32,
    /// Whether the player should hear if it cannot be saved.
    pub matters: bool,
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Content> Saved<T> {
    pub(super) fn open(host: &dyn Host, file: Location) -> Self {
        let found = read(host, &file);
        let was_absent = matches!(found, Ok(Found::Absent));
        let (value, news) = match found {
            Ok(Found::Whole(value)) => (Arc::new(value), None),
            Ok(Found::Absent) => (Arc::default(), None),
            // Looked at again under the lock, which deals with it or says what is wrong.
            _ => save(host, &file, Arc::default(), &[])
                .unwrap_or_else(|cause| (Arc::default(), Some(SaveNotice::Trouble(cause)))),
        };
        Self {
            file,
            value,
            was_absent,
            unsaved: Vec::new(),
            changes_given: 0,
            changes_made: 0,
            wants_reading: false,
            reading: Job::default(),
            writer: Writer::new(),
            news: news.into_iter().collect(),
        }
    }

    /// Whether there was no file when the game began.
    pub fn was_absent(&self) -> bool {
        self.was_absent
    }

    /// Makes a change, which is saved from the next update on until that succeeds.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        self.add(Arc::new(change), None);
        self.writer.tell_again();
        self.retry_now();
    }

    pub fn overwrite(
        &mut self,
        overwrite: Overwrite,
        change: impl Fn(&mut T) + Send + Sync + 'static,
    ) {
        self.unsaved.retain(|it| it.overwrite.is_none_or(|last| last.subject != overwrite.subject));
        self.add(Arc::new(change), Some(overwrite));
    }

    /// Work that gives what the file holds by then, with this game's unsaved changes.
    pub(super) fn reader(&self) -> impl FnOnce(&dyn Host) -> Arc<T> + Send + use<T> {
        let (file, value, changes) = (self.file.clone(), self.value.clone(), self.unsaved.clone());
        move |host| match read(host, &file) {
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

    fn add(&mut self, apply: Arc<dyn Fn(&mut T) + Send + Sync>, overwrite: Option<Overwrite>) {
        apply(Arc::make_mut(&mut self.value));
        self.changes_made += 1;
        self.unsaved.push(Change { apply, number: self.changes_made, overwrite });
        self.writer.want();
    }

    fn has_much_unsaved(&self) -> bool {
        self.unsaved.iter().any(|it| it.overwrite.is_none_or(|overwrite| overwrite.matters))
    }

    /// Goes on from `value`, which lacks the changes that were made after its job began.
    fn adopt(&mut self, value: Arc<T>, jobs: &Jobs) {
        // Thousands of records take more than a frame to free.
        jobs.discard(std::mem::replace(&mut self.value, value));
        for later in self.unsaved.iter().filter(|change| change.number > self.changes_given) {
            (later.apply)(Arc::make_mut(&mut self.value));
        }
    }
}

impl<T: Content> Persistent for Saved<T> {
    fn update(&mut self, seconds: f64, jobs: &Jobs, news: &mut Vec<SaveNotice>) {
        news.append(&mut self.news);
        let (matters, relief) =
            (self.has_much_unsaved(), || format!("{} is saved now.", self.file.name()));
        if let Some((value, set_aside)) = self.writer.finish(seconds, matters, relief, news) {
            news.extend(set_aside);
            self.unsaved.retain(|change| change.number > self.changes_given);
            self.adopt(value, jobs);
        } else if let Some(value) = self.reading.take() {
            self.adopt(value, jobs);
        }
        if self.reading.is_running() || self.writer.is_writing() {
            return;
        }
        self.changes_given = self.changes_made;
        if std::mem::take(&mut self.wants_reading) {
            let read = self.reader();
            self.reading = jobs.start("Reading the saves", move |task| read(task.host()));
        } else if self.writer.is_due() {
            let (file, value, changes) =
                (self.file.clone(), self.value.clone(), self.unsaved.clone());
            self.writer.start(jobs, move |host| {
                save(host, &file, value, &changes).map_err(Setback::ForNow)
            });
        }
    }

    fn retry_now(&mut self) {
        self.writer.rest(0.0);
    }

    fn is_saving(&self) -> bool {
        self.writer.is_busy()
    }

    fn unsaved(&self) -> Option<&str> {
        self.writer.obstacle().filter(|_| self.has_much_unsaved())
    }
}

fn changed<T>(mut value: T, changes: &[Change<T>]) -> T {
    changes.iter().for_each(|change| (change.apply)(&mut value));
    value
}

/// `value` already holds `changes`, and is what is written if the file has nothing to add. Gives
/// what the file then holds, with any news of a damaged one.
fn save<T: Content>(
    host: &dyn Host,
    file: &Location,
    mut value: Arc<T>,
    changes: &[Change<T>],
) -> Result<(Arc<T>, Option<SaveNotice>), String> {
    let (name, mut damage) = (file.name(), String::new());
    let mut save_under_lock = || -> io::Result<bool> {
        let _lock = host.lock(file, Patience::Brief)?;
        match read(host, file)? {
            Found::Whole(found) => value = Arc::new(changed(found, changes)),
            Found::Absent => {}
            Found::Damaged(bytes) => {
                let named = |number| file.with_ending(&format!("damaged-{number}.ron"));
                let aside = host.write_numbered(named, &bytes)?.name();
                host.remove(file)?;
                damage = format!("{name} was damaged. It is kept as {aside}. ");
            }
            Found::Newer => return Ok(false),
        }
        if !changes.is_empty() {
            host.write(file, text_of(&*value)?.as_bytes(), IfPresent::Replace)?;
        }
        Ok(true)
    };
    match save_under_lock() {
        Ok(true) => {
            Ok((value, (!damage.is_empty()).then(|| SaveNotice::Trouble(damage.trim().into()))))
        }
        Ok(false) => Err(format!(
            "{name} is from a newer Eggfall. It is left as it is, so changes are not saved."
        )),
        Err(cause) => Err(format!(
            "{damage}{name} cannot be used, so changes are not saved for now: {cause}."
        )),
    }
}
