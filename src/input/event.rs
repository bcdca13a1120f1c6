//! What the devices report.

use super::{Key, Modifiers};
use crate::canvas::Point;
use crate::host::Location;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Main,
    Other,
}

/// What the window reports. Points are in framebuffer pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    KeyDown(Key),
    KeyUp(Key),
    /// A fresh press with modifiers held. It comes in place of `KeyDown` and `Typed`.
    Shortcut(Modifiers, Key),
    Typed(char),
    PointerMoved(Point),
    ButtonDown(Button, Point),
    ButtonUp,
    /// Positive is away from the user.
    Wheel(i32),
    Focus(bool),
    CloseRequested,
    Dropped(Vec<Location>),
}
