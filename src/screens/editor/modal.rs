//! The editor's menu, prompts and questions, which take all input while they are open.

use super::property::Property;
use super::saving::{AfterSaving, Clash, UnsavedChoice};
use super::selection::BlockCommand;
use super::{Command, Editor};
use crate::canvas::{Canvas, SCREEN};
use crate::catalog::Playlist;
use crate::host::Location;
use crate::screens::screen::{Context, Destination, Input, Intent, Next, Purpose, Tip};
use crate::screens::widgets::{Answer, Dialog, Item, MENU_INTENTS, Picked, Picker, Prompt};

pub enum Modal {
    Menu(Dialog<Command>),
    Typing(Prompt, Property),
    Unsaved(Dialog<UnsavedChoice>, AfterSaving),
    Clash(Dialog<Clash>, Location, AfterSaving),
    Open(Box<Picker>),
}

impl Modal {
    pub fn menu(context: &Context) -> Self {
        let mut items = vec![
            Item::new(Command::Test, "Test play").keyed(Intent::Test, context),
            Item::new(Command::Save, "Save").keyed(Intent::Save, context),
            Item::new(Command::SaveCopy, "Save a copy"),
            Item::new(Command::Undo, "Undo").keyed(Intent::Undo, context),
            Item::new(Command::Redo, "Redo").keyed(Intent::Redo, context),
            Item::new(Command::BlockMenu, "Select, copy, mirror…"),
            Item::new(Command::Dials, "Size, sight, speed, name").keyed(Intent::NextPage, context),
            Item::new(Command::Type(Property::Author), "Author…"),
            Item::new(Command::Type(Property::Advice), "Advice…"),
            Item::new(Command::Go(AfterSaving::New), "New level"),
            Item::new(Command::Go(AfterSaving::Open), "Open a file…"),
            Item::new(Command::Go(AfterSaving::Leave), "Leave"),
        ];
        if context.is_in_browser() {
            items.insert(3, Item::new(Command::Download, "Download as a file"));
        }
        Self::Menu(Dialog::new("Editor", items))
    }

    pub fn block_menu(has_selection: bool, context: &Context) -> Self {
        use BlockCommand::*;
        let all = (SelectAll, "Select all", Intent::SelectAll);
        let paste = (Place, "Paste", Intent::Place);
        let items: &[_] = if has_selection {
            &[
                (Copy, "Copy", Intent::Copy),
                (Cut, "Cut", Intent::Cut),
                paste,
                (Mirror, "Mirror", Intent::Mirror),
                (Erase, "Erase", Intent::Erase),
                all,
            ]
        } else {
            &[
                (Select, "Select a block", Intent::Select),
                all,
                paste,
                (Mirror, "Mirror the level", Intent::Mirror),
            ]
        };
        let item = |&(command, label, intent): &(_, &str, _)| {
            Item::new(Command::Block(command), label).keyed(intent, context)
        };
        Self::Menu(Dialog::new("Selection", items.iter().map(item).collect()))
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

    pub fn intents(&self) -> Vec<Intent> {
        match self {
            Self::Typing(..) => Prompt::INTENTS.into(),
            Self::Open(picker) => picker.intents(),
            _ => MENU_INTENTS.into(),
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

pub fn open(picked: Picked) -> Next {
    let playlist = match picked {
        Picked::Level(playlist) => playlist,
        Picked::Chooser => return Next::ChooseFiles(Purpose::Edit),
        _ => return Next::Stay,
    };
    let entry = playlist.current().clone();
    Next::Replace(Destination::Load(Playlist::single(entry.origin, entry.world), Purpose::Edit))
}

impl Editor {
    /// Gives `input` to `modal`, and puts it back unless that closes it.
    pub(super) fn answer(&mut self, mut modal: Modal, input: Input, context: &mut Context) -> Next {
        let next = match &mut modal {
            Modal::Menu(dialog) => dialog
                .answer(input, context)
                .map(|command| command.map_or(Next::Stay, |command| self.obey(command, context))),
            Modal::Typing(prompt, property) => prompt.handle(input).map(|answer| {
                if let Answer::Given(text) = answer {
                    self.set(*property, text, context);
                }
                Next::Stay
            }),
            Modal::Unsaved(dialog, after) => dialog.answer(input, context).map(|choice| {
                self.settle(choice.unwrap_or(UnsavedChoice::Cancel), *after, context)
            }),
            Modal::Clash(dialog, path, after) => dialog.answer(input, context).map(|clash| {
                self.resolve(clash.unwrap_or(Clash::Cancel), path.clone(), *after, context);
                Next::Stay
            }),
            Modal::Open(picker) => picker.handle(input, context).map(open),
        };
        match (&next, modal) {
            (None, modal) => self.modal = Some(modal),
            // It may hold a long list of files.
            (Some(_), Modal::Open(picker)) => context.jobs.discard(picker),
            (Some(_), _) => {}
        }
        next.unwrap_or(Next::Stay)
    }
}
