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

pub trait Content: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {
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
    /// Changes that are in `value` but not yet in the file.
    unsaved: Vec<Change<T>>,
    saving: Option<Job<Attempt<T>>>,
    /// Why the last save failed.
    obstacle: Option<News>,
    next_try_in: f64,
    news: Vec<News>,
}

/// How a save went.
struct Attempt<T> {
    set_aside: Option<News>,
    /// What the file now holds, and how many of the changes are in it.
    outcome: Result<(Arc<T>, usize), News>,
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Content> Saved<T> {
    pub(super) fn open(host: &dyn Host, file: Location) -> Self {
        let (value, unsaved, saving, obstacle, next_try_in, news) = Default::default();
        let mut saved = Self { file, value, unsaved, saving, obstacle, next_try_in, news };
        match read(host, &saved.file) {
            Ok(Found::Whole(value)) => saved.value = Arc::new(value),
            Ok(Found::Absent) => {}
            // Looked at again under the lock, which deals with it or says what is wrong.
            _ => saved.take_in(save(host, &saved.file, Arc::default(), &[])),
        }
        saved
    }

    /// Makes a change, which is saved from the next update on until that succeeds.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(Arc::make_mut(&mut self.value));
        self.unsaved.push(Arc::new(change));
        self.retry_now();
        // Each new thing at risk is worth a word.
        self.obstacle = None;
    }

    pub(super) fn update(&mut self, seconds: f64, jobs: &Jobs) -> Vec<News> {
        self.next_try_in -= seconds;
        if let Some(attempt) = self.saving.as_ref().and_then(Job::poll) {
            self.saving = None;
            // Thousands of records take more than a frame to free.
            let replaced = Arc::clone(&self.value);
            self.take_in(attempt.unwrap_or_else(|failure| Attempt {
                set_aside: None,
                outcome: Err(unusable(&self.file, failure)),
            }));
            jobs.discard(replaced);
        }
        if self.saving.is_none() && self.is_saving() {
            let (file, value, changes) =
                (self.file.clone(), self.value.clone(), self.unsaved.clone());
            self.saving =
                Some(jobs.start("Saving", move |task| save(task.host(), &file, value, &changes)));
        }
        std::mem::take(&mut self.news)
    }

    /// The content as it stands, saved or not, at no cost.
    pub(super) fn shared(&self) -> Arc<T> {
        Arc::clone(&self.value)
    }

    /// Whether a change has yet to reach the file.
    pub fn is_behind(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub(super) fn retry_now(&mut self) {
        self.next_try_in = 0.0;
    }

    /// Whether a save is under way, or about to be.
    pub(super) fn is_saving(&self) -> bool {
        self.is_behind() && self.next_try_in <= 0.0
    }

    pub(super) fn unsaved(&self) -> Option<String> {
        self.obstacle.as_ref().filter(|_| self.is_behind()).map(News::to_string)
    }

    fn take_in(&mut self, Attempt { set_aside, outcome }: Attempt<T>) {
        self.news.extend(set_aside);
        match outcome {
            Ok((value, changes)) => {
                self.unsaved.drain(..changes);
                self.value = value;
                self.unsaved.iter().for_each(|change| change(Arc::make_mut(&mut self.value)));
                self.news.extend(
                    self.obstacle.take().map(|_| News::Recovered { file: self.file.name() }),
                );
            }
            Err(obstacle) => {
                self.next_try_in = SECONDS_BETWEEN_TRIES;
                if self.obstacle.replace(obstacle.clone()).is_none() {
                    self.news.push(obstacle);
                }
            }
        }
    }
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
            Found::Whole(mut found) => {
                changes.iter().for_each(|change| change(&mut found));
                value = Arc::new(found);
            }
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
        Ok(true) => Ok((value, changes.len())),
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
