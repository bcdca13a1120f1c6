//! A day's try, or its puzzle's routes, as a row of squares, like those of its shared result.

use crate::canvas::{Canvas, Ink, Point, Rect};
use crate::store::Segment;

/// Returns where words may follow it.
pub fn draw_day_strip(canvas: &mut Canvas, corner: Point, segments: &[Segment]) -> Point {
    for (place, segment) in (0..).zip(segments) {
        let ink = match segment {
            Segment::Clean => Ink::Lime,
            Segment::LostEggs => Ink::Rose,
            Segment::Unplayed => Ink::Slate,
        };
        canvas.fill_rounded(Rect::new(corner.x + 9 * place, corner.y, 7, 7), ink);
    }
    corner.offset((9 * segments.len() as i32 + 2) * i32::from(!segments.is_empty()), 0)
}
