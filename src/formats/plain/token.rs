//! Cuts a line of numbers into tokens, as people and spreadsheets write them.

/// No number is this long, so a word is cut here and never has to be read to its end.
const MAX_WORD: usize = 64;

/// The spaces that web pages and word processors put where a plain one was typed.
const WIDE_SPACES: [&str; 6] =
    ["\u{a0}", "\u{2002}", "\u{2003}", "\u{2009}", "\u{202f}", "\u{3000}"];

/// The hyphen, and all that editors turn it into.
const DASHES: [&str; 8] =
    ["-", "\u{2010}", "\u{2011}", "\u{2012}", "\u{2013}", "\u{2014}", "\u{2015}", "\u{2212}"];

/// What stands between numbers besides blank space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Blank,
    Comma,
    Semicolon,
}

impl Separator {
    /// The one that a header line uses. A semicolon wins, as it is never part of a number.
    pub fn of(line: &[u8]) -> Self {
        let data = &line[..memchr::memchr(b'#', line).unwrap_or(line.len())];
        let used = [Self::Semicolon, Self::Comma].into_iter().find(|it| data.contains(&it.byte()));
        used.unwrap_or(Self::Blank)
    }

    pub fn byte(self) -> u8 {
        match self {
            Self::Blank => b' ',
            Self::Comma => b',',
            Self::Semicolon => b';',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Blank,
    Separators,
    /// The start of a comment, which runs to the end of the line.
    Comment,
    LineEnd,
    TextEnd,
    Cell(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Number(u32),
    Dash,
    /// Anything else, a number too large included.
    Word,
}

/// The token that `text` starts with, and its length.
#[inline]
pub fn first(text: &[u8], separator: Separator) -> (Token, usize) {
    match text {
        [] => (Token::TextEnd, 0),
        [b'\r', b'\n', ..] => (Token::LineEnd, 2),
        [b'\n' | b'\r', ..] => (Token::LineEnd, 1),
        [b' ' | b'\t', ..] => {
            (Token::Blank, text.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count())
        }
        [b'#', ..] | [b'"', b'#', ..] => (Token::Comment, 0),
        [byte, ..] if *byte == separator.byte() => {
            (Token::Separators, text.iter().take_while(|&next| next == byte).count())
        }
        [b'"', inside @ ..] => quoted(inside),
        _ => match wide_space(text) {
            Some(length) => (Token::Blank, length),
            None => word(text, separator),
        },
    }
}

/// The cells of the first line of `text`, each with its own text.
pub fn cells(mut text: &[u8], separator: Separator) -> impl Iterator<Item = (Cell, &[u8])> {
    std::iter::from_fn(move || {
        loop {
            let (token, length) = first(text, separator);
            match (token, text.split_off(..length)?) {
                (Token::Cell(cell), piece) => return Some((cell, piece)),
                (Token::Blank | Token::Separators, _) => {}
                (Token::Comment | Token::LineEnd | Token::TextEnd, _) => return None,
            }
        }
    })
}

/// `text` up to its first line end.
pub fn first_line(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())]
}

/// `word` without the minus sign that it starts with.
pub fn strip_dash(word: &[u8]) -> Option<&[u8]> {
    DASHES.iter().find_map(|dash| word.strip_prefix(dash.as_bytes()))
}

fn word(text: &[u8], separator: Separator) -> (Token, usize) {
    let ends_at = |at: usize| match text[at] {
        b' ' | b'\t' | b'\n' | b'\r' | b'#' => true,
        byte if byte.is_ascii() => byte == separator.byte(),
        _ => wide_space(&text[at..]).is_some_and(|space| !is_thousands(&text[at + space..])),
    };
    let limit = text.len().min(MAX_WORD);
    let length = (1..limit).find(|&at| ends_at(at)).unwrap_or(limit);
    let cell = if length == MAX_WORD { Cell::Word } else { cell(&text[..length]) };
    (Token::Cell(cell), length)
}

/// A cell in quotes, given the text after the opening one.
fn quoted(text: &[u8]) -> (Token, usize) {
    let line = first_line(&text[..text.len().min(MAX_WORD)]);
    match memchr::memchr(b'"', line).map(|close| (line[..close].trim_ascii(), close + 2)) {
        Some(([], length)) => (Token::Blank, length),
        Some((inside, length)) => (Token::Cell(cell(inside)), length),
        None => (Token::Cell(Cell::Word), 1 + line.len()),
    }
}

fn cell(word: &[u8]) -> Cell {
    let number = word.iter().try_fold(0u32, |number, &byte| {
        number.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?)
    });
    match number {
        Some(number) => Cell::Number(number),
        None if strip_dash(word) == Some(&[]) => Cell::Dash,
        None => Cell::Word,
    }
}

fn wide_space(text: &[u8]) -> Option<usize> {
    if text[0].is_ascii() {
        return None;
    }
    WIDE_SPACES.iter().find(|space| text.starts_with(space.as_bytes())).map(|space| space.len())
}

/// Many languages write 1234 with a wide space before the last three digits. That must not be
/// read as two numbers.
fn is_thousands(after_space: &[u8]) -> bool {
    after_space.iter().take(4).take_while(|byte| byte.is_ascii_digit()).count() == 3
}

/// The length of the empty lines and comments that `text` starts with, and the line ends in them.
///
/// There may be millions, so this takes the usual kinds in one step. It stops short of a comment
/// that may mean something (`#:` or `#!`), and of anything that the end of `text` may have cut.
#[inline]
pub fn filler(text: &[u8], separator: Separator) -> (usize, u64) {
    let (mut length, mut lines, mut in_comment) = (0, 0, false);
    for (pair, end) in text.windows(2).zip(1..) {
        match *pair {
            [b'\r', b'\n'] => continue,
            [b'\n' | b'\r', _] => (lines, in_comment) = (lines + 1, false),
            _ if in_comment => continue,
            [b'#', next] if !matches!(next, b':' | b'!') => in_comment = true,
            [byte, _] if matches!(byte, b' ' | b'\t') || byte == separator.byte() => {}
            _ => break,
        }
        if !in_comment {
            length = end;
        }
    }
    (length, lines)
}
