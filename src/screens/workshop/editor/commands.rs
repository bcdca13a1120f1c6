//! What the editor can be asked for, and for each of its tools the one list of keys.

use super::block::Block;
use super::property::Property;
use crate::level::Spot;
use crate::ui::widgets::MENU_INTENTS;
use crate::ui::{Device, Intent, Keymap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The dials or the tool in hand take the input.
    PassOn,
    Zoom(i32),
    Undo,
    Redo,
    /// To the dials, or back to the field.
    Dials,
    DropTool,
    Menu,
    BlockMenu,
    Block(BlockCommand),
    /// Adds one more egg to the cell under the cursor.
    Stack,
    Type(Property),
    Test,
    Download,
    CopyCode,
    Save(Then),
    SaveCopy,
    /// Over the file that is in the way, or else beside it.
    SaveAnyway {
        replaces: bool,
        then: Then,
    },
    /// If there are unsaved changes, it asks first.
    Go(Then),
    Discard(Then),
}

/// What follows once the work is saved or discarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    Stay,
    New,
    Open,
    Leave,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockCommand {
    Select,
    SelectAll,
    Copy,
    Cut,
    Place,
    Paste,
    Mirror,
    Erase,
}

/// What the cursor does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Pen,
    /// Stretches `block` from the corner where it was begun.
    Select { anchor: Spot, block: Block },
    /// Carries the copied eggs.
    Place,
}

impl Tool {
    pub fn selecting(anchor: Spot, corner: Spot) -> Self {
        Self::Select { anchor, block: Block::between(anchor, corner) }
    }

    pub fn selection(self) -> Option<Block> {
        if let Self::Select { block, .. } = self { Some(block) } else { None }
    }
}

/// With no `tool`, the dials have the focus.
pub fn keymap(tool: Option<Tool>, has_clip: bool, device: Device) -> Keymap<Command> {
    use Command::*;
    let pass = |intent| (intent, PassOn);
    let undo = (Intent::Undo, Undo);
    let redo = (Intent::Redo, Redo);
    let dials = (Intent::NextPage, Dials);
    let test = (Intent::Test, Test);
    let save = (Intent::Save, Save(Then::Stay));
    let zoom = [(Intent::ZoomIn, Zoom(1)), (Intent::ZoomOut, Zoom(-1))];
    let [select, all, copy, cut, place, paste, mirror, erase] = [
        (Intent::Select, BlockCommand::Select),
        (Intent::SelectAll, BlockCommand::SelectAll),
        (Intent::Copy, BlockCommand::Copy),
        (Intent::Cut, BlockCommand::Cut),
        (Intent::Place, BlockCommand::Place),
        (Intent::PasteEggs, BlockCommand::Paste),
        (Intent::Mirror, BlockCommand::Mirror),
        (Intent::Erase, BlockCommand::Erase),
    ]
    .map(|(intent, command)| (intent, Block(command)));
    let [has_keys, has_pad, is_touched] =
        [Device::Keyboard, Device::Pad, Device::Touch].map(|it| it == device);
    let new = Keymap::default();
    let arrows = Intent::ARROWS.map(pass);
    let own = match tool {
        None => new
            .keys("choose", [Intent::Up, Intent::Down].map(pass))
            .keys("change", [Intent::Left, Intent::Right].map(pass))
            .keys_shown_if(has_keys, "type", [pass(Intent::Choose)])
            .keys_shown_if(has_keys, "draw", [dials])
            .keys_shown_if(!has_keys, "done", [pass(Intent::Back)]),
        // A finger draws by itself, and has the rest in the menu.
        Some(Tool::Pen) if is_touched => new
            .keys("undo", [undo])
            .keys("down", [pass(Intent::PageDown)])
            .keys("up", [pass(Intent::PageUp)])
            .keys("test", [test])
            .key(Intent::Back, "menu", Menu),
        Some(Tool::Pen) => new
            .key(Intent::Draw, "egg", PassOn)
            // There is room for only one of redo and paste.
            .keys_shown_if(has_clip, "undo", [undo])
            .keys_shown_if(!has_clip, "undo", [undo, redo])
            .keys("select", [select])
            .keys_shown_if(has_clip, "paste", [place])
            .keys("size", [dials])
            .keys("test", [test])
            .keys("save", [save])
            .key(Intent::Back, "menu", Menu)
            .hidden([pass(Intent::Erase)]),
        Some(Tool::Select { .. }) => new
            .keys("stretch", arrows)
            .keys_shown_if(has_pad, "copy, cut, mirror…", [(Intent::Draw, BlockMenu)])
            .keys_shown_if(!has_pad, "copy", [copy])
            .keys_shown_if(!has_pad, "cut", [cut])
            .keys_shown_if(!has_pad, "mirror", [mirror])
            .keys_shown_if(!has_pad, "erase", [erase])
            .key(Intent::Back, "done", DropTool),
        Some(Tool::Place) => new.keys("move", arrows).key(Intent::Draw, "paste here", paste.1).key(
            Intent::Back,
            "cancel",
            DropTool,
        ),
    };
    own.hidden([test, save, undo, redo, dials, select, all, copy, cut, place, paste, mirror])
        .hidden(zoom)
        .hidden(MENU_INTENTS.map(pass))
}
