//! A window that slides over the text, so that no file and no line is ever held whole.

use std::io::{self, Read};

use super::ReadError;

const CAPACITY: usize = 1 << 17;

/// The most text in a row that may hold no data. Without it a blank stream is read for ever.
const MAX_GAP: u64 = 128 << 20;

pub(super) struct Source<'a> {
    input: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// The unread part of the buffer.
    start: usize,
    end: usize,
    exhausted: bool,
    line: u64,
    /// Bytes skipped since the last data.
    gap: u64,
}

impl<'a> Source<'a> {
    /// How far ahead a reader can always see, short of the end of the text.
    pub const SIGHT: usize = 1 << 12;

    pub fn new(input: &'a mut dyn Read) -> Result<Self, ReadError> {
        let buffer = vec![0; CAPACITY];
        let mut source =
            Self { input, buffer, start: 0, end: 0, exhausted: false, line: 1, gap: 0 };
        source.refill()?;
        let start = &source.ahead()[..source.end.min(Self::SIGHT)];
        match memchr::memchr(0, start) {
            Some(zero) => Err(ReadError::unexpected(
                1 + memchr::memchr_iter(b'\n', &start[..zero]).count() as u64,
                "a zero byte",
                "text in UTF-8, or in UTF-16 with a byte order mark",
            )),
            None => Ok(source),
        }
    }

    /// The text to come: at least [`Self::SIGHT`] bytes, or all that is left.
    pub fn ahead(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The line that the next byte is on, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Moves past `bytes` of data, with `lines` line ends among them.
    pub fn consume(&mut self, bytes: usize, lines: u64) -> Result<(), ReadError> {
        self.gap = 0;
        self.advance(bytes, lines)
    }

    /// Moves past `bytes` that hold no data, with `lines` line ends among them.
    pub fn skip(&mut self, bytes: usize, lines: u64) -> Result<(), ReadError> {
        self.gap += bytes as u64;
        if self.gap > MAX_GAP {
            let limit = format!("the limit of {} MiB of blank space and comments", MAX_GAP >> 20);
            return Err(ReadError::unexpected(self.line, format!("more than {limit}"), "data"));
        }
        self.advance(bytes, lines)
    }

    /// Moves up to the end of the line.
    pub fn skip_comment(&mut self) -> Result<(), ReadError> {
        loop {
            match memchr::memchr2(b'\n', b'\r', self.ahead()) {
                Some(length) => return self.skip(length, 0),
                None if self.ahead().is_empty() => return Ok(()),
                None => self.skip(self.ahead().len(), 0)?,
            }
        }
    }

    /// The rest of the text as a stream.
    pub fn into_rest(mut self) -> impl Read + 'a {
        self.buffer.truncate(self.end);
        self.buffer.drain(..self.start);
        let unread = if self.exhausted { 0 } else { u64::MAX };
        io::Cursor::new(self.buffer).chain(self.input.take(unread))
    }

    #[inline]
    fn advance(&mut self, bytes: usize, lines: u64) -> Result<(), ReadError> {
        self.start += bytes;
        self.line += lines;
        if self.end - self.start < Self::SIGHT && !self.exhausted {
            self.refill()?;
        }
        Ok(())
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        while self.end < Self::SIGHT && !self.exhausted {
            match self.input.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.exhausted = true,
                Ok(bytes) => self.end += bytes,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
