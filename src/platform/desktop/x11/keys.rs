//! X11's key symbols as the game's keys.

use x11_dl::xlib::{ControlMask, Mod1Mask, Mod4Mask, ShiftMask};
use xkeysym::Keysym;

use super::accents::Accents;
use crate::input::Key;
use crate::platform::devices::{KeyId, Keystroke, layout};

/// The digits and letters of a US keyboard, each row with the key code at which it starts.
const US_ROWS: [(u32, &str); 4] =
    [(10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

/// `symbol` is what the key gives under the layout and the modifiers in `state`.
pub fn stroke(code: u32, symbol: Keysym, state: u32, accents: &mut Accents) -> Keystroke {
    let held = |mask| state & mask != 0;
    Keystroke {
        id: KeyId(code),
        key: named_key(symbol).or_else(|| layout::printable_key(symbol.key_char()?, us_key(code))),
        text: accents.text(symbol),
        modifiers: layout::modifiers(held(ControlMask | Mod4Mask), held(ShiftMask), held(Mod1Mask)),
    }
}

fn us_key(code: u32) -> Option<char> {
    US_ROWS.iter().find_map(|&(first, row)| row.chars().nth(code.checked_sub(first)? as usize))
}

fn named_key(symbol: Keysym) -> Option<Key> {
    Some(match symbol {
        Keysym::Left | Keysym::KP_Left => Key::Left,
        Keysym::Right | Keysym::KP_Right => Key::Right,
        Keysym::Up | Keysym::KP_Up => Key::Up,
        Keysym::Down | Keysym::KP_Down => Key::Down,
        Keysym::Return | Keysym::KP_Enter => Key::Enter,
        Keysym::Escape => Key::Escape,
        Keysym::BackSpace => Key::Backspace,
        Keysym::F11 => Key::F11,
        Keysym::Tab | Keysym::ISO_Left_Tab => Key::Tab,
        Keysym::Delete | Keysym::KP_Delete => Key::Delete,
        Keysym::Home | Keysym::KP_Home => Key::Home,
        Keysym::End | Keysym::KP_End => Key::End,
        Keysym::Page_Up | Keysym::KP_Page_Up => Key::PageUp,
        Keysym::Page_Down | Keysym::KP_Page_Down => Key::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use x11_dl::xlib::Mod5Mask;

    use super::*;
    use crate::input::Modifiers;

    #[test]
    fn the_keypad_follows_num_lock() {
        let key = |symbol| stroke(87, symbol, 0, &mut Accents::default()).key;
        assert_eq!(key(Keysym::KP_1), Some(Key::Char('1')));
        assert_eq!(key(Keysym::KP_End), Some(Key::End));
        assert_eq!(key(Keysym::KP_Add), Some(Key::Char('=')));
    }

    #[test]
    fn control_makes_a_shortcut_in_any_script_and_alt_gr_makes_none() {
        let paste = stroke(55, Keysym::Cyrillic_em, ControlMask, &mut Accents::default());
        assert_eq!((paste.modifiers, paste.key), (Some(Modifiers::Control), Some(Key::Char('v'))));
        let at = stroke(24, Keysym::at, Mod5Mask, &mut Accents::default());
        assert_eq!((at.modifiers, at.text.as_str()), (None, "@"));
    }
}
