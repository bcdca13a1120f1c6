//! The field itself: frame, grid, eggs and basket.

use super::Camera;
use crate::canvas::{Backdrop, Canvas, FieldView, Ink, Mood, Point, Rect, Text};
use crate::level::{Egg, Spot, Tick, landing_in};
use crate::world::World;

const FRAME: i32 = FieldView::FRAME;
const GROUND: i32 = FieldView::GROUND;
/// The smallest cell that has room for a seam, a grid, or the count of a stack of eggs.
const SMALLEST_MARKED_CELL: i32 = 5;
/// From this size a seam is two dots wide.
const SMALLEST_WIDE_SEAM_CELL: i32 = 12;
const ROWS_WITH_SHADOWS: Tick = 5;
const MARKED_EGGS_ABOVE: usize = 12;

/// The scenery, and a field with no fog in `area`. Its columns are striped if they have a width.
pub fn draw_frame(canvas: &mut Canvas, area: Rect, column: Option<i32>, world: World, mood: Mood) {
    let cell = column.unwrap_or(area.width);
    draw_view(canvas, FieldView { area, cell, scroll: 0, fog_bottom: area.y }, world, mood);
}

/// The scenery and an empty field, with fog over the rows past `horizon`.
pub fn draw_empty(canvas: &mut Canvas, camera: Camera, world: World, mood: Mood, horizon: Tick) {
    let view = FieldView {
        area: camera.area(),
        cell: camera.cell(),
        scroll: camera.scroll(),
        fog_bottom: camera.cell_at(Spot::new(horizon.min(*camera.ticks().end()), 0)).y,
    };
    draw_view(canvas, view, world, mood);
}

fn draw_view(canvas: &mut Canvas, view: FieldView, world: World, mood: Mood) {
    let backdrop = Backdrop::of(world);
    backdrop.draw(canvas, mood);
    backdrop.draw_field(canvas, view, mood);
}

/// The strip under the field, where signs never hide an egg.
pub fn ground(camera: Camera) -> Rect {
    Rect { y: camera.area().bottom(), height: GROUND, ..camera.area() }
}

/// Dots at the corners of cells, up to `horizon`.
pub fn draw_grid(canvas: &mut Canvas, camera: Camera, horizon: Tick) {
    if camera.cell() < SMALLEST_MARKED_CELL {
        return;
    }
    for tick in camera.ticks().take_while(|&tick| tick < horizon) {
        for column in camera.columns().skip(1) {
            let cell = camera.cell_at(Spot::new(tick, column));
            canvas.dot(Point::new(cell.x - 1, cell.y), Ink::Slate);
        }
    }
}

/// A chequered line over the last row.
pub fn draw_finish(canvas: &mut Canvas, camera: Camera, last_tick: Tick) {
    let y = camera.cell_at(Spot::new(last_tick, 0)).y - 2;
    canvas.dither(Rect { y, height: 2, ..camera.area() }, Ink::Steel, 8);
}

/// Faint rails up from the basket, as far as the row `top`.
pub fn draw_rails(canvas: &mut Canvas, basket: Rect, top: i32) {
    for y in (top.max(0)..basket.y).rev().skip(1).step_by(3) {
        canvas.dot(Point::new(basket.x, y), Ink::Slate);
        canvas.dot(Point::new(basket.right() - 2, y), Ink::Slate);
    }
}

/// A shadow that grows under each egg about to land.
pub fn draw_shadows(canvas: &mut Canvas, camera: Camera, now: Tick, eggs: &[Egg]) {
    let floor = camera.grounded().cell_at(Spot::new(now, 0)).bottom();
    each_in_view(camera, landing_in(eggs, now + 1..=now + ROWS_WITH_SHADOWS), |egg, _| {
        let cell = square_in(camera.cell_at(egg));
        let margin = (floor - cell.bottom()) / (2 * ROWS_WITH_SHADOWS as i32 + 4);
        canvas.fill(Rect::new(cell.x + margin, floor - 1, cell.width - 2 * margin, 1), Ink::Steel);
    });
}

/// The dots between two eggs that touch.
pub fn seam(cell: i32) -> i32 {
    i32::from(cell >= SMALLEST_MARKED_CELL) + i32::from(cell >= SMALLEST_WIDE_SEAM_CELL)
}

/// What an egg, or one pixel of the basket, fills of its cell.
pub fn square_in(cell: Rect) -> Rect {
    let seam = seam(cell.height);
    Rect::new(cell.x + seam / 2, cell.y + seam, cell.width - seam, cell.height - seam)
}

/// The basket, whose cells are `cells`.
pub fn draw_basket(canvas: &mut Canvas, camera: Camera, cells: Rect) {
    for x in (cells.x..cells.right()).step_by(camera.cell() as usize) {
        canvas.fill(square_in(Rect { x, width: camera.cell(), ..cells }), Ink::Basket);
    }
}

/// Eggs so far off that many may share a square.
pub fn draw_far_eggs(canvas: &mut Canvas, squares: impl Iterator<Item = Rect>) {
    for square in squares {
        canvas.fill(square, Ink::Egg);
    }
}

/// Those of the sorted `eggs` that are in view, each in its cell.
pub fn draw_eggs(canvas: &mut Canvas, camera: Camera, eggs: &[Egg]) {
    let mut stacks = Vec::new();
    each_in_view(camera, eggs, |egg, stacked| {
        canvas.fill_egg(square_in(camera.cell_at(egg)));
        if stacked > 1 && camera.cell() >= SMALLEST_MARKED_CELL {
            stacks.push((camera.cell_at(egg), stacked));
        }
    });
    for (cell, stacked) in stacks {
        label_stack(canvas, camera, cell, stacked);
    }
}

/// Eggs that have landed and can no longer be caught.
pub fn draw_fallen(canvas: &mut Canvas, camera: Camera, eggs: &[Egg]) {
    each_in_view(camera, eggs, |egg, _| {
        let mut square = square_in(camera.cell_at(egg));
        canvas.dither(square.take_bottom(square.height / 3 + 1), Ink::Steel, 8);
    });
}

/// An egg stays a plain square, so the count of a stack goes in a free cell beside it.
fn label_stack(canvas: &mut Canvas, camera: Camera, cell: Rect, stacked: usize) {
    let sign = if camera.cell() >= 9 { "×" } else { "" };
    let count = if stacked > 9 { format!("{sign}+") } else { format!("{sign}{stacked}") };
    let text = Text::digits(&count, Ink::White);
    let middle = cell.centre().offset(-text.width() / 2, -2);
    let sides = [
        Point::new(cell.right() + 1, middle.y),
        Point::new(cell.x - 1 - text.width(), middle.y),
        Point::new(middle.x, cell.y - 6),
        Point::new(middle.x, cell.bottom() + 1),
    ];
    let above_basket = Rect { height: camera.area().height - camera.cell(), ..camera.area() };
    let is_free = |point| above_basket.contains(point) && canvas.get(point) != Ink::Egg;
    if let Some(corner) = sides
        .into_iter()
        .find(|side| Rect::new(side.x, side.y, text.width(), 5).points().all(is_free))
    {
        text.draw(canvas, corner);
    }
}

/// Calls `visit` for each cell in view that holds some of the sorted `eggs`, with how many.
/// The cost follows the cells in view, however long the rows are.
pub fn each_in_view(camera: Camera, eggs: &[Egg], mut visit: impl FnMut(Egg, usize)) {
    let columns = camera.columns();
    let mut rest = landing_in(eggs, camera.ticks());
    while let Some(&egg) = rest.first() {
        let passed = if egg.column() < *columns.start() {
            rest.partition_point(|&other| other < Egg::new(egg.tick(), *columns.start()))
        } else if egg.column() > *columns.end() {
            rest.partition_point(|other| other.tick() == egg.tick())
        } else {
            let stacked = if rest.get(1) == Some(&egg) {
                rest.partition_point(|&other| other == egg)
            } else {
                1
            };
            visit(egg, stacked);
            stacked
        };
        rest = &rest[passed..];
    }
}

/// Marks on the frame for those of `eggs` that are beside or above the view.
pub fn draw_edge_marks(canvas: &mut Canvas, camera: Camera, eggs: &[Egg]) {
    let area = camera.area();
    let columns = camera.columns();
    let size = camera.cell().max(2);
    let mut mark = |egg: Egg, ink| {
        let cell = camera.cell_at(egg);
        let (x, width) = match egg.column() {
            column if column < *columns.start() => (area.x - FRAME - 1, FRAME + 1),
            column if column > *columns.end() => (area.right(), FRAME + 1),
            _ => (cell.x, size),
        };
        let (y, height) = if cell.y < area.y { (area.y - FRAME, FRAME) } else { (cell.y, size) };
        canvas.fill(Rect::new(x, y, width, height), ink);
    };

    let above = &eggs[eggs.partition_point(|egg| egg.tick() <= *camera.ticks().end())..];
    for (rank, &egg) in above.iter().take(MARKED_EGGS_ABOVE).enumerate().rev() {
        mark(egg, if rank == 0 { Ink::Gold } else { Ink::Fog });
    }
    let mut rest = landing_in(eggs, camera.ticks());
    while let Some(&first) = rest.first() {
        let (row, later) = rest.split_at(rest.partition_point(|egg| egg.tick() == first.tick()));
        for egg in [first, row[row.len() - 1]] {
            if !columns.contains(&egg.column()) {
                mark(egg, Ink::Gold);
            }
        }
        rest = later;
    }
}
