//! One version of the level being edited.
//!
//! Versions share a base level, and each lists only the cells that differ from it. A stroke and an
//! undo then cost the same among millions of eggs as among ten.

use std::ops::RangeInclusive;
use std::sync::{Arc, Weak};

use super::block::Block;
use super::freed_later::FreedLater;
use crate::formats::{self, Format};
use crate::host::Jobs;
use crate::level::{
    About, Column, Egg, Field, Level, LevelError, MAX_EGGS, MAX_TICK, Score, Spot, Start, Tick,
};
use crate::ui::widgets::MOST_LETTERS;

pub const UNTITLED: &str = "Untitled";
/// So many eggs can be gone through within a frame.
pub const FEW_EGGS: usize = 4096;
/// A level whose end follows its eggs goes on this long after the last.
const TICKS_AFTER_LAST_EGG: Tick = 2;
/// Past this many changed cells, they are merged into a new base.
const LONGEST_PATCH: usize = 16_384;
/// The room that is looked for in the file, in eggs, the most first.
const MARGINS: [usize; 2] = [16_384, 256];

/// A cell, and the eggs in it.
pub type Stack = (Spot, Score);

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("Expected {0}.")]
    Unreadable(&'static str),
    #[error("That cannot be: {0}.")]
    Impossible(#[from] LevelError),
    #[error("That would leave the level too large to save. Erase some eggs first.")]
    TooLarge,
    #[error("The copy is {0} columns wide, which is wider than the level.")]
    TooWide(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelEnd {
    AfterLastEgg,
    /// Only an egg drawn past it moves it.
    Fixed,
}

/// What is known of the space that is left in the level's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FileSpace {
    /// This many eggs can be added, wherever they are.
    For(usize),
    /// It has grown, and must be vetted.
    Unknown,
    Exceeded,
}

#[derive(Clone)]
pub struct Sheet {
    /// The level without its eggs.
    head: Arc<Level>,
    level_end: LevelEnd,
    /// Only its eggs count.
    base: Arc<FreedLater<Arc<Level>>>,
    /// In order. Each takes the place of what the base has in that cell.
    patch: Vec<Stack>,
    eggs: usize,
    file_space: FileSpace,
}

/// Equals only the same sheet's, and does not keep its eggs in memory.
#[derive(Clone)]
pub struct Version(Weak<Sheet>);

impl PartialEq for Version {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}

impl LevelEnd {
    /// For a level of the player's own, which goes on as it was begun.
    pub fn of(level: &Level) -> Self {
        let follows = level.last_tick() == end_after(level.eggs().last().copied());
        if follows { Self::AfterLastEgg } else { Self::Fixed }
    }
}

impl Sheet {
    /// `name` is for a level that has none.
    pub fn new(level: Arc<Level>, name: &str, level_end: LevelEnd, jobs: &Jobs) -> Self {
        let mut about = level.about.clone();
        about.name.get_or_insert_with(|| name.into());
        let head = level_of(level.field(), Vec::new(), level.last_tick(), about);
        let eggs = level.eggs().len();
        Self {
            head: Arc::new(head.expect("a level is valid without its eggs")),
            level_end,
            base: Arc::new(FreedLater::new(level, eggs, jobs)),
            patch: Vec::new(),
            eggs,
            file_space: FileSpace::Unknown,
        }
    }

    pub fn version(self: &Arc<Self>) -> Version {
        Version(Arc::downgrade(self))
    }

    /// Everything but the eggs.
    pub fn head(&self) -> &Level {
        &self.head
    }

    pub fn name(&self) -> String {
        self.head.about.name.as_deref().unwrap_or(UNTITLED).chars().take(MOST_LETTERS).collect()
    }

    pub fn level_end(&self) -> LevelEnd {
        self.level_end
    }

    pub fn egg_count(&self) -> usize {
        self.eggs
    }

    pub fn eggs_at(&self, cell: Spot) -> Score {
        self.stacks(cell..=cell).next().map_or(0, |(_, eggs)| eggs)
    }

    /// The cells that hold eggs, by tick and then column.
    pub fn stacks(&self, cells: RangeInclusive<Spot>) -> impl Iterator<Item = Stack> + '_ {
        let mut eggs = within(self.base.eggs(), &cells, |&egg| egg);
        let mut patch = within(&self.patch, &cells, |&(cell, _)| cell);
        let all = std::iter::from_fn(move || {
            let patched = patch.first().map(|&(cell, _)| cell);
            let cell = eggs.first().copied().into_iter().chain(patched).min()?;
            let in_base = (cell, take_stack(&mut eggs, cell));
            if patched == Some(cell) { patch.split_off_first().copied() } else { Some(in_base) }
        });
        all.filter(|&(_, eggs)| eggs > 0)
    }

    pub fn stacks_in(&self, block: Block) -> impl Iterator<Item = Stack> + '_ {
        self.stacks(block.low()..=block.high()).filter(move |&(cell, _)| block.contains(cell))
    }

    /// About how many eggs `stacks_in` goes through.
    pub fn cost_of(&self, block: Block) -> usize {
        let cells = block.low()..=block.high();
        within(self.base.eggs(), &cells, |&egg| egg).len()
            + within(&self.patch, &cells, |&(cell, _)| cell).len()
    }

    /// About how many eggs' memory this holds that `other` does not share.
    pub fn weight_beside(&self, other: &Self) -> usize {
        self.patch.len() + if Arc::ptr_eq(&self.base, &other.base) { 1 } else { self.eggs }
    }

    /// The whole level, which takes as long as copying its eggs.
    pub fn level(&self) -> Arc<Level> {
        let base = &**self.base;
        let head = &self.head;
        if self.patch.is_empty() && is_alike(base, head) {
            return Arc::clone(base);
        }
        let mut rest = base.eggs();
        let mut eggs = Vec::with_capacity(self.eggs);
        for &(cell, count) in &self.patch {
            eggs.extend_from_slice(take_before(&mut rest, cell, |&egg| egg));
            eggs.extend(std::iter::repeat_n(cell, count as usize));
            take_stack(&mut rest, cell);
        }
        eggs.extend_from_slice(rest);
        let level = level_of(head.field(), eggs, head.last_tick(), head.about.clone());
        Arc::new(level.expect("every edit leaves the eggs inside the level"))
    }

    /// The sheet after a change, or None if it changes nothing. It has yet to be vetted.
    pub fn changed(&self, change: Change) -> Result<Option<Self>, Refusal> {
        let Change { mut cells, head, level_end, mut growth } = change;
        in_order(&mut cells);
        let mut eggs = self.eggs;
        let mut base = self.base.eggs();
        let mut patch = &self.patch[..];
        cells.retain(|&(cell, count)| {
            take_before(&mut base, cell, |&egg| egg);
            take_before(&mut patch, cell, |&(cell, _)| cell);
            let patched = patch.first().filter(|stack| stack.0 == cell);
            let before = patched.map_or(take_stack(&mut base, cell), |&(_, eggs)| eggs);
            eggs = eggs - before as usize + count as usize;
            growth += count.saturating_sub(before) as usize;
            before != count
        });
        let head = head.map_or(Arc::clone(&self.head), Arc::new);
        if cells.is_empty() && is_alike(&head, &self.head) {
            return Ok(None);
        }
        if eggs > MAX_EGGS {
            return Err(LevelError::TooManyEggs.into());
        }
        let file_space = match self.file_space {
            FileSpace::For(file_space) => {
                file_space.checked_sub(growth).map_or(FileSpace::Unknown, FileSpace::For)
            }
            _ if growth == 0 && eggs < self.eggs => FileSpace::For(0),
            FileSpace::Exceeded if eggs >= self.eggs => return Err(Refusal::TooLarge),
            _ => FileSpace::Unknown,
        };
        cells.extend(&self.patch);
        in_order(&mut cells);
        let base = Arc::clone(&self.base);
        let level_end = level_end.unwrap_or(self.level_end);
        Ok(Some(Self { head, level_end, base, patch: cells, eggs, file_space }.with_its_end()?))
    }

    /// Whether `vetted` can be called within a frame.
    pub fn is_quick_to_vet(&self) -> bool {
        self.patch.len() + self.base.eggs().len() <= FEW_EGGS
            || (self.file_space != FileSpace::Unknown && self.patch.len() <= LONGEST_PATCH)
    }

    /// The same level, known to fit in a file or known not to, and quick to change.
    pub fn vetted(self, jobs: &Jobs) -> Self {
        if self.file_space != FileSpace::Unknown && self.patch.len() <= LONGEST_PATCH {
            return self;
        }
        let level = self.level();
        let file_space = if self.file_space == FileSpace::Unknown {
            file_space_in(&level)
        } else {
            self.file_space
        };
        Self {
            base: Arc::new(FreedLater::new(level, self.eggs, jobs)),
            patch: Vec::new(),
            file_space,
            ..self
        }
    }

    pub fn is_known_too_large(&self) -> bool {
        self.file_space == FileSpace::Exceeded
    }

    fn with_its_end(mut self) -> Result<Self, LevelError> {
        let last_egg = self.last_egg();
        let least = last_egg.map_or(0, Egg::tick);
        let last_tick = least.max(match self.level_end {
            LevelEnd::AfterLastEgg => end_after(last_egg),
            LevelEnd::Fixed => self.head.last_tick(),
        });
        if last_tick != self.head.last_tick() {
            self.head = Arc::new(Level::clone(&self.head).ending_at(last_tick)?);
        }
        Ok(self)
    }

    fn last_egg(&self) -> Option<Egg> {
        let mut eggs = self.base.eggs();
        for &(cell, count) in self.patch.iter().rev() {
            if eggs.last() > Some(&cell) {
                break;
            } else if count > 0 {
                return Some(cell);
            }
            eggs = &eggs[..eggs.partition_point(|&egg| egg < cell)];
        }
        eggs.last().copied()
    }
}

/// What an edit does to a sheet.
#[derive(Default)]
pub struct Change {
    /// What cells now hold. Of two entries for one cell, the first counts.
    pub cells: Vec<Stack>,
    pub head: Option<Level>,
    pub level_end: Option<LevelEnd>,
    /// How much longer the head's text may have become, in eggs.
    pub growth: usize,
}

pub fn level_of(
    field: Field,
    eggs: Vec<Egg>,
    last_tick: Tick,
    about: About,
) -> Result<Level, LevelError> {
    let mut level = Level::new(field, eggs)?.ending_at(last_tick)?;
    level.about = about;
    Ok(level)
}

pub fn can_be_saved(level: &Level) -> bool {
    formats::check_fits(level, Format::Ron).is_ok()
}

fn file_space_in(level: &Level) -> FileSpace {
    let has_room_for = |&margin: &usize| {
        // No egg takes more text than one in the far corner of the largest level.
        let extra = std::iter::repeat_n(Egg::new(MAX_TICK, Column::MAX - 1), margin);
        let eggs = level.eggs().iter().copied().chain(extra).collect();
        let start = Start::At(level.field().usual_start());
        Field::new(Column::MAX, level.field().basket(), start, level.field().sight())
            .and_then(|field| level_of(field, eggs, MAX_TICK, level.about.clone()))
            .is_ok_and(|larger| can_be_saved(&larger))
    };
    if !can_be_saved(level) {
        return FileSpace::Exceeded;
    }
    FileSpace::For(MARGINS.into_iter().find(has_room_for).unwrap_or(0))
}

fn end_after(last_egg: Option<Egg>) -> Tick {
    (last_egg.map_or(0, Egg::tick) + TICKS_AFTER_LAST_EGG).min(MAX_TICK)
}

/// In all but their eggs.
fn is_alike(one: &Level, other: &Level) -> bool {
    (one.field(), one.last_tick(), &one.about) == (other.field(), other.last_tick(), &other.about)
}

fn in_order(stacks: &mut Vec<Stack>) {
    stacks.sort_by_key(|&(cell, _)| cell);
    stacks.dedup_by_key(|&mut (cell, _)| cell);
}

fn within<'a, T>(items: &'a [T], cells: &RangeInclusive<Spot>, cell: fn(&T) -> Spot) -> &'a [T] {
    let rest = &items[items.partition_point(|item| cell(item) < *cells.start())..];
    &rest[..rest.partition_point(|item| cell(item) <= *cells.end())]
}

/// Takes what lies before `end` off the front of `items`, in a time that follows how much that is.
fn take_before<'a, T>(items: &mut &'a [T], end: Spot, cell: impl Fn(&T) -> Spot) -> &'a [T] {
    let mut bound = 1;
    while items.get(bound).is_some_and(|item| cell(item) < end) {
        bound *= 2;
    }
    let count = items[..bound.min(items.len())].partition_point(|item| cell(item) < end);
    let (before, rest) = items.split_at(count);
    *items = rest;
    before
}

/// Takes the eggs in `cell` off the front of `eggs`, and counts them.
fn take_stack(eggs: &mut &[Egg], cell: Spot) -> Score {
    let count = match eggs {
        [_, second, ..] if *second == cell => eggs.partition_point(|&egg| egg == cell),
        _ => usize::from(eggs.first() == Some(&cell)),
    };
    *eggs = &eggs[count..];
    count as Score
}
