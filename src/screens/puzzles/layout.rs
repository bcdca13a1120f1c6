//! Where the board and its card stand.

use crate::canvas::{FieldView, LINE_HEIGHT, Rect};
use crate::level::Level;
use crate::scene::Camera;
use crate::ui::Viewport;

const LARGEST_CELL: i32 = 25;
/// To the left of the board, for the numbers of its rows.
const NUMBERS: i32 = 14;
const CARD_WIDTH: i32 = 120;
const CARD_HEIGHT: i32 = 144;
/// Above the board, where the room is narrow.
const STRIP_HEIGHT: i32 = 20 + 3 * LINE_HEIGHT;

#[derive(Clone, Copy)]
pub struct Layout {
    pub camera: Camera,
    pub card: Rect,
}

impl Layout {
    pub fn of(level: &Level, viewport: Viewport) -> Self {
        let (columns, rows) = (level.field().width() as i32, level.last_tick() as i32 + 1);
        let mut rest = viewport.body;
        let strip = viewport.is_narrow().then(|| rest.take_top(STRIP_HEIGHT + 4).inset(2));
        let beside = if viewport.is_narrow() { FieldView::FRAME } else { CARD_WIDTH + 10 };
        rest.take_top(FieldView::FRAME);
        rest.take_bottom(FieldView::GROUND);
        rest.take_left(NUMBERS);
        rest.take_right(beside);
        let cell = (rest.width / columns).min(rest.height / rows).clamp(1, LARGEST_CELL);
        let area = rest.middle(columns * cell, rows * cell);
        let middle = viewport.body.middle(CARD_WIDTH, CARD_HEIGHT);
        Self {
            camera: Camera::within(area, level.field(), cell),
            card: strip.unwrap_or(Rect { x: area.right() + 7, ..middle }),
        }
    }
}
