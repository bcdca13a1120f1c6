//! Selecting a block, and what can be done with one: copy, cut, paste, mirror and erase.

use std::sync::Arc;

use super::block::Block;
use super::commands::{BlockCommand, Command, Tool};
use super::cursor::Cursor;
use super::edit::{Clip, Edit};
use super::history::{History, Step};
use super::sheet::Sheet;
use crate::sound::Cue;
use crate::ui::{Button, Context, Input, Intent};

#[derive(Default)]
pub struct Selection {
    pub tool: Tool,
    pub clip: Option<Clip>,
}

impl Selection {
    pub fn run(
        &mut self,
        command: BlockCommand,
        cursor: &mut Cursor,
        history: &mut History,
        context: &mut Context,
    ) {
        use BlockCommand::*;
        let whole = Block::whole(history.sheet().head());
        let at = cursor.spot;
        let edit = match (command, self.tool.selection(), self.clip.clone()) {
            (Select, Some(_), _) => return self.tool = Tool::Pen,
            (Select, None, _) => return self.tool = Tool::selecting(at, at),
            (SelectAll, ..) => return self.tool = Tool::selecting(whole.low(), whole.high()),
            (Copy | Cut | Erase, None, _) => {
                let key = context.label(Intent::Select).unwrap_or("Select".into());
                return context.refuse(format!("Nothing is selected. {key} begins a selection."));
            }
            (Place | Paste, _, None) => return context.refuse("Nothing has been copied yet."),
            (Copy, Some(block), _) => return self.copy(block, history.sheet(), context),
            (Cut, Some(block), _) => {
                self.copy(block, history.sheet(), context);
                cursor.spot = block.low();
                Edit::Erase(block)
            }
            (Erase, Some(block), _) => {
                self.tool = Tool::Pen;
                Edit::Erase(block)
            }
            (Place, _, Some(clip)) if self.tool != Tool::Place => {
                return match clip.place(at, cursor.camera.field()) {
                    Ok(_) => self.tool = Tool::Place,
                    Err(refusal) => context.refuse(refusal.to_string()),
                };
            }
            (Place | Paste, selection, Some(clip)) => {
                self.tool = Tool::Pen;
                Edit::Paste(clip, selection.map_or(at, Block::low))
            }
            (Mirror, selection, _) => Edit::Mirror(selection.unwrap_or(whole)),
        };
        history.edit(edit, Step::New, context);
    }

    /// The pointer and the arrows, while a block is being selected or placed.
    pub fn handle(&mut self, input: Input, cursor: &mut Cursor, sheet: &Sheet) -> Option<Command> {
        let before = cursor.spot;
        match (self.tool, input) {
            (Tool::Place, Input::Click(Button::Other, _)) => return Some(Command::DropTool),
            (Tool::Place, Input::Hover(point)) => _ = cursor.point_at(point),
            (Tool::Place, Input::Click(_, point)) if cursor.point_at(point) => {
                return Some(Command::Block(BlockCommand::Paste));
            }
            (Tool::Place | Tool::Pen, _) => cursor.steer(input, sheet),
            (_, Input::Click(Button::Other, _)) => return Some(Command::BlockMenu),
            (_, Input::Click(_, point)) if cursor.point_at(point) => {
                self.tool = Tool::selecting(cursor.spot, cursor.spot);
            }
            (Tool::Select { anchor, .. }, _) => {
                match input {
                    Input::Drag(point) => cursor.point_towards(point),
                    _ => cursor.steer(input, sheet),
                }
                if cursor.spot != before {
                    self.tool = Tool::selecting(anchor, cursor.spot);
                }
            }
        }
        None
    }

    fn copy(&mut self, block: Block, sheet: &Arc<Sheet>, context: &mut Context) {
        self.clip = Some(Clip { sheet: Arc::clone(sheet), block });
        self.tool = Tool::Pen;
        context.cue(Cue::Select);
        let width = block.width();
        let height = block.height();
        let how = context.label(Intent::Place).map(|key| format!(" {key} pastes it."));
        context
            .notify(format!("Copied a block of {width} by {height}.{}", how.unwrap_or_default()));
    }
}
