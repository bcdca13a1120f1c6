//! One list from which follow what a screen listens for, what its key bar shows, and what each
//! intent does.

use super::Intent;
use crate::rules::Move;

pub struct Keymap<A> {
    /// Where a key means two of these intents, the earlier is meant.
    actions: Vec<(Intent, A)>,
    key_hints: Vec<KeyHint>,
}

impl<A> Default for Keymap<A> {
    fn default() -> Self {
        Self { actions: Vec::new(), key_hints: Vec::new() }
    }
}

impl<A: Copy> Keymap<A> {
    pub fn key(self, intent: Intent, label: &'static str, action: A) -> Self {
        self.keys(label, [(intent, action)])
    }

    /// Adds a key that gets no button on a touch screen.
    pub fn key_without_button(mut self, intent: Intent, label: &'static str, action: A) -> Self {
        self.key_hints.push(KeyHint::keys_only(intent, label));
        self.hidden([(intent, action)])
    }

    /// Adds several keys under one label.
    pub fn keys<const N: usize>(mut self, label: &'static str, keys: [(Intent, A); N]) -> Self {
        self.key_hints.push(KeyHint::several(keys.map(|(intent, _)| intent), label));
        self.hidden(keys)
    }

    /// Adds keys that always work, but that the key bar has room for only at times.
    pub fn keys_shown_if<const N: usize>(
        self,
        is_shown: bool,
        label: &'static str,
        keys: [(Intent, A); N],
    ) -> Self {
        if is_shown { self.keys(label, keys) } else { self.hidden(keys) }
    }

    /// Adds keys that the key bar does not show.
    pub fn hidden(mut self, keys: impl IntoIterator<Item = (Intent, A)>) -> Self {
        self.actions.extend(keys);
        self
    }

    pub fn intents(&self) -> Vec<Intent> {
        self.actions.iter().map(|&(intent, _)| intent).collect()
    }

    pub fn key_hints(self) -> Vec<KeyHint> {
        self.key_hints
    }

    pub fn action(&self, intent: Intent) -> Option<A> {
        self.actions.iter().find(|(other, _)| *other == intent).map(|&(_, action)| action)
    }
}

/// Intents with a word for what they do. The key bar shows their keys, and a click on one sends it.
#[derive(Clone, Debug)]
pub struct KeyHint {
    pub intents: Vec<Intent>,
    pub label: &'static str,
    /// Whether a touch screen shows it as a button.
    pub is_button: bool,
}

impl KeyHint {
    pub fn new(intent: Intent, label: &'static str) -> Self {
        Self::several([intent], label)
    }

    /// Directions get no button, since a finger points at the place itself.
    pub fn several(intents: impl Into<Vec<Intent>>, label: &'static str) -> Self {
        let intents: Vec<_> = intents.into();
        let is_direction = |intent: &Intent| {
            Intent::ARROWS.contains(intent)
                || matches!(intent, Intent::Steer(Move::Left | Move::Right))
        };
        Self { is_button: !intents.iter().any(is_direction), intents, label }
    }

    /// A hint with no button, for what a finger does by tapping the thing itself.
    pub fn keys_only(intent: Intent, label: &'static str) -> Self {
        Self { is_button: false, ..Self::new(intent, label) }
    }

    pub fn left_right(label: &'static str) -> Self {
        Self::several([Intent::Left, Intent::Right], label)
    }

    pub fn up_down(label: &'static str) -> Self {
        Self::several([Intent::Up, Intent::Down], label)
    }

    pub fn for_menu() -> Vec<Self> {
        vec![
            Self::up_down("choose"),
            Self::keys_only(Intent::Choose, "confirm"),
            Self::new(Intent::Back, "back"),
        ]
    }

    pub fn for_menu_with_dials() -> Vec<Self> {
        [vec![Self::left_right("change")], Self::for_menu()].concat()
    }
}
