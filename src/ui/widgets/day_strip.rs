//! A day's try, or its puzzle's routes, as a row of squares, like those of its shared result.

use crate::canvas::{Canvas, Ink, Point, Rect};
use crate::rules::Part;

/// Returns where words may follow it.
pub fn draw_day_strip(canvas: &mut Canvas, corner: Point, parts: &[Part]) -> Point {
    for (place, part) in (0..).zip(parts) {
        let ink = match part {
            Part::Clean => Ink::Lime,
            Part::LostEggs => Ink::Rose,
            Part::Unplayed => Ink::Slate,
        };
        canvas.fill_rounded(Rect::new(corner.x + 9 * place, corner.y, 7, 7), ink);
    }
    corner.offset((9 * parts.len() as i32 + 2) * i32::from(!parts.is_empty()), 0)
}
