//! Water, which mirrors all that is behind it.

use serde::Deserialize;

use super::Mood;
use super::brush::{Brush, PANORAMA, Paint, Still};
use crate::canvas::noise::random;
use crate::canvas::{Ink, Point, Rect, Tint};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Water {
    /// The first row, and the first past it.
    rows: (i32, i32),
    ink: Ink,
    shore: Ink,
    /// Rows of the scenery for each row of its reflection.
    squeeze: i32,
}

impl Paint for Water {
    fn still(&self, still: &mut Still) {
        let (top, bottom) = self.rows;
        let area = Rect { y: top, height: bottom - top, ..PANORAMA };
        still.fill(area, |point| Some(if point.y == top { self.shore } else { self.ink }));
    }

    fn animate(&self, brush: &mut Brush<'_>, mood: Mood) {
        let (top, bottom) = self.rows;
        let shadow = Tint::shadow();
        for y in (top + 1..bottom).filter(|y| (y - top) % 4 != 0) {
            let ripple = (1.5 * (0.9 * mood.seconds + 7.0 * random(y as u32, 0)).sin()) as i32;
            let mirrored = top - (y - top) * self.squeeze;
            for x in brush.view.x..brush.view.right() {
                if let Some(ink) = brush.get(Point::new(x + ripple, mirrored)) {
                    brush.dot(Point::new(x, y), shadow.of(ink));
                }
            }
        }
    }
}
