//! A browser's names and numbers for keys and buttons.

use super::protocol::{KeyDown, Pad};
use crate::input::{Button, Key, PadButton};
use crate::platform::devices::pads::PadState;
use crate::platform::devices::{KeyId, Keystroke, layout};

pub fn stroke(press: &KeyDown) -> Keystroke {
    let mut letters = press.key.chars();
    // Any other key has a name of several letters.
    let typed = letters.next().filter(|_| letters.next().is_none());
    let position = press.code.strip_prefix("Key").or(press.code.strip_prefix("Digit"));
    let us = position.and_then(|name| name.to_lowercase().chars().next());
    Keystroke {
        id: KeyId(press.id),
        key: match typed {
            Some(letter) => layout::printable_key(letter, us),
            None => named_key(&press.key),
        },
        text: typed.map(String::from).unwrap_or_default(),
        modifiers: layout::modifiers(press.control, press.shift, press.alt),
    }
}

fn named_key(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        // The rest have the names that settings are saved with.
        _ => ron::from_str(name).ok()?,
    })
}

pub fn mouse_button(number: u8) -> Option<Button> {
    match number {
        0 => Some(Button::Main),
        2 => Some(Button::Other),
        _ => None,
    }
}

pub fn standard_pad(pad: &Pad) -> PadState {
    use PadButton::*;
    let front = [A, B, X, Y, LeftBumper, RightBumper, LeftTrigger, RightTrigger, Select, Start];
    // Buttons 10 and 11 are the clicks of the two sticks, which the game does not use.
    let numbered = (0..).zip(front).chain((12..).zip([Up, Down, Left, Right]));
    let down = numbered.filter(|&(number, _)| pad.buttons.get(number) == Some(&true));
    PadState::new(down.map(|(_, button)| button).collect(), &pad.axes)
}
