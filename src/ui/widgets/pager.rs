//! The name of one of several pages, between two arrows that turn them.

use std::cell::Cell;

use super::draw_button;
use crate::canvas::{Canvas, Ink, Rect, Text, ellipsised};
use crate::ui::{Button, Input};

#[derive(Default)]
pub struct Pager {
    /// As they were last drawn.
    arrows: Cell<[Rect; 2]>,
}

impl Pager {
    /// -1 or 1, if `input` is a click on an arrow.
    pub fn turn(&self, input: Input) -> Option<i64> {
        let Input::Click(Button::Main, point) = input else { return None };
        Some([-1, 1][self.arrows.get().iter().position(|arrow| arrow.contains(point))?])
    }

    /// The same, and for Left and Right too.
    pub fn turn_or_key(&self, input: Input) -> Option<i64> {
        match input.direction() {
            Some((right, 0)) => Some(right),
            _ => self.turn(input),
        }
    }

    /// With no other page there are no arrows.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, name: &str, has_others: bool) {
        let side = if has_others { area.height.max(14) } else { 0 };
        self.arrows.set([area.take_left(side), area.take_right(side)]);
        for (arrow, sign) in self.arrows.get().into_iter().zip(["◀", "▶"]).filter(|_| has_others)
        {
            draw_button(canvas, arrow, Ink::Slate);
            Text::new(sign, Ink::White).draw_centred(canvas, arrow.centre().offset(0, -4));
        }
        let name = ellipsised(name, area.width - 4);
        Text::new(&name, Ink::Gold).outlined().draw_centred(canvas, area.centre().offset(0, -4));
    }
}
