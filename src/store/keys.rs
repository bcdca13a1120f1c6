//! Keys, and the actions that they are bound to.

use std::collections::BTreeMap;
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
    /// These keys reach everything, so no binding may take them away.
    pub fn is_fixed(self) -> bool {
        use Key::*;
        matches!(self, Left | Right | Up | Down | Space | Enter | Escape | Backspace | F11)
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
            Self::Char(sign) => write!(f, "{}", sign.to_uppercase()),
            named => write!(f, "{named:?}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Action {
    Left,
    Right,
    Wait,
    Undo,
    Hint,
    Restart,
    Skip,
    Pause,
    ZoomIn,
    ZoomOut,
}

impl Action {
    pub const ALL: [Self; 10] = {
        use Action::*;
        [Left, Right, Wait, Undo, Hint, Restart, Skip, Pause, ZoomIn, ZoomOut]
    };

    /// The keys that do this whatever the bindings.
    pub fn fixed_keys(self) -> &'static [Key] {
        match self {
            Self::Left => &[Key::Left],
            Self::Right => &[Key::Right],
            Self::Wait => &[Key::Down, Key::Space],
            Self::Undo => &[Key::Backspace],
            Self::Pause => &[Key::Escape],
            Self::Hint | Self::Restart | Self::Skip | Self::ZoomIn | Self::ZoomOut => &[],
        }
    }

    fn default_key(self) -> Key {
        match self {
            Self::Left => Key::Char('a'),
            Self::Right => Key::Char('d'),
            Self::Wait => Key::Char('s'),
            Self::Undo => Key::Char('z'),
            Self::Hint => Key::Char('h'),
            Self::Restart => Key::Char('r'),
            Self::Skip => Key::Tab,
            Self::Pause => Key::Char('p'),
            Self::ZoomIn => Key::Char('='),
            Self::ZoomOut => Key::Char('-'),
        }
    }
}

/// One key of the player's choice for each action. Only departures from the defaults are held.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Action, Key>);

impl Bindings {
    pub fn key(&self, action: Action) -> Key {
        self.0.get(&action).copied().unwrap_or(action.default_key())
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        let does = |action: &Action| {
            if key.is_fixed() {
                action.fixed_keys().contains(&key)
            } else {
                self.key(*action) == key
            }
        };
        Action::ALL.into_iter().find(does)
    }

    /// Binds a key that is not fixed. An action that had it takes the freed key in exchange.
    pub fn bind(&mut self, action: Action, key: Key) {
        if key.is_fixed() {
            return;
        }
        if let Some(other) = self.action(key) {
            self.0.insert(other, self.key(action));
        }
        self.0.insert(action, key);
    }
}
