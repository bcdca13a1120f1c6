//! The keys that an action cannot have, because a screen that takes intent has other jobs for them.

use super::intent::Gesture;
use super::{Bindings, Intent, Key, KeyAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// The key is reserved for a job that cannot be rebound.
    Reserved,
    /// This action has the key, and cannot take the freed one in exchange.
    NoSwap(KeyAction),
}

impl Clash {
    pub fn of(action: KeyAction, key: Key, bindings: &Bindings) -> Option<Self> {
        let is_reserved = |action, key: Key| {
            key.is_fixed()
                || intents_on_same_screens(action)
                    .iter()
                    .any(|intent| intent.is_triggered_by(Gesture::Key(key), bindings))
        };
        if is_reserved(action, key) {
            return Some(Self::Reserved);
        }
        let other = bindings.action(key)?;
        is_reserved(other, bindings.key(action)).then_some(Self::NoSwap(other))
    }
}

/// The intents with keys of their own that are listened for together with `action`.
fn intents_on_same_screens(action: KeyAction) -> Vec<Intent> {
    use Intent::*;
    let playing = [EggByEgg];
    let watching = [OtherPlayer, Table, NextLevel].into_iter().chain((0..10).map(Seek));
    let watching: Vec<_> = watching.chain(Intent::PAGING).collect();
    let editing = [Test, Save, Undo, Redo, NextPage, Select, Copy, Cut, Place, Mirror, Erase];
    match action {
        KeyAction::Left | KeyAction::Right | KeyAction::Wait => playing.into(),
        KeyAction::Undo | KeyAction::Hint => playing.into(),
        KeyAction::Restart | KeyAction::Skip | KeyAction::Pause => [&playing, &*watching].concat(),
        KeyAction::ZoomIn | KeyAction::ZoomOut => [&playing, &*watching, &editing].concat(),
    }
}
