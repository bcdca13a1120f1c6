//! The editor's unsaved work, kept on disk as it changes so that a crash loses none of it.
//!
//! Each draft is a RON level in a numbered file, under a comment that says whose it is. A game
//! locks the files that it keeps, so a file that nobody has locked was left behind.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::Persistent;
use super::own_levels::{self, OwnFile};
use super::writer::{SaveFailure, SaveNotice, Writer};
use crate::formats::{self, Format, WriteError};
use crate::host::{Folder, Host, IfPresent, Jobs, Location, Lock, Patience, Stamp, claim_numbered};
use crate::level::Level;

/// The least time between two writes of a draft. Each egg adds to it, to spare the disk.
const SECONDS_OF_REST: f64 = 0.25;
const SECONDS_OF_REST_AN_EGG: f64 = 1e-6;

const LABEL_START: &str = "// Draft";
const LONGEST_LABEL: u64 = 4096;

/// Unsaved work as it stood at one moment.
pub struct Snapshot {
    pub label: Label,
    /// Called in the background, as a large level takes long to put together.
    pub level: Box<dyn Fn() -> Arc<Level> + Send + Sync>,
}

/// What can be said of a draft without reading its eggs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Label {
    pub name: String,
    pub eggs: usize,
    #[serde(rename = "home")]
    own_file: Option<FileLabel>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct FileLabel {
    /// The path within the player's levels.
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
pub struct OrphanedDraft {
    claim: Claim,
    /// None if the file is damaged.
    pub label: Option<Label>,
}

/// Tells one editor's draft from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DraftId(u64);

#[derive(Default)]
pub struct Drafts {
    files: BTreeMap<DraftId, DraftFile>,
    ids_given: u64,
}

/// The file in which one editor's draft is saved.
struct DraftFile {
    /// None until the first write. Only the job under way locks the mutex, so nothing waits on it.
    claim: Arc<Mutex<Option<Claim>>>,
    /// None once the file is to go.
    snapshot: Option<Arc<Snapshot>>,
    /// Its job returns whether the file has been removed.
    writer: Writer<bool>,
}

impl Label {
    pub fn new(name: String, eggs: usize, own_file: Option<&OwnFile>, levels: &Location) -> Self {
        let own_file = own_file.map(|own| FileLabel {
            file: own_levels::path_to_show(levels, &own.file),
            stamp: own.stamp.map(|stamp| (stamp.revision.to_string(), stamp.bytes)),
        });
        Self { name, eggs, own_file }
    }

    /// The level's file among the player's `levels`, if it has one.
    pub fn own_file(&self, levels: &Location) -> Option<OwnFile> {
        let FileLabel { file, stamp } = self.own_file.as_ref()?;
        let stamp = stamp.as_ref().and_then(|(revision, bytes)| {
            Some(Stamp { revision: revision.parse().ok()?, bytes: *bytes })
        });
        OwnFile::among(levels, levels.join(file), stamp)
    }
}

impl OrphanedDraft {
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
    pub fn adopt(&mut self, orphan: OrphanedDraft) -> DraftId {
        let id = self.new_id();
        self.file(id).claim = Arc::new(Mutex::new(Some(orphan.claim)));
        id
    }

    pub fn save(&mut self, id: DraftId, snapshot: Snapshot) {
        let file = self.file(id);
        file.snapshot = Some(Arc::new(snapshot));
        file.writer.request();
    }

    /// The work is saved or discarded, so its draft goes.
    pub fn remove(&mut self, id: DraftId) {
        if let Some(file) = self.files.get_mut(&id) {
            file.snapshot = None;
            file.writer.request();
            file.writer.delay(0.0);
        }
    }

    fn file(&mut self, id: DraftId) -> &mut DraftFile {
        let new = || DraftFile { claim: Arc::default(), snapshot: None, writer: Writer::new() };
        self.files.entry(id).or_insert_with(new)
    }
}

impl Persistent for Drafts {
    fn update(&mut self, seconds: f64, jobs: &Jobs, notices: &mut Vec<SaveNotice>) {
        self.files.retain(|_, DraftFile { claim, snapshot, writer }| {
            let recovered = || "The draft is being kept again.".into();
            if writer.finish(seconds, snapshot.is_some(), recovered, notices) == Some(true)
                && snapshot.is_none()
            {
                return false;
            }
            if writer.is_due() {
                let claim = Arc::clone(claim);
                let snapshot = snapshot.clone();
                let eggs = snapshot.as_ref().map_or(0, |snapshot| snapshot.label.eggs);
                writer.delay(SECONDS_OF_REST + SECONDS_OF_REST_AN_EGG * eggs as f64);
                writer.start(jobs, move |host| {
                    let mut claim = claim.lock().unwrap_or_else(PoisonError::into_inner);
                    write_or_remove(host, &mut claim, snapshot.as_deref()).map_err(save_failure)
                });
            }
            true
        });
    }

    fn retry_now(&mut self) {
        self.files.values_mut().for_each(|file| file.writer.delay(0.0));
    }

    fn is_saving(&self) -> bool {
        self.files.values().any(|file| file.writer.is_busy())
    }

    fn failure(&self) -> Option<&str> {
        let mut unsaved = self.files.values().filter(|file| file.snapshot.is_some());
        unsaved.find_map(|file| file.writer.failure())
    }
}

fn save_failure(error: WriteError) -> SaveFailure {
    let cause = format!("The draft cannot be kept, so a crash would lose your changes: {error}.");
    match error {
        WriteError::CannotHold { .. } => SaveFailure::Permanent(cause),
        WriteError::Io(_) => SaveFailure::Temporary(cause),
    }
}

pub(super) fn folder(host: &dyn Host) -> Location {
    host.folder(Folder::Data).join("drafts")
}

/// Writes the work or, with none, removes the file. Tells whether the file is gone.
fn write_or_remove(
    host: &dyn Host,
    claim: &mut Option<Claim>,
    snapshot: Option<&Snapshot>,
) -> Result<bool, WriteError> {
    let Some(snapshot) = snapshot else {
        match claim.as_ref().map(|claim| host.remove(&claim.file)) {
            Some(Err(error)) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => *claim = None,
        }
        return Ok(true);
    };
    let claim = match claim {
        Some(claim) => claim,
        None => claim.insert(claim_free_file(host)?),
    };
    let label = ron::to_string(&snapshot.label).map_err(io::Error::other)?;
    let mut bytes = format!("{LABEL_START}{label}\n").into_bytes();
    formats::write(&(snapshot.level)(), Format::Ron, &mut bytes)?;
    host.write(&claim.file, &bytes, IfPresent::Replace)?;
    Ok(false)
}

/// Locks are never removed, since two games could then each lock a file of the same name. Using
/// the lowest free number keeps them few.
fn claim_free_file(host: &dyn Host) -> io::Result<Claim> {
    let named = |number| folder(host).join(&format!("draft-{number}.ron"));
    let (file, lock) = claim_numbered(host, named, |file| {
        let lock = host.lock(file, Patience::None)?;
        // Another game may have written it, and ended, since the name was found free.
        host.stamp(file).map_or(Ok(lock), |_| Err(ErrorKind::AlreadyExists.into()))
    })?;
    Ok(Claim { file, _lock: Some(lock) })
}

fn read_label(host: &dyn Host, file: &Location) -> Option<Label> {
    let mut line = String::new();
    BufReader::new(host.open(file).ok()?.take(LONGEST_LABEL)).read_line(&mut line).ok()?;
    ron::from_str(line.strip_prefix(LABEL_START)?).ok()
}
