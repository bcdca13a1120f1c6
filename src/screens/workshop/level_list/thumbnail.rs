//! A level in miniature.

use crate::canvas::{Canvas, Ink, Point, Rect};
use crate::level::{Egg, Field, Level, Spot, Tick};
use crate::scene::{Camera, Overview, field};

pub const SIZE: Rect = Rect::new(0, 0, 53, 28);
/// A longer level is squeezed whole instead of being cut into strips.
const MOST_STRIP_ROWS: u64 = 500;

const MOST_CLOSE_UP_ROWS: i32 = 31;
const LARGEST_CELL: i32 = 4;

pub enum Thumbnail {
    Cells {
        field: Field,
        cell: i32,
        /// One for each cell that holds any.
        eggs: Vec<Egg>,
        /// Side by side: where each stands, and the tick of its bottom row.
        strips: Vec<(Rect, Tick)>,
        has_basket: bool,
    },
    Squeezed(Vec<Point>),
}

impl Thumbnail {
    /// The first screen, as far as it is in sight.
    pub fn opening(level: &Level) -> Self {
        let field = level.field();
        let last = level.last_in_sight(0);
        if last == level.last_tick() || field.width() > SIZE.width as u32 || last > MOST_STRIP_ROWS
        {
            return Self::up_to(level, last);
        }
        let cell = (SIZE.width / field.width() as i32)
            .min(SIZE.height / last as i32 + 1)
            .clamp(1, LARGEST_CELL);
        // Levels begin with empty rows, which make room for the top ones.
        let spare = level.eggs().first().map_or(0, |egg| egg.tick().min(last).saturating_sub(2));
        let sunk = (last + 1).saturating_sub((SIZE.height / cell) as Tick).min(spare);
        let strips =
            vec![(Rect::around(SIZE.centre(), field.width() as i32 * cell, SIZE.height), sunk)];
        Self::Cells { field, cell, eggs: stacks(level, last), strips, has_basket: true }
    }

    /// The rows up to `last`, at true shape: a long level is cut into strips.
    pub fn up_to(level: &Level, last: Tick) -> Self {
        let field = level.field();
        if field.width() > SIZE.width as u32 || last >= MOST_STRIP_ROWS {
            let view = Overview::whole(SIZE, level, last);
            return Self::Squeezed(
                view.eggs().into_iter().map(|egg| view.square_at(egg).corner()).collect(),
            );
        }
        let width = field.width() as i32;
        let rows = last as i32 + 1;
        let cell = (SIZE.width / width).min(SIZE.height / rows).clamp(1, LARGEST_CELL);
        // A puzzle would be only dust at that size, so it shows its first eggs from close up.
        if rows <= MOST_CLOSE_UP_ROWS && cell < 3 {
            let cell = (SIZE.width / width).min(LARGEST_CELL);
            let bottom = level.eggs().first().map_or(0, |egg| egg.tick().min(last));
            let strips = vec![(Rect::around(SIZE.centre(), width * cell, SIZE.height), bottom)];
            return Self::Cells {
                field,
                cell,
                eggs: stacks(level, last),
                strips,
                has_basket: false,
            };
        }
        let strip_rows = SIZE.height / cell;
        let pitch = width * cell + 2;
        let count = ((rows - 1) / strip_rows + 1).min((SIZE.width + 2) / pitch);
        let left = (SIZE.width + 2 - count * pitch) / 2;
        let strip = |strip| {
            (
                Rect { x: left + strip * pitch, width: width * cell, ..SIZE },
                (strip * strip_rows) as Tick,
            )
        };
        Self::Cells {
            field,
            cell,
            eggs: stacks(level, last),
            strips: (0..count).map(strip).collect(),
            has_basket: false,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, corner: Point) {
        let placed = |area: Rect| Rect { x: corner.x + area.x, y: corner.y + area.y, ..area };
        match self {
            Self::Squeezed(points) => {
                canvas.fill(placed(SIZE), Ink::Deep);
                field::draw_far_eggs(
                    canvas,
                    points.iter().map(|dot| placed(Rect::new(dot.x, dot.y, 1, 1))),
                );
            }
            Self::Cells { field, cell, eggs, strips, has_basket } => {
                for &(area, bottom) in strips {
                    let camera =
                        Camera::within(placed(area), *field, *cell).scrolled(0, 0, bottom..=bottom);
                    canvas.fill(placed(area), Ink::Deep);
                    field::draw_eggs(canvas, camera, eggs);
                    if *has_basket {
                        field::draw_basket(
                            canvas,
                            camera,
                            camera.basket_at(Spot::new(bottom, field.usual_start())),
                        );
                    }
                }
            }
        }
    }
}

fn stacks(level: &Level, last: Tick) -> Vec<Egg> {
    level.eggs_landing(0..=last).chunk_by(PartialEq::eq).map(|stack| stack[0]).collect()
}
