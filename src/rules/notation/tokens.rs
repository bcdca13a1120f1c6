//! Cuts a written route into numbers and single characters, and notes what stands between them.

use std::fmt;

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// What separates two tokens, ordered from the smallest gap to the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Space,
    Comma,
    /// The start and the end of the text count as line ends too.
    LineEnd,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// A run of digits, or any one other character.
    pub text: &'a str,
    pub before: Gap,
    pub after: Gap,
    /// All the text before it.
    text_before: &'a str,
}

impl Token<'_> {
    /// The token as a number. One that overflows becomes `u64::MAX`, which fails any range check.
    pub fn number(self) -> Option<u64> {
        self.first_char().is_ascii_digit().then(|| self.text.parse().unwrap_or(u64::MAX))
    }

    /// Where it starts in the text, in bytes.
    pub fn offset(self) -> usize {
        self.text_before.len()
    }

    pub fn first_char(self) -> char {
        self.text.chars().next().unwrap_or_default()
    }

    pub fn position(self) -> Position {
        let text = self.text_before;
        let breaks = text.matches(LINE_ENDS).count() - text.matches("\r\n").count();
        let last_line = text.rsplit(LINE_ENDS).next().unwrap_or_default();
        Position { line: breaks + 1, character: last_line.chars().count() + 1 }
    }
}

pub fn tokens(whole: &str) -> impl Iterator<Item = Token<'_>> {
    let mut before = Gap::LineEnd;
    let (_, mut rest) = gap_at(whole);
    std::iter::from_fn(move || {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (text, next) = rest.split_at(digits.max(rest.chars().next()?.len_utf8()));
        let (after, next) = gap_at(next);
        let token = Token { text, before, after, text_before: &whole[..whole.len() - rest.len()] };
        before = after;
        rest = next;
        Some(token)
    })
}

/// The spaces, commas and comments that `text` starts with, and the text after them.
fn gap_at(mut text: &str) -> (Gap, &str) {
    let mut gap = Gap::None;
    loop {
        if text.starts_with('#') || text.starts_with("//") {
            text = text.trim_start_matches(|c| !LINE_ENDS.contains(&c));
        }
        let mut characters = text.chars();
        gap = gap.max(match characters.next() {
            None => return (Gap::LineEnd, text),
            Some(end) if LINE_ENDS.contains(&end) => Gap::LineEnd,
            Some(',') => Gap::Comma,
            Some(space) if space.is_whitespace() => Gap::Space,
            Some('\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}') => Gap::None,
            Some(_) => return (gap, text),
        });
        text = characters.as_str();
    }
}

/// A place in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    line: usize,
    character: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.line > 1 {
            write!(f, "line {}, ", self.line)?;
        }
        write!(f, "character {}", self.character)
    }
}
