//! Everything that is saved, as one file to take out of a browser and bring into another.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};

use serde::{Deserialize, Serialize};

use super::own_levels::{file_for, write_beside};
use super::versioned::{self, Content, Found, VersionOnly};
use super::{Progress, Settings, Store, Unfinished};
use crate::formats::counted;
use crate::host::{Host, Location};

const VERSION: u32 = 1;
const OPENING: &str = "EggfallSaves(";
/// Enough for the opening in any encoding, after some blank lines.
const BYTES_TO_TELL: u64 = 256;

/// Each part is the text of its own file, so it has its own version and migrations.
#[derive(Serialize, Deserialize)]
#[serde(rename = "EggfallSaves", deny_unknown_fields)]
pub struct Archive {
    version: u32,
    settings: String,
    progress: String,
    unfinished: String,
    /// By file name.
    levels: BTreeMap<String, String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("these saves are from a newer Eggfall")]
    Newer,
    #[error("this file of saves is damaged or cut short")]
    Damaged,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// An archive whose levels are in the player's folder, and whose records have yet to be added.
pub struct ImportedSaves {
    settings: Settings,
    progress: Progress,
    unfinished: Unfinished,
    /// How many levels were new, or why not all of them could be written.
    levels: io::Result<u64>,
}

impl Archive {
    /// Work that gives the text of an archive. It holds what any game has saved, and rescues
    /// what this one could not.
    pub fn packer(store: &Store) -> impl FnOnce(&dyn Host) -> io::Result<Vec<u8>> + Send + use<> {
        let (settings, progress) = (store.settings.reader(), store.progress.reader());
        let (unfinished, folder) = (store.unfinished.reader(), store.levels.clone());
        move |host| {
            let archive = Self {
                version: VERSION,
                settings: versioned::text_of(&*settings(host))?,
                progress: versioned::text_of(&*progress(host))?,
                unfinished: versioned::text_of(&*unfinished(host))?,
                levels: levels_in(host, &folder)?,
            };
            let style = ron::ser::PrettyConfig::new().struct_names(true);
            let text = ron::ser::to_string_pretty(&archive, style).map_err(io::Error::other)?;
            Ok((text + "\n").into_bytes())
        }
    }

    /// None if the file is something else.
    pub fn read(host: &dyn Host, file: &Location) -> Option<Result<Self, ArchiveError>> {
        host.stamp(file)?;
        let start = text_in(host.open(file).ok()?.take(BYTES_TO_TELL)).ok()?;
        start.trim_start().starts_with(OPENING).then(|| {
            let text = text_in(host.open(file)?)?;
            let fields = text.trim_start().trim_start_matches(|sign| sign != '(');
            match ron::from_str::<VersionOnly>(fields) {
                Ok(found) if found.version > VERSION => Err(ArchiveError::Newer),
                _ => ron::from_str(fields).map_err(|_| ArchiveError::Damaged),
            }
        })
    }

    /// Writes the levels that `folder` lacks, once every part is known to be sound.
    pub fn unpack(self, host: &dyn Host, folder: &Location) -> Result<ImportedSaves, ArchiveError> {
        Ok(ImportedSaves {
            settings: part(self.settings)?,
            progress: part(self.progress)?,
            unfinished: part(self.unfinished)?,
            levels: add_levels(host, folder, self.levels),
        })
    }
}

impl ImportedSaves {
    /// The better of each record stays. Returns what to tell the player.
    pub fn add_to(self, store: &mut Store) -> String {
        let Self { settings, progress, unfinished, levels } = self;
        let records = counted(progress.levels_played() as u64, "level");
        let is_left = unfinished.all().any(|(level, run)| store.unfinished.has_another(level, run));
        store.settings.change(move |own| own.clone_from(&settings));
        store.progress.change(move |own| own.merge(&progress));
        store.unfinished.change(move |own| own.merge(&unfinished));
        let brought = format!("Brought in the settings, and records of {records}");
        let news = match levels {
            Ok(0) => format!("{brought}."),
            Ok(new) => format!("{brought}. Added {} under Yours.", counted(new, "file")),
            Err(cause) => format!("{brought}, but not all of your own levels: {cause}."),
        };
        news + if is_left {
            " A run stays in the file where its level has another here."
        } else {
            ""
        }
    }
}

fn part<T: Content>(text: String) -> Result<T, ArchiveError> {
    match versioned::parse(text.into_bytes()) {
        Found::Whole(content) => Ok(content),
        Found::Newer => Err(ArchiveError::Newer),
        Found::Absent | Found::Damaged(_) => Err(ArchiveError::Damaged),
    }
}

/// A level that is there already, under any name, is passed over. No file is written over.
fn add_levels(
    host: &dyn Host,
    folder: &Location,
    levels: BTreeMap<String, String>,
) -> io::Result<u64> {
    let present: BTreeSet<_> = levels_in(host, folder)?.into_values().collect();
    let mut added = 0;
    for (name, text) in levels.into_iter().filter(|(_, text)| !present.contains(text)) {
        write_beside(host, &file_for(folder, name.trim_end_matches(".ron")), text.as_bytes())?;
        added += 1;
    }
    Ok(added)
}

/// A folder that is missing or closed to the game holds none.
fn levels_in(host: &dyn Host, folder: &Location) -> io::Result<BTreeMap<String, String>> {
    let files = host.list(folder).unwrap_or_default().levels;
    files.iter().map(|file| Ok((file.name(), text_in(host.open(file)?)?))).collect()
}

fn text_in(mut input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
