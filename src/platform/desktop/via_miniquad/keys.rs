//! Keys on Windows and macOS, which name a key by its US position and then send what it typed.

use macroquad::miniquad::{KeyCode, KeyMods};

use crate::input::Key;
use crate::platform::devices::{KeyId, Keystroke, layout};

/// macOS sends arrows and function keys as characters of this private range.
const FUNCTION_KEYS: std::ops::RangeInclusive<char> = '\u{F700}'..='\u{F8FF}';

pub fn id_of(code: KeyCode) -> KeyId {
    KeyId(code as u32)
}

/// `sent` holds the characters that came after the key.
pub fn stroke(code: KeyCode, held: KeyMods, sent: &str) -> Keystroke {
    let text: String = sent.chars().filter(|letter| !FUNCTION_KEYS.contains(letter)).collect();
    // A dead key's accent that joins nothing comes before the key's own character.
    let typed = text.chars().last();
    let named = named_key(code);

    // Windows reports AltGr as Ctrl with Alt. Option on macOS is an Alt that types.
    let chooses_character = held.alt && (held.ctrl || named.is_none() && typed.is_some());
    let control = held.logo || held.ctrl && !chooses_character;
    let modifiers = layout::modifiers(control, held.shift, held.alt && !chooses_character);

    let us = char::from_u32(code as u32).filter(char::is_ascii_graphic);
    let us = us.map(|us| us.to_ascii_lowercase());
    let key = named.or_else(|| match typed {
        // Ctrl with a letter types that letter's place in the alphabet.
        Some(place @ '\x01'..='\x1A') => Key::typing(char::from(b'a' - 1 + place as u8)),
        Some(typed) => layout::printable_key(typed, us),
        // On Windows nothing is typed with Alt, nor with Ctrl and a sign.
        None if modifiers.is_some() => Key::typing(us?),
        None => keypad_without_num_lock(code),
    });
    Keystroke { id: id_of(code), key, text, modifiers }
}

fn named_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::F11 => Key::F11,
        KeyCode::Tab => Key::Tab,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

fn keypad_without_num_lock(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Kp1 => Key::End,
        KeyCode::Kp2 => Key::Down,
        KeyCode::Kp3 => Key::PageDown,
        KeyCode::Kp4 => Key::Left,
        KeyCode::Kp6 => Key::Right,
        KeyCode::Kp7 => Key::Home,
        KeyCode::Kp8 => Key::Up,
        KeyCode::Kp9 => Key::PageUp,
        KeyCode::KpDecimal => Key::Delete,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Modifiers;

    const NONE: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..NONE };
    const ALT: KeyMods = KeyMods { alt: true, ..NONE };

    fn meaning(code: KeyCode, held: KeyMods, sent: &str) -> (Option<Modifiers>, Option<Key>) {
        let stroke = stroke(code, held, sent);
        (stroke.modifiers, stroke.key)
    }

    #[test]
    fn a_key_is_what_it_types_and_not_where_it_stands() {
        for (code, sent, key) in [
            (KeyCode::Y, "z", Some(Key::Char('z'))),
            (KeyCode::RightBracket, "+", Some(Key::Char('='))),
            (KeyCode::Key2, "é", Some(Key::Char('2'))),
            (KeyCode::D, "^d", Some(Key::Char('d'))),
            (KeyCode::Equal, "", None),
            (KeyCode::Kp4, "4", Some(Key::Char('4'))),
            (KeyCode::Kp4, "", Some(Key::Left)),
            (KeyCode::Left, "\u{F702}", Some(Key::Left)),
            (KeyCode::F1, "\u{F704}", None),
        ] {
            assert_eq!(meaning(code, NONE, sent), (None, key), "{code:?}");
        }
    }

    #[test]
    fn shortcuts_follow_the_layout() {
        let undo = (Some(Modifiers::Control), Some(Key::Char('z')));
        assert_eq!(meaning(KeyCode::Y, CTRL, "\x1A"), undo);
        assert_eq!(meaning(KeyCode::W, KeyMods { logo: true, ..NONE }, "z"), undo);
        assert_eq!(meaning(KeyCode::Enter, ALT, "\r"), (Some(Modifiers::Alt), Some(Key::Enter)));
        assert_eq!(meaning(KeyCode::R, ALT, ""), (Some(Modifiers::Alt), Some(Key::Char('r'))));
    }

    #[test]
    fn alt_gr_and_option_type() {
        for held in [KeyMods { alt: true, ..CTRL }, ALT] {
            assert_eq!(meaning(KeyCode::Q, held, "@"), (None, Some(Key::Char('@'))));
        }
    }
}
