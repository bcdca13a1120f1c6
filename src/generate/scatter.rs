//! Eggs in random cells: an input of a given size, to test a program with.
//!
//! As in a contest's files, eggs have a cell each while there are cells enough, and come in no order.

use std::num::NonZeroU32;

use super::dice::Dice;
use crate::level::{Column, Egg, Field, Tick};

/// With up to this many cells an egg, going through the cells is quicker than sorting the eggs.
const CROWDED: u64 = 4;

/// `count` eggs that land in the `rows` ticks from `first`, the same for one seed on every platform.
/// One lands in the last of those ticks, so that a level of them is as long as was asked.
pub fn eggs(seed: &str, field: Field, first: Tick, rows: NonZeroU32, count: u32) -> Vec<Egg> {
    let (width, count) = (u64::from(field.width()), u64::from(count));
    let cells = width * u64::from(rows.get());
    let mut dice = Dice::new("scatter", seed);
    let mut chosen = if cells <= CROWDED * count {
        by_cell(&mut dice, cells, count)
    } else {
        by_egg(&mut dice, cells, count)
    };
    if let Some(last) = chosen.last_mut() {
        *last = cells - width + *last % width;
    }
    for index in 1..chosen.len() {
        chosen.swap(index, below(&mut dice, index as u64 + 1) as usize);
    }
    chosen.iter().map(|cell| Egg::new(first + cell / width, (cell % width) as Column)).collect()
}

/// The cell of each egg, in order. Every cell has its even share, and some have one more.
fn by_cell(dice: &mut Dice, cells: u64, count: u64) -> Vec<u64> {
    let (mut chosen, mut spare) = (Vec::with_capacity(count as usize), count % cells);
    for cell in 0..cells {
        let more = u64::from(below(dice, cells - cell) < spare);
        spare -= more;
        chosen.extend(std::iter::repeat_n(cell, (count / cells + more) as usize));
    }
    chosen
}

/// The cell of each egg, in order. An egg that finds its cell taken draws again.
fn by_egg(dice: &mut Dice, cells: u64, count: u64) -> Vec<u64> {
    let mut chosen = Vec::new();
    while (chosen.len() as u64) < count {
        let kept = chosen.len();
        chosen.extend((kept as u64..count).map(|_| below(dice, cells)));
        // The second sort only has to merge two runs.
        chosen[kept..].sort_unstable();
        chosen.sort();
        chosen.dedup();
    }
    chosen
}

/// A field may have nearly 2^64 cells, which takes three rolls.
fn below(dice: &mut Dice, sides: u64) -> u64 {
    let bits = (0..3).fold(0, |bits: u64, _| bits << 22 | dice.roll(0..=(1 << 22) - 1) as u64);
    ((u128::from(bits) * u128::from(sides)) >> 64) as u64
}
