//! Saving, keeping the draft, and the questions that keep work and other files from being lost.

use std::sync::Arc;

use super::bulky::Bulky;
use super::sheet::Sheet;
use super::{Editor, Modal};
use crate::catalog::{Identity, Origin, Reloader};
use crate::host::{Folder, Job, Location};
use crate::level::Level;
use crate::screens::screen::{Context, Next};
use crate::screens::widgets::{Dialog, Item, Picker};
use crate::sound::Cue;
use crate::store::drafts::{Label, Work};
use crate::store::own_levels::{self, Home, SaveError, Target};

/// A save under way. Drawing goes on meanwhile, unless the editor is to close after it.
pub struct Saving {
    job: Job<Result<Written, SaveError>>,
    sheet: Arc<Sheet>,
    pub after: AfterSaving,
}

/// A file, and the level that it now holds.
type Written = (Home, Bulky<Arc<Level>>, Identity);

/// What the player was doing when a question came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterSaving {
    Stay,
    New,
    Open,
    Leave,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnsavedChoice {
    Save,
    Discard,
    Cancel,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clash {
    KeepBoth,
    Replace,
    Cancel,
}

impl Editor {
    /// Has the draft on disk follow the unsaved work.
    pub(super) fn keep_draft(&mut self, context: &mut Context) {
        let sheet = Arc::clone(self.draft.sheet());
        if self.draft.is_saved() {
            self.kept.take().into_iter().for_each(|_| self.drop_draft(context));
        } else if self.kept.replace(sheet.version()) != self.kept {
            let label = Label::new(self.name(), sheet.egg_count(), self.home.as_ref());
            let work = Work { label, level: Box::new(move || sheet.level()) };
            context.store.drafts.keep(self.draft_id, work);
        }
    }

    pub(super) fn drop_draft(&self, context: &mut Context) {
        context.store.drafts.remove(self.draft_id);
    }

    /// Does something that would lose the draft, asking first if it is unsaved.
    pub(super) fn ask_then(&mut self, after: AfterSaving, context: &mut Context) -> Next {
        if self.draft.is_saved() {
            return self.run(after, context);
        }
        let items = vec![
            Item::new(UnsavedChoice::Save, "Save"),
            Item::new(UnsavedChoice::Discard, "Discard the changes"),
            Item::new(UnsavedChoice::Cancel, "Keep editing"),
        ];
        let message = format!("{} has changes that are not saved.", self.name());
        self.modal = Some(Modal::Unsaved(Dialog::asking("Save first?", message, items), after));
        Next::Stay
    }

    pub(super) fn settle(
        &mut self,
        choice: UnsavedChoice,
        after: AfterSaving,
        context: &mut Context,
    ) -> Next {
        match choice {
            UnsavedChoice::Save => self.save(after, context),
            UnsavedChoice::Discard => {
                // Now, since the player may come back here from the choice of a file.
                if !self.draft.discard_changes(&context.jobs) {
                    let blank = Self::blank(context);
                    self.give_way_to(blank, context);
                }
                return self.run(after, context);
            }
            UnsavedChoice::Cancel => {}
        }
        Next::Stay
    }

    pub(super) fn save(&mut self, after: AfterSaving, context: &Context) {
        match self.home.clone() {
            Some(home) => self.write(Target::Home(home), after, context),
            None => self.save_copy(after, context),
        }
    }

    pub(super) fn save_copy(&mut self, after: AfterSaving, context: &Context) {
        let file = own_levels::file_for(&context.store.levels, &self.name());
        self.write(Target::New(file), after, context);
    }

    pub(super) fn download(&self, context: &mut Context) {
        let (sheet, stem) = (Arc::clone(self.draft.sheet()), own_levels::stem_for(&self.name()));
        context.download(format!("{stem}.ron"), move |_| own_levels::ron_of(&sheet.level()));
    }

    pub(super) fn resolve(
        &mut self,
        clash: Clash,
        file: Location,
        after: AfterSaving,
        context: &Context,
    ) {
        match clash {
            Clash::KeepBoth => self.write(Target::Beside(file), after, context),
            Clash::Replace => self.write(Target::Over(file), after, context),
            Clash::Cancel => {}
        }
    }

    /// Takes in how a save went, once it has ended.
    pub(super) fn finish_saving(&mut self, context: &mut Context) -> Option<Next> {
        let outcome = self.saving.as_ref()?.job.poll()?;
        let Saving { sheet, after, .. } = self.saving.take()?;
        let error = match outcome.ok()? {
            Ok((home, level, identity)) => {
                context.cue(Cue::Saved);
                let name = home.file.name();
                context.notify(format!("Saved as {name}, under Yours in the level list."));
                let reloader =
                    Reloader::since(Origin::File(home.file.clone(), None), &level, home.stamp);
                context.jobs.discard(std::mem::replace(&mut self.reloader, reloader));
                (self.draft.saved, self.home) = (Some(sheet), Some(home));
                self.identity = Some(identity);
                // Work done during the save is kept anew, with the home as it now is.
                if !self.draft.is_saved() {
                    self.kept = None;
                }
                return Some(self.run(after, context));
            }
            Err(error) => error,
        };
        if let SaveError::Taken(file) = &error {
            let items = vec![
                Item::new(Clash::KeepBoth, "Keep both"),
                Item::new(Clash::Replace, "Replace it"),
                Item::new(Clash::Cancel, "Cancel"),
            ];
            let dialog = Dialog::asking("Replace the file?", error.to_string(), items);
            self.modal = Some(Modal::Clash(dialog, file.clone(), after));
        } else if context.is_in_browser() {
            context.refuse(format!("{error}. The menu can download it as a file."));
        } else {
            context.refuse(error.to_string());
        }
        None
    }

    fn write(&mut self, target: Target, after: AfterSaving, context: &Context) {
        let (sheet, jobs) = (Arc::clone(self.draft.sheet()), context.jobs.clone());
        let job = context.jobs.start("Saving", move |task| {
            let level = sheet.level();
            let home = own_levels::save(task.host(), &level, target)?;
            let origin = Origin::File(home.file.clone(), None);
            let identity = Identity::of(&level, &origin, task.host().today());
            Ok((home, Bulky::new(level, sheet.egg_count(), &jobs), identity))
        });
        self.saving = Some(Saving { job, sheet: Arc::clone(self.draft.sheet()), after });
    }

    fn run(&mut self, after: AfterSaving, context: &mut Context) -> Next {
        match after {
            AfterSaving::Stay => {}
            AfterSaving::New => {
                let blank = Self::blank(context);
                self.give_way_to(blank, context);
            }
            AfterSaving::Open => {
                let folders =
                    vec![context.store.levels.clone(), context.jobs.host().folder(Folder::Current)];
                self.modal = Some(Modal::Open(Box::new(Picker::new(folders, false, context))));
            }
            AfterSaving::Leave => return Next::BACK,
            AfterSaving::Quit => return Next::Quit,
        }
        Next::Stay
    }
}
