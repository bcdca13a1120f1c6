//! A day's try, or its puzzle's routes, as a row of squares, like those of its shared result.

use crate::canvas::{Canvas, Ink, Point, Rect};
use crate::store::Segment;

/// Returns where words may follow it.
pub fn draw_day_strip(canvas: &mut Canvas, corner: Point, segments: &[Segment]) -> Point {
    for (place, segment) in (0..).zip(segments) {
        let square = Rect::new(corner.x + 9 * place, corner.y, 7, 7);
        match segment {
            Segment::Clean => canvas.fill_rounded(square, Ink::Lime),
            Segment::LostEggs => {
                canvas.line(square.corner(), square.corner().offset(6, 6), Ink::Rose);
                canvas.line(square.corner().offset(0, 6), square.corner().offset(6, 0), Ink::Rose);
            }
            Segment::Unplayed => canvas.fill_rounded(square.inset(2), Ink::Steel),
        }
    }
    corner.offset((9 * segments.len() as i32 + 2) * i32::from(!segments.is_empty()), 0)
}
