//! Reads lines of cells, passing over all that is not data.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::token::{self, Cell, Separator, Token};
use crate::formats::ReadError;
use crate::formats::buffer::TextBuffer;
use crate::formats::spaces::Space;
use crate::formats::text::quote;

pub struct Lines<'a> {
    pub buffer: TextBuffer<'a>,
    pub separator: Separator,
}

impl Lines<'_> {
    /// Moves to the first cell of the next line that has one. False at the end of the text.
    pub fn next_line(&mut self) -> Result<bool, ReadError> {
        loop {
            let (length, lines) = token::filler(self.buffer.ahead(), self.separator);
            self.buffer.skip(length, lines)?;
            match self.token() {
                (Token::Cell(_), _) => return Ok(true),
                (Token::TextEnd, _) => return Ok(false),
                (Token::Comment, _) => self.buffer.skip_comment()?,
                (token, length) => self.buffer.skip(length, u64::from(token == Token::LineEnd))?,
            }
        }
    }

    /// The cell that comes next on this line, left unread.
    #[inline]
    pub fn peek(&self) -> Option<Cell> {
        match self.token() {
            (Token::Cell(cell), _) => Some(cell),
            _ => None,
        }
    }

    /// Moves from one cell to the next, or to the end of the line's data.
    pub fn skip_cell(&mut self) -> Result<(), ReadError> {
        self.advance_to_next_cell(self.token().1)
    }

    /// Reads a number in `range`. `what` names it for the error, as in "a column".
    #[inline]
    pub fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> Result<u32, ReadError> {
        match self.token() {
            (Token::Cell(Cell::Number(number)), length) if range.contains(&number) => {
                self.advance_to_next_cell(length)?;
                Ok(number)
            }
            _ => Err(self.not_a_number(what, range)),
        }
    }

    /// Checks that nothing more is on the line. `after` names what was read last.
    pub fn end_line(&self, after: &str) -> Result<(), ReadError> {
        match self.peek() {
            None => Ok(()),
            Some(_) => Err(self.unexpected(format!("the end of the line after {after}"))),
        }
    }

    /// Like [`Self::end_line`], but skips a side note.
    pub fn end_line_or_note(&mut self, after: &str) -> Result<(), ReadError> {
        if self.peek().is_none() {
            return Ok(());
        }
        if self.is_at_side_note() {
            return self.buffer.skip_comment();
        }
        let rest = token::first_line(self.buffer.preview());
        let advice = if rest.iter().any(u8::is_ascii_alphabetic) {
            " (a note with digits needs a `#`)"
        } else if matches!(self.token(), (Token::Cell(Cell::Number(_)), 3)) {
            " (a number has no thousands mark)"
        } else {
            ""
        };
        Err(self.unexpected_line(format!("the end of the line after {after}{advice}")))
    }

    pub fn is_at_side_note(&self) -> bool {
        let rest = token::first_line(self.buffer.preview());
        rest.len() < TextBuffer::PREVIEW && token::is_side_note(rest)
    }

    /// An error about the next token.
    pub fn unexpected(&self, expected: impl Display) -> ReadError {
        let found = match self.token() {
            (Token::Cell(_), length) => quote(&self.buffer.ahead()[..length]),
            (Token::TextEnd, _) => "the end of the file".into(),
            _ => "the end of the line".into(),
        };
        ReadError::unexpected(self.buffer.line(), found, expected)
    }

    /// An error about the rest of the line.
    pub fn unexpected_line(&self, expected: impl Display) -> ReadError {
        let line = token::first_line(self.buffer.ahead()).trim_ascii();
        ReadError::unexpected(self.buffer.line(), quote(line), expected)
    }

    #[inline]
    fn token(&self) -> (Token, usize) {
        token::first(self.buffer.ahead(), self.separator)
    }

    #[inline]
    fn advance_to_next_cell(&mut self, cell_length: usize) -> Result<(), ReadError> {
        self.buffer.consume(cell_length, 0)?;
        let mut separators = 0;
        loop {
            match self.token() {
                (Token::Cell(_), _) if separators > 1 && !self.is_at_side_note() => {
                    let line = self.buffer.line();
                    return Err(ReadError::unexpected(line, "an empty cell", "a number"));
                }
                (token @ (Token::Blank | Token::Separators), length) => {
                    separators += if token == Token::Separators { length } else { 0 };
                    self.buffer.skip(length, 0)?;
                }
                _ => return Ok(()),
            }
        }
    }

    #[cold]
    pub fn not_a_number(&self, what: &str, range: RangeInclusive<u32>) -> ReadError {
        let word = &self.buffer.ahead()[..self.token().1];
        let advice = match self.peek() {
            Some(Cell::Word)
                if word.first().is_some_and(|&it| it.is_ascii_digit() || it == b'"') =>
            {
                advice(&String::from_utf8_lossy(word))
            }
            _ => "",
        };
        self.unexpected(format!("{what} from {} to {}{advice}", range.start(), range.end()))
    }
}

/// What may be wrong with a word that starts like a number.
fn advice(word: &str) -> &'static str {
    if word.contains([',', ';']) {
        " (a number has no thousands mark or decimals, and `,` or `;` separates numbers only \
         where the header uses it too)"
    } else if word.contains(|it| Space::of(it) == Some(Space::ZeroWidth)) {
        " (remove the zero-width space from between the digits, or write a plain one)"
    } else if word.contains(char::is_whitespace) {
        " (one number has no thousands mark, and two need a plain space between them)"
    } else if word.contains(['.', '\'', '_']) {
        " (a whole number, with no thousands mark)"
    } else {
        ""
    }
}
