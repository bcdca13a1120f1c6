//! Where the board and its card stand.

use crate::canvas::{FieldView, LINE_HEIGHT, Rect};
use crate::level::{Level, Tick};
use crate::scene::Camera;
use crate::ui::Viewport;

const LARGEST_CELL: i32 = 25;
/// About 20 points on a phone.
const SMALLEST_TOUCHED_CELL: i32 = 10;
/// A board that must scroll anyway has larger cells.
const SCROLLED_CELL: i32 = 14;
const ROWS_BELOW_FOCUS: i64 = 2;
/// To the left of the board, for the numbers of its rows.
const NUMBERS: i32 = 14;
const CARD_WIDTH: i32 = 120;
const CARD_HEIGHT: i32 = 144;
/// Above the board, on a narrow screen.
const STRIP_HEIGHT: i32 = 20 + 4 * LINE_HEIGHT;

#[derive(Clone, Copy)]
pub struct Layout {
    pub camera: Camera,
    pub card: Rect,
}

impl Layout {
    /// A board that is too tall for a finger scrolls, and keeps the row `focus` low in view.
    pub fn of(level: &Level, focus: Tick, viewport: Viewport) -> Self {
        let columns = level.field().width() as i32;
        let rows = level.last_tick() as i32 + 1;
        let mut rest = viewport.body;
        let strip = rest.take_top(if viewport.is_narrow() { STRIP_HEIGHT + 4 } else { 0 }).inset(2);
        rest.take_top(FieldView::FRAME);
        rest.take_bottom(FieldView::GROUND + FieldView::FRAME);
        rest.take_left(NUMBERS);
        rest.take_right(if viewport.is_narrow() { FieldView::FRAME } else { CARD_WIDTH + 10 });

        let mut cell = rest.height / rows;
        if viewport.is_touched && cell < SMALLEST_TOUCHED_CELL {
            cell = SCROLLED_CELL;
        }
        let cell = cell.min(rest.width / columns).clamp(1, LARGEST_CELL);
        let area = rest.middle(columns * cell, rows.min(rest.height / cell).max(1) * cell);
        let camera = Camera::within(area, level.field(), cell);
        let beside = Rect { x: area.right() + 7, ..viewport.body.middle(CARD_WIDTH, CARD_HEIGHT) };
        Self {
            camera: camera.scrolled(0, focus as i64 - ROWS_BELOW_FOCUS, 0..=level.last_tick()),
            card: if viewport.is_narrow() { strip } else { beside },
        }
    }
}
