//! What a key and its modifiers mean, on any layout.

use std::ops::Range;

use crate::input::{Key, Modifiers};

/// Greek, Cyrillic, Hebrew, Arabic, the Indic scripts and Thai.
const OTHER_SCRIPTS: Range<char> = '\u{370}'..'\u{1E00}';

/// The key that types `typed`, and that stands where a US keyboard has `us`.
pub fn printable_key(typed: char, us: Option<char>) -> Option<Key> {
    let legend = match us {
        // A French keyboard's only `-` shares a key with 6, and a Czech one's `+` with 1.
        _ if typed.is_ascii_alphanumeric() || matches!(typed, '+' | '=' | '-') => typed,
        // Where digits need Shift, they work without it too.
        Some(digit @ '0'..='9') => digit,
        // Such keyboards have the US letter printed beside their own.
        Some(letter @ 'a'..='z') if OTHER_SCRIPTS.contains(&typed) => letter,
        _ => typed,
    };
    Key::typing(legend)
}

/// `control` stands for Cmd too. AltGr is neither it nor `alt`: it only chooses a character.
pub fn modifiers(control: bool, shift: bool, alt: bool) -> Option<Modifiers> {
    match (control, shift, alt) {
        (true, true, _) => Some(Modifiers::ControlShift),
        (true, false, _) => Some(Modifiers::Control),
        (false, _, true) => Some(Modifiers::Alt),
        (false, _, false) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn expect(typed: &str, us: &str, keys: &str) {
        let found: Vec<_> =
            typed.chars().zip(us.chars()).map(|(t, us)| printable_key(t, Some(us))).collect();
        assert_eq!(found, keys.chars().map(|key| Some(Key::Char(key))).collect::<Vec<_>>());
    }

    #[test]
    fn letters_and_signs_are_what_they_type() {
        expect("zYöß+-", "yz;-]/", "zyöß=-");
        expect("aqW,", "qazm", "aqw,");
    }

    #[test]
    fn digits_need_no_shift_unless_their_key_zooms() {
        expect("&é\"'(-è_çà", "1234567890", "12345-7890");
        expect("+ěščřžýáíé", "1234567890", "=234567890");
        expect("1234567890", "1234567890", "1234567890");
        expect("!=", "10", "1=");
    }

    #[test]
    fn other_scripts_give_the_latin_letter_on_the_key() {
        expect("фМЯρб", "avzr,", "avzrб");
    }
}
