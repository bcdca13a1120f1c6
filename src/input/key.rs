//! Keys, named by what is printed on them.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Space,
    Enter,
    Escape,
    Backspace,
    F11,
    Tab,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    /// A letter in lower case, a digit or a sign.
    Char(char),
}

impl Key {
    pub const ARROWS: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The key of a character, if it has one. `+` and `=` are one key, as on a US keyboard.
    pub fn typing(letter: char) -> Option<Self> {
        match letter {
            _ if letter.is_control() => None,
            _ if letter.is_whitespace() => Some(Self::Space),
            '+' => Some(Self::Char('=')),
            _ => letter.to_lowercase().next().map(Self::Char),
        }
    }

    pub fn is_arrow(self) -> bool {
        Self::ARROWS.contains(&self)
    }

    /// Every screen can be worked with these keys alone, so no binding may take them away.
    pub fn is_fixed(self) -> bool {
        self.is_arrow()
            || matches!(
                self,
                Self::Space | Self::Enter | Self::Escape | Self::Backspace | Self::F11
            )
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::Escape => f.write_str("Esc"),
            Self::Backspace => f.write_str("Bksp"),
            Self::Delete => f.write_str("Del"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            // The sign that shares the key, and the one that people look for.
            Self::Char('=') => f.write_str("+"),
            // Their capitals are "SS" and a Greek "M", which no key shows.
            Self::Char(sign @ ('ß' | 'µ')) => write!(f, "{sign}"),
            Self::Char(sign) => write!(f, "{}", sign.to_uppercase()),
            named => write!(f, "{named:?}"),
        }
    }
}

/// What is held to make a shortcut of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifiers {
    /// Ctrl, or Cmd.
    Control,
    ControlShift,
    Alt,
}
