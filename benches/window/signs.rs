//! Key presses written as text, for the window benchmark and the game's tests.

use eggfall::input::Key;

/// `<>^v` are arrows, `!` is Escape, `~` Backspace and `$` End.
pub fn key_of(sign: char) -> Key {
    match sign {
        '<' => Key::Left,
        '>' => Key::Right,
        '^' => Key::Up,
        'v' => Key::Down,
        '!' => Key::Escape,
        '~' => Key::Backspace,
        '$' => Key::End,
        ' ' => Key::Space,
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        letter => Key::Char(letter),
    }
}
