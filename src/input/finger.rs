//! A finger on the picture: a tap, a swipe that scrolls, or a drag.

use super::{Button, Input};
use crate::canvas::Point;

/// The pixels of a swipe that make one notch of a wheel. A finger that strays less is a tap.
const STRIDE: i32 = 12;

#[derive(Clone, Copy, Debug, Default)]
pub enum Finger {
    #[default]
    Lifted,
    /// It acts when it is lifted, so that a swipe chooses nothing.
    Tapping(Point),
    /// With the row at which the last notch was made.
    Swiping(i32),
    Dragging,
}

impl Finger {
    /// One that is `followed` acts at once, and then drags.
    pub fn land(&mut self, point: Point, followed: bool) -> Input {
        *self = if followed { Self::Dragging } else { Self::Tapping(point) };
        if followed { Input::Click(Button::Main, point) } else { Input::Hover(point) }
    }

    pub fn slide(&mut self, point: Point) -> Vec<Input> {
        let from = match *self {
            Self::Lifted => return Vec::new(),
            Self::Dragging => return vec![Input::Drag(point)],
            Self::Tapping(from) => match (point.x - from.x).abs().max((point.y - from.y).abs()) {
                ..STRIDE => return Vec::new(),
                _ => from.y,
            },
            Self::Swiping(row) => row,
        };
        let notches = (point.y - from) / STRIDE;
        *self = Self::Swiping(from + notches * STRIDE);
        vec![Input::Wheel(notches.signum()); notches.unsigned_abs() as usize]
    }

    pub fn lift(&mut self) -> Option<Input> {
        let Self::Tapping(point) = std::mem::take(self) else { return None };
        Some(Input::Click(Button::Main, point))
    }
}
