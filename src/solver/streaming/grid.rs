//! The row table for crowded fields, over a grid of one bit a cell. Setting a bit sorts the egg.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level as SimdLevel, dispatch, i32x8};

use crate::level::sort::{Order, sort};
use crate::level::{Score, SmallEgg};
use crate::machine;

/// The cells of one byte, whose places are worked out together.
const LANES: usize = 8;

/// The scores at the places of one byte.
type Group = [i32; LANES];

/// The memory of the table's two working rows, in rows of the grid.
const TABLE_ROWS: u64 = 2 * i32::BITS as u64;

/// The grid is this large at first, and grows only as far as eggs really arrive: a header's
/// egg count alone takes no memory.
const INITIAL_BYTES: usize = 2 << 20;
const BYTES_AN_EGG: usize = 32;

/// The cells of this many eggs are worked out together, with vector instructions.
const CELLS_AT_ONCE: usize = 1 << 10;

/// Eggs come in no order, so the byte for each is fetched this many eggs early.
const LOOK_AHEAD: usize = 16;

/// Stays negative whatever is added to it.
const OUT_OF_REACH: i32 = i32::MIN;

/// What a two-pixel basket catches at each of 8 places, for every content of the 9 cells there.
static CAUGHT: [Group; 2 << LANES] = {
    let mut caught = [[0; LANES]; 2 << LANES];
    let mut index = 0;
    while index < caught.len() * LANES {
        let cells = index / LANES;
        let place = index % LANES;
        caught[cells][place] = (cells >> place & 0b11).count_ones() as i32;
        index += 1;
    }
    caught
};

pub struct Grid {
    row_bytes: usize,
    /// Row after row from tick 0.
    bits: Vec<u8>,
    /// Eggs whose cell is taken, or that came before the grid could grow to them.
    overflow: Vec<SmallEgg>,
    rows: usize,
    eggs: usize,
}

impl Grid {
    pub fn new(width: u32) -> Self {
        let row_bytes = (width as usize).div_ceil(LANES);
        Self { row_bytes, bits: Vec::new(), overflow: Vec::new(), rows: 0, eggs: 0 }
    }

    /// Takes the eggs, unless they need more than `max_cells`.
    pub fn add(&mut self, batch: &[SmallEgg], max_cells: u64) -> bool {
        let highest =
            dispatch!(SimdLevel::new(), _ => batch.iter().fold(0, |top, egg| top.max(egg.tick)));
        let cost = (u64::from(highest) + TABLE_ROWS).saturating_mul(self.row_cost());
        if cost > max_cells {
            return false;
        }
        self.rows = self.rows.max(highest as usize + 1);
        self.eggs += batch.len();
        if self.rows * self.row_bytes <= INITIAL_BYTES.max(self.eggs.saturating_mul(BYTES_AN_EGG)) {
            self.place(batch);
        } else {
            self.overflow.extend_from_slice(batch);
        }
        true
    }

    /// Gives back every egg.
    pub fn for_each_batch(self, mut take: impl FnMut(&[SmallEgg])) {
        const BATCH: usize = 1 << 14;
        let mut batch = Vec::new();
        for (index, &byte) in self.bits.iter().enumerate().filter(|&(_, &byte)| byte != 0) {
            batch.extend(eggs_in(byte, index, self.row_bytes));
            if batch.len() >= BATCH {
                take(&batch);
                batch.clear();
            }
        }
        self.overflow.chunks(BATCH).chain([&batch[..]]).for_each(take);
    }

    /// The work of one row, in cells. Each row depends on the one before, so a very narrow row
    /// takes as long as one of 16 cells.
    fn row_cost(&self) -> u64 {
        self.row_bytes.max(2) as u64 * LANES as u64
    }

    fn place(&mut self, eggs: &[SmallEgg]) {
        let length = self.rows * self.row_bytes;
        if self.bits.len() < length {
            self.bits.resize(length, 0);
        }
        let bits = &mut self.bits[..];
        let row_cells = (self.row_bytes * LANES) as u64;
        let mut cells = [0; CELLS_AT_ONCE + LOOK_AHEAD];
        dispatch!(SimdLevel::new(), _ => {
            for eggs in eggs.chunks(CELLS_AT_ONCE) {
                for (cell, egg) in cells.iter_mut().zip(eggs) {
                    *cell = u64::from(egg.tick) * row_cells + u64::from(egg.column);
                }
                for ((&cell, &later), egg) in cells.iter().zip(&cells[LOOK_AHEAD..]).zip(eggs) {
                    machine::prefetch(bits, (later / LANES as u64) as usize);
                    let byte = &mut bits[(cell / LANES as u64) as usize];
                    let bit = 1 << (cell % LANES as u64);
                    let before = u32::from(*byte);
                    *byte = (before | bit) as u8;
                    if before & bit != 0 {
                        self.overflow.push(*egg);
                    }
                }
            }
        });
    }

    /// Takes the eggs of `other`. After this the overflow holds only stacked eggs, sorted by tick.
    fn merge(&mut self, other: &mut Self) {
        self.rows = self.rows.max(other.rows);
        for overflow in [std::mem::take(&mut self.overflow), std::mem::take(&mut other.overflow)] {
            self.place(&overflow);
        }
        const BLOCK: usize = 64;
        for (block, (ours, theirs)) in
            self.bits.chunks_mut(BLOCK).zip(other.bits.chunks(BLOCK)).enumerate()
        {
            if ours.iter().zip(theirs).fold(0, |shared, (a, b)| shared | a & b) != 0 {
                for (index, (a, b)) in (block * BLOCK..).zip(ours.iter().zip(theirs)) {
                    self.overflow.extend(eggs_in(a & b, index, self.row_bytes));
                }
            }
            ours.iter_mut().zip(theirs).for_each(|(ours, theirs)| *ours |= theirs);
        }
        sort(&mut self.overflow, &mut Vec::new(), ByTick);
    }

    /// Advances `best`, the score for each place, through the rows of `ticks`. `stacked` holds the
    /// overflow of those ticks, in rising order.
    #[inline(always)]
    fn sweep<const BACKWARDS: bool>(
        &self,
        simd: impl Simd,
        best: &mut [Group],
        ticks: Range<usize>,
        stacked: &[SmallEgg],
    ) {
        let mut ticks_left = ticks;
        let mut stacked = stacked.iter();
        loop {
            // Take the rows up to that of the next stacked egg, and then add that egg.
            let egg = if BACKWARDS { stacked.next_back() } else { stacked.next() };
            let mut ticks = ticks_left.clone();
            if let Some(egg) = egg {
                if BACKWARDS {
                    ticks.start = egg.tick as usize;
                    ticks_left.end = ticks.start;
                } else {
                    ticks.end = egg.tick as usize + 1;
                    ticks_left.start = ticks.end;
                }
            }
            let rows = &self.bits[ticks.start * self.row_bytes..ticks.end * self.row_bytes];
            match self.row_bytes {
                1 => step_narrow_rows::<1, BACKWARDS>(simd, best, rows),
                2 => step_narrow_rows::<2, BACKWARDS>(simd, best, rows),
                3 => step_narrow_rows::<3, BACKWARDS>(simd, best, rows),
                4 => step_narrow_rows::<4, BACKWARDS>(simd, best, rows),
                _ => step_rows::<BACKWARDS>(simd, best, rows),
            }
            let Some(egg) = egg else { return };
            let column = egg.column as usize;
            for score in &mut best.as_flattened_mut()[column.saturating_sub(1)..=column] {
                *score += 1;
            }
        }
    }
}

/// The best first half for each place, joined to the best second half from there.
///
/// The places that pad the last byte need no wall: they catch nothing that the last real place
/// does not.
pub fn optimum(grid: &mut Grid, other: &mut Grid, in_parallel: bool) -> Score {
    if grid.eggs + other.eggs == 0 {
        return 0;
    }
    grid.merge(other);
    let grid = &*grid;
    let middle = grid.rows.div_ceil(2);
    let stacked_before = |tick| grid.overflow.partition_point(|egg| (egg.tick as usize) < tick);
    let (early, late) = grid.overflow.split_at(stacked_before(middle));
    let (at_start, early) = early.split_at(stacked_before(1));

    let forwards = || {
        let mut best = vec![[OUT_OF_REACH; LANES]; grid.row_bytes];
        let stacked = at_start.iter().filter(|egg| egg.column <= 1).count();
        best[0][0] = CAUGHT[usize::from(grid.bits[0])][0] + stacked as i32;
        dispatch!(SimdLevel::new(), simd => grid.sweep::<false>(simd, &mut best, 1..middle, early));
        best
    };
    let backwards = || {
        let mut best = vec![[0; LANES]; grid.row_bytes];
        dispatch!(SimdLevel::new(), simd => {
            grid.sweep::<true>(simd, &mut best, middle..grid.rows, late);
            // The move from one half to the other.
            step(simd, &mut best, &vec![0; grid.row_bytes]);
        });
        best
    };
    let (so_far, to_come) = machine::join(in_parallel, forwards, backwards);
    let halves = so_far.as_flattened().iter().zip(to_come.as_flattened());
    halves.map(|(so_far, to_come)| so_far + to_come).fold(0, i32::max) as Score
}

/// [`step_rows`] for rows of `BYTES` bytes. With the size known, the scores stay in registers from
/// one row to the next.
#[inline(always)]
fn step_narrow_rows<const BYTES: usize, const BACKWARDS: bool>(
    simd: impl Simd,
    best: &mut [Group],
    rows: &[u8],
) {
    let mut scores = [[0; LANES]; BYTES];
    scores.copy_from_slice(best);
    step_rows::<BACKWARDS>(simd, &mut scores, rows);
    best.copy_from_slice(&scores);
}

/// Calls [`step`] for each of `rows`.
#[inline(always)]
fn step_rows<const BACKWARDS: bool>(simd: impl Simd, best: &mut [Group], rows: &[u8]) {
    let mut rows = rows.chunks_exact(best.len());
    while let Some(cells) = if BACKWARDS { rows.next_back() } else { rows.next() } {
        step(simd, best, cells);
    }
}

/// Turns a row of the table into the next, in which the eggs of `cells` land.
#[inline(always)]
fn step<S: Simd>(simd: S, best: &mut [Group], cells: &[u8]) {
    let wall = i32x8::splat(simd, OUT_OF_REACH);
    let mut left = wall;
    let mut here = i32x8::load_array(simd, best[0]);
    let last = cells.len() - 1;
    let best = &mut best[..=last];
    for index in 0..last {
        let right = i32x8::load_array(simd, best[index + 1]);
        best[index] =
            next_group([left, here, right], u16::from_le_bytes([cells[index], cells[index + 1]]));
        left = here;
        here = right;
    }
    best[last] = next_group([left, here, wall], cells[last].into());
}

#[inline(always)]
fn next_group<S: Simd>([left, here, right]: [i32x8<S>; 3], cells: u16) -> Group {
    let caught = i32x8::load_array(here.simd, CAUGHT[usize::from(cells) % CAUGHT.len()]);
    (here.max(left.slide::<7>(here)).max(here.slide::<1>(right)) + caught).to_array()
}

/// The eggs in `byte`, which is at `index` in the grid.
fn eggs_in(byte: u8, index: usize, row_bytes: usize) -> impl Iterator<Item = SmallEgg> {
    (0..LANES).filter(move |lane| byte >> lane & 1 == 1).map(move |lane| SmallEgg {
        column: (index % row_bytes * LANES + lane) as u32,
        tick: (index / row_bytes) as u32,
    })
}

#[derive(Clone, Copy)]
struct ByTick;

impl Order<SmallEgg> for ByTick {
    fn rank(self, egg: SmallEgg) -> u64 {
        egg.tick.into()
    }

    fn key(self, egg: SmallEgg) -> impl Ord {
        egg.tick
    }
}
