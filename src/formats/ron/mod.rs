//! The project's own format, which holds any level.

mod comments;
mod document;
mod drawing;
mod fields;
mod file;
mod find;
mod list;
mod read;
mod run;
mod syntax_errors;
mod tokens;
mod value_error;
mod write;

pub use comments::with_comments_of;
pub use file::read;
pub use run::write as write_run;
pub use write::{requirements, string, write};

use ron::extensions::Extensions;

use fields::Field;

/// Version 2 added the fields `puzzle`, `world` and `rival`.
const NEWEST_VERSION: u64 = 2;
const MAX_BYTES: usize = 64 << 20;
const SIZE_REQUIREMENT: &str = "at most 64 MiB of text";

/// A level nests four deep. A low limit keeps the refusal of deep nesting quick.
const MAX_DEPTH: usize = 16;

/// How a RON attribute begins. It is not a `#` comment.
pub const ATTRIBUTE: &[u8] = b"#![";

/// Whether `text` starts as RON does, even with typos, and not with a title like "Rain (easy)".
pub fn opens(text: &[u8]) -> bool {
    if opens_with_comment(text) {
        return true;
    }
    let text = String::from_utf8_lossy(text);
    let start: Vec<_> = tokens::tokens(&text).take(4).map(|token| token.text).collect();
    let sets_field =
        |pair: &[&str]| Field::meant_by(pair[0]).is_some() && matches!(pair[1], ":" | "=");
    // With nothing before it, a field may be a title such as `Name: Rain`.
    let has_field =
        start.windows(2).skip(1).any(sets_field) || start.starts_with(&["version", ":"]);
    has_field || matches!(start[..], ["(", ..] | ["Level", "(" | "{", ..] | [_, "(", _, ":"])
}

/// Whether `text` starts with a block comment or an attribute, which only RON has.
pub fn opens_with_comment(text: &[u8]) -> bool {
    text.starts_with(ATTRIBUTE) || text.starts_with(b"/*")
}

/// A program's source may open with comments as RON does, so this asks for a field as well.
pub fn resembles_level(text: &[u8]) -> bool {
    let has = |field: &[u8]| memchr::memmem::find(text, field).is_some();
    let is_run = run::opens(&String::from_utf8_lossy(text)) && has(b"moves:");
    is_run || opens(text) && has(b"width:") && has(b"eggs:")
}

fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_DEPTH)
}
