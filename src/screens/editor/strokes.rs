//! The cursor, and strokes made with the mouse or the keys.

use super::Editor;
use crate::level::{Column, Egg, Level, LevelError, MAX_TICK, Spot, Tick};
use crate::screens::scene::Timeline;
use crate::screens::screen::{Button, Context, Input, Intent};
use crate::sound::Cue;

/// The cursor may go this far past the end. Drawing there makes the level longer.
const ROWS_PAST_THE_END: Tick = 8;

/// Everything that one stroke does is undone together.
#[derive(Clone, Copy)]
pub struct Stroke {
    erases: bool,
    by_mouse: bool,
    has_changed_something: bool,
}

impl Editor {
    pub(super) fn draw_with(&mut self, input: Input, context: &mut Context) {
        match (input, input.intent(), input.direction()) {
            (Input::Click(button, point), ..) => {
                if let Some(spot) = self.camera.spot_under(point) {
                    self.cursor = spot;
                    self.begin_stroke(button == Button::Other, true, context);
                } else if let Some(tick) =
                    Timeline::above_field(self.draft.level()).tick_under(point)
                {
                    self.move_cursor(0, tick as i64 - self.cursor.tick() as i64);
                }
            }
            (Input::Drag(point), ..) => {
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
            (Input::Hover(point), ..) => {
                self.stroke.take_if(|stroke| stroke.by_mouse);
                self.cursor = self.camera.spot_under(point).unwrap_or(self.cursor);
            }
            (Input::Wheel(notches), ..) => {
                let before = *self.camera.ticks().start();
                self.camera = self.camera.scrolled(0, 2 * i64::from(notches), 0..=self.top_tick());
                self.move_cursor(0, *self.camera.ticks().start() as i64 - before as i64);
            }
            (Input::Release(Intent::Draw | Intent::Erase), ..) => self.stroke = None,
            (_, Some(Intent::Draw), _) => self.begin_stroke(false, false, context),
            (_, Some(Intent::Erase), _) => self.begin_stroke(true, false, context),
            (_, Some(Intent::First), _) => self.move_cursor(0, -(self.cursor.tick() as i64)),
            (_, Some(Intent::Last), _) => self
                .move_cursor(0, self.draft.level().last_tick() as i64 - self.cursor.tick() as i64),
            (_, _, Some((right, up))) => {
                self.stroke.take_if(|stroke| stroke.by_mouse);
                self.move_cursor(right, up);
                self.continue_stroke(vec![self.cursor], context);
            }
            _ => {}
        }
    }

    pub(super) fn move_cursor(&mut self, right: i64, up: i64) {
        let last_column = self.draft.level().field().width() - 1;
        let column = self.cursor.column().saturating_add_signed(right as i32).min(last_column);
        self.cursor =
            Spot::new(self.cursor.tick().saturating_add_signed(up).min(self.top_tick()), column);
        self.camera = self.camera.keeping(self.cursor, 0, 0);
    }

    fn top_tick(&self) -> Tick {
        (self.draft.level().last_tick() + ROWS_PAST_THE_END)
            .max(self.camera.row_count() - 1)
            .min(MAX_TICK)
    }

    /// A stroke that starts on an egg erases.
    fn begin_stroke(&mut self, erases: bool, by_mouse: bool, context: &mut Context) {
        self.stroke = Some(Stroke {
            erases: erases || self.has_egg(self.cursor),
            by_mouse,
            has_changed_something: false,
        });
        self.continue_stroke(vec![self.cursor], context);
    }

    fn has_egg(&self, spot: Spot) -> bool {
        self.draft.level().eggs().binary_search(&spot).is_ok()
    }

    fn continue_stroke(&mut self, mut cells: Vec<Spot>, context: &mut Context) {
        let Some(stroke) = self.stroke else { return };
        cells.retain(|&cell| self.has_egg(cell) == stroke.erases);
        if cells.is_empty() {
            return;
        }
        let mut eggs = self.draft.level().eggs().to_vec();
        if stroke.erases {
            cells.sort_unstable();
            eggs.retain(|egg| cells.binary_search(egg).is_err());
        } else {
            eggs.extend(cells);
        }
        match with_eggs(self.draft.level(), eggs) {
            Ok(level) if stroke.has_changed_something => self.draft.amend(level),
            Ok(level) => self.draft.change(level),
            Err(error) => return context.refuse(format!("That cannot be: {error}.")),
        }
        self.stroke = Some(Stroke { has_changed_something: true, ..stroke });
        context.cue(if stroke.erases { Cue::Erase } else { Cue::Draw });
    }
}

/// `level` with other eggs, and longer if they need it to be.
fn with_eggs(level: &Level, eggs: Vec<Egg>) -> Result<Level, LevelError> {
    let drawn = Level::new(level.field(), eggs)?;
    let last_tick = drawn.last_tick().max(level.last_tick());
    let mut drawn = drawn.ending_at(last_tick)?;
    drawn.about = level.about.clone();
    Ok(drawn)
}
