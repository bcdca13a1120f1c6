//! Which keys are held, and what each of them meant when it went down.

use crate::input::{Event, Key, Modifiers};

/// The system's number for a place on the keyboard. No modifier or layout changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyId(pub u32);

/// One press of a key, or one repeat of it.
#[derive(Clone, Debug)]
pub struct Keystroke {
    pub id: KeyId,
    pub key: Option<Key>,
    pub text: String,
    pub modifiers: Option<Modifiers>,
}

#[derive(Clone, Copy, PartialEq)]
enum Hold {
    /// The key repeats and types. If the game has a name for it, it ends with a `KeyUp`.
    Active(Option<Key>),
    /// The key made a shortcut or was down when the focus went, so it is ignored until its release.
    Ignored,
}

#[derive(Default)]
pub struct Keyboard {
    held: Vec<(KeyId, Hold)>,
}

impl Keyboard {
    pub fn press(&mut self, stroke: Keystroke, events: &mut Vec<Event>) {
        let Keystroke { id, key, text, modifiers } = stroke;
        let earlier = self.held.iter().find(|(held, _)| *held == id).map(|&(_, hold)| hold);
        if modifiers.is_none() && earlier != Some(Hold::Ignored) {
            // Text comes first, so that a key which opens a text field is not typed into it.
            events.extend(text.chars().filter(|letter| !letter.is_control()).map(Event::Typed));
        }
        if let Some(hold) = earlier {
            if let Hold::Active(Some(key)) = hold
                && (modifiers.is_none() || key.is_arrow())
            {
                events.push(Event::KeyRepeat(key));
            }
            return;
        }
        let hold = match (key, modifiers) {
            // Arrows make no shortcuts, so that a brushed modifier costs no egg.
            (Some(key), Some(modifiers)) if !key.is_arrow() => {
                events.push(Event::Shortcut(modifiers, key));
                Hold::Ignored
            }
            (Some(key), _) => {
                // Some keys have a twin on the keypad, and a press of either is a fresh one.
                if self.holds(key) {
                    events.push(Event::KeyUp(key));
                }
                events.push(Event::KeyDown(key));
                Hold::Active(Some(key))
            }
            (None, _) => Hold::Active(None),
        };
        self.held.push((id, hold));
    }

    pub fn release(&mut self, is_up: impl Fn(KeyId) -> bool, events: &mut Vec<Event>) {
        while let Some(index) = self.held.iter().position(|&(id, _)| is_up(id)) {
            let (_, hold) = self.held.remove(index);
            self.end(hold, events);
        }
    }

    /// Releases every key for the game, but remembers them: a repeat is still no new press.
    pub fn abandon(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.held.len() {
            let hold = std::mem::replace(&mut self.held[index].1, Hold::Ignored);
            self.end(hold, events);
        }
    }

    pub fn is_held(&self) -> bool {
        self.held.iter().any(|(_, hold)| matches!(hold, Hold::Active(Some(_))))
    }

    fn end(&self, hold: Hold, events: &mut Vec<Event>) {
        if let Hold::Active(Some(key)) = hold
            && !self.holds(key)
        {
            events.push(Event::KeyUp(key));
        }
    }

    fn holds(&self, key: Key) -> bool {
        self.held.iter().any(|&(_, hold)| hold == Hold::Active(Some(key)))
    }
}
