//! What the solver draws on a field: routes, rings, ghosts and arrows.

use super::{Camera, field};
use crate::canvas::{Canvas, Ink, Point, Rect};
use crate::level::{Egg, Spot, Tick};
use crate::rules::{Move, Route};

/// The path of the basket's middle, as far as `until`.
pub fn draw_route(canvas: &mut Canvas, camera: Camera, route: &Route, until: Tick, ink: Ink) {
    let first = route.start().tick().max(camera.ticks().start().saturating_sub(1));
    let last = route.end().tick().min(until).min(camera.ticks().end() + 1);
    let mut place_at = route.tracker(first);
    let points: Vec<_> = (first..=last)
        .map(|tick| camera.basket_at(Spot::new(tick, place_at(tick))).centre())
        .collect();
    points.windows(2).for_each(|leg| canvas.line(leg[0], leg[1], ink));
}

/// Rings those of `eggs` that `route` catches.
pub fn ring_catches(canvas: &mut Canvas, camera: Camera, route: &Route, eggs: &[Egg], ink: Ink) {
    let mut place_at = route.tracker(*camera.ticks().start());
    field::each_in_view(camera, eggs, |egg, _| {
        let is_covered = camera.field().covered(place_at(egg.tick())).contains(&egg.column());
        if is_covered && egg.tick() <= route.end().tick() {
            ring(canvas, camera, egg, ink);
        }
    });
}

/// A ring that shows even among other eggs, at the cost of the egg's own edge.
pub fn ring_boldly(canvas: &mut Canvas, camera: Camera, egg: Egg, ink: Ink) {
    if camera.cell() < 6 {
        return ring(canvas, camera, egg, ink);
    }
    canvas.outline(camera.cell_at(egg), ink);
    canvas.outline(camera.cell_at(egg).inset(1), Ink::Pine);
}

fn ring(canvas: &mut Canvas, camera: Camera, egg: Egg, ink: Ink) {
    let gap = if camera.cell() >= 6 { 2 } else { 1 };
    canvas.outline(camera.cell_at(egg).inset(-gap), ink);
}

/// Another basket, see-through and a little larger, so that it shows behind the real one.
pub fn draw_ghost(canvas: &mut Canvas, camera: Camera, spot: Spot, ink: Ink) {
    let cells = camera.basket_at(spot);
    canvas.dither(cells, ink, 4);
    canvas.outline(Rect { height: cells.height + 1, ..cells.inset(-1) }, ink);
}

/// An arrow or a square for each move, on the ground under the basket.
pub fn draw_moves(
    canvas: &mut Canvas,
    camera: Camera,
    basket: Spot,
    moves: impl Iterator<Item = Move>,
    ink: Ink,
) {
    if basket.tick() != *camera.ticks().start() {
        return;
    }
    let middle = Point::new(camera.basket_at(basket).centre().x, field::ground(camera).centre().y);
    for step in moves {
        let side = match step {
            Move::Left => -1,
            Move::Right => 1,
            Move::Stay => {
                canvas.fill(Rect::around(middle, 3, 3), ink);
                continue;
            }
        };
        canvas.line(middle.offset(4 * side, 0), middle.offset(7 * side, 0), ink);
        for (reach, height) in [(7, 5), (8, 3), (9, 1)] {
            canvas.fill(Rect::around(middle.offset(reach * side, 0), 1, height), ink);
        }
    }
}

/// The basket as an outline, for where what lies under it must be read.
pub fn draw_hollow_basket(canvas: &mut Canvas, camera: Camera, spot: Spot) {
    canvas.outline(camera.basket_at(spot), Ink::Basket);
}
