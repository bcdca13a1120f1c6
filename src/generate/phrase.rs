//! A few seconds of eggs, drawn as by a pen that follows the route meant for the player.

use std::ops::RangeInclusive;

/// A tick and a column, counted from where a phrase begins.
#[derive(Clone, Copy, Debug, Default)]
pub struct Offset {
    pub ticks: i32,
    pub columns: i32,
}

#[derive(Clone, Debug)]
pub struct Phrase {
    eggs: Vec<Offset>,
    pen: Offset,
    /// Ticks that a hop allows beyond those it needs.
    spare: i32,
}

impl Phrase {
    pub fn new(spare: i32) -> Self {
        Self { eggs: Vec::new(), pen: Offset::default(), spare }
    }

    pub fn eggs(&self) -> &[Offset] {
        &self.eggs
    }

    /// Where the player is meant to be when the phrase is over.
    pub fn exit(&self) -> Offset {
        self.pen
    }

    pub fn columns(&self) -> RangeInclusive<i32> {
        let columns = || self.eggs.iter().map(|egg| egg.columns);
        columns().fold(0, i32::min)..=columns().fold(0, i32::max)
    }

    pub fn mirrored(mut self) -> Self {
        self.eggs.iter_mut().chain([&mut self.pen]).for_each(|at| at.columns = -at.columns);
        self
    }

    /// Lays an egg away from the pen, which stays where it is.
    pub fn aside(&mut self, ticks: i32, columns: i32) -> &mut Self {
        self.eggs
            .push(Offset { ticks: self.pen.ticks + ticks, columns: self.pen.columns + columns });
        self
    }

    /// Lays an egg at the pen.
    pub fn egg(&mut self) -> &mut Self {
        self.aside(0, 0)
    }

    /// Moves the pen without laying an egg.
    pub fn skip(&mut self, ticks: i32, columns: i32) -> &mut Self {
        self.pen.ticks += ticks;
        self.pen.columns += columns;
        self
    }

    /// Lays `count` eggs in a line, each so many ticks and columns on from the last.
    pub fn line(&mut self, count: i32, ticks: i32, columns: i32) -> &mut Self {
        for _ in 0..count {
            self.skip(ticks, columns).egg();
        }
        self
    }

    /// Lays `count` more eggs straight above the pen.
    pub fn drip(&mut self, count: i32) -> &mut Self {
        self.line(count, 1, 0)
    }

    /// Lays an egg some columns away, with the usual time to spare.
    pub fn hop(&mut self, columns: i32) -> &mut Self {
        self.line(1, columns.abs() + self.spare, columns)
    }

    /// Lays a picture, given as it looks, with the middle of its foot at the pen. The pen ends at
    /// the middle of its top.
    pub fn picture(&mut self, rows: &[&str]) -> &mut Self {
        for row in rows.iter().rev() {
            for (column, _) in row.match_indices('o') {
                self.aside(0, column as i32 - row.len() as i32 / 2);
            }
            self.skip(1, 0);
        }
        self.skip(-1, 0)
    }
}
