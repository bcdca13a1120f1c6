//! What the solver draws on a field: routes, rings, ghosts and arrows.

use super::{Camera, field};
use crate::canvas::{Canvas, Ink, Point, Rect, Text};
use crate::level::{Column, Egg, Spot, Tick};
use crate::rules::{Move, Route};

/// The path of the basket's middle, as far as `until`.
pub fn draw_route(canvas: &mut Canvas, camera: Camera, route: &Route, until: Tick, ink: Ink) {
    for leg in points_of(camera, route, until).windows(2) {
        canvas.line(leg[0], leg[1], ink);
    }
}

/// The whole route, three dots wide.
pub fn draw_bold_route(canvas: &mut Canvas, camera: Camera, route: &Route, ink: Ink) {
    for leg in points_of(camera, route, Tick::MAX).windows(2) {
        for right in -1..=1 {
            canvas.line(leg[0].offset(right, 0), leg[1].offset(right, 0), ink);
        }
    }
}

fn points_of(camera: Camera, route: &Route, until: Tick) -> Vec<Point> {
    let first = route.start().tick().max(camera.ticks().start().saturating_sub(1));
    let last = route.end().tick().min(until).min(camera.ticks().end() + 1);
    let mut place_at = route.tracker(first);
    (first..=last).map(|tick| camera.basket_at(Spot::new(tick, place_at(tick))).centre()).collect()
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
    ring(canvas, camera, egg, ink);
    if camera.cell() >= 6 {
        canvas.outline(field::square_in(camera.cell_at(egg)), Ink::Pine);
    }
}

/// The ring runs in the seams, so that the eggs around it do not hide it.
fn ring(canvas: &mut Canvas, camera: Camera, egg: Egg, ink: Ink) {
    let square = field::square_in(camera.cell_at(egg));
    for gap in 1..=field::seam(camera.cell()).max(1) {
        canvas.outline(square.inset(-gap), ink);
    }
}

/// Another basket, see-through and a little larger, so that it shows behind the real one.
pub fn draw_ghost(canvas: &mut Canvas, camera: Camera, spot: Spot, ink: Ink) {
    let cells = field::square_in(camera.grounded().basket_at(spot));
    canvas.dither(cells, ink, 4);
    canvas.outline(Rect { height: cells.height + 1, ..cells.inset(-1) }, ink);
}

/// Corners around the place that the basket is bound for, and a dot for each step on the way.
pub fn draw_goal(canvas: &mut Canvas, camera: Camera, from: Spot, goal: Column) {
    let square_at =
        |place| field::square_in(camera.grounded().basket_at(Spot::new(from.tick(), place)));
    let cells = square_at(goal);
    let between = from.column().min(goal)..from.column().max(goal);
    let arm = (cells.height / 3).max(1);
    for (x, across) in [(cells.x, cells.x), (cells.right() - 1, cells.right() - arm)] {
        for (y, down) in [(cells.y, cells.y), (cells.bottom() - 1, cells.bottom() - arm)] {
            canvas.fill(Rect::new(across, y, arm, 1), Ink::White);
            canvas.fill(Rect::new(x, down, 1, arm), Ink::White);
        }
    }
    for place in camera.columns().filter(|&place| between.contains(&place) && place != goal) {
        canvas.dot(square_at(place).centre(), Ink::Fog);
    }
}

/// Two lines along the ground that meet as the tick comes, for eggs that do not glide.
pub fn draw_coming_tick(canvas: &mut Canvas, camera: Camera, progress: f64) {
    let ground = field::ground(camera);
    let width = (progress.min(1.0) * f64::from(ground.width + 1) / 2.0) as i32;
    for x in [ground.x, ground.right() - width] {
        canvas.fill(Rect::new(x, ground.y, width, 1), Ink::Fog);
    }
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

/// The cells from one axis label to the next, so that each label has `dots` of space.
fn spacing(camera: Camera, dots: i32) -> u64 {
    [1, 2, 5, 10, 20, 50].into_iter().find(|cells| cells * camera.cell() >= dots).unwrap_or(100)
        as u64
}

/// Numbers the ticks up the left side, as densely as can be read.
pub fn draw_tick_numbers(canvas: &mut Canvas, camera: Camera) {
    let area = camera.area();
    for tick in camera.ticks().filter(|tick| tick.is_multiple_of(spacing(camera, 7))) {
        let y = camera.cell_at(Spot::new(tick, 0)).centre().y - 2;
        let text = tick.to_string();
        let text = Text::digits(&text, Ink::White).outlined();
        if y >= area.y {
            text.draw(canvas, Point::new((area.x - 5 - text.width()).max(1), y));
        }
    }
}

/// Ticks up the left side and columns along the ground.
pub fn draw_axes(canvas: &mut Canvas, camera: Camera, first_column: u64) {
    draw_tick_numbers(canvas, camera);
    let area = camera.area();
    let number = |column: Column| first_column + u64::from(column);
    let widest = Text::digits(&number(*camera.columns().end()).to_string(), Ink::White).width();
    for column in camera
        .columns()
        .filter(|&column| number(column).is_multiple_of(spacing(camera, widest + 2)))
    {
        let x = camera.cell_at(Spot::new(0, column)).centre().x;
        Text::digits(&number(column).to_string(), Ink::White)
            .outlined()
            .draw_centred(canvas, Point::new(x, area.bottom() + 1));
    }
}

/// For a view with no room for axes: the ticks and columns of its lowest and its highest corner.
pub fn draw_extent(canvas: &mut Canvas, area: Rect, [low, high]: [Spot; 2], first_column: u64) {
    let column = |spot: Spot| (first_column + u64::from(spot.column())).to_string();
    let [left, right, bottom, top] =
        [column(low), column(high), low.tick().to_string(), high.tick().to_string()];
    let label = |text| Text::digits(text, Ink::White).outlined();
    label(&left).draw(canvas, Point::new(area.x, area.bottom() + 1));
    label(&right).draw_right(canvas, Point::new(area.right(), area.bottom() + 1));
    label(&bottom).draw(canvas, Point::new(area.x + 1, area.bottom() - 12));
    label(&top).draw(canvas, area.corner().offset(1, 1));
}
