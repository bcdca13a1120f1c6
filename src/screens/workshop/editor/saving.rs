//! Saves the level to its file, and keeps a draft on disk while there are unsaved changes.

use std::sync::Arc;

use super::freed_later::FreedLater;
use super::history::History;
use super::sheet::{Sheet, Version};
use crate::catalog::{Origin, Reloader};
use crate::host::{Job, Location};
use crate::level::Level;
use crate::sound::Cue;
use crate::store::drafts::{DraftId, Label, Snapshot};
use crate::store::own_levels::{self, OwnFile, SaveError, Target};
use crate::ui::Context;

pub struct Saver {
    pub reloader: Reloader,
    /// The file that Save writes over.
    own_file: Option<OwnFile>,
    /// The file that the level was opened from or last saved to. A save keeps its comments.
    source: Option<Location>,
    /// The file that was in the way of the last save.
    taken: Option<OwnFile>,
    draft_id: DraftId,
    /// The version of the level that the draft holds.
    drafted: Option<Version>,
    saving: Job<Result<Written, SaveError>>,
}

struct Written {
    own_file: OwnFile,
    sheet: Arc<Sheet>,
    level: FreedLater<Arc<Level>>,
}

impl Saver {
    pub fn new(
        own_file: Option<OwnFile>,
        source: Option<Location>,
        reloader: Reloader,
        draft_id: DraftId,
    ) -> Self {
        Self {
            reloader,
            own_file,
            source,
            taken: None,
            draft_id,
            drafted: None,
            saving: Job::default(),
        }
    }

    pub fn source(&self) -> Option<&Location> {
        self.source.as_ref()
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_running()
    }

    /// Writes the draft if the level has changed, and removes it once nothing is unsaved.
    pub fn update_draft(&mut self, history: &History, context: &mut Context) {
        let sheet = Arc::clone(history.sheet());
        if history.is_saved() {
            if self.drafted.take().is_some() {
                self.remove_draft(context);
            }
        } else if self.drafted != Some(sheet.version()) {
            self.drafted = Some(sheet.version());
            let own_file = self.own_file.as_ref();
            let label =
                Label::new(sheet.name(), sheet.egg_count(), own_file, &context.store.levels);
            let snapshot = Snapshot { label, level: Box::new(move || sheet.level()) };
            context.store.drafts.save(self.draft_id, snapshot);
        }
    }

    pub fn remove_draft(&self, context: &mut Context) {
        context.store.drafts.remove(self.draft_id);
    }

    pub fn save(&mut self, sheet: &Arc<Sheet>, context: &Context) {
        match self.own_file.clone() {
            Some(own_file) => self.write(Target::Over(own_file), sheet, context),
            None => self.save_copy(sheet, context),
        }
    }

    /// A level from one of the player's folders stays in it. Any other goes to Your levels.
    pub fn save_copy(&mut self, sheet: &Arc<Sheet>, context: &Context) {
        let levels = &context.store.levels;
        let folder = match &self.source {
            Some(source) if own_levels::path_within(levels, source).is_some() => source.parent(),
            _ => None,
        };
        let file = own_levels::file_for(folder.as_ref().unwrap_or(levels), &sheet.name());
        self.write(Target::New(file), sheet, context);
    }

    /// Saves over the file that was in the way, or else beside it.
    pub fn save_anyway(&mut self, replaces: bool, sheet: &Arc<Sheet>, context: &Context) {
        let Some(taken) = self.taken.take() else { return };
        let target = if replaces { Target::Over(taken) } else { Target::Beside(taken.file) };
        self.write(target, sheet, context);
    }

    /// How a save went, once it has ended.
    pub fn poll(
        &mut self,
        history: &mut History,
        context: &mut Context,
    ) -> Option<Result<(), SaveError>> {
        match self.saving.take()? {
            Ok(written) => {
                self.note_saved(written, history, context);
                Some(Ok(()))
            }
            Err(error) => {
                if let SaveError::Taken(other) = &error {
                    self.taken = Some(OwnFile { file: other.file.clone(), stamp: other.stamp });
                }
                Some(Err(error))
            }
        }
    }

    fn note_saved(&mut self, written: Written, history: &mut History, context: &mut Context) {
        let Written { own_file, sheet, level } = written;
        let path = own_levels::path_to_show(&context.store.levels, &own_file.file);
        context.cue(Cue::Saved);
        context.notify(format!("Saved as {path}, in Your levels."));

        let origin = Origin::File(own_file.file.clone(), None);
        let reloader = Reloader::since(origin, &level, own_file.stamp);
        context.jobs.discard(std::mem::replace(&mut self.reloader, reloader));
        self.source = Some(own_file.file.clone());
        self.own_file = Some(own_file);
        history.saved = Some(sheet);
        // If the player drew on during the save, the draft is written again, to name the new file.
        if !history.is_saved() {
            self.drafted = None;
        }
    }

    fn write(&mut self, target: Target, sheet: &Arc<Sheet>, context: &Context) {
        let sheet = Arc::clone(sheet);
        let source = self.source.clone();
        let jobs = context.jobs.clone();
        self.saving = context.jobs.start("Saving", move |task| {
            let level = sheet.level();
            let own_file = own_levels::save(task.host(), &level, source.as_ref(), target)?;
            Ok(Written { own_file, level: FreedLater::new(level, sheet.egg_count(), &jobs), sheet })
        });
    }
}
