//! Which cells of a level are on screen, and where.

use std::ops::RangeInclusive;

use crate::canvas::{LARGEST_SCREEN, Point, Rect};
use crate::level::{Column, Field, Spot, Tick};

/// A cell this many away is off any screen.
const FAR: i64 = LARGEST_SCREEN.width as i64;
/// Smaller cells are hard to play on, so a field that would need them scrolls instead.
const SMALLEST_FITTED_CELL: i32 = 3;
const CELL_IF_TOO_WIDE: i32 = 4;
const CELL_IF_TOO_TALL: i32 = 6;
const LARGEST_CELL: i32 = 25;
const ZOOM_STEPS: [i32; 10] = [1, 2, 3, 4, 6, 8, 10, 14, 18, LARGEST_CELL];

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    field: Field,
    /// The side of a cell, in dots.
    cell: i32,
    fitted_cell: i32,
    /// The area that the field may take.
    bounds: Rect,
    /// The dots that are out of view on the left.
    scroll: i64,
    /// The landing tick of the bottom row.
    bottom: Tick,
    /// The dots by which falling things stand above their rows.
    lift: i32,
}

impl Camera {
    /// A camera with the largest cells at which the whole width and this many rows fit.
    pub fn showing_rows(bounds: Rect, field: Field, rows: u64) -> Self {
        let fit = |dots: i32, cells: u64, if_scrolling| {
            let cell = (dots as u64 / cells) as i32;
            if cell < SMALLEST_FITTED_CELL { if_scrolling } else { cell.min(LARGEST_CELL) }
        };
        let for_width = fit(bounds.width, field.width().into(), CELL_IF_TOO_WIDE);
        let for_height = fit(bounds.height, rows, CELL_IF_TOO_TALL);
        Self::within(bounds, field, for_width.min(for_height))
    }

    pub fn within(bounds: Rect, field: Field, cell: i32) -> Self {
        Self { field, cell, fitted_cell: cell, bounds, scroll: 0, bottom: 0, lift: 0 }
    }

    pub fn no_taller_than(mut self, rows: u64) -> Self {
        let height = rows.min(self.row_count()) as i32 * self.cell;
        self.bounds = self.bounds.take_bottom(height);
        self
    }

    pub fn field(self) -> Field {
        self.field
    }

    pub fn cell(self) -> i32 {
        self.cell
    }

    pub fn with_cell(self, cell: i32) -> Self {
        let scroll = i64::from(*self.columns().start()) * i64::from(cell);
        Self { cell, scroll, ..self }.scrolled(0, 0, 0..=Tick::MAX)
    }

    /// The camera for gliding eggs, when the next tick has come `progress` of the way. An egg then
    /// lands as it touches the basket, so the basket catches exactly what it is seen to be under.
    pub fn gliding(self, progress: f64) -> Self {
        Self { lift: self.cell - (progress * f64::from(self.cell)) as i32, ..self }
    }

    /// The camera for things that stand in their rows.
    pub fn grounded(self) -> Self {
        Self { lift: 0, ..self }
    }

    pub fn scroll(self) -> i64 {
        self.scroll
    }

    /// The dots from the left wall to `column`.
    pub fn dots_to(self, column: Column) -> i64 {
        i64::from(column) * i64::from(self.cell)
    }

    /// One step closer if `direction` is positive, one further if not.
    pub fn zoomed(self, direction: i32) -> Self {
        let sizes = ZOOM_STEPS.into_iter().chain([self.fitted_cell]);
        let beyond = sizes.filter(|size| (size - self.cell) * direction > 0);
        self.with_cell(beyond.min_by_key(|size| (size - self.cell).abs()).unwrap_or(self.cell))
    }

    /// Puts `now` in the bottom row, and keeps a basket that is `dots` from the left wall in the
    /// middle third of the view.
    pub fn following(self, now: Tick, dots: i64) -> Self {
        Self { bottom: now, ..self.keeping_dots(dots, self.column_count() / 3) }
    }

    /// Scrolls as little as it can to keep `spot` the given number of cells from the edges, or
    /// as many as there is room for.
    pub fn showing(self, spot: Spot, columns: u32, rows: u64) -> Self {
        let rows = rows.min((self.row_count() - 1) / 2);
        let lowest = spot.tick().saturating_sub(self.row_count() - 1 - rows);
        let bottom = self.bottom.clamp(lowest, spot.tick().saturating_sub(rows));
        Self { bottom, ..self.keeping_dots(self.dots_to(spot.column()), columns) }
    }

    /// Moves the view, as far as there are `ticks` to see.
    pub fn scrolled(self, right: i64, up: i64, ticks: RangeInclusive<Tick>) -> Self {
        let highest = ticks.end().saturating_sub(self.row_count() - 1).max(*ticks.start());
        Self {
            scroll: (self.scroll + right * i64::from(self.cell)).clamp(0, self.last_scroll()),
            bottom: self.bottom.saturating_add_signed(up).clamp(*ticks.start(), highest),
            ..self
        }
    }

    pub fn centred_on(self, spot: Spot, ticks: RangeInclusive<Tick>) -> Self {
        let middle = self.columns().start() + self.column_count() / 2;
        let up = spot.tick() as i64 - (self.bottom + self.row_count() / 2) as i64;
        self.scrolled(i64::from(spot.column()) - i64::from(middle), up, ticks)
    }

    /// Whether every column is in view, and this many rows.
    pub fn shows_whole(self, rows: u64) -> bool {
        self.last_scroll() == 0 && rows <= self.row_count()
    }

    pub fn columns(self) -> RangeInclusive<Column> {
        self.column_at(0)..=self.column_at(self.area().width - 1)
    }

    pub fn ticks(self) -> RangeInclusive<Tick> {
        self.bottom..=self.bottom + (self.row_count() - 1)
    }

    pub fn column_count(self) -> u32 {
        self.field.width().min((self.bounds.width / self.cell) as u32)
    }

    pub fn row_count(self) -> u64 {
        (self.bounds.height / self.cell) as u64
    }

    /// The field's place on screen: standing on the ground, in the middle of its bounds.
    pub fn area(self) -> Rect {
        let width = self.column_count() as i32 * self.cell;
        let height = self.row_count() as i32 * self.cell;
        Rect::new(self.bounds.centre().x - width / 2, self.bounds.bottom() - height, width, height)
    }

    /// Where a cell is. One far out of view is placed just off the screen.
    pub fn cell_at(self, spot: Spot) -> Rect {
        let rows = (spot.tick() as i64 - self.bottom as i64).clamp(-FAR, FAR) as i32;
        let y = self.area().bottom() - (rows + 1) * self.cell - self.lift;
        Rect::new(self.x_of(self.dots_to(spot.column())), y, self.cell, self.cell)
    }

    /// Where on screen a point is that lies `dots` from the left wall.
    pub fn x_of(self, dots: i64) -> i32 {
        let far = FAR * i64::from(self.cell);
        self.area().x + (dots - self.scroll).clamp(-far, far) as i32
    }

    pub fn basket_at(self, spot: Spot) -> Rect {
        Rect { width: self.cell * self.field.basket().pixels() as i32, ..self.cell_at(spot) }
    }

    pub fn spot_under(self, point: Point) -> Option<Spot> {
        let area = self.area();
        area.contains(point).then(|| {
            let row = (area.bottom() - 1 - point.y - self.lift).max(0) / self.cell;
            Spot::new(self.bottom + row as Tick, self.column_at(point.x - area.x))
        })
    }

    /// The place that puts the basket's middle nearest to the screen's column `x`.
    pub fn place_under(self, x: i32) -> Column {
        let area = self.area();
        let beside = self.field.basket().pixels() as i32 - 1;
        let column =
            self.column_at(x.clamp(area.x, area.right() - 1) - area.x - beside * self.cell / 2);
        column.min(self.field.last_place())
    }

    fn column_at(self, dots_into_view: i32) -> Column {
        ((self.scroll + i64::from(dots_into_view)).max(0) / i64::from(self.cell)) as Column
    }

    fn keeping_dots(self, dots: i64, columns: u32) -> Self {
        let margin = self.dots_to(columns.min((self.column_count() - 1) / 2));
        let leftmost = dots + margin - self.dots_to(self.column_count() - 1);
        Self {
            scroll: self.scroll.clamp(leftmost, dots - margin).clamp(0, self.last_scroll()),
            ..self
        }
    }

    fn last_scroll(self) -> i64 {
        self.dots_to(self.field.width() - self.column_count())
    }
}
