//! Which cells of a level are on screen, and where.

use std::ops::RangeInclusive;

use crate::canvas::{Point, Rect, SCREEN};
use crate::level::{Column, Field, Level, Spot, Tick};

/// The room that a field may take.
pub const STAGE: Rect = Rect::new(6, 14, 228, 150);
/// Smaller cells are hard to play on, so a field that would need them scrolls instead.
const SMALLEST_FITTED_CELL: i32 = 3;
const CELL_IF_TOO_WIDE: i32 = 4;
const CELL_IF_TOO_TALL: i32 = 6;
const LARGEST_CELL: i32 = 25;
const ZOOM_STEPS: [i32; 10] = [1, 2, 3, 4, 6, 8, 10, 14, 18, LARGEST_CELL];

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    field: Field,
    /// The side of a cell, in pixels.
    cell: i32,
    fitted_cell: i32,
    left: Column,
    /// The landing tick of the bottom row.
    bottom: Tick,
}

impl Camera {
    /// As large as fits: the whole width, and every row in sight.
    pub fn fitted(level: &Level) -> Self {
        Self::showing_rows(level.field(), level.last_in_sight(0) + 1)
    }

    pub fn showing_rows(field: Field, rows: u64) -> Self {
        let fit = |room: i32, cells: u64, scrolling| match (room as u64 / cells) as i32 {
            cell if cell < SMALLEST_FITTED_CELL => scrolling,
            cell => cell.min(LARGEST_CELL),
        };
        let cell = fit(STAGE.width, field.width().into(), CELL_IF_TOO_WIDE).min(fit(
            STAGE.height,
            rows,
            CELL_IF_TOO_TALL,
        ));
        Self { field, cell, fitted_cell: cell, left: 0, bottom: 0 }
    }

    pub fn field(self) -> Field {
        self.field
    }

    pub fn cell(self) -> i32 {
        self.cell
    }

    pub fn with_cell(self, cell: i32) -> Self {
        Self { cell, ..self }.scrolled(0, 0, 0..=Tick::MAX)
    }

    /// One step closer if `direction` is positive, one further if not.
    pub fn zoomed(self, direction: i32) -> Self {
        let sizes = ZOOM_STEPS.into_iter().chain([self.fitted_cell]);
        let beyond = sizes.filter(|size| (size - self.cell) * direction > 0);
        self.with_cell(beyond.min_by_key(|size| (size - self.cell).abs()).unwrap_or(self.cell))
    }

    /// Puts the basket in the bottom row, and keeps it in the middle third of the view.
    pub fn following(self, basket: Spot) -> Self {
        Self { bottom: basket.tick(), ..self.keeping(basket, self.column_count() / 3, 0) }
    }

    /// Scrolls as little as it can to keep `spot` the given number of cells from the edges, or
    /// as many as there is room for.
    pub fn keeping(self, spot: Spot, columns: u32, rows: u64) -> Self {
        let (columns, rows) =
            (columns.min((self.column_count() - 1) / 2), rows.min((self.row_count() - 1) / 2));
        let leftmost = spot.column().saturating_sub(self.column_count() - 1 - columns);
        let lowest = spot.tick().saturating_sub(self.row_count() - 1 - rows);
        Self {
            left: self
                .left
                .clamp(leftmost, spot.column().saturating_sub(columns))
                .min(self.last_left()),
            bottom: self.bottom.clamp(lowest, spot.tick().saturating_sub(rows)),
            ..self
        }
    }

    /// Moves the view, as far as there are `ticks` to see.
    pub fn scrolled(self, right: i64, up: i64, ticks: RangeInclusive<Tick>) -> Self {
        let highest = ticks.end().saturating_sub(self.row_count() - 1).max(*ticks.start());
        Self {
            left: (i64::from(self.left) + right).clamp(0, self.last_left().into()) as Column,
            bottom: self.bottom.saturating_add_signed(up).clamp(*ticks.start(), highest),
            ..self
        }
    }

    pub fn centred_on(self, spot: Spot, ticks: RangeInclusive<Tick>) -> Self {
        let right = i64::from(spot.column()) - i64::from(self.left + self.column_count() / 2);
        self.scrolled(
            right,
            spot.tick() as i64 - (self.bottom + self.row_count() / 2) as i64,
            ticks,
        )
    }

    /// Whether every column is in view, and this many rows.
    pub fn shows_whole(self, rows: u64) -> bool {
        self.last_left() == 0 && rows <= self.row_count()
    }

    pub fn columns(self) -> RangeInclusive<Column> {
        self.left..=self.left + (self.column_count() - 1)
    }

    pub fn ticks(self) -> RangeInclusive<Tick> {
        self.bottom..=self.bottom + (self.row_count() - 1)
    }

    pub fn column_count(self) -> u32 {
        self.field.width().min((STAGE.width / self.cell) as u32)
    }

    pub fn row_count(self) -> u64 {
        (STAGE.height / self.cell) as u64
    }

    /// The field's place on screen: standing on the ground, as near the middle as there is room for.
    pub fn area(self) -> Rect {
        let (width, height) =
            (self.column_count() as i32 * self.cell, self.row_count() as i32 * self.cell);
        let x = ((SCREEN.width - width) / 2).min(STAGE.right() - width);
        Rect::new(x, STAGE.bottom() - height, width, height)
    }

    /// Where a cell is. One far out of view is placed just off the screen.
    pub fn cell_at(self, spot: Spot) -> Rect {
        let near = |cells: i64| cells.clamp(-400, 400) as i32 * self.cell;
        let area = self.area();
        let x = area.x + near(i64::from(spot.column()) - i64::from(self.left));
        let y = area.bottom() - self.cell - near(spot.tick() as i64 - self.bottom as i64);
        Rect::new(x, y, self.cell, self.cell)
    }

    pub fn basket_at(self, spot: Spot) -> Rect {
        Rect { width: self.cell * self.field.basket().pixels() as i32, ..self.cell_at(spot) }
    }

    pub fn spot_under(self, point: Point) -> Option<Spot> {
        let area = self.area();
        area.contains(point).then(|| {
            let row = (area.bottom() - 1 - point.y) / self.cell;
            Spot::new(
                self.bottom + row as Tick,
                self.left + ((point.x - area.x) / self.cell) as Column,
            )
        })
    }

    fn last_left(self) -> Column {
        self.field.width() - self.column_count()
    }
}
