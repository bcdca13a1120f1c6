//! Everything that is saved, as one file to carry between browsers and desktops.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};

use serde::{Deserialize, Serialize};

use super::own_levels::{file_for, write_beside};
use super::versioned::{self, Content, Found, VersionOnly};
use super::{Progress, Settings, Store, Unfinished};
use crate::formats::{Saves, counted};
use crate::host::{Host, Location};

const VERSION: u32 = 1;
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

/// Saves whose levels are in the player's folder, and whose records have yet to be added.
pub struct ImportedSaves {
    settings: Option<Settings>,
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

    fn parse(text: &str) -> Result<Self, ArchiveError> {
        let fields = text.trim_start_matches(|sign| sign != '(');
        match ron::from_str::<VersionOnly>(fields) {
            Ok(found) if found.version > VERSION => Err(ArchiveError::Newer),
            _ => ron::from_str(fields).map_err(|_| ArchiveError::Damaged),
        }
    }
}

impl ImportedSaves {
    /// From archives, or from the files of a saves folder. None unless all of `files` are such.
    /// Once every part is known to be sound, it writes the levels that `folder` lacks.
    pub fn read(
        host: &dyn Host,
        files: &[Location],
        folder: &Location,
    ) -> Option<Result<Self, ArchiveError>> {
        let kind_of = |file| {
            host.stamp(file)?;
            Saves::opening(&text_in(host.open(file).ok()?.take(BYTES_TO_TELL)).ok()?)
        };
        let kinds: Vec<_> = files.iter().map(kind_of).collect::<Option<_>>()?;
        (!kinds.is_empty()).then(|| {
            let (progress, unfinished) = Default::default();
            let mut all = Self { settings: None, progress, unfinished, levels: Ok(0) };
            let mut levels = Vec::new();
            for (file, kind) in files.iter().zip(kinds) {
                let text = text_in(host.open(file)?)?;
                match kind {
                    Saves::All => levels.extend(all.take_archive(Archive::parse(&text)?)?),
                    Saves::Part => all.take_part(&text)?,
                }
            }
            Ok(Self { levels: add_levels(host, folder, levels), ..all })
        })
    }

    /// Returns its levels.
    fn take_archive(&mut self, archive: Archive) -> Result<BTreeMap<String, String>, ArchiveError> {
        self.settings = Some(part(&archive.settings)?);
        self.progress.merge(&part(&archive.progress)?);
        self.unfinished.merge(&part(&archive.unfinished)?);
        Ok(archive.levels)
    }

    /// By its content, as a copy may have any name. Progress has the highest version, so its
    /// fault is the one to tell.
    fn take_part(&mut self, text: &str) -> Result<(), ArchiveError> {
        match (part(text), part(text), part(text)) {
            (Ok(progress), ..) => self.progress.merge(&progress),
            (_, Ok(unfinished), _) => self.unfinished.merge(&unfinished),
            (.., Ok(settings)) => self.settings = Some(settings),
            (Err(error), ..) => return Err(error),
        }
        Ok(())
    }

    /// The better of each record stays. Returns what to tell the player.
    pub fn add_to(self, store: &mut Store) -> String {
        let Self { settings, progress, unfinished, levels } = self;
        let records = counted(progress.levels_played() as u64, "level");
        let is_left = unfinished.all().any(|(level, run)| store.unfinished.has_another(level, run));
        let brought = match settings {
            Some(settings) => {
                // These two belong to the device.
                store.settings.change(move |own| {
                    let Settings { sound_delay, full_screen, .. } = *own;
                    own.clone_from(&settings);
                    (own.sound_delay, own.full_screen) = (sound_delay, full_screen);
                });
                format!("Brought in the settings, and records of {records}")
            }
            None => format!("Brought in records of {records}"),
        };
        store.progress.change(move |own| own.merge(&progress));
        store.unfinished.change(move |own| own.merge(&unfinished));
        let news = match levels {
            Ok(0) => format!("{brought}."),
            Ok(new) => format!("{brought}. Added {} to Your levels.", counted(new, "file")),
            Err(cause) => format!("{brought}, but not all of your own levels: {cause}."),
        };
        news + if is_left {
            " A run stays in the file where its level has another here."
        } else {
            ""
        }
    }
}

fn part<T: Content>(text: &str) -> Result<T, ArchiveError> {
    match versioned::parse(text.into()) {
        Found::Whole(content) => Ok(content),
        Found::Newer => Err(ArchiveError::Newer),
        Found::Absent | Found::Damaged(_) => Err(ArchiveError::Damaged),
    }
}

/// A level that is there already, under any name, is passed over. No file is written over.
fn add_levels(
    host: &dyn Host,
    folder: &Location,
    levels: Vec<(String, String)>,
) -> io::Result<u64> {
    let mut present: BTreeSet<_> = levels_in(host, folder)?.into_values().collect();
    let mut added = 0;
    for (name, text) in levels.into_iter().filter(|(_, text)| present.insert(text.clone())) {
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
