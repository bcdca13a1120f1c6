//! A few seconds of eggs, laid by a cursor that follows the route meant for the player.

use std::ops::RangeInclusive;

/// A tick and a column, counted from where a segment begins.
#[derive(Clone, Copy, Debug, Default)]
pub struct Offset {
    pub ticks: i32,
    pub columns: i32,
}

#[derive(Clone, Debug)]
pub struct Segment {
    eggs: Vec<Offset>,
    cursor: Offset,
    /// Ticks that a hop allows beyond those it needs.
    spare: i32,
}

impl Segment {
    pub fn new(spare: i32) -> Self {
        Self { eggs: Vec::new(), cursor: Offset::default(), spare }
    }

    pub fn eggs(&self) -> &[Offset] {
        &self.eggs
    }

    /// Where the player is meant to be when the segment is over.
    pub fn exit(&self) -> Offset {
        self.cursor
    }

    pub fn columns(&self) -> RangeInclusive<i32> {
        let columns = || self.eggs.iter().map(|egg| egg.columns);
        columns().fold(0, i32::min)..=columns().fold(0, i32::max)
    }

    pub fn mirrored(mut self) -> Self {
        for egg in &mut self.eggs {
            egg.columns = -egg.columns;
        }
        self.cursor.columns = -self.cursor.columns;
        self
    }

    /// Lays an egg away from the cursor, which stays where it is.
    pub fn aside(&mut self, ticks: i32, columns: i32) -> &mut Self {
        self.eggs.push(Offset {
            ticks: self.cursor.ticks + ticks,
            columns: self.cursor.columns + columns,
        });
        self
    }

    /// Lays an egg at the cursor.
    pub fn egg(&mut self) -> &mut Self {
        self.aside(0, 0)
    }

    /// Moves the cursor without laying an egg.
    pub fn skip(&mut self, ticks: i32, columns: i32) -> &mut Self {
        self.cursor.ticks += ticks;
        self.cursor.columns += columns;
        self
    }

    /// Lays `count` eggs in a line, each so many ticks and columns on from the last.
    pub fn line(&mut self, count: i32, ticks: i32, columns: i32) -> &mut Self {
        for _ in 0..count {
            self.skip(ticks, columns).egg();
        }
        self
    }

    /// Lays `count` more eggs straight above the cursor.
    pub fn drip(&mut self, count: i32) -> &mut Self {
        self.line(count, 1, 0)
    }

    /// Lays an egg some columns away, with the usual time to spare.
    pub fn hop(&mut self, columns: i32) -> &mut Self {
        self.line(1, columns.abs() + self.spare, columns)
    }

    /// Lays a picture, given as it looks, with the middle of its foot at the cursor. The cursor
    /// ends at the middle of its top.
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
