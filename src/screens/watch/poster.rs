//! A level all at once. It is cut into strips that stand side by side, so that every egg has its
//! own cell. One too large for that is squeezed.

use crate::canvas::{Canvas, Ink, Mood, Point, Rect, SCREEN, Text};
use crate::level::{Level, Spot};
use crate::rules::Route;
use crate::screens::film::Shot;
use crate::screens::scene::{Camera, FIELD_ROOM, Overview, field, marks};

/// It leaves the ground free for each strip's first tick.
const ROOM: Rect = Rect { width: SCREEN.width - 2 * FIELD_ROOM.x, height: 148, ..FIELD_ROOM };
const CELLS: std::ops::RangeInclusive<i32> = 2..=25;
/// A level that fits in one strip with cells of this size is not cut.
const ROOMY_CELL: i32 = 6;
/// The dots between two strips.
const GAP: i32 = 5;
/// Eggs that are squeezed are single dots if they are more than this.
const MOST_LARGE_EGGS: usize = 1_500;

pub struct Poster {
    /// All that does not move.
    picture: Canvas,
    /// None if the level is squeezed.
    strips: Option<Vec<Camera>>,
}

impl Poster {
    pub fn new(level: &Level, route: Option<(&Route, Ink)>, shot: &Shot) -> Self {
        let fitting = || CELLS.rev().filter_map(|cell| strips(level, shot, cell));
        let uncut = fitting().find(|it| matches!(it[..], [only] if only.cell() >= ROOMY_CELL));
        let strips = uncut.or_else(|| fitting().next());
        let mut picture = Canvas::default();
        match &strips {
            Some(strips) => draw_strips(&mut picture, strips, level, route, shot),
            None => {
                field::draw_frame(&mut picture, ROOM, shot.world, Mood::default());
                picture.clipped(ROOM, |canvas| {
                    squeezed(level, shot).draw_ground(canvas, route.as_slice());
                    squeezed(level, shot).draw_eggs(canvas);
                });
            }
        }
        Self { picture, strips }
    }

    /// Whether some eggs are left out, where they crowd.
    pub fn is_thinned(&self, level: &Level, shot: &Shot) -> bool {
        self.strips.is_none()
            && squeezed(level, shot).egg_points().len()
                < level.eggs_landing(shot.ticks.clone()).len()
    }

    pub fn draw(&self, canvas: &mut Canvas, level: &Level, shot: &Shot, basket: Spot) {
        canvas.clone_from(&self.picture);
        let Some(strips) = &self.strips else {
            return squeezed(level, shot).draw_basket(canvas, basket);
        };
        for &strip in strips.iter().filter(|strip| strip.ticks().contains(&basket.tick())) {
            field::draw_basket(canvas, strip, strip.basket_at(basket));
        }
    }
}

/// The fewest strips that hold the shot in cells of this size, if there is room for them.
fn strips(level: &Level, shot: &Shot, cell: i32) -> Option<Vec<Camera>> {
    let (first, rows) = (*shot.ticks.start(), shot.ticks.end() - shot.ticks.start() + 1);
    let count = rows.div_ceil((ROOM.height / cell) as u64);
    let stride = u64::from(level.field().width()) * cell as u64 + GAP as u64;
    let width =
        count.checked_mul(stride).filter(|&it| it <= (ROOM.width + GAP) as u64)? as i32 - GAP;
    let (rows, stride) = (rows.div_ceil(count), stride as i32);
    let height = rows as i32 * cell;
    let strip = |index: u64| {
        let x = ROOM.x + (ROOM.width - width) / 2 + index as i32 * stride;
        let room = Rect::new(x, ROOM.bottom() - height, stride - GAP, height);
        let bottom = first + index * rows;
        Camera::within(room, level.field(), cell).scrolled(0, 0, bottom..=bottom)
    };
    Some((0..count).map(strip).collect())
}

fn draw_strips(
    canvas: &mut Canvas,
    strips: &[Camera],
    level: &Level,
    route: Option<(&Route, Ink)>,
    shot: &Shot,
) {
    let (first, last) = (strips[0].area(), strips[strips.len() - 1].area());
    let all = Rect { width: last.right() - first.x, ..first };
    field::draw_frame(canvas, all, shot.world, Mood::default());
    for &strip in strips {
        let area = strip.area();
        if area != first {
            canvas.fill(Rect { x: area.x - GAP, width: GAP, ..area }, Ink::Black);
            canvas.fill(Rect { x: area.x - GAP + 1, width: GAP - 2, ..area }, Ink::Slate);
        }
        canvas.clipped(area, |canvas| {
            field::draw_grid(canvas, strip, *shot.ticks.end());
            if *shot.ticks.end() == level.last_tick() {
                field::draw_finish(canvas, strip, level.last_tick());
            }
            if let Some((route, ink)) = route {
                marks::draw_route(canvas, strip, route, *shot.ticks.end(), ink);
            }
            field::draw_eggs(canvas, strip, level.eggs_landing(shot.ticks.clone()));
        });
        let tick = strip.ticks().start().to_string();
        let label = Text::digits(&tick, Ink::White).outlined();
        if strips.len() > 1 && label.width() < area.width {
            label.draw(canvas, Point::new(area.x + 1, area.bottom() + 1));
        }
    }
}

fn squeezed<'a>(level: &'a Level, shot: &Shot) -> Overview<'a> {
    let (first, last) = shot.ticks.clone().into_inner();
    let side = match level.eggs_landing(first..=last).len() {
        ..100 => 3,
        100..MOST_LARGE_EGGS => 2,
        _ => 1,
    };
    Overview::with_side(side, ROOM, level, last, first, last - first)
}
