//! Which of a table's cells are in view, and where. Unlike the field's, they need not be square.

use std::ops::RangeInclusive;

use crate::canvas::Rect;
use crate::level::{Column, Spot, Tick};

const HEIGHTS: (i32, i32) = (7, 25);
const WIDEST: i32 = 40;

#[derive(Clone)]
pub struct Grid {
    pub area: Rect,
    pub cell: Rect,
    /// The cell at the bottom left.
    corner: Spot,
    width: Column,
    ticks: RangeInclusive<Tick>,
}

impl Grid {
    /// It fills as much of `bounds` as it can, with cells that hold numbers of this many `digits`.
    pub fn new(bounds: Rect, width: Column, ticks: RangeInclusive<Tick>, digits: i32) -> Self {
        let rows = ticks.end() - ticks.start() + 1;
        let share = |dots: i32, cells: u64| (dots as u64 / cells) as i32;
        let across = share(bounds.width, width.into()).min(WIDEST).max(4 * digits + 3);
        let cell = Rect::new(0, 0, across, share(bounds.height, rows).clamp(HEIGHTS.0, HEIGHTS.1));
        let whole =
            |dots: i32, side: i32, cells: u64| side * cells.min((dots / side) as u64) as i32;
        let height = whole(bounds.height, cell.height, rows);
        let area = bounds.middle(whole(bounds.width, cell.width, width.into()), height);
        let area = Rect { y: bounds.bottom() - height, ..area };
        Self { area, cell, corner: Spot::new(*ticks.start(), 0), width, ticks }
    }

    pub fn ticks(&self) -> RangeInclusive<Tick> {
        self.corner.tick()..=self.corner.tick() + (self.area.height / self.cell.height) as Tick - 1
    }

    pub fn columns(&self) -> RangeInclusive<Column> {
        let first = self.corner.column();
        first..=first + (self.area.width / self.cell.width) as Column - 1
    }

    /// Scrolls as little as keeps `spot` away from the edges.
    pub fn scroll_to(&mut self, spot: Spot) {
        let start = |start: u64, shown: u64, focus: u64, all: RangeInclusive<u64>| {
            let lowest = (focus + shown / 3 + 1).saturating_sub(shown);
            let highest = focus.saturating_sub(shown / 3);
            start.clamp(lowest, highest).clamp(*all.start(), all.end() + 1 - shown)
        };
        let rows = self.ticks().count() as u64;
        let columns = self.columns().count() as u64;
        let tick = start(self.corner.tick(), rows, spot.tick(), self.ticks.clone());
        let all = 0..=u64::from(self.width - 1);
        let column = start(self.corner.column().into(), columns, spot.column().into(), all);
        self.corner = Spot::new(tick, column as Column);
    }

    /// For one that is in view, or next to one that is.
    pub fn cell_at(&self, spot: Spot) -> Rect {
        let right = spot.column() as i32 - self.corner.column() as i32;
        let up = (spot.tick() as i64 - self.corner.tick() as i64) as i32;
        let Rect { width, height, .. } = self.cell;
        self.cell.moved(self.area.x + right * width, self.area.bottom() - (up + 1) * height)
    }
}
