//! Saving, and the questions that keep work and other files from being lost.

use std::io::ErrorKind;

use super::{Editor, Modal};
use crate::catalog::{LoadedLevel, Origin, Reloader};
use crate::host::{Folder, IfPresent, Location, Stamp};
use crate::screens::screen::{Context, Next};
use crate::screens::widgets::{Dialog, Item, Picker};
use crate::sound::Cue;
use crate::store::own_levels;

/// The draft's own file in the player's folder, as the editor last saw it.
pub struct Home {
    path: Location,
    stamp: Option<Stamp>,
}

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

impl Home {
    /// A file from anywhere else is never written to.
    pub fn of(loaded: &LoadedLevel, context: &Context) -> Option<Self> {
        let Origin::File(path, _) = &loaded.origin else { return None };
        let is_own = path.parent().as_ref() == Some(&context.store.levels)
            && path.with_ending("ron") == *path;
        is_own.then(|| Self { path: path.clone(), stamp: loaded.stamp })
    }
}

impl Editor {
    /// Runs an after that would drop the draft, asking first if it is unsaved.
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
            UnsavedChoice::Discard => self.run(after, context),
            UnsavedChoice::Cancel => Next::Stay,
        }
    }

    pub(super) fn save(&mut self, after: AfterSaving, context: &mut Context) -> Next {
        let Some(Home { path, stamp }) = &self.home else { return self.save_copy(after, context) };
        let is_untouched = context.jobs.host().stamp(path) == *stamp;
        self.write(
            path.clone(),
            if is_untouched { IfPresent::Replace } else { IfPresent::Refuse },
            after,
            context,
        )
    }

    pub(super) fn save_copy(&mut self, after: AfterSaving, context: &mut Context) -> Next {
        self.write(
            own_levels::file_for(&context.store.levels, self.name()),
            IfPresent::Refuse,
            after,
            context,
        )
    }

    pub(super) fn resolve(
        &mut self,
        clash: Clash,
        path: Location,
        after: AfterSaving,
        context: &mut Context,
    ) -> Next {
        match clash {
            Clash::KeepBoth => self.write(
                own_levels::numbered(context.jobs.host(), &path),
                IfPresent::Refuse,
                after,
                context,
            ),
            Clash::Replace => self.write(path, IfPresent::Replace, after, context),
            Clash::Cancel => Next::Stay,
        }
    }

    fn write(
        &mut self,
        path: Location,
        if_present: IfPresent,
        after: AfterSaving,
        context: &mut Context,
    ) -> Next {
        match own_levels::save(context.jobs.host(), self.draft.level(), &path, if_present) {
            Ok(()) => {
                context.cue(Cue::Saved);
                context.notify(format!("Saved as {}, under Yours in the level list.", path.name()));
                self.draft.mark_saved();
                let stamp = context.jobs.host().stamp(&path);
                self.reloader =
                    Reloader::since(Origin::File(path.clone(), None), self.draft.level(), stamp);
                self.home = Some(Home { stamp, path });
                return self.run(after, context);
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                let items = vec![
                    Item::new(Clash::KeepBoth, "Keep both"),
                    Item::new(Clash::Replace, "Replace it"),
                    Item::new(Clash::Cancel, "Cancel"),
                ];
                let message = format!("Your levels folder already has {}.", path.name());
                self.modal = Some(Modal::Clash(
                    Dialog::asking("Replace the file?", message, items),
                    path,
                    after,
                ));
            }
            Err(error) => context.refuse(format!("Not saved: {error}")),
        }
        Next::Stay
    }

    fn run(&mut self, after: AfterSaving, context: &mut Context) -> Next {
        match after {
            AfterSaving::Stay => {}
            AfterSaving::New => *self = Self::blank(context),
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
