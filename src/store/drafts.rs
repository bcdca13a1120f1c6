//! The editor's unsaved work, kept on disk as it changes so that a crash loses none of it.
//!
//! Each draft is a RON level in a numbered file, under a comment that says whose it is. A game
//! locks the files that it keeps, so a file that nobody has locked was left behind.

use std::cmp::Reverse;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::own_levels::Home;
use crate::formats::{self, Format, WriteError};
use crate::host::{Folder, Host, IfPresent, Job, Jobs, Location, Lock, Patience, Stamp};
use crate::level::Level;

/// The changes of this long are written together. A large draft rests longer, to spare the disk.
const SECONDS_OF_REST: f64 = 0.25;
const SECONDS_OF_REST_AN_EGG: f64 = 1e-6;
const SECONDS_BETWEEN_TRIES: f64 = 3.0;

const LABEL_START: &str = "// Draft";
const LONGEST_LABEL: u64 = 4096;

/// Unsaved work as it stood at one moment.
pub struct Work {
    pub label: Label,
    /// Called in the background, as a large level takes long to put together.
    pub level: Box<dyn Fn() -> Arc<Level> + Send>,
}

/// What can be said of a draft without reading its eggs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Label {
    pub name: String,
    pub eggs: usize,
    home: Option<HomeLabel>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct HomeLabel {
    file: String,
    /// The revision is text, as RON's numbers are too short for it.
    stamp: Option<(String, u64)>,
}

/// A draft's file, which no other game takes while this is held.
struct Claim {
    file: Location,
    _lock: Option<Lock>,
}

/// A draft that a game left behind. Dropping this leaves it for another time.
pub struct Orphan {
    claim: Claim,
    /// None if the file is damaged.
    pub label: Option<Label>,
}

/// Tells one editor's draft from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftId(u64);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DraftNews {
    #[error("The draft cannot be kept, so a crash would lose your changes: {0}.")]
    NotKept(String),
    #[error("The draft is being kept again.")]
    KeptAgain,
}

#[derive(Default)]
pub struct Drafts {
    keepers: Vec<Keeper>,
    ids_given: u64,
}

/// Makes one file follow one draft, a job at a time.
struct Keeper {
    id: DraftId,
    /// The job has it while there is one.
    claim: Option<Claim>,
    /// The newest wish takes the place of any that has not been begun.
    wish: Option<Wish>,
    job: Option<Job<Attempt>>,
    rest: f64,
    /// Why work that is wanted could not be written.
    at_risk: Option<DraftNews>,
}

enum Wish {
    Keep(Work),
    Remove,
}

struct Attempt {
    claim: Option<Claim>,
    wish: Wish,
    outcome: Result<(), WriteError>,
}

impl Label {
    pub fn new(name: String, eggs: usize, home: Option<&Home>) -> Self {
        let home = home.map(|home| HomeLabel {
            file: home.file.name(),
            stamp: home.stamp.map(|stamp| (stamp.revision.to_string(), stamp.bytes)),
        });
        Self { name, eggs, home }
    }

    /// The draft's own file among the player's `levels`, if it has one.
    pub fn home(&self, levels: &Location) -> Option<Home> {
        let HomeLabel { file, stamp } = self.home.as_ref()?;
        let stamp = stamp.as_ref().and_then(|(revision, bytes)| {
            Some(Stamp { revision: revision.parse().ok()?, bytes: *bytes })
        });
        Home::among(levels, levels.join(file), stamp)
    }
}

impl Orphan {
    /// Every draft that was left behind, the newest first.
    pub fn find_all(host: &dyn Host) -> Vec<Self> {
        let files = host.list(&folder(host)).unwrap_or_default().levels;
        let files = files.into_iter().filter(|file| file.with_ending("ron") == *file);
        let mut found: Vec<_> = files.filter_map(|file| Self::claim(host, file)).collect();
        found.sort_by_key(|&(_, revision)| Reverse(revision));
        found.into_iter().map(|(orphan, _)| orphan).collect()
    }

    pub fn file(&self) -> &Location {
        &self.claim.file
    }

    fn claim(host: &dyn Host, file: Location) -> Option<(Self, u128)> {
        let _lock = match host.lock(&file, Patience::None) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return None,
            // In a folder that cannot be written to, the work is still worth offering.
            lock => lock.ok(),
        };
        let revision = host.stamp(&file)?.revision;
        let label = read_label(host, &file);
        Some((Self { claim: Claim { file, _lock }, label }, revision))
    }
}

impl Drafts {
    pub fn new_id(&mut self) -> DraftId {
        self.ids_given += 1;
        DraftId(self.ids_given)
    }

    /// Goes on with a draft that was left behind, in its own file.
    pub fn adopt(&mut self, orphan: Orphan) -> DraftId {
        let id = self.new_id();
        self.keeper(id).claim = Some(orphan.claim);
        id
    }

    pub fn keep(&mut self, id: DraftId, work: Work) {
        self.keeper(id).wish = Some(Wish::Keep(work));
    }

    /// The work is saved or discarded, so its draft goes.
    pub fn remove(&mut self, id: DraftId) {
        if let Some(keeper) = self.keepers.iter_mut().find(|keeper| keeper.id == id) {
            (keeper.wish, keeper.rest, keeper.at_risk) = (Some(Wish::Remove), 0.0, None);
        }
    }

    /// Writes what has changed, in the background, and returns what the player should be told.
    pub fn update(&mut self, seconds: f64, jobs: &Jobs) -> Vec<DraftNews> {
        let news = self.keepers.iter_mut().filter_map(|keeper| keeper.update(seconds, jobs));
        let news = news.collect();
        self.keepers.retain(|keeper| !keeper.is_done());
        news
    }

    pub(super) fn retry_now(&mut self) {
        self.keepers.iter_mut().for_each(|keeper| keeper.rest = 0.0);
    }

    pub(super) fn is_saving(&self) -> bool {
        self.keepers.iter().any(|keeper| keeper.job.is_some() || keeper.is_due())
    }

    pub(super) fn unsaved(&self) -> Option<String> {
        self.keepers.iter().find_map(|keeper| keeper.at_risk.as_ref()).map(DraftNews::to_string)
    }

    fn keeper(&mut self, id: DraftId) -> &mut Keeper {
        let index = self.keepers.iter().position(|keeper| keeper.id == id).unwrap_or_else(|| {
            let keeper =
                Keeper { id, claim: None, wish: None, job: None, rest: 0.0, at_risk: None };
            self.keepers.push(keeper);
            self.keepers.len() - 1
        });
        &mut self.keepers[index]
    }
}

impl Keeper {
    fn update(&mut self, seconds: f64, jobs: &Jobs) -> Option<DraftNews> {
        self.rest -= seconds;
        let mut news = None;
        if let Some(attempt) = self.job.as_ref().and_then(Job::poll) {
            self.job = None;
            news = attempt.ok().and_then(|attempt| self.take_in(attempt));
        }
        if self.job.is_none()
            && self.is_due()
            && let Some(wish) = self.wish.take()
        {
            if let Wish::Keep(work) = &wish {
                self.rest = SECONDS_OF_REST + SECONDS_OF_REST_AN_EGG * work.label.eggs as f64;
            }
            let mut claim = self.claim.take();
            self.job = Some(jobs.start("Keeping the draft", move |task| {
                let outcome = match &wish {
                    Wish::Keep(work) => write(task.host(), &mut claim, work),
                    Wish::Remove => remove(task.host(), &mut claim).map_err(WriteError::from),
                };
                Attempt { claim, wish, outcome }
            }));
        }
        news
    }

    fn take_in(&mut self, Attempt { claim, wish, outcome }: Attempt) -> Option<DraftNews> {
        self.claim = claim;
        let was_failing = self.at_risk.take().is_some();
        let is_wanted = matches!(wish, Wish::Keep(_)) && !matches!(self.wish, Some(Wish::Remove));
        let Err(error) = outcome else {
            return (was_failing && is_wanted).then_some(DraftNews::KeptAgain);
        };
        // Only another change can help a level that is too large.
        if self.wish.is_none() && !matches!(error, WriteError::CannotHold { .. }) {
            (self.wish, self.rest) = (Some(wish), SECONDS_BETWEEN_TRIES);
        }
        self.at_risk = is_wanted.then(|| DraftNews::NotKept(error.to_string()));
        self.at_risk.clone().filter(|_| !was_failing)
    }

    fn is_due(&self) -> bool {
        self.wish.is_some() && self.rest <= 0.0
    }

    fn is_done(&self) -> bool {
        self.claim.is_none() && self.wish.is_none() && self.job.is_none() && self.at_risk.is_none()
    }
}

fn folder(host: &dyn Host) -> Location {
    host.folder(Folder::Data).join("drafts")
}

fn write(host: &dyn Host, claim: &mut Option<Claim>, work: &Work) -> Result<(), WriteError> {
    let claim = match claim {
        Some(claim) => claim,
        None => claim.insert(claim_free_file(host)?),
    };
    let label = ron::to_string(&work.label).map_err(io::Error::other)?;
    let mut bytes = format!("{LABEL_START}{label}\n").into_bytes();
    formats::write(&(work.level)(), Format::Ron, &mut bytes)?;
    Ok(host.write(&claim.file, &bytes, IfPresent::Replace)?)
}

/// Locks are never removed, since two games could then each lock a file of the same name. Using
/// the lowest free number keeps them few.
fn claim_free_file(host: &dyn Host) -> io::Result<Claim> {
    for number in 1..u32::MAX {
        let file = folder(host).join(&format!("draft-{number}.ron"));
        // Locking a file that was left behind would hide it from a game that is starting.
        if host.stamp(&file).is_some() {
            continue;
        }
        match host.lock(&file, Patience::None) {
            Ok(lock) if host.stamp(&file).is_none() => {
                return Ok(Claim { file, _lock: Some(lock) });
            }
            Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
            _ => {}
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

fn remove(host: &dyn Host, claim: &mut Option<Claim>) -> io::Result<()> {
    match claim.as_ref().map(|claim| host.remove(&claim.file)) {
        Some(Err(error)) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => *claim = None,
    }
    Ok(())
}

fn read_label(host: &dyn Host, file: &Location) -> Option<Label> {
    let mut line = String::new();
    BufReader::new(host.open(file).ok()?.take(LONGEST_LABEL)).read_line(&mut line).ok()?;
    ron::from_str(line.strip_prefix(LABEL_START)?).ok()
}
