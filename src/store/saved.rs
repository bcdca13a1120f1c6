//! A versioned RON file that is changed without ever losing what it holds.
//!
//! A save locks the file, reads it afresh, repeats this game's changes on what it finds, and
//! swaps the result in whole. Two games therefore add to each other, and a kill leaves either the
//! old file or the new one.

use std::io::{self, Read};
use std::ops::Deref;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::host::{Host, IfPresent, Job, Jobs, Location, Patience};

const SECONDS_BETWEEN_TRIES: f64 = 3.0;

pub trait Content:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// Raised with each new field, so that older games leave the file alone.
    const VERSION: u32;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum News {
    #[error("{file} was damaged. It is kept as {kept_as}.")]
    Damaged { file: String, kept_as: String },
    #[error("{file} is from a newer Eggfall. It is left as it is, so changes are not saved.")]
    Newer { file: String },
    #[error("{file} cannot be used, so changes are not saved for now: {cause}.")]
    Unusable { file: String, cause: String },
    #[error("{file} is saved now.")]
    Recovered { file: String },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<T> {
    version: u32,
    content: T,
}

/// Reads only the version, which a newer file has whatever else it holds.
#[derive(Deserialize)]
pub(super) struct VersionOnly {
    pub version: u32,
}

pub(super) enum Found<T> {
    Whole(T),
    Absent,
    Damaged(Vec<u8>),
    Newer,
}

type Change<T> = Arc<dyn Fn(&mut T) + Send + Sync>;

pub struct Saved<T> {
    file: Location,
    value: Arc<T>,
    unsaved: Vec<Unsaved<T>>,
    wants_reading: bool,
    work: Option<Work<T>>,
    /// Why the last save failed.
    obstacle: Option<News>,
    /// Whether the player has heard of that since something new was put at risk.
    is_told: bool,
    next_try_in: f64,
    news: Vec<News>,
}

/// A change that is in the value, but not yet in the file.
struct Unsaved<T> {
    change: Change<T>,
    revision: Option<Revision>,
}

/// A change that is made again and again, each time in place of the last. While the file cannot
/// be written they neither pile up nor are each reported.
#[derive(Clone, Copy)]
pub struct Revision {
    pub subject: u32,
    /// Whether the player should hear if it cannot be saved.
    pub matters: bool,
}

/// One at a time, so that no result is older than the last. Each has the changes that it was given.
enum Work<T> {
    Reading(Job<Arc<T>>, Vec<Change<T>>),
    Saving(Job<Attempt<T>>, Vec<Change<T>>),
}

/// How a save went.
struct Attempt<T> {
    set_aside: Option<News>,
    /// What the file now holds.
    outcome: Result<Arc<T>, News>,
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Content> Saved<T> {
    pub(super) fn open(host: &dyn Host, file: Location) -> Self {
        let mut saved = Self {
            file,
            value: Arc::default(),
            unsaved: Vec::new(),
            wants_reading: false,
            work: None,
            obstacle: None,
            is_told: false,
            next_try_in: 0.0,
            news: Vec::new(),
        };
        match read(host, &saved.file) {
            Ok(Found::Whole(value)) => saved.value = Arc::new(value),
            Ok(Found::Absent) => {}
            // Looked at again under the lock, which deals with it or says what is wrong.
            _ => saved.take_in(save(host, &saved.file, Arc::default(), &[]), &[]),
        }
        saved
    }

    /// Makes a change, which is saved from the next update on until that succeeds.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(Arc::make_mut(&mut self.value));
        self.unsaved.push(Unsaved { change: Arc::new(change), revision: None });
        self.retry_now();
        self.is_told = false;
    }

    pub fn revise(&mut self, revision: Revision, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(Arc::make_mut(&mut self.value));
        self.unsaved.retain(|it| it.revision.is_none_or(|last| last.subject != revision.subject));
        self.unsaved.push(Unsaved { change: Arc::new(change), revision: Some(revision) });
    }

    pub(super) fn update(&mut self, seconds: f64, jobs: &Jobs) -> Vec<News> {
        self.next_try_in -= seconds;
        self.finish_work(jobs);
        if self.work.is_none() && std::mem::take(&mut self.wants_reading) {
            let read = self.reader();
            let job = jobs.start("Reading the saves", move |task| read(task.host()));
            self.work = Some(Work::Reading(job, self.changes()));
        } else if self.work.is_none() && self.is_saving() {
            let (file, value, changes) = (self.file.clone(), self.value.clone(), self.changes());
            let job = jobs.start("Saving", move |task| save(task.host(), &file, value, &changes));
            self.work = Some(Work::Saving(job, self.changes()));
        }
        std::mem::take(&mut self.news)
    }

    /// Work that gives what the file holds by then, with this game's unsaved changes.
    pub(super) fn reader(&self) -> impl FnOnce(&dyn Host) -> Arc<T> + Send + use<T> {
        let (file, value, changes) = (self.file.clone(), self.value.clone(), self.changes());
        move |host| match read(host, &file) {
            Ok(Found::Whole(found)) => Arc::new(changed(found, &changes)),
            _ => value,
        }
    }

    pub(super) fn read_again(&mut self) {
        self.wants_reading = true;
    }

    pub(super) fn is_reading(&self) -> bool {
        self.wants_reading || matches!(self.work, Some(Work::Reading(..)))
    }

    pub(super) fn retry_now(&mut self) {
        self.next_try_in = 0.0;
    }

    /// Whether a save is under way, or about to be.
    pub(super) fn is_saving(&self) -> bool {
        !self.unsaved.is_empty() && self.next_try_in <= 0.0
    }

    pub(super) fn unsaved(&self) -> Option<String> {
        self.obstacle.as_ref().filter(|_| self.has_much_unsaved()).map(News::to_string)
    }

    fn has_much_unsaved(&self) -> bool {
        self.unsaved.iter().any(|it| it.revision.is_none_or(|revision| revision.matters))
    }

    fn changes(&self) -> Vec<Change<T>> {
        self.unsaved.iter().map(|it| Arc::clone(&it.change)).collect()
    }

    fn finish_work(&mut self, jobs: &Jobs) {
        let Some(work) = self.work.take() else { return };
        let replaced = Arc::clone(&self.value);
        match &work {
            Work::Reading(job, given) => match job.poll() {
                Some(found) => found.into_iter().for_each(|value| self.adopt(value, given)),
                None => return self.work = Some(work),
            },
            Work::Saving(job, given) => match job.poll() {
                Some(attempt) => {
                    let failed = |cause| Attempt { set_aside: None, outcome: Err(cause) };
                    let attempt = attempt.unwrap_or_else(|it| failed(unusable(&self.file, it)));
                    self.take_in(attempt, given);
                }
                None => return self.work = Some(work),
            },
        }
        // Thousands of records take more than a frame to free.
        jobs.discard(replaced);
    }

    /// Goes on from `value`, which holds the changes that were `given` but none made since.
    fn adopt(&mut self, value: Arc<T>, given: &[Change<T>]) {
        self.value = value;
        for later in self.unsaved.iter().filter(|it| !is_among(&it.change, given)) {
            (later.change)(Arc::make_mut(&mut self.value));
        }
    }

    fn take_in(&mut self, Attempt { set_aside, outcome }: Attempt<T>, given: &[Change<T>]) {
        self.news.extend(set_aside);
        match outcome {
            Ok(value) => {
                self.adopt(value, given);
                self.unsaved.retain(|it| !is_among(&it.change, given));
                let recovered = |_| News::Recovered { file: self.file.name() };
                self.news.extend(self.obstacle.take().map(recovered));
                self.is_told = false;
            }
            Err(obstacle) => {
                self.next_try_in = SECONDS_BETWEEN_TRIES;
                if given.is_empty() || self.has_much_unsaved() {
                    let was_told = std::mem::replace(&mut self.is_told, true);
                    self.news.extend((!was_told).then(|| obstacle.clone()));
                    self.obstacle = Some(obstacle);
                }
            }
        }
    }
}

fn is_among<T>(change: &Change<T>, changes: &[Change<T>]) -> bool {
    changes.iter().any(|other| Arc::ptr_eq(other, change))
}

fn changed<T>(mut value: T, changes: &[Change<T>]) -> T {
    changes.iter().for_each(|change| change(&mut value));
    value
}

/// `value` already holds `changes`, and is what is written if the file has nothing to add.
fn save<T: Content>(
    host: &dyn Host,
    file: &Location,
    mut value: Arc<T>,
    changes: &[Change<T>],
) -> Attempt<T> {
    let mut set_aside = None;
    let mut save_under_lock = || -> io::Result<bool> {
        let _lock = host.lock(file, Patience::Brief)?;
        match read(host, file)? {
            Found::Whole(found) => value = Arc::new(changed(found, changes)),
            Found::Absent => {}
            Found::Damaged(bytes) => set_aside = Some(keep_aside(host, file, &bytes)?),
            Found::Newer => return Ok(false),
        }
        if !changes.is_empty() {
            host.write(file, text_of(&*value)?.as_bytes(), IfPresent::Replace)?;
        }
        Ok(true)
    };
    let outcome = match save_under_lock() {
        Ok(true) => Ok(value),
        Ok(false) => Err(News::Newer { file: file.name() }),
        Err(error) => Err(unusable(file, error)),
    };
    Attempt { set_aside, outcome }
}

fn read<T: Content>(host: &dyn Host, file: &Location) -> io::Result<Found<T>> {
    let mut bytes = Vec::new();
    match host.open(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Found::Absent),
        opened => opened?.read_to_end(&mut bytes)?,
    };
    Ok(parse(bytes))
}

pub(super) fn text_of<T: Content>(content: &T) -> io::Result<String> {
    let content = Versioned { version: T::VERSION, content };
    let text = ron::ser::to_string_pretty(&content, ron::ser::PrettyConfig::new());
    Ok(text.map_err(io::Error::other)? + "\n")
}

pub(super) fn parse<T: Content>(bytes: Vec<u8>) -> Found<T> {
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    match (ron::from_str::<VersionOnly>(&text), ron::from_str::<Versioned<T>>(&text)) {
        (Ok(file), _) if file.version > T::VERSION => Found::Newer,
        (_, Ok(file)) => Found::Whole(file.content),
        (_, Err(_)) => Found::Damaged(bytes),
    }
}

fn keep_aside(host: &dyn Host, file: &Location, bytes: &[u8]) -> io::Result<News> {
    let mut names = (1..u32::MAX).map(|number| file.with_ending(&format!("damaged-{number}.ron")));
    let aside =
        names.find(|name| host.stamp(name).is_none()).ok_or(io::ErrorKind::AlreadyExists)?;
    host.write(&aside, bytes, IfPresent::Refuse)?;
    host.remove(file)?;
    Ok(News::Damaged { file: file.name(), kept_as: aside.name() })
}

fn unusable(file: &Location, cause: impl ToString) -> News {
    News::Unusable { file: file.name(), cause: cause.to_string() }
}
