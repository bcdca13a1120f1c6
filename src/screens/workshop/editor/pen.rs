//! Strokes made with the mouse or the keys.

use super::cursor::Cursor;
use super::edit::Edit;
use super::history::{History, Step};
use crate::level::{Column, Spot};
use crate::ui::{Button, Context, Input, Intent};

#[derive(Default)]
pub struct Pen(Option<Stroke>);

/// Everything that one stroke does is undone together.
#[derive(Clone, Copy)]
struct Stroke {
    erases: bool,
    by_mouse: bool,
    step: Step,
}

impl Pen {
    pub fn lift(&mut self) {
        self.0 = None;
    }

    pub fn handle(
        &mut self,
        input: Input,
        cursor: &mut Cursor,
        history: &mut History,
        context: &mut Context,
    ) {
        let sheet = history.sheet();
        // A stroke that starts on an egg erases.
        let begin = |erases: bool, by_mouse, at| {
            Some(Stroke { erases: erases || sheet.eggs_at(at) > 0, by_mouse, step: Step::New })
        };
        let mut cells = Vec::new();
        match (input, input.intent()) {
            (Input::Click(button, point), _) if cursor.point_at(point) => {
                self.0 = begin(button == Button::Other, true, cursor.spot);
            }
            (Input::Click(..), _) | (Input::Release(Intent::Draw | Intent::Erase), _) => {
                self.lift();
                cursor.steer(input, sheet);
            }
            // A quick hand skips cells, so walk through them all.
            (Input::Drag(point), _) => {
                while let Some(target) =
                    cursor.camera.spot_under(point).filter(|&it| it != cursor.spot)
                {
                    let towards = |from: u64, to: u64| {
                        from.saturating_add_signed((to as i64 - from as i64).signum())
                    };
                    let column = towards(cursor.spot.column().into(), target.column().into());
                    cursor.spot =
                        Spot::new(towards(cursor.spot.tick(), target.tick()), column as Column);
                    cells.push(cursor.spot);
                }
            }
            (Input::Hover(point), _) => {
                self.0.take_if(|stroke| stroke.by_mouse);
                cursor.point_at(point);
                return;
            }
            (_, Some(Intent::Draw)) => self.0 = begin(false, false, cursor.spot),
            (_, Some(Intent::Erase)) => self.0 = begin(true, false, cursor.spot),
            (_, Some(_)) if input.direction().is_some() => {
                self.0.take_if(|stroke| stroke.by_mouse);
                cursor.steer(input, sheet);
            }
            _ => return cursor.steer(input, sheet),
        }
        let Some(stroke) = self.0 else { return };
        if !matches!(input, Input::Drag(_)) {
            cells.push(cursor.spot);
        }
        cells.retain(|&cell| (sheet.eggs_at(cell) > 0) == stroke.erases);
        if !cells.is_empty() {
            let stacks = cells.into_iter().map(|cell| (cell, (!stroke.erases).into())).collect();
            let goes_on = history.edit(Edit::Cells(stacks), stroke.step, context);
            self.0 = goes_on.then_some(Stroke { step: Step::Continued, ..stroke });
        }
    }
}
