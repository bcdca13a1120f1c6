//! Fingers on the picture: a tap, a swipe, or a drag. The first one down is the one that counts.

use super::{Button, FingerId, Input};
use crate::canvas::{Point, Rect};

/// A finger that strays fewer dots than this is a tap.
const TAP_RADIUS: i32 = 5;

#[derive(Debug, Default)]
pub struct Fingers(Vec<(FingerId, FingerState)>);

#[derive(Clone, Copy, Debug)]
enum FingerState {
    /// A tap acts when the finger is lifted, so that a swipe chooses nothing.
    Tapping(Point),
    /// Holds the row that the finger was last in.
    Swiping(i32),
    Dragging,
    /// The finger came down beside another, on a screen that takes one tap at a time.
    Idle,
}

impl Fingers {
    pub fn are_lifted(&self) -> bool {
        self.0.is_empty()
    }

    /// A finger that `drags` clicks at once. Any other only hovers until it is lifted.
    pub fn land(&mut self, id: FingerId, point: Point, drags: bool) -> Option<Input> {
        if !self.are_lifted() {
            self.0.push((id, if drags { FingerState::Dragging } else { FingerState::Idle }));
            None
        } else if drags {
            self.0.push((id, FingerState::Dragging));
            Some(Input::Click(Button::Main, point))
        } else {
            self.0.push((id, FingerState::Tapping(point)));
            Some(Input::Hover(point))
        }
    }

    pub fn slide(&mut self, id: FingerId, point: Point) -> Option<Input> {
        let (_, state) = self.0.first_mut().filter(|(first, _)| *first == id)?;
        let from = match *state {
            FingerState::Idle => return None,
            FingerState::Dragging => return Some(Input::Drag(point)),
            FingerState::Tapping(from)
                if Rect::around(from, 2 * TAP_RADIUS, 2 * TAP_RADIUS).contains(point) =>
            {
                return None;
            }
            FingerState::Tapping(from) => from.y,
            FingerState::Swiping(row) => row,
        };
        *state = FingerState::Swiping(point.y);
        Some(Input::Swipe(point.y - from))
    }

    pub fn lift(&mut self, id: FingerId) -> Option<Input> {
        let index = self.0.iter().position(|&(other, _)| other == id)?;
        let FingerState::Tapping(point) = self.0.remove(index).1 else { return None };
        Some(Input::Click(Button::Main, point))
    }
}
