//! The project's own format, which holds any level.

mod document;
mod drawing;
mod find;
mod read;
mod write;

pub use read::read;
pub use write::{string, write};

use ron::extensions::Extensions;

use super::plain;

const VERSION: u64 = 1;
const MAX_BYTES: usize = 64 << 20;

/// A level nests four deep. A low limit keeps the refusal of deep nesting quick.
const MAX_DEPTH: usize = 16;

/// How a RON attribute begins. It is not a `#` comment.
pub const ATTRIBUTE: &[u8] = b"#![";

/// Whether text that starts so is RON, and not a puzzle file with a title like "Rain (easy)".
pub fn opens(text: &[u8]) -> bool {
    if text.starts_with(ATTRIBUTE) || text.starts_with(b"/*") {
        return true;
    }
    let name = text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    matches!(text[name..].trim_ascii_start(), [b'(', ..] | [b'/', b'/' | b'*', ..])
        && !plain::has_header_under_title(text)
}

/// Source code opens with comments as RON does, so this asks for a field as well.
pub fn resembles_level(text: &[u8]) -> bool {
    let has = |field: &[u8]| memchr::memmem::find(text, field).is_some();
    opens(text) && has(b"width:") && has(b"eggs:")
}

fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_DEPTH)
}
