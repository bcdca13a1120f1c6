//! What the editor listens for, and what its key bar shows, with no dialog open.

use super::Editor;
use super::selection::{BlockCommand, Tool};
use crate::screens::screen::{Device, Intent, Tip};
use crate::screens::widgets::MENU_INTENTS;

impl Editor {
    pub(super) fn own_intents(&self) -> Vec<Intent> {
        use Intent::*;
        let focused: &[_] = if self.dials_have_focus { &[] } else { &[Draw, Erase] };
        let always = [Test, Save, Undo, Redo, NextPage, ZoomIn, ZoomOut];
        let on_blocks = BlockCommand::KEYED.map(|(intent, _)| intent);
        [focused, &always, &on_blocks, &MENU_INTENTS].concat()
    }

    pub(super) fn own_tips(&self, device: Device) -> Vec<Tip> {
        use Intent::*;
        let paste = self.clip.as_ref().map(|_| Tip::new(Place, "paste"));
        match self.tool {
            _ if self.dials_have_focus && device != Device::Keyboard => {
                vec![Tip::upright("choose"), Tip::sideways("change"), Tip::new(Back, "done")]
            }
            _ if self.dials_have_focus => vec![
                Tip::upright("choose"),
                Tip::sideways("change"),
                Tip::new(Choose, "type"),
                Tip::new(NextPage, "draw"),
            ],
            Tool::Pen => {
                // There is room for only one of the two.
                let undo: &[_] = if paste.is_some() { &[Undo] } else { &[Undo, Redo] };
                let first = [Tip::new(Draw, "egg"), Tip::several(undo, "undo")];
                let middle = [Tip::new(Select, "select")].into_iter().chain(paste);
                let last = match device {
                    // A finger needs large cells, and reaches the dials by itself.
                    Device::Touch => {
                        [(ZoomIn, "zoom"), (ZoomOut, "zoom"), (Test, "test"), (Back, "menu")]
                    }
                    _ => [(NextPage, "size"), (Test, "test"), (Save, "save"), (Back, "menu")],
                };
                let last = last.map(|(intent, label)| Tip::new(intent, label));
                first.into_iter().chain(middle).chain(last).collect()
            }
            Tool::Select { .. } if device == Device::Pad => vec![
                Tip::several(Intent::ARROWS, "stretch"),
                Tip::new(Draw, "copy, cut, mirror…"),
                Tip::new(Back, "done"),
            ],
            Tool::Select { .. } => vec![
                Tip::several(Intent::ARROWS, "stretch"),
                Tip::new(Copy, "copy"),
                Tip::new(Cut, "cut"),
                Tip::new(Mirror, "mirror"),
                Tip::new(Erase, "erase"),
                Tip::new(Back, "done"),
            ],
            Tool::Place => vec![
                Tip::several(Intent::ARROWS, "move"),
                Tip::new(Draw, "paste here"),
                Tip::new(Back, "cancel"),
            ],
        }
    }
}
