//! Makes other people's text safe to show.

/// The most characters of a file that an error quotes.
const QUOTE_LENGTH: usize = 32;

/// `text` with every character that could steer a terminal, or hide, written as an escape.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() || is_invisible(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Odd spaces, marks of no width, line separators and the overrides of writing direction.
/// The two joiners are left out because several scripts spell with them.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{a0}' | '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
            | '\u{2028}'..='\u{202f}'
            | '\u{2060}'..='\u{2069}'
    )
}

/// The start of `text`, printable.
pub fn shortened(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}

/// A short piece of a file, for an error.
pub(super) fn quote(bytes: impl AsRef<[u8]>) -> String {
    let bytes = bytes.as_ref();
    let start = &bytes[..bytes.len().min(4 * (QUOTE_LENGTH + 1))];
    format!("`{}`", shortened(&String::from_utf8_lossy(start), QUOTE_LENGTH))
}
