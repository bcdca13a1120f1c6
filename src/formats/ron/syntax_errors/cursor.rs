//! A cursor that steps through the tokens, and builds the error for an unexpected one.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::DeserializeOwned;

use super::{Step, SyntaxError, guess};
use crate::formats::ron::tokens::{Token, token_from};

pub struct Cursor<'a> {
    pub text: &'a str,
    pub last: Token<'a>,
    pub next: Token<'a>,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let next = token_from(text, 0);
        Self { text, last: next, next }
    }

    /// Skips a `)`, before which RON allows a comma.
    pub fn close(&mut self) -> bool {
        self.take(",");
        self.take(")")
    }

    pub fn take_whole(&mut self, most: u64) -> bool {
        self.take_number(|number: u64| number <= most)
    }

    pub fn take_number<T: FromStr + DeserializeOwned>(
        &mut self,
        is_valid: impl Fn(T) -> bool,
    ) -> bool {
        // RON knows more notations, but is slow over millions of plain numbers.
        let text = self.next.text;
        text.parse().ok().or_else(|| ron::from_str(text).ok()).is_some_and(is_valid)
            && self.take(text)
    }

    pub fn expect(&mut self, text: &str, expected: impl Display) -> Step {
        if self.take(text) { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    pub fn take(&mut self, text: &str) -> bool {
        let is_next = self.next.text == text && !text.is_empty();
        if is_next {
            self.advance();
        }
        is_next
    }

    pub fn advance(&mut self) {
        self.last = self.next;
        self.next = token_from(self.text, self.next.end());
    }

    /// Whether the number or name just passed is all of its value, unlike in `2,5` or `5 rows`.
    pub fn ends_value(&self) -> bool {
        let rest = &self.text[self.last.end()..];
        let next = self.next;
        if next.is_mark() {
            return next.text != "(" && !matches!(rest.as_bytes(), [b',', b'0'..=b'9', ..]);
        }
        next.text.is_empty()
            || next.text.starts_with(['#', '/'])
            || rest[..next.at - self.last.end()].contains('\n')
            || token_from(self.text, next.end()).text == ":"
    }

    pub fn unexpected(&self, expected: impl Display) -> SyntaxError {
        self.unexpected_at(self.next, expected)
    }

    pub fn unexpected_at(&self, Token { at, text }: Token, expected: impl Display) -> SyntaxError {
        let cause = if text.is_empty() {
            let cause = format!("found the end of the file, expected {expected}");
            return SyntaxError { at: self.last.end(), cause };
        } else if text.starts_with('#') {
            "found `#`, expected RON's own mark for a comment: write `//`".into()
        } else if text.starts_with("/*") {
            "found a comment with no end, expected `*/`".into()
        } else {
            format!("found {}, expected {expected}", guess::found(text))
        };
        SyntaxError { at, cause }
    }
}
