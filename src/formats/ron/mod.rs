//! The project's own format, which holds any level.

mod document;
mod read;
mod write;

pub use read::read;
pub use write::{string, write};

use super::plain;
use super::source::Source;

const VERSION: u64 = 1;
const MAX_BYTES: usize = 64 << 20;

/// How a RON attribute begins. It is not a `#` comment.
pub const ATTRIBUTE: &[u8] = b"#![";

/// Whether text that starts so is RON, and not a puzzle file with a title like "Rain (easy)".
pub fn opens(text: &[u8]) -> bool {
    let text = &text[..text.len().min(Source::SIGHT)];
    if text.starts_with(ATTRIBUTE) || text.starts_with(b"/*") {
        return true;
    }
    let name = text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let mut lines = text.split(|byte| matches!(byte, b'\n' | b'\r')).skip(1);
    let next_data = lines.find(|line| plain::has_cells(line));
    matches!(text[name..].trim_ascii_start(), [b'(', ..] | [b'/', b'/' | b'*', ..])
        && !next_data.is_some_and(plain::is_header)
}
