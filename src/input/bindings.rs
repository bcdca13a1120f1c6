//! The actions whose keys the player may choose.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum KeyAction {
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

impl KeyAction {
    pub const ALL: [Self; 10] = [
        Self::Left,
        Self::Right,
        Self::Wait,
        Self::Undo,
        Self::Hint,
        Self::Restart,
        Self::Skip,
        Self::Pause,
        Self::ZoomIn,
        Self::ZoomOut,
    ];

    /// The keys that do this whatever the bindings.
    pub(super) fn fixed_keys(self) -> &'static [Key] {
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

/// One key of the player's choice for each action. Only changes from the defaults are stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<KeyAction, Key>);

impl Bindings {
    pub fn key(&self, action: KeyAction) -> Key {
        self.0.get(&action).copied().unwrap_or(action.default_key())
    }

    /// Every key for `action`, as the player is shown them.
    pub fn names(&self, action: KeyAction) -> String {
        let keys = action.fixed_keys().iter().copied().chain([self.key(action)]);
        keys.map(|key| key.to_string()).collect::<Vec<_>>().join("  or  ")
    }

    pub(super) fn action(&self, key: Key) -> Option<KeyAction> {
        let has_key = |action: &KeyAction| {
            if key.is_fixed() {
                action.fixed_keys().contains(&key)
            } else {
                self.key(*action) == key
            }
        };
        KeyAction::ALL.into_iter().find(has_key)
    }

    /// An action that had the key takes the freed one in exchange.
    pub fn bind(&mut self, action: KeyAction, key: Key) {
        if let Some(other) = self.action(key) {
            self.0.insert(other, self.key(action));
        }
        self.0.insert(action, key);
    }
}
