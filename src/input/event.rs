//! What the devices report.

use super::{Key, Modifiers, PadButton};
use crate::canvas::Point;
use crate::host::Location;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Main,
    Other,
}

/// What the player has in hand, which decides how the controls are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// With or without a mouse.
    Keyboard,
    Pad,
    Touch,
}

/// Tells apart the fingers that are down.
pub type FingerId = i64;

/// What the window reports. Points are in framebuffer pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    KeyDown(Key),
    /// The system repeats a key that is held, at the delay and rate that the player set there.
    KeyRepeat(Key),
    KeyUp(Key),
    /// A fresh press with modifiers held. It comes in place of `KeyDown` and `Typed`.
    Shortcut(Modifiers, Key),
    Typed(char),
    PointerMoved(Point),
    ButtonDown(Button, Point),
    ButtonUp,
    /// Positive is away from the user.
    Wheel(i32),
    PadDown(PadButton),
    PadUp(PadButton),
    /// A pad that had been used was pulled out.
    PadLost,
    FingerDown(FingerId, Point),
    FingerMoved(FingerId, Point),
    FingerUp(FingerId),
    /// The system took the finger for a gesture of its own.
    FingerLost(FingerId),
    Focus(bool),
    CloseRequested,
    Dropped(Vec<Location>),
    /// The answer to `FileExchange::choose`.
    Chosen(Vec<Location>),
    /// A browser hands the clipboard's text over, where a desktop is asked for it.
    Pasted(String),
    /// The fragment of the link that the page was opened by.
    Link(String),
    /// The browser's own Back, which does what Escape does on any device.
    Back,
    /// What a browser was asked to copy is now on the clipboard.
    Copied,
    /// The browser has taken the page into or out of full screen.
    FullScreen(bool),
    /// Why something that the player asked of the browser was not done.
    Refused(String),
}

impl Event {
    /// The device that was pressed, if this event is a fresh press.
    pub fn press(&self) -> Option<Device> {
        match self {
            Self::KeyDown(_) | Self::Shortcut(..) | Self::ButtonDown(..) => Some(Device::Keyboard),
            Self::PadDown(_) => Some(Device::Pad),
            Self::FingerDown(..) => Some(Device::Touch),
            _ => None,
        }
    }
}
