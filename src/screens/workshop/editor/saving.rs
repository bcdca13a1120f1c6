//! The level's file, and the draft that stands in for it while there are unsaved changes.

use std::sync::Arc;

use super::draft::Draft;
use super::freed_later::FreedLater;
use super::sheet::{Sheet, Version};
use crate::catalog::{Identity, Origin, Reloader};
use crate::host::{Job, Location};
use crate::level::Level;
use crate::sound::Cue;
use crate::store::drafts::{DraftId, Label, Snapshot};
use crate::store::own_levels;
use crate::store::own_levels::{Home, SaveError, Target};
use crate::ui::Context;

pub struct Saver {
    /// Of the level as it was opened or last saved.
    pub identity: Option<Identity>,
    pub reloader: Reloader,
    home: Option<Home>,
    /// The file that was in the way of the last save.
    taken: Option<Location>,
    draft_id: DraftId,
    /// The version that was last given to be kept as the draft.
    kept: Option<Version>,
    saving: Job<Result<Written, SaveError>>,
}

struct Written {
    home: Home,
    sheet: Arc<Sheet>,
    level: FreedLater<Arc<Level>>,
    identity: Identity,
}

impl Saver {
    pub fn new(home: Option<Home>, reloader: Reloader, draft_id: DraftId) -> Self {
        Self {
            identity: None,
            reloader,
            home,
            taken: None,
            draft_id,
            kept: None,
            saving: Job::default(),
        }
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_running()
    }

    /// Has the draft on disk follow the unsaved work.
    pub fn keep_draft(&mut self, draft: &Draft, context: &mut Context) {
        let sheet = Arc::clone(draft.sheet());
        if draft.is_saved() {
            self.kept.take().into_iter().for_each(|_| self.drop_draft(context));
        } else if self.kept.replace(sheet.version()) != self.kept {
            let label = Label::new(sheet.name(), sheet.egg_count(), self.home.as_ref());
            let snapshot = Snapshot { label, level: Box::new(move || sheet.level()) };
            context.store.drafts.keep(self.draft_id, snapshot);
        }
    }

    pub fn drop_draft(&self, context: &mut Context) {
        context.store.drafts.remove(self.draft_id);
    }

    pub fn save(&mut self, sheet: &Arc<Sheet>, context: &Context) {
        match self.home.clone() {
            Some(home) => self.write(Target::Home(home), sheet, context),
            None => self.save_copy(sheet, context),
        }
    }

    pub fn save_copy(&mut self, sheet: &Arc<Sheet>, context: &Context) {
        let file = own_levels::file_for(&context.store.levels, &sheet.name());
        self.write(Target::New(file), sheet, context);
    }

    pub fn save_anyway(&mut self, replaces: bool, sheet: &Arc<Sheet>, context: &Context) {
        if let Some(file) = self.taken.take() {
            self.write(
                if replaces { Target::Over(file) } else { Target::Beside(file) },
                sheet,
                context,
            );
        }
    }

    /// How a save went, once it has ended.
    pub fn finish(
        &mut self,
        draft: &mut Draft,
        context: &mut Context,
    ) -> Option<Result<(), SaveError>> {
        let Written { home, sheet, level, identity } = match self.saving.take()? {
            Ok(written) => written,
            Err(error) => {
                self.taken =
                    if let SaveError::Taken(file) = &error { Some(file.clone()) } else { None };
                return Some(Err(error));
            }
        };
        context.cue(Cue::Saved);
        context.notify(format!("Saved as {}, under Yours in the level list.", home.file.name()));
        let reloader = Reloader::since(Origin::File(home.file.clone(), None), &level, home.stamp);
        context.jobs.discard(std::mem::replace(&mut self.reloader, reloader));
        (draft.saved, self.home, self.identity) = (Some(sheet), Some(home), Some(identity));
        // Work done during the save is kept anew, with the home as it now is.
        self.kept.take_if(|_| !draft.is_saved());
        Some(Ok(()))
    }

    fn write(&mut self, target: Target, sheet: &Arc<Sheet>, context: &Context) {
        let (sheet, jobs) = (Arc::clone(sheet), context.jobs.clone());
        self.saving = context.jobs.start("Saving", move |task| {
            let level = sheet.level();
            let home = own_levels::save(task.host(), &level, target)?;
            let origin = Origin::File(home.file.clone(), None);
            let identity = Identity::of(&level, &origin, task.host().today());
            Ok(Written {
                home,
                level: FreedLater::new(level, sheet.egg_count(), &jobs),
                sheet,
                identity,
            })
        });
    }
}
