//! The editor's menu, prompts and questions, which take all input while they are open.

use super::commands::{BlockCommand, Command, Then};
use super::property::Property;
use crate::canvas::Canvas;
use crate::ui::widgets::{Answer, Dialog, Item, MENU_INTENTS, Picked, Picker, Prompt};
use crate::ui::{Context, Input, Intent, KeyHint, Viewport};

pub enum Modal {
    Menu(Dialog<Command>),
    Typing(Prompt, Property),
    Open(Box<Picker>),
}

/// How a modal closes.
pub enum Closed {
    Cancelled,
    Chosen(Command),
    Typed(Property, String),
    Picked(Picked),
}

impl Modal {
    pub fn menu(context: &Context) -> Self {
        let mut items = vec![
            Item::new(Command::Test, "Test play").keyed(Intent::Test, context),
            Item::new(Command::Save(Then::Stay), "Save").keyed(Intent::Save, context),
            Item::new(Command::SaveCopy, "Save a copy"),
            Item::new(Command::CopyCode, "Copy its code"),
            Item::new(Command::Undo, "Undo").keyed(Intent::Undo, context),
            Item::new(Command::Redo, "Redo").keyed(Intent::Redo, context),
            Item::new(Command::BlockMenu, "Select, copy, mirror…"),
            Item::new(Command::Dials, "Size, sight, speed, name").keyed(Intent::NextPage, context),
            Item::new(Command::Type(Property::Author), "Author…"),
            Item::new(Command::Type(Property::Advice), "Advice…"),
            Item::new(Command::Go(Then::New), "New level"),
            Item::new(Command::Go(Then::Open), "Open a file…"),
            Item::new(Command::Go(Then::Leave), "Leave"),
        ];
        if context.viewport.is_touched {
            items.splice(
                8..8,
                [Item::new(Command::Zoom(1), "Zoom in"), Item::new(Command::Zoom(-1), "Zoom out")],
            );
        }
        if context.host().file_exchange().is_some() {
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

    pub fn save_first(name: &str, then: Then) -> Self {
        let items = vec![
            Item::new(Command::Save(then), "Save"),
            Item::new(Command::Discard(then), "Discard the changes"),
            Item::new(Command::PassOn, "Keep editing"),
        ];
        let message = format!("{name} has changes that are not saved.");
        Self::Menu(Dialog::asking("Save first?", message, items))
    }

    pub fn name_taken(message: String, then: Then) -> Self {
        let items = vec![
            Item::new(Command::SaveAnyway { replaces: false, then }, "Keep both"),
            Item::new(Command::SaveAnyway { replaces: true, then }, "Replace it"),
            Item::new(Command::PassOn, "Cancel"),
        ];
        Self::Menu(Dialog::asking("Replace the file?", message, items))
    }

    /// None while it stays open.
    pub fn handle(&mut self, input: Input, context: &mut Context) -> Option<Closed> {
        Some(match self {
            Self::Menu(dialog) => {
                dialog.answer(input, context)?.map_or(Closed::Cancelled, Closed::Chosen)
            }
            Self::Typing(prompt, property) => match prompt.handle(input)? {
                Answer::Given(text) => Closed::Typed(*property, text),
                Answer::Cancelled => Closed::Cancelled,
            },
            Self::Open(picker) => Closed::Picked(picker.handle(input, context)?),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, viewport: Viewport) {
        match self {
            Self::Menu(dialog) => dialog.draw(canvas, viewport),
            Self::Typing(prompt, _) => prompt.draw(canvas, viewport),
            Self::Open(picker) => {
                canvas.dim(viewport.screen);
                picker.draw(canvas, viewport);
            }
        }
    }

    pub fn intents(&self) -> Vec<Intent> {
        match self {
            Self::Typing(..) => Prompt::INTENTS.into(),
            Self::Open(picker) => picker.intents(),
            Self::Menu(_) => MENU_INTENTS.into(),
        }
    }

    pub fn key_hints(&self) -> Vec<KeyHint> {
        match self {
            Self::Typing(..) => Prompt::key_hints(),
            Self::Open(picker) => picker.key_hints(),
            Self::Menu(_) => KeyHint::for_menu(),
        }
    }
}
