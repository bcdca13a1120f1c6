//! The cursor, and strokes made with the mouse or the keys.

use super::Editor;
use super::draft::Step;
use super::edit::Edit;
use crate::canvas::Point;
use crate::level::{Column, MAX_TICK, Spot, Tick};
use crate::screens::scene::Timeline;
use crate::screens::screen::{Button, Context, Input, Intent};

/// The cursor may go this far past the end. Drawing there makes the level longer.
const ROWS_PAST_THE_END: Tick = 60;

/// Everything that one stroke does is undone together.
#[derive(Clone, Copy)]
pub struct Stroke {
    erases: bool,
    by_mouse: bool,
    step: Step,
}

impl Editor {
    pub(super) fn draw_with(&mut self, input: Input, context: &mut Context) {
        match (input, input.intent()) {
            (Input::Click(button, point), _) => match self.camera.spot_under(point) {
                Some(spot) => {
                    self.cursor = spot;
                    self.begin_stroke(button == Button::Other, true, context);
                }
                None => {
                    self.stroke = None;
                    self.steer(input);
                }
            },
            (Input::Drag(point), _) => {
                // A quick hand skips cells, so walk through them all.
                let mut path = Vec::new();
                while let Some(target) =
                    self.camera.spot_under(point).filter(|&target| target != self.cursor)
                {
                    let towards = |from: u64, to: u64| {
                        from.saturating_add_signed((to as i64 - from as i64).signum())
                    };
                    let column = towards(self.cursor.column().into(), target.column().into());
                    self.cursor =
                        Spot::new(towards(self.cursor.tick(), target.tick()), column as Column);
                    path.push(self.cursor);
                }
                self.continue_stroke(path, context);
            }
            (Input::Hover(point), _) => {
                self.stroke.take_if(|stroke| stroke.by_mouse);
                self.cursor = self.camera.spot_under(point).unwrap_or(self.cursor);
            }
            (Input::Release(Intent::Draw | Intent::Erase), _) => self.stroke = None,
            (_, Some(Intent::Draw)) => self.begin_stroke(false, false, context),
            (_, Some(Intent::Erase)) => self.begin_stroke(true, false, context),
            (_, Some(_)) if input.direction().is_some() => {
                self.stroke.take_if(|stroke| stroke.by_mouse);
                self.steer(input);
                self.continue_stroke(vec![self.cursor], context);
            }
            _ => self.steer(input),
        }
    }

    /// The ways to move about that every tool shares.
    pub(super) fn steer(&mut self, input: Input) {
        let head = self.draft.sheet().head();
        let tick = match (input, input.intent(), input.direction()) {
            (Input::Click(_, point), ..) => Timeline::above_field(head).tick_under(point),
            (Input::Wheel(notches), ..) => {
                let before = *self.camera.ticks().start();
                self.camera = self.camera.scrolled(0, 2 * i64::from(notches), 0..=self.top_tick());
                return self.move_cursor(0, *self.camera.ticks().start() as i64 - before as i64);
            }
            (_, Some(Intent::First), _) => Some(0),
            (_, Some(Intent::Last), _) => Some(head.last_tick()),
            (_, _, Some((right, up))) => return self.move_cursor(right, up),
            _ => None,
        };
        self.cursor = Spot::new(tick.unwrap_or(self.cursor.tick()), self.cursor.column());
    }

    pub(super) fn move_cursor(&mut self, right: i64, up: i64) {
        let last_column = self.draft.sheet().head().field().width() - 1;
        let column = self.cursor.column().saturating_add_signed(right as i32).min(last_column);
        // An end that comes down as eggs are erased does not drag the cursor with it.
        let top = self.top_tick().max(self.cursor.tick()).min(MAX_TICK);
        self.cursor = Spot::new(self.cursor.tick().saturating_add_signed(up).min(top), column);
        self.camera = self.camera.keeping(self.cursor, 0, 0);
    }

    /// The cell under `point`, or the nearest one in view.
    pub(super) fn spot_nearest(&self, point: Point) -> Spot {
        let area = self.camera.area();
        let (x, y) =
            (point.x.clamp(area.x, area.right() - 1), point.y.clamp(area.y, area.bottom() - 1));
        self.camera.spot_under(Point::new(x, y)).unwrap_or(self.cursor)
    }

    pub(super) fn top_tick(&self) -> Tick {
        (self.draft.sheet().head().last_tick() + ROWS_PAST_THE_END)
            .max(self.camera.row_count() - 1)
            .min(MAX_TICK)
    }

    /// A stroke that starts on an egg erases.
    fn begin_stroke(&mut self, erases: bool, by_mouse: bool, context: &mut Context) {
        let erases = erases || self.has_egg(self.cursor);
        self.stroke = Some(Stroke { erases, by_mouse, step: Step::New });
        self.continue_stroke(vec![self.cursor], context);
    }

    fn has_egg(&self, spot: Spot) -> bool {
        self.draft.sheet().eggs_at(spot) > 0
    }

    fn continue_stroke(&mut self, mut cells: Vec<Spot>, context: &mut Context) {
        let Some(stroke) = self.stroke else { return };
        cells.retain(|&cell| self.has_egg(cell) == stroke.erases);
        if cells.is_empty() {
            return;
        }
        let stacks = cells.into_iter().map(|cell| (cell, (!stroke.erases).into())).collect();
        let goes_on = self.draft.edit(Edit::Cells(stacks), stroke.step, context);
        self.stroke = goes_on.then_some(Stroke { step: Step::Continued, ..stroke });
    }
}
