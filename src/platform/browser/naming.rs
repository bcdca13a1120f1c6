//! A browser's names and numbers for keys and buttons.

use super::protocol::{KeyDown, Pad};
use crate::input::{Button, Key, PadButton};
use crate::platform::devices::pads::PadState;
use crate::platform::devices::{KeyId, Stroke, layout};

pub fn stroke(press: &KeyDown) -> Stroke {
    let mut letters = press.key.chars();
    // Any other key has a name of several letters.
    let typed = letters.next().filter(|_| letters.next().is_none());
    let place = press.code.strip_prefix("Key").or(press.code.strip_prefix("Digit"));
    let us = place.and_then(|place| place.to_lowercase().chars().next());
    Stroke {
        id: KeyId(press.id),
        key: typed.map_or_else(|| named_key(&press.key), |it| layout::printable_key(it, us)),
        text: typed.into_iter().collect(),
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
    // The clicks of the two sticks come between.
    let numbered = (0..).zip(front).chain((12..).zip([Up, Down, Left, Right]));
    let down = numbered.filter(|&(number, _)| pad.buttons.get(number) == Some(&true));
    PadState::new(down.map(|(_, button)| button).collect(), &pad.axes)
}
