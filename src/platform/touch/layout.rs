//! Where the picture and the tiles go on a touch screen, in physical pixels.

use crate::canvas::Rect;
use crate::platform::viewport::Viewport;
use crate::screens::{TouchButton, TouchButtons};

// These are in points, of which a fingertip covers about 44.
const STRIP_WIDTH: f32 = 92.0;
const WIDEST_HALF: f32 = 210.0;
const LEAST_HEIGHT: f32 = 200.0;
const HEIGHT_BELOW: f32 = 260.0;
const HEIGHT_BESIDE: f32 = 400.0;
const NARROWEST_TILE: f32 = 66.0;
const TALLEST_TILE: f32 = 56.0;
/// Keeps steering apart from rewinding, and the tiles off the picture and the phone's own bar.
const GAP: f32 = 6.0;
const TILE_PIXEL: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub viewport: Viewport,
    /// The size of a tile's pixel.
    pub tile_scale: i32,
    /// For the left thumb: back and the arrows.
    left: Rect,
    /// For the right thumb: the rest.
    right: Rect,
    point: f32,
}

impl Layout {
    /// The tiles go below the picture or on both sides, whichever leaves it larger. `point` is
    /// the number of pixels in one.
    pub fn new(width: f32, height: f32, point: f32) -> Self {
        let gap = GAP * point;
        let below = Viewport::within(width, height - LEAST_HEIGHT * point);
        let beside = Viewport::within(width - 2.0 * STRIP_WIDTH * point, height);
        let (viewport, half, tall) = if below.scale >= beside.scale {
            let room = height - below.height();
            let tall = room.min(HEIGHT_BELOW * point);
            // Most of what is spare lies under the picture, for a finger to steer in.
            (
                Viewport { top: ((room - tall) / 3.0).floor(), ..below },
                width / 2.0 - 2.0 * gap,
                tall - gap,
            )
        } else {
            let left = beside.left + (STRIP_WIDTH * point).floor();
            (Viewport { left, ..beside }, left - gap, (height - gap).min(HEIGHT_BESIDE * point))
        };
        let (half, tall) = (half.min(WIDEST_HALF * point) as i32, tall as i32);
        let left = Rect::new(0, (height - gap) as i32 - tall, half, tall);
        let tile_scale = ((TILE_PIXEL * point).round() as i32).max(1);
        Self { viewport, tile_scale, left, right: Rect { x: width as i32 - half, ..left }, point }
    }

    /// Each tile with the area in which a finger presses it. No gap lies between neighbours.
    pub fn place(&self, buttons: &TouchButtons) -> Vec<(TouchButton, Rect)> {
        // In eighteenths of the height, as steering needs the largest tiles.
        let band = |from: i32, to: i32| {
            let row = |share| self.left.y + self.left.height * share / 18;
            Rect { y: row(from), height: row(to) - row(from), ..self.left }
        };
        let steering = Rect { width: self.left.width / 2, ..band(8, 14) };
        let [left, right, up, down] = buttons.arrows;
        let fixed = [
            (buttons.back, band(0, 4)),
            (up, band(4, 8)),
            (left, steering),
            (right, Rect { x: steering.right(), ..steering }),
            (down, band(14, 18)),
        ];

        let columns =
            (self.right.width / (NARROWEST_TILE * self.point).max(1.0) as i32).clamp(1, 2);
        let rows = 1 + TouchButtons::OTHERS as i32 / columns;
        let height = (self.right.height / rows).min((TALLEST_TILE * self.point) as i32);
        let main = Rect { y: self.right.bottom() - height, height, ..self.right };
        let others = (0..).zip(buttons.others).map(|(index, button)| {
            let (width, row) = (main.width / columns, 1 + index / columns);
            (
                button,
                Rect::new(main.x + index % columns * width, main.y - row * height, width, height),
            )
        });
        let places = fixed.into_iter().chain([(buttons.main, main)]).chain(others);
        places.filter_map(|(button, area)| Some((button?, area))).collect()
    }
}
