//! Input as screens receive it.

use crate::canvas::Point;
use crate::input::{Action, Button, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    pub action: Option<Action>,
    /// The key was already down.
    pub repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Press),
    Release(Key),
    Typed(char),
    Hover(Point),
    Click(Button, Point),
    /// The pointer moved with a button down.
    Drag(Point),
    Wheel(i32),
    FocusLost,
    CloseRequested,
}

impl Input {
    /// The key of a press. Only keys that move something repeat, so that one long Enter or
    /// Escape cannot run through several screens.
    pub fn key(self) -> Option<Key> {
        let Self::Press(Press { key, repeat, .. }) = self else { return None };
        let repeats = matches!(
            key,
            Key::Left
                | Key::Right
                | Key::Up
                | Key::Down
                | Key::PageUp
                | Key::PageDown
                | Key::Backspace
        );
        (repeats || !repeat).then_some(key)
    }

    /// The action of a fresh press.
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Press(Press { action, repeat: false, .. }) => action,
            _ => None,
        }
    }

    /// Columns to the right and rows upwards that this input scrolls or steps by.
    pub fn direction(self) -> Option<(i64, i64)> {
        const PAGE: i64 = 10;
        if let Self::Wheel(notches) = self {
            return Some((0, notches.into()));
        }
        match self.key()? {
            Key::Left => Some((-1, 0)),
            Key::Right => Some((1, 0)),
            Key::Up => Some((0, 1)),
            Key::Down => Some((0, -1)),
            Key::PageUp => Some((0, PAGE)),
            Key::PageDown => Some((0, -PAGE)),
            _ => None,
        }
    }

    /// 1 to zoom in, -1 to zoom out.
    pub fn zoom(self) -> Option<i32> {
        match self.action()? {
            Action::ZoomIn => Some(1),
            Action::ZoomOut => Some(-1),
            _ => None,
        }
    }
}
