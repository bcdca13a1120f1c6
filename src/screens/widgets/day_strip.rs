//! A daily try as a row of squares, like those of its shared result.

use crate::canvas::{Canvas, Ink, Point, Rect};
use crate::rules::Part;
use crate::store::Day;

pub fn draw_day_strip(canvas: &mut Canvas, corner: Point, day: &Day) {
    for (place, part) in (0..).zip(day.parts) {
        let ink = match part {
            Part::Clean => Ink::Lime,
            Part::LostEggs => Ink::Rose,
            Part::Unplayed => Ink::Slate,
        };
        canvas.fill_rounded(Rect::new(corner.x + 9 * place, corner.y, 7, 7), ink);
    }
}
