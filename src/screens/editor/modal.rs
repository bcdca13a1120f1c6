//! The editor's menu, prompts and questions, which take all input while they are open.

use std::path::PathBuf;

use super::property::Property;
use super::saving::{Clash, Errand, Fate};
use super::{Command, Editor};
use crate::canvas::{Canvas, SCREEN};
use crate::play::Playlist;
use crate::screens::frame::{Destination, Input, Next, Purpose, Shell, Tip};
use crate::screens::widgets::{Answer, Dialog, Item, Pick, Picked, Picker, Prompt};

pub enum Modal {
    Menu(Dialog<Command>),
    Typing(Prompt, Property),
    Unsaved(Dialog<Fate>, Errand),
    Clash(Dialog<Clash>, PathBuf, Errand),
    Open(Box<Picker>),
}

impl Modal {
    pub fn menu() -> Self {
        let items = vec![
            Item::new(Command::Test, "Test play").showing('T'),
            Item::new(Command::Save, "Save").showing('S'),
            Item::new(Command::SaveCopy, "Save a copy"),
            Item::new(Command::Undo, "Undo").showing('Z'),
            Item::new(Command::Redo, "Redo").showing('Y'),
            Item::new(Command::Dials, "Size, sight, speed, name").showing("Tab"),
            Item::new(Command::Type(Property::Author), "Author…"),
            Item::new(Command::Type(Property::Advice), "Advice…"),
            Item::new(Command::Go(Errand::New), "New level"),
            Item::new(Command::Go(Errand::Open), "Open a file…"),
            Item::new(Command::Go(Errand::Leave), "Leave"),
        ];
        Self::Menu(Dialog::new("Editor", items))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match self {
            Self::Menu(dialog) => dialog.draw(canvas),
            Self::Typing(prompt, _) => prompt.draw(canvas),
            Self::Unsaved(dialog, _) => dialog.draw(canvas),
            Self::Clash(dialog, ..) => dialog.draw(canvas),
            Self::Open(picker) => {
                canvas.dim(SCREEN);
                picker.draw(canvas);
            }
        }
    }

    pub fn tips(&self) -> Vec<Tip> {
        match self {
            Self::Typing(..) => Prompt::tips(),
            Self::Open(picker) => picker.tips(),
            _ => Tip::for_menu(),
        }
    }
}

/// The choice made, `Some(None)` if the dialog was cancelled, or `None` while it stays open.
fn outcome<T: Copy + PartialEq>(
    dialog: &mut Dialog<T>,
    input: Input,
    shell: &mut Shell,
) -> Option<Option<T>> {
    dialog
        .menu
        .handle(input, shell)
        .map(|pick| if let Pick::Chosen(choice) = pick { Some(choice) } else { None })
}

impl Editor {
    /// Gives `input` to `modal`, and puts it back unless that closes it.
    pub(super) fn answer(&mut self, mut modal: Modal, input: Input, shell: &mut Shell) -> Next {
        let next = match &mut modal {
            Modal::Menu(dialog) => outcome(dialog, input, shell)
                .map(|command| command.map_or(Next::Stay, |command| self.obey(command, shell))),
            Modal::Typing(prompt, property) => prompt.handle(input).map(|answer| {
                if let Answer::Given(text) = answer {
                    self.set(*property, &text, shell);
                }
                Next::Stay
            }),
            Modal::Unsaved(dialog, errand) => outcome(dialog, input, shell)
                .map(|fate| self.settle(fate.unwrap_or(Fate::Cancel), *errand, shell)),
            Modal::Clash(dialog, path, errand) => outcome(dialog, input, shell).map(|clash| {
                self.resolve(clash.unwrap_or(Clash::Cancel), path.clone(), *errand, shell)
            }),
            Modal::Open(picker) => picker.handle(input, shell).map(|picked| {
                let Picked::File(paths, index) = picked else { return Next::Stay };
                let playlist = Playlist::of_files(vec![paths[index].clone()], None);
                playlist.map_or(Next::Stay, |playlist| {
                    Next::Replace(Destination::load(playlist, Purpose::Edit))
                })
            }),
        };
        next.unwrap_or_else(|| {
            self.modal = Some(modal);
            Next::Stay
        })
    }
}
