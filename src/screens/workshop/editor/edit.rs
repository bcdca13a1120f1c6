//! The things that can be done to a level.

use std::sync::Arc;

use super::block::Block;
use super::property::Property;
use super::sheet::{Change, LevelEnd, Refusal, Sheet, Stack, level_of};
use crate::level::{Column, Field, Level, LevelError, Spot, Start};

pub enum Edit {
    Cells(Vec<Stack>),
    Set(Property, String),
    Erase(Block),
    Mirror(Block),
    /// With its bottom left cell here, or as much further left as it takes to fit.
    Paste(Clip, Spot),
}

/// Copied eggs. They stay in the sheet that they came from, so copying costs nothing.
#[derive(Clone)]
pub struct Clip {
    pub sheet: Arc<Sheet>,
    pub block: Block,
}

impl Clip {
    /// The cells that it covers when pasted `at` a cell of `field`.
    pub fn place(&self, at: Spot, field: Field) -> Result<Block, Refusal> {
        let width = self.block.width();
        let last = field.width().checked_sub(width).ok_or(Refusal::TooWide(width))?;
        let low = Spot::new(at.tick(), at.column().min(last));
        Ok(Block::between(low, self.block.carry(self.block.high(), low)))
    }
}

impl Edit {
    /// About how many eggs `apply` goes through.
    pub fn cost(&self, sheet: &Sheet) -> usize {
        match self {
            Self::Cells(cells) => cells.len(),
            Self::Set(property, text) => {
                let head = property.set(sheet.head(), text).ok();
                let cut = head.and_then(|head| cut_off(sheet.head(), &head));
                cut.map_or(0, |block| sheet.cost_of(block))
            }
            Self::Erase(block) | Self::Mirror(block) => sheet.cost_of(*block),
            Self::Paste(clip, _) => clip.sheet.cost_of(clip.block),
        }
    }

    /// None if it changes nothing.
    pub fn apply(&self, sheet: &Sheet) -> Result<Option<Sheet>, Refusal> {
        let emptied = |block| sheet.stacks_in(block).map(|(cell, _)| (cell, 0));
        let mut change = Change::default();
        match *self {
            Self::Cells(ref cells) => change.cells.extend(cells),
            Self::Set(property, ref text) => {
                let head = property.set(sheet.head(), text)?;
                change.cells.extend(cut_off(sheet.head(), &head).into_iter().flat_map(emptied));
                change.level_end = (property == Property::Length).then_some(LevelEnd::Fixed);
                // No byte of text, and no field's name, is written longer than an egg can be.
                change.growth = if change.cells.is_empty() { text.len() + 1 } else { 0 };
                change.head = Some(head);
            }
            Self::Erase(block) => change.cells.extend(emptied(block)),
            Self::Mirror(block) => {
                let mirrored =
                    sheet.stacks_in(block).map(|(cell, eggs)| (block.mirror(cell), eggs));
                change.cells.extend(mirrored.chain(emptied(block)));
                let whole = Block::whole(sheet.head());
                if block.contains(whole.low()) && block.contains(whole.high()) {
                    change.head = Some(with_start_mirrored(sheet.head())?);
                    change.growth = 1;
                }
            }
            Self::Paste(ref clip, at) => {
                let to = clip.place(at, sheet.head().field())?.low();
                let stacks = clip.sheet.stacks_in(clip.block);
                change.cells.extend(stacks.map(|(cell, eggs)| (clip.block.carry(cell, to), eggs)));
            }
        }
        sheet.changed(change)
    }
}

/// The cells that are lost when one property changes.
fn cut_off(before: &Level, after: &Level) -> Option<Block> {
    let width: Column = after.field().width();
    let low = if width < before.field().width() {
        Spot::new(0, width)
    } else if after.last_tick() < before.last_tick() {
        Spot::new(after.last_tick() + 1, 0)
    } else {
        return None;
    };
    Some(Block::between(low, Block::whole(before).high()))
}

/// So that a level mirrored whole plays as it did.
fn with_start_mirrored(head: &Level) -> Result<Level, LevelError> {
    let field = head.field();
    let start = match field.start() {
        Start::At(place) => Start::At(field.last_place() - place),
        Start::Free => Start::Free,
    };
    let field = Field::new(field.width(), field.basket(), start, field.sight())?;
    level_of(field, Vec::new(), head.last_tick(), head.about.clone())
}
