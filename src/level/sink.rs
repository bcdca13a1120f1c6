//! How the eggs of a large file are handed on while it is still being read.

use super::{Column, Egg, Field};

/// An egg of the eggs format, whose ticks fit in 32 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SmallEgg {
    pub column: Column,
    pub tick: u32,
}

impl From<SmallEgg> for Egg {
    fn from(egg: SmallEgg) -> Self {
        Self::new(egg.tick.into(), egg.column)
    }
}

/// Receives eggs from the reader of an eggs file, in no order. Each reading thread fills its own
/// sink, so a sink holds only a part of the file.
pub trait EggSink: Send {
    /// `declared` is the header's egg count for the whole file. It has not been checked yet.
    fn new(field: Field, declared: u32) -> Self;

    /// Every batch but the last few holds thousands of eggs, all inside the field.
    fn add(&mut self, batch: &[SmallEgg]);
}

impl EggSink for Vec<Egg> {
    fn new(_: Field, _: u32) -> Self {
        Vec::new()
    }

    fn add(&mut self, batch: &[SmallEgg]) {
        self.extend(batch.iter().map(|&egg| Egg::from(egg)));
    }
}
