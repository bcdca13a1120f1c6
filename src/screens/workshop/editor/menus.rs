//! The editor's menus, prompts and questions.

use super::Editor;
use super::commands::{BlockCommand, Command, Then};
use super::edit::Edit;
use super::history::Step;
use super::property::Property;
use super::sheet::Sheet;
use crate::store::own_levels::StoredLevel;
use crate::ui::widgets::{Dialog, Item, Prompt};
use crate::ui::{Context, Intent};

fn item(label: &str, command: Command) -> Item<Editor> {
    Item::new(label, move |editor: &mut Editor, context| editor.run(command, context))
}

pub fn main_menu(context: &Context) -> Dialog<Editor> {
    let mut items = vec![
        item("Test play", Command::Test).showing_key(Intent::Test, context),
        item("Save", Command::Save(Then::Stay)).showing_key(Intent::Save, context),
        item("Save a copy", Command::SaveCopy),
    ];
    if context.host().file_exchange().is_some() {
        items.push(item("Download as a file", Command::Download));
    }
    items.extend([
        item("Copy its code", Command::CopyCode),
        item("Undo", Command::Undo).showing_key(Intent::Undo, context),
        item("Redo", Command::Redo).showing_key(Intent::Redo, context),
        item("Select, copy, stack…", Command::BlockMenu),
        item("Size, sight, speed, name", Command::Dials).showing_key(Intent::NextPage, context),
    ]);
    if context.viewport.is_touched {
        items.push(item("Zoom in", Command::Zoom(1)));
        items.push(item("Zoom out", Command::Zoom(-1)));
    }
    items.extend([
        item("Author…", Command::Type(Property::Author)),
        item("Advice…", Command::Type(Property::Advice)),
        item("New level", Command::Go(Then::New)),
        item("Open a file…", Command::Go(Then::Open)),
        item("Leave", Command::Go(Then::Leave)),
    ]);
    Dialog::new("Editor", items)
        .on_browser_back(|editor, context| editor.run(Command::Go(Then::Leave), context))
}

pub fn block_menu(has_selection: bool, context: &Context) -> Dialog<Editor> {
    let block_item =
        |label, command, intent| item(label, Command::Block(command)).showing_key(intent, context);
    let select_all = block_item("Select all", BlockCommand::SelectAll, Intent::SelectAll);
    let paste = block_item("Paste", BlockCommand::Place, Intent::Place);
    let items = if has_selection {
        vec![
            block_item("Copy", BlockCommand::Copy, Intent::Copy),
            block_item("Cut", BlockCommand::Cut, Intent::Cut),
            paste,
            block_item("Mirror", BlockCommand::Mirror, Intent::Mirror),
            block_item("Erase", BlockCommand::Erase, Intent::Erase),
            select_all,
        ]
    } else {
        vec![
            block_item("Select a block", BlockCommand::Select, Intent::Select),
            select_all,
            paste,
            block_item("Mirror the level", BlockCommand::Mirror, Intent::Mirror),
            item("Stack an egg here", Command::Stack),
        ]
    };
    Dialog::new("Selection", items)
}

pub fn prompt_for(property: Property, sheet: &Sheet) -> Prompt<Editor> {
    let text = property.get(sheet.head());
    Prompt::new(property.label(), text, move |editor: &mut Editor, text, context| {
        editor.history.edit(Edit::Set(property, text), Step::New, context);
    })
}

pub fn save_first(name: &str, then: Then) -> Dialog<Editor> {
    let items = vec![
        item("Save", Command::Save(then)),
        item("Discard the changes", Command::Discard(then)),
        Item::closing("Keep editing"),
    ];
    Dialog::asking("Save first?", format!("{name} has changes that are not saved."), items)
}

/// Asks what to do about the level that is in the file that a save was meant for.
pub fn file_taken(other: &StoredLevel, then: Then, context: &Context) -> Dialog<Editor> {
    let items = vec![
        item("Keep both", Command::SaveAnyway { replaces: false, then }),
        item("Replace it", Command::SaveAnyway { replaces: true, then }),
        Item::closing("Cancel"),
    ];
    let message = format!("You already have {}.", other.describe(&context.store.levels));
    Dialog::asking("Replace that level?", message, items)
}
