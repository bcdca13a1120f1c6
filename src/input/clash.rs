//! The keys that an action cannot have, because a screen that takes it has other jobs for them.

use super::intent::Gesture;
use super::{Bindings, Intent, Key, KeyAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// The key has a job that cannot be moved.
    Kept,
    /// This action has the key, and cannot take the freed one in exchange.
    NoSwap(KeyAction),
}

impl Clash {
    pub fn of(action: KeyAction, key: Key, bindings: &Bindings) -> Option<Self> {
        let is_kept = |action, key: Key| {
            key.is_fixed()
                || rivals(action).iter().any(|it| it.is_said_by(Gesture::Key(key), bindings))
        };
        if is_kept(action, key) {
            return Some(Self::Kept);
        }
        bindings.action(key).filter(|&other| is_kept(other, bindings.key(action))).map(Self::NoSwap)
    }
}

fn rivals(action: KeyAction) -> Vec<Intent> {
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
