//! Eggs in random cells: an input of a given size, to test a program with.
//!
//! As in a contest's files, eggs have a cell each while there are cells enough, and come in no
//! order.

use std::num::NonZeroU32;

use super::rng::SeededRng;
use crate::level::{Column, Egg, Field, Tick};

/// With up to this many cells an egg, going through the cells is quicker than sorting the eggs.
const DENSE_CELLS_AN_EGG: u64 = 4;

/// `count` eggs that land in the `rows` ticks from `first`, the same for one seed on every
/// platform. One lands in the last of those ticks, so that a level of them is as long as was asked.
pub fn eggs(seed: &str, field: Field, first: Tick, rows: NonZeroU32, count: u32) -> Vec<Egg> {
    let width = u64::from(field.width());
    let mut rng = SeededRng::new("scatter", seed);
    let mut cells = choose_cells(&mut rng, width, rows, count);
    for index in 1..cells.len() {
        cells.swap(index, below(&mut rng, index as u64 + 1) as usize);
    }
    cells.iter().map(|&cell| egg_in(cell, width, first)).collect()
}

/// The most eggs that [`deltas`] can place.
pub fn most_deltas(field: Field, rows: NonZeroU32) -> u64 {
    u64::from(field.width() - 1) * u64::from(rows.get())
}

/// Like [`eggs`], but in landing order and with no full row, which the deltas puzzle forbids.
/// `count` must be within [`most_deltas`].
pub fn deltas(seed: &str, field: Field, first: Tick, rows: NonZeroU32, count: u32) -> Vec<Egg> {
    let width = u64::from(field.width());
    let mut rng = SeededRng::new("scatter", seed);
    let cells = choose_cells(&mut rng, width, rows, count);
    // Keep the first draw if it has no full row, so that the seed gives what earlier versions gave.
    if cells.chunk_by(|a, b| a / width == b / width).all(|row| (row.len() as u64) < width) {
        return cells.iter().map(|&cell| egg_in(cell, width, first)).collect();
    }
    drop(cells);

    // Draw again on a field one column narrower, then put an empty cell into each row.
    let narrower = width - 1;
    let cells = choose_cells(&mut rng, narrower, rows, count);
    let mut eggs = Vec::with_capacity(cells.len());
    for row in cells.chunk_by(|a, b| a / narrower == b / narrower) {
        let empty_column = below(&mut rng, width) as Column;
        for &cell in row {
            let egg = egg_in(cell, narrower, first);
            let shift = Column::from(egg.column() >= empty_column);
            eggs.push(Egg::new(egg.tick(), egg.column() + shift));
        }
    }
    eggs
}

/// The cell of each egg, in order. Cells are numbered row after row, and the last row has an egg.
fn choose_cells(rng: &mut SeededRng, width: u64, rows: NonZeroU32, count: u32) -> Vec<u64> {
    let count = u64::from(count);
    let cells = width * u64::from(rows.get());
    let mut chosen = if cells <= DENSE_CELLS_AN_EGG * count {
        by_cell(rng, cells, count)
    } else {
        by_egg(rng, cells, count)
    };
    if let Some(last) = chosen.last_mut() {
        *last = cells - width + *last % width;
    }
    chosen
}

fn egg_in(cell: u64, width: u64, first: Tick) -> Egg {
    Egg::new(first + cell / width, (cell % width) as Column)
}

/// The cell of each egg, in order. Every cell has its even share, and some have one more.
fn by_cell(rng: &mut SeededRng, cells: u64, count: u64) -> Vec<u64> {
    let mut chosen = Vec::with_capacity(count as usize);
    let mut spare = count % cells;
    for cell in 0..cells {
        let more = u64::from(below(rng, cells - cell) < spare);
        spare -= more;
        chosen.extend(std::iter::repeat_n(cell, (count / cells + more) as usize));
    }
    chosen
}

/// The cell of each egg, in order. An egg that finds its cell taken draws again.
fn by_egg(rng: &mut SeededRng, cells: u64, count: u64) -> Vec<u64> {
    let mut chosen = Vec::new();
    while (chosen.len() as u64) < count {
        let kept = chosen.len();
        chosen.extend((kept as u64..count).map(|_| below(rng, cells)));
        // The second sort only has to merge two runs.
        chosen[kept..].sort_unstable();
        chosen.sort();
        chosen.dedup();
    }
    chosen
}

/// A random number below `sides`. A field may have nearly 2^64 cells, so this joins three rolls.
fn below(rng: &mut SeededRng, sides: u64) -> u64 {
    let bits = (0..3).fold(0, |bits: u64, _| bits << 22 | rng.roll(0..=(1 << 22) - 1) as u64);
    ((u128::from(bits) * u128::from(sides)) >> 64) as u64
}
