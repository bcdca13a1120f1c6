//! Fingers on the picture: a tap, a swipe, or a drag. The first one down is the one that counts.

use super::{Button, FingerId, Input};
use crate::canvas::{Point, Rect};

/// A finger that strays fewer dots than this is a tap.
const SLACK: i32 = 5;

#[derive(Debug, Default)]
pub struct Fingers(Vec<(FingerId, Touch)>);

#[derive(Clone, Copy, Debug)]
enum Touch {
    /// It acts when it is lifted, so that a swipe chooses nothing.
    Tapping(Point),
    /// With the row that it was last in.
    Swiping(i32),
    Dragging,
    /// It came down beside another, on a screen that takes one tap at a time.
    Idle,
}

impl Fingers {
    pub fn are_lifted(&self) -> bool {
        self.0.is_empty()
    }

    /// One that is `followed` acts at once, and then drags.
    pub fn land(&mut self, id: FingerId, point: Point, followed: bool) -> Option<Input> {
        let is_first = self.are_lifted();
        let (touch, input) = match (followed, is_first) {
            (true, _) => (Touch::Dragging, Input::Click(Button::Main, point)),
            (false, true) => (Touch::Tapping(point), Input::Hover(point)),
            (false, false) => (Touch::Idle, Input::Hover(point)),
        };
        self.0.push((id, touch));
        is_first.then_some(input)
    }

    pub fn slide(&mut self, id: FingerId, point: Point) -> Option<Input> {
        let (_, touch) = self.0.first_mut().filter(|(first, _)| *first == id)?;
        let from = match *touch {
            Touch::Idle => return None,
            Touch::Dragging => return Some(Input::Drag(point)),
            Touch::Tapping(from) if Rect::around(from, 2 * SLACK, 2 * SLACK).contains(point) => {
                return None;
            }
            Touch::Tapping(from) => from.y,
            Touch::Swiping(row) => row,
        };
        *touch = Touch::Swiping(point.y);
        Some(Input::Swipe(point.y - from))
    }

    pub fn lift(&mut self, id: FingerId) -> Option<Input> {
        let index = self.0.iter().position(|&(other, _)| other == id)?;
        let Touch::Tapping(point) = self.0.remove(index).1 else { return None };
        Some(Input::Click(Button::Main, point))
    }
}
