//! The cell that is pointed at, and the view that follows it.

use super::sheet::{LevelEnd, Sheet};
use crate::canvas::Point;
use crate::level::{MAX_TICK, Spot, Tick};
use crate::scene::{Camera, Layout, Timeline};
use crate::ui::{Input, Intent};

/// It may go this far past the end. Drawing there makes the level longer.
const ROWS_PAST_THE_END: Tick = 60;

#[derive(Clone, Copy)]
pub struct Cursor {
    pub spot: Spot,
    pub camera: Camera,
    pub layout: Layout,
    /// The cell size last chosen for the level, which the player may since have zoomed from.
    fitted_cell: i32,
}

impl Cursor {
    pub fn new(sheet: &Sheet, layout: Layout) -> Self {
        let camera = camera_for(sheet, layout);
        let highest =
            if sheet.level_end() == LevelEnd::Fixed { sheet.head().last_tick() } else { 4 };
        let spot = Spot::new(highest.min(4), camera.field().usual_start());
        Self { spot, camera, layout, fitted_cell: camera.cell() }
    }

    /// Keeps up with a level that has changed. Its cells change size only `between_strokes`, or
    /// they would move under the pointer.
    pub fn follow(&mut self, sheet: &Sheet, layout: Layout, between_strokes: bool) {
        let fitted = camera_for(sheet, layout);
        if std::mem::replace(&mut self.layout, layout) != layout
            || self.camera.field() != fitted.field()
            || (between_strokes && self.fitted_cell != fitted.cell())
        {
            let bottom = *self.camera.ticks().start();
            self.camera = fitted.scrolled(0, 0, bottom..=bottom);
            self.fitted_cell = fitted.cell();
        }
        if between_strokes {
            self.spot = Spot::new(self.spot.tick().min(self.top_tick(sheet)), self.spot.column());
        }
        self.step(0, 0, sheet);
    }

    /// The ways to move about that every tool shares.
    pub fn steer(&mut self, input: Input, sheet: &Sheet) {
        let tick = match (input, input.intent(), input.direction()) {
            (Input::Click(_, point), ..) => {
                Timeline::above_field(self.layout, sheet.head().last_tick()).tick_under(point)
            }
            (Input::Wheel(notches), ..) => {
                let before = *self.camera.ticks().start();
                self.camera =
                    self.camera.scrolled(0, 2 * i64::from(notches), 0..=self.top_tick(sheet));
                return self.step(0, *self.camera.ticks().start() as i64 - before as i64, sheet);
            }
            (_, Some(Intent::First), _) => Some(0),
            (_, Some(Intent::Last), _) => Some(sheet.head().last_tick()),
            (_, _, Some((right, up))) => return self.step(right, up, sheet),
            _ => None,
        };
        self.spot = Spot::new(tick.unwrap_or(self.spot.tick()), self.spot.column());
    }

    /// Goes to the cell under `point`, and tells whether there is one.
    pub fn point_at(&mut self, point: Point) -> bool {
        self.camera.spot_under(point).inspect(|&spot| self.spot = spot).is_some()
    }

    /// Goes to the cell in view that is nearest to `point`.
    pub fn point_towards(&mut self, point: Point) {
        let area = self.camera.area();
        let x = point.x.clamp(area.x, area.right() - 1);
        let y = point.y.clamp(area.y, area.bottom() - 1);
        self.point_at(Point::new(x, y));
    }

    fn step(&mut self, right: i64, up: i64, sheet: &Sheet) {
        let last_column = sheet.head().field().width() - 1;
        let column = self.spot.column().saturating_add_signed(right as i32).min(last_column);
        // An end that comes down as eggs are erased does not drag the cursor with it.
        let top = self.top_tick(sheet).max(self.spot.tick()).min(MAX_TICK);
        self.spot = Spot::new(self.spot.tick().saturating_add_signed(up).min(top), column);
        self.camera = self.camera.showing(self.spot, 0, 0);
    }

    fn top_tick(&self, sheet: &Sheet) -> Tick {
        (sheet.head().last_tick() + ROWS_PAST_THE_END)
            .max(self.camera.row_count() - 1)
            .min(MAX_TICK)
    }
}

/// A short level gets large cells, with a few rows to grow into.
fn camera_for(sheet: &Sheet, layout: Layout) -> Camera {
    const MOST_ROWS: u64 = 18;
    let rows = match sheet.level_end() {
        LevelEnd::AfterLastEgg => MOST_ROWS,
        LevelEnd::Fixed => (sheet.head().last_tick() + 3).clamp(8, MOST_ROWS),
    };
    Camera::showing_rows(layout.field, sheet.head().field(), rows)
}
