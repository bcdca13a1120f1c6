//! A row of buildings, whose windows light up as the streak grows.

use serde::Deserialize;

use super::Mood;
use super::brush::{Brush, PANORAMA, Paint, Still};
use super::mood::StreakRange;
use crate::canvas::noise::random;
use crate::canvas::{Ink, Point, Rect};

/// The shares of the windows that are lit with no streak, and with a full one.
const LIT: (f64, f64) = (0.1, 0.8);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct City {
    street: i32,
    /// The lowest and the tallest.
    heights: (i32, i32),
    wall: Ink,
    /// The moonlit roofs and corners.
    edge: Ink,
    /// Each building has lamps of one of these.
    lamps: Vec<Ink>,
    /// The height of a window.
    window: i32,
    streak: StreakRange,
}

impl City {
    fn buildings(&self) -> impl Iterator<Item = (u32, Rect)> {
        let (lowest, tallest) = self.heights;
        let plots = (tallest as u32 * 100..).scan(PANORAMA.x - 4, move |x, building| {
            let width = 10 + 3 * (4.0 * random(building, 0)) as i32;
            let height =
                lowest + (f64::from(tallest - lowest) * random(building, 1).powi(2)) as i32;
            let area = Rect::new(*x, self.street - height, width, height);
            *x += width + (4.0 * random(building, 2)) as i32;
            Some((building, area))
        });
        plots.take_while(|(_, area)| area.x < PANORAMA.right())
    }
}

impl Paint for City {
    fn still(&self, still: &mut Still) {
        for (building, area) in self.buildings() {
            let attic = Rect::new(area.x + 3, area.y - 3, area.width - 6, 3);
            let mast = Rect::new(area.centre().x, area.y - 9, 1, 6);
            for part in
                [area, attic, mast].into_iter().take(1 + (3.0 * random(building, 3)) as usize)
            {
                let is_edge = |point: Point| point.x == part.x || point.y == part.y;
                still.fill(part, |point| Some(if is_edge(point) { self.edge } else { self.wall }));
            }
        }
    }

    fn animate(&self, brush: &mut Brush<'_>, mood: Mood) {
        let lit = LIT.0 + (LIT.1 - LIT.0) * self.streak.share(mood);
        for ((building, area), &lamp) in self.buildings().zip(self.lamps.iter().cycle()) {
            if area.overlap(brush.view).width == 0 {
                continue;
            }
            for y in (area.y + 3..area.bottom() - 2).step_by(self.window.max(1) as usize + 2) {
                for x in (area.x + 3..area.right() - 1).step_by(3) {
                    if random(building, (y * PANORAMA.width + x) as u32) < lit {
                        for row in y..y + self.window {
                            brush.dot(Point::new(x, row), lamp);
                        }
                    }
                }
            }
        }
    }
}
