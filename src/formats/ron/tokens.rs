//! Cuts text that may not be valid RON into punctuation marks, quoted texts and words, without its
//! comments.

use crate::formats::spaces::is_blank;

const MARKS: &str = "()[]{},:;=";

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// Where it starts. Past the last token is an empty one.
    pub at: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.at + self.text.len()
    }

    /// Whether it opens with a straight quote, closed or not.
    pub fn is_quoted(self) -> bool {
        let text = self.text;
        text.strip_prefix('r').map_or(text, |raw| raw.trim_start_matches('#')).starts_with('"')
    }

    pub fn is_mark(self) -> bool {
        self.text.starts_with(|first| MARKS.contains(first))
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let all =
        std::iter::successors(Some(token_from(text, 0)), |last| Some(token_from(text, last.end())));
    all.take_while(|token| !token.text.is_empty())
}

/// The first token at `start` or after it.
pub fn token_from(text: &str, start: usize) -> Token<'_> {
    let mut rest = text[start..].trim_start_matches(is_blank);
    while let Some(length) = comment_length(rest) {
        rest = rest[length..].trim_start_matches(is_blank);
    }
    let mut token = Token { at: text.len() - rest.len(), text: rest };
    let length = if token.is_mark() {
        1
    } else if token.is_quoted() {
        quoted_length(rest).unwrap_or(rest.len())
    } else {
        word_length(rest)
    };
    token.text = &rest[..length];
    token
}

/// `None` also for a block comment with no end, which is left to be seen as a word.
pub fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let mut rest = text.strip_prefix("/*")?.as_bytes();
    let mut depth = 1_usize;
    while depth > 0 {
        if rest.starts_with(b"/*") {
            depth += 1;
            rest = &rest[2..];
        } else if rest.starts_with(b"*/") {
            depth -= 1;
            rest = &rest[2..];
        } else {
            rest = rest.get(1..)?;
        }
    }
    Some(text.len() - rest.len())
}

/// `None` if the quote is never closed.
fn quoted_length(text: &str) -> Option<usize> {
    let (opening, inside) = text.split_once('"')?;
    let length = match opening.strip_prefix('r') {
        Some(hashes) => inside.find(&format!("\"{hashes}"))? + hashes.len(),
        None => {
            let mut is_escaped = false;
            inside.bytes().position(|byte| {
                let closes = byte == b'"' && !is_escaped;
                is_escaped = byte == b'\\' && !is_escaped;
                closes
            })?
        }
    };
    Some(opening.len() + length + 2)
}

fn word_length(text: &str) -> usize {
    // What follows an unclosed comment is not searched again for each `/*` in it.
    if text.starts_with("/*") {
        return text.len();
    }
    let ends_word = |&(at, next): &(usize, char)| match next {
        '/' => text[at + 1..].starts_with(['/', '*']),
        _ => next == '"' || is_blank(next) || MARKS.contains(next),
    };
    text.char_indices().find(ends_word).map_or(text.len(), |(at, _)| at)
}
