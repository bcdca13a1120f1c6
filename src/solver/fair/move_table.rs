//! The row table of the few cells that a short-sighted basket can reach. It gives only the next
//! move, but where those cells are crowded it is several times faster than piling their catches.

use std::array;
use std::ops::RangeInclusive;

use crate::level::{Column, Spot, Tick, Visible};

/// Places in a row, with the basket's in the middle.
const PLACES: usize = 32;
const MIDDLE: usize = PLACES / 2;

/// A cell counts eggs in this unit, and its remainder says where the route ends.
const EGG: i16 = PLACES as i16;

/// Two cells a place: the best route that ends furthest right, and the one that ends furthest left.
/// There is a spare place at each end.
type Row = [i16; 2 * (PLACES + 2)];

#[derive(Debug)]
pub struct MoveTable {
    /// The row of the tick after the basket's.
    row: Row,
    place: Column,
    catches: usize,
}

impl MoveTable {
    /// Solves the ticks after `at` and before `unseen`, unless they are too many or too full.
    pub fn new(visible: Visible<'_>, at: Spot, unseen: Tick) -> Option<Self> {
        let pixels = visible.field().basket().pixels() as usize;
        let could_overflow = visible.eggs().len() * pixels >= (i16::MAX / EGG) as usize;
        if unseen - at.tick() >= MIDDLE as Tick || could_overflow {
            return None;
        }
        // Walls are left out: no egg lies beyond them, so no route gains by passing one.
        let mut row: Row = array::from_fn(|cell| {
            let place = (cell / 2).clamp(1, PLACES) - 1;
            (if cell % 2 == 0 { place } else { PLACES - 1 - place }) as i16
        });
        let mut eggs = visible.eggs();
        let mut catches = 0;
        for tick in (at.tick() + 1..unseen).rev() {
            let later = row;
            for cell in 0..2 * PLACES {
                row[cell + 2] = later[cell].max(later[cell + 2]).max(later[cell + 4]);
            }
            while let [earlier @ .., egg] = eggs
                && egg.tick() == tick
            {
                eggs = earlier;
                let offset = i64::from(egg.column()) - i64::from(at.column());
                catches += usize::from(offset.unsigned_abs() <= tick - at.tick());
                for pixel in 0..pixels as i64 {
                    // An egg out of range falls on a spare place, too far off to matter.
                    let place = (offset - pixel + MIDDLE as i64 + 1).clamp(0, PLACES as i64 + 1);
                    row[2 * place as usize] += EGG;
                    row[2 * place as usize + 1] += EGG;
                }
            }
        }
        Some(Self { row, place: at.column(), catches: catches * pixels })
    }

    /// About how many catches are within reach.
    pub fn catches(&self) -> usize {
        self.catches
    }

    /// The most eggs to be had by moving to `next`, and the span that those routes leave open.
    pub fn outcome(&self, next: Column) -> (i16, RangeInclusive<i64>) {
        let cell = 2 * (MIDDLE + next.wrapping_sub(self.place).wrapping_add(1) as usize);
        let right = self.row[cell];
        let left = self.row[cell + 1];
        let column = |place: i16| i64::from(self.place) + i64::from(place) - MIDDLE as i64;
        (right / EGG, column(EGG - 1 - left % EGG)..=column(right % EGG))
    }
}
