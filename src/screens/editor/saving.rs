//! Saving, and the questions that keep work and other files from being lost.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{Editor, Modal};
use crate::files::name_of;
use crate::play::{Reloader, Source, Stage, Stamp};
use crate::screens::frame::{Next, Shell};
use crate::screens::widgets::{Dialog, Item, Picker};
use crate::sound::Cue;
use crate::store::shelf::{self, IfPresent};

/// The draft's own file in the player's folder, as the editor last saw it.
pub struct Home {
    path: PathBuf,
    stamp: Option<Stamp>,
}

/// What the player was doing when a question came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Stay,
    New,
    Open,
    Leave,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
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
    pub fn of(stage: &Stage, shell: &Shell) -> Option<Self> {
        let Source::File(path, _) = &stage.source else { return None };
        let is_own = path.parent() == Some(&shell.store.levels)
            && path.extension().is_some_and(|ending| ending == "ron");
        is_own.then(|| Self { path: path.clone(), stamp: stage.stamp })
    }
}

fn source_at(path: &Path) -> Source {
    Source::File(path.to_owned(), None)
}

impl Editor {
    /// Runs an errand that would drop the draft, asking first if it is unsaved.
    pub(super) fn ask_then(&mut self, errand: Errand, shell: &mut Shell) -> Next {
        if self.draft.is_saved() {
            return self.run(errand, shell);
        }
        let items = vec![
            Item::new(Fate::Save, "Save"),
            Item::new(Fate::Discard, "Discard the changes"),
            Item::new(Fate::Cancel, "Keep editing"),
        ];
        let message = format!("{} has changes that are not saved.", self.name());
        self.modal = Some(Modal::Unsaved(Dialog::asking("Save first?", message, items), errand));
        Next::Stay
    }

    pub(super) fn settle(&mut self, fate: Fate, errand: Errand, shell: &mut Shell) -> Next {
        match fate {
            Fate::Save => self.save(errand, shell),
            Fate::Discard => self.run(errand, shell),
            Fate::Cancel => Next::Stay,
        }
    }

    pub(super) fn save(&mut self, errand: Errand, shell: &mut Shell) -> Next {
        let Some(Home { path, stamp }) = &self.home else { return self.save_copy(errand, shell) };
        let is_untouched = Stamp::of(&source_at(path)) == *stamp;
        self.write(
            path.clone(),
            if is_untouched { IfPresent::Replace } else { IfPresent::Refuse },
            errand,
            shell,
        )
    }

    pub(super) fn save_copy(&mut self, errand: Errand, shell: &mut Shell) -> Next {
        self.write(
            shelf::path_for(&shell.store.levels, self.name()),
            IfPresent::Refuse,
            errand,
            shell,
        )
    }

    pub(super) fn resolve(
        &mut self,
        clash: Clash,
        path: PathBuf,
        errand: Errand,
        shell: &mut Shell,
    ) -> Next {
        match clash {
            Clash::KeepBoth => self.write(shelf::numbered(&path), IfPresent::Refuse, errand, shell),
            Clash::Replace => self.write(path, IfPresent::Replace, errand, shell),
            Clash::Cancel => Next::Stay,
        }
    }

    fn write(
        &mut self,
        path: PathBuf,
        if_present: IfPresent,
        errand: Errand,
        shell: &mut Shell,
    ) -> Next {
        match shelf::save(self.draft.level(), &path, if_present) {
            Ok(()) => {
                shell.cue(Cue::Saved);
                shell
                    .notify(format!("Saved as {}, under Yours in the level list.", name_of(&path)));
                self.draft.mark_saved();
                self.reloader = Reloader::from_now(source_at(&path));
                self.home = Some(Home { stamp: Stamp::of(&source_at(&path)), path });
                return self.run(errand, shell);
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists && path.is_file() => {
                let items = vec![
                    Item::new(Clash::KeepBoth, "Keep both"),
                    Item::new(Clash::Replace, "Replace it"),
                    Item::new(Clash::Cancel, "Cancel"),
                ];
                let message = format!("Your levels folder already has {}.", name_of(&path));
                self.modal = Some(Modal::Clash(
                    Dialog::asking("Replace the file?", message, items),
                    path,
                    errand,
                ));
            }
            Err(error) => shell.refuse(format!("Not saved: {error}")),
        }
        Next::Stay
    }

    fn run(&mut self, errand: Errand, shell: &mut Shell) -> Next {
        match errand {
            Errand::Stay => {}
            Errand::New => *self = Self::blank(),
            Errand::Open => {
                let folder = Some(shell.store.levels.clone()).filter(|folder| folder.is_dir());
                self.modal = Some(Modal::Open(Box::new(Picker::new(
                    &folder.unwrap_or_else(|| ".".into()),
                    false,
                    shell,
                ))));
            }
            Errand::Leave => return Next::BACK,
            Errand::Quit => return Next::Quit,
        }
        Next::Stay
    }
}
