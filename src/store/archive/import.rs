//! Bringing saves in. They add to what the player has, and take nothing away.

use std::io::{self, Read};

use super::files::{self, Files};
use super::{Archive, ArchiveError};
use crate::formats::{Saves, counted};
use crate::host::{Host, Location};
use crate::store::versioned::{self, Content, Found};
use crate::store::{Progress, SavedRuns, Settings, Store, drafts};

/// Enough for a file's opening words in any encoding, after some blank lines.
const BYTES_TO_TELL: u64 = 256;

/// Saves whose files are already in the player's folders, and whose records have yet to be added.
pub struct ImportedSaves {
    records: Records,
    /// How many files were new, or why not all of them could be written.
    added: io::Result<AddedFiles>,
}

#[derive(Default)]
struct Records {
    settings: Option<Settings>,
    progress: Progress,
    runs: SavedRuns,
}

struct AddedFiles {
    levels: u64,
    drafts: u64,
}

/// What bringing a saves file in would do, as the rest of a sentence about that file.
pub fn effect_on(store: &Store) -> &'static str {
    if store.progress.has_records() {
        "adds its records and levels. Your settings and saved mistakes stay as they are."
    } else {
        "adds its records and levels and, as you have no progress yet, its settings and mistakes."
    }
}

impl ImportedSaves {
    /// Reads saves files, or the files of a saves folder. Gives None unless all of `given` are
    /// such. Nothing is written until all have been read without a fault.
    pub fn read(
        host: &dyn Host,
        given: &[Location],
        levels_folder: &Location,
    ) -> Option<Result<Self, ArchiveError>> {
        if given.is_empty() {
            return None;
        }
        let with_kind = |file| Some((file, kind_of(host, file)?));
        let given: Vec<_> = given.iter().map(with_kind).collect::<Option<_>>()?;
        Some(Self::read_all(host, &given, levels_folder))
    }

    fn read_all(
        host: &dyn Host,
        given: &[(&Location, Saves)],
        levels_folder: &Location,
    ) -> Result<Self, ArchiveError> {
        let mut records = Records::default();
        let mut levels = Vec::new();
        let mut drafts = Vec::new();
        for &(file, kind) in given {
            let text = text_of(&host.read(file)?);
            if kind == Saves::Part {
                records.add_part(&text)?;
                continue;
            }
            let archive = Archive::parse(&text)?;
            records.settings = Some(parse_part(&archive.settings)?);
            records.add_progress(&parse_part(&archive.progress)?);
            records.runs.merge(&parse_part(&archive.runs)?);
            levels.push(files::unpack(archive.levels, archive.levels_in_base64)?);
            drafts.push(files::unpack(archive.drafts, Default::default())?);
        }
        let add = |folder: &Location, sets: &[Files]| -> io::Result<u64> {
            sets.iter().map(|set| files::add_to_folder(host, folder, set)).sum()
        };
        let added = add(levels_folder, &levels).and_then(|levels| {
            Ok(AddedFiles { levels, drafts: add(&drafts::folder(host), &drafts)? })
        });
        Ok(Self { records, added })
    }

    /// The better of each record stays. Returns what to tell the player.
    pub fn add_to(self, store: &mut Store) -> String {
        let Records { settings, progress, runs } = self.records;
        let is_first_progress = !store.progress.has_records();
        let levels_played = counted(progress.levels_played() as u64, "level");
        let mut report = format!("Brought in records of {levels_played}.");
        match settings {
            Some(settings) if is_first_progress => {
                store.settings.change(move |own| {
                    // These two belong to the device.
                    let Settings { sound_delay, full_screen, .. } = *own;
                    own.clone_from(&settings);
                    own.sound_delay = sound_delay;
                    own.full_screen = full_screen;
                });
                report += " The settings came too.";
            }
            Some(_) => report += " Your settings are unchanged.",
            None => {}
        }
        match self.added {
            Ok(AddedFiles { levels, drafts }) => {
                if levels > 0 {
                    report += &format!(" Added {} to Your levels.", counted(levels, "file"));
                }
                if drafts > 0 {
                    report += &format!(" The next start offers {}.", counted(drafts, "draft"));
                }
            }
            Err(cause) => report += &format!(" Not all of your own levels came: {cause}."),
        }
        if runs.all().any(|(level, run)| store.runs.has_another(level, run)) {
            report += " A run stays in the file where its level has another here.";
        }

        store.progress.change(move |own| {
            own.merge(&progress);
            // A mistake that is missing from a game in progress may have been retired there.
            if is_first_progress {
                own.mistakes.add(progress.mistakes.all());
            }
        });
        store.runs.bring_in(&runs);
        store.record_results_of_saved_runs();
        report
    }
}

impl Records {
    /// Tells the part by its content, as a copy may have any name.
    fn add_part(&mut self, text: &str) -> Result<(), ArchiveError> {
        match (parse_part(text), parse_part(text), parse_part(text)) {
            (Ok(progress), ..) => self.add_progress(&progress),
            (_, Ok(runs), _) => self.runs.merge(&runs),
            (.., Ok(settings)) => self.settings = Some(settings),
            // Progress has the highest version, so only its error can tell a newer file.
            (Err(error), ..) => return Err(error),
        }
        Ok(())
    }

    fn add_progress(&mut self, progress: &Progress) {
        self.progress.merge(progress);
        self.progress.mistakes.add(progress.mistakes.all());
    }
}

fn kind_of(host: &dyn Host, file: &Location) -> Option<Saves> {
    // A pipe has no stamp, and what is read from it here would be lost to the level's reader.
    host.stamp(file)?;
    let mut opening = Vec::new();
    host.open(file).ok()?.take(BYTES_TO_TELL).read_to_end(&mut opening).ok()?;
    Saves::opening(&text_of(&opening))
}

fn parse_part<T: Content>(text: &str) -> Result<T, ArchiveError> {
    match versioned::parse(text.into()) {
        Found::Whole(content) => Ok(content),
        Found::Newer => Err(ArchiveError::Newer),
        Found::Absent | Found::Damaged(_) => Err(ArchiveError::Damaged),
    }
}

fn text_of(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
