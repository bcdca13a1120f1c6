//! The saves file: everything that is saved, as one file to carry between browsers and desktops.

mod files;
mod import;

use std::io;

use serde::{Deserialize, Serialize};

pub use import::{ImportedSaves, effect_on};

use super::versioned::{self, VersionOnly};
use super::{Store, drafts};
use crate::host::Host;
use files::Texts;

/// Version 1 had no drafts, and of the levels only those outside any folder.
const VERSION: u32 = 2;

/// Each part is the text of its own file, so it has its own version and migrations.
#[derive(Serialize, Deserialize)]
#[serde(rename = "EggfallSaves", deny_unknown_fields)]
pub struct Archive {
    version: u32,
    settings: String,
    progress: String,
    #[serde(rename = "unfinished")]
    runs: String,
    levels: Texts,
    /// The files among the levels that are not UTF-8.
    #[serde(default)]
    levels_in_base64: Texts,
    #[serde(default)]
    drafts: Texts,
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

impl Archive {
    /// Work that gives the text of a saves file. It holds what any window has saved, and also what
    /// this one has failed to save.
    pub fn packer(store: &Store) -> impl FnOnce(&dyn Host) -> io::Result<Vec<u8>> + Send + use<> {
        let settings = store.settings.reader();
        let progress = store.progress.reader();
        let runs = store.runs.reader();
        let levels_folder = store.levels.clone();
        move |host| {
            let (levels, levels_in_base64) = files::pack(files::read_folder(host, &levels_folder)?);
            let (mut drafts, _) = files::pack(files::read_folder(host, &drafts::folder(host))?);
            // The other files there are locks.
            drafts.retain(|name, _| name.ends_with(".ron"));
            let archive = Self {
                version: VERSION,
                settings: versioned::text_of(&*settings(host))?,
                progress: versioned::text_of(&*progress(host))?,
                runs: versioned::text_of(&*runs(host))?,
                levels,
                levels_in_base64,
                drafts,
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
