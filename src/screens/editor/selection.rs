//! Selecting a block, and what can be done with one: copy, cut, paste, mirror and erase.

use std::sync::Arc;

use super::block::Block;
use super::draft::Step;
use super::edit::{Clip, Edit};
use super::{Editor, Modal};
use crate::level::Spot;
use crate::screens::screen::{Button, Context, Input, Intent};
use crate::sound::Cue;

/// What the cursor does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pen,
    /// Stretches `block` from the corner where it was begun.
    Select {
        anchor: Spot,
        block: Block,
    },
    /// Carries the copied eggs.
    Place,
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

impl BlockCommand {
    /// With their intents. Erasing is not here, as its key is also the pen's.
    pub const KEYED: [(Intent, Self); 7] = [
        (Intent::Select, Self::Select),
        (Intent::SelectAll, Self::SelectAll),
        (Intent::Copy, Self::Copy),
        (Intent::Cut, Self::Cut),
        (Intent::Place, Self::Place),
        (Intent::PasteEggs, Self::Paste),
        (Intent::Mirror, Self::Mirror),
    ];
}

impl Tool {
    fn selecting(anchor: Spot, corner: Spot) -> Self {
        Self::Select { anchor, block: Block::between(anchor, corner) }
    }

    pub fn selection(self) -> Option<Block> {
        if let Self::Select { block, .. } = self { Some(block) } else { None }
    }
}

impl Editor {
    pub(super) fn work_on_block(&mut self, command: BlockCommand, context: &mut Context) {
        use BlockCommand::*;
        self.dials_have_focus = false;
        let whole = Block::whole(self.draft.sheet().head());
        let edit = match (command, self.tool.selection(), self.clip.clone()) {
            (Select, Some(_), _) => return self.tool = Tool::Pen,
            (Select, None, _) => return self.tool = Tool::selecting(self.cursor, self.cursor),
            (SelectAll, ..) => return self.tool = Tool::selecting(whole.low(), whole.high()),
            (Copy | Cut | Erase, None, _) => {
                let key = context.label(Intent::Select).unwrap_or("Select".into());
                return context.refuse(format!("Nothing is selected. {key} begins a selection."));
            }
            (Place | Paste, _, None) => return context.refuse("Nothing has been copied yet."),
            (Copy, Some(block), _) => return self.copy(block, context),
            (Cut, Some(block), _) => {
                self.copy(block, context);
                self.cursor = block.low();
                Edit::Erase(block)
            }
            (Erase, Some(block), _) => {
                self.tool = Tool::Pen;
                Edit::Erase(block)
            }
            (Place, _, Some(clip)) if self.tool != Tool::Place => {
                return match clip.place(self.cursor, self.camera.field()) {
                    Ok(_) => self.tool = Tool::Place,
                    Err(refusal) => context.refuse(refusal.to_string()),
                };
            }
            (Place | Paste, selection, Some(clip)) => {
                self.tool = Tool::Pen;
                Edit::Paste(clip, selection.map_or(self.cursor, Block::low))
            }
            (Mirror, selection, _) => Edit::Mirror(selection.unwrap_or(whole)),
        };
        self.draft.edit(edit, Step::New, context);
    }

    /// Input for the field while a block is being selected or placed.
    pub(super) fn point_with(&mut self, input: Input, context: &mut Context) {
        let before = self.cursor;
        let under = |point| self.camera.spot_under(point);
        match (self.tool, input, input.intent()) {
            (Tool::Place, Input::Click(Button::Other, _), _) => self.tool = Tool::Pen,
            (Tool::Place, Input::Hover(point), _) => self.cursor = under(point).unwrap_or(before),
            (Tool::Place, Input::Click(_, point), _) if under(point).is_some() => {
                self.cursor = under(point).unwrap_or(before);
                self.work_on_block(BlockCommand::Paste, context);
            }
            (Tool::Place, _, Some(Intent::Draw)) => {
                self.work_on_block(BlockCommand::Paste, context)
            }
            (Tool::Place, ..) => self.steer(input),

            (_, Input::Click(Button::Other, _), _) | (_, _, Some(Intent::Draw)) => {
                self.modal = Some(Modal::block_menu(true, context))
            }
            (_, _, Some(Intent::Erase)) => self.work_on_block(BlockCommand::Erase, context),
            (_, Input::Click(_, point), _) if under(point).is_some() => {
                self.cursor = under(point).unwrap_or(before);
                self.tool = Tool::selecting(self.cursor, self.cursor);
            }
            (Tool::Select { anchor, .. }, ..) => {
                match input {
                    Input::Drag(point) => self.cursor = self.spot_nearest(point),
                    _ => self.steer(input),
                }
                if self.cursor != before {
                    self.tool = Tool::selecting(anchor, self.cursor);
                }
            }
            (Tool::Pen, ..) => {}
        }
    }

    fn copy(&mut self, block: Block, context: &mut Context) {
        (self.clip, self.tool) =
            (Some(Clip { sheet: Arc::clone(self.draft.sheet()), block }), Tool::Pen);
        context.cue(Cue::Select);
        let (width, height) = (block.width(), block.height());
        let how = context.label(Intent::Place).map(|key| format!(" {key} pastes it."));
        context
            .notify(format!("Copied a block of {width} by {height}.{}", how.unwrap_or_default()));
    }
}
