//! One list from which follow what a screen listens for, what its key bar shows, and what each
//! intent does.

use super::widgets::MENU_INTENTS;
use super::{Intent, KeyHint};

pub struct Keymap<A> {
    /// Where a key means two of these, the earlier is meant.
    actions: Vec<(Intent, A)>,
    key_hints: Vec<KeyHint>,
}

impl<A: Copy> Keymap<A> {
    pub fn new() -> Self {
        Self { actions: Vec::new(), key_hints: Vec::new() }
    }

    /// Everything that a menu takes, as one action.
    pub fn for_menu(action: A) -> Self {
        Self {
            key_hints: KeyHint::for_menu(),
            ..Self::new().unlisted(MENU_INTENTS.map(|it| (it, action)))
        }
    }

    pub fn key(self, intent: Intent, label: &'static str, action: A) -> Self {
        self.keys(label, [(intent, action)])
    }

    /// For what a finger does by tapping the thing itself.
    pub fn key_only(mut self, intent: Intent, label: &'static str, action: A) -> Self {
        self.key_hints.push(KeyHint::for_keys(intent, label));
        self.unlisted([(intent, action)])
    }

    /// Several under one label.
    pub fn keys<const N: usize>(mut self, label: &'static str, keys: [(Intent, A); N]) -> Self {
        self.key_hints.push(KeyHint::several(keys.map(|(intent, _)| intent), label));
        self.unlisted(keys)
    }

    /// For those that the key bar has room for only at times.
    pub fn keys_listed_if<const N: usize>(
        self,
        is_listed: bool,
        label: &'static str,
        keys: [(Intent, A); N],
    ) -> Self {
        if is_listed { self.keys(label, keys) } else { self.unlisted(keys) }
    }

    pub fn unlisted(mut self, keys: impl IntoIterator<Item = (Intent, A)>) -> Self {
        self.actions.extend(keys);
        self
    }

    pub fn and(mut self, other: Self) -> Self {
        self.key_hints.extend(other.key_hints);
        self.unlisted(other.actions)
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
