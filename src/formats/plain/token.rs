//! Cuts a line of numbers into tokens, as people and spreadsheets write them.

use crate::formats::spaces::Space;

/// No number is this long, so a word is cut here and never has to be read to its end.
const MAX_WORD: usize = 64;

/// The hyphen, and all that editors turn it into.
const DASHES: [&str; 8] =
    ["-", "\u{2010}", "\u{2011}", "\u{2012}", "\u{2013}", "\u{2014}", "\u{2015}", "\u{2212}"];

/// What stands between numbers besides blank space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Nothing. A no-break space before three digits may then be a thousands mark.
    Blank,
    /// Any wide space, wherever it stands.
    WideSpace,
    Comma,
    Semicolon,
}

impl Separator {
    /// The one that a header line uses. A semicolon wins, as it is never part of a number.
    pub fn of(line: &[u8]) -> Self {
        // The commas in a side note are only punctuation.
        let line = before_comment(line);
        let ends_number = |&at: &usize| line[at - 1].is_ascii_digit() && !line[at].is_ascii_digit();
        let mut ends = (1..line.len()).filter(ends_number);
        let first_end = ends.next().unwrap_or(line.len());
        let second_end = ends.next().unwrap_or(line.len());
        let is_among_numbers = |byte: &&u8| byte.is_ascii_digit() || b" \t\",;.".contains(byte);
        let data =
            &line[..second_end + line[second_end..].iter().take_while(is_among_numbers).count()];
        let used = [Self::Semicolon, Self::Comma].into_iter().find(|it| data.contains(&it.byte()));
        used.unwrap_or(match Space::starting(&line[first_end..]) {
            Some((Space::Wide, _)) => Self::WideSpace,
            _ => Self::Blank,
        })
    }

    /// Also accepts any wide space between numbers. This is safe only where a thousands mark that
    /// is misread as a gap always leads to an error.
    pub fn with_wide_spaces(self) -> Self {
        if self == Self::Blank { Self::WideSpace } else { self }
    }

    pub fn byte(self) -> u8 {
        match self {
            Self::Blank | Self::WideSpace => b' ',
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
        [b'#', ..] | [b'"', b'#', ..] | [b'/', b'/', ..] | [b'"', b'/', b'/', ..] => {
            (Token::Comment, 0)
        }
        [byte, ..] if *byte == separator.byte() => {
            (Token::Separators, text.iter().take_while(|&next| next == byte).count())
        }
        [b'"', inside @ ..] => quoted(inside),
        _ => match Space::starting(text) {
            Some((_, length)) => (Token::Blank, length),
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

/// Whether the rest of a line, which `text` starts with, is a side note: words with no digit.
pub fn is_side_note(text: &[u8]) -> bool {
    let note = String::from_utf8_lossy(before_comment(first_line(text)));
    let is_letter = |it: char| it.is_alphabetic() || it == char::REPLACEMENT_CHARACTER;
    note.contains(is_letter) && !note.contains(char::is_numeric)
}

fn before_comment(line: &[u8]) -> &[u8] {
    let opens_comment = |&at: &usize| line[at] == b'#' || line[at..].starts_with(b"//");
    &line[..memchr::memchr2_iter(b'#', b'/', line).find(opens_comment).unwrap_or(line.len())]
}

/// `word` without the minus sign that it starts with.
pub fn strip_dash(word: &[u8]) -> Option<&[u8]> {
    DASHES.iter().find_map(|dash| word.strip_prefix(dash.as_bytes()))
}

fn word(text: &[u8], separator: Separator) -> (Token, usize) {
    let ends_at = |at: usize| match text[at] {
        b' ' | b'\t' | b'\n' | b'\r' | b'#' => true,
        b'/' => text[at..].starts_with(b"//"),
        byte if byte.is_ascii_graphic() => byte == separator.byte(),
        _ => is_word_break(&text[at..], separator),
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

/// Whether `text` starts with an odd space that cannot be inside a number.
fn is_word_break(text: &[u8], separator: Separator) -> bool {
    let digits = |text: &[u8]| text.iter().take(4).take_while(|byte| byte.is_ascii_digit()).count();
    match Space::starting(text) {
        // Many languages write 1234 with a wide space before the last three digits. A page break,
        // which is one byte, is never used so.
        Some((Space::Wide, length)) => {
            length == 1 || separator == Separator::WideSpace || digits(&text[length..]) != 3
        }
        // Between digits this is ambiguous: the user sees one number, but the file may mean two.
        Some((Space::ZeroWidth, _)) => digits(after_zero_widths(text)) == 0,
        None => false,
    }
}

fn after_zero_widths(mut text: &[u8]) -> &[u8] {
    while let Some((Space::ZeroWidth, length)) = Space::starting(text) {
        text = &text[length..];
    }
    text
}

/// The length of the empty lines and comments that `text` starts with, and the line ends in them.
///
/// There may be millions, so this takes the usual kinds in one step. It stops short of a comment
/// that may mean something (`#:` or `#!`), and of anything that the end of `text` may have cut.
#[inline]
pub fn filler(text: &[u8], separator: Separator) -> (usize, u64) {
    let mut length = 0;
    let mut lines = 0;
    let mut in_comment = false;
    for (pair, end) in text.windows(2).zip(1..) {
        match *pair {
            [b'\r', b'\n'] => continue,
            [b'\n' | b'\r', _] => {
                lines += 1;
                in_comment = false;
            }
            _ if in_comment => continue,
            [b'#', next] if !matches!(next, b':' | b'!') => in_comment = true,
            [b'/', b'/'] => in_comment = true,
            [byte, _] if matches!(byte, b' ' | b'\t' | b'\x0c') || byte == separator.byte() => {}
            _ => break,
        }
        if !in_comment {
            length = end;
        }
    }
    (length, lines)
}
