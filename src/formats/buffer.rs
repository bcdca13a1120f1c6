//! A window that slides over the text, so that no file and no line is ever held whole.

use std::io::{self, Read};

use super::ReadError;

/// The most text in a row that may hold no data. Without it a blank stream is read for ever.
const MAX_GAP: u64 = 128 << 20;

pub(super) struct TextBuffer<'a> {
    /// `None` once it has ended.
    input: Option<&'a mut (dyn Read + Send)>,
    bytes: Vec<u8>,
    /// The unread part of the buffer.
    start: usize,
    end: usize,
    line: u64,
    /// Bytes skipped since the last data.
    gap: u64,
}

impl<'a> TextBuffer<'a> {
    /// How far ahead a reader can always see, short of the end of the text.
    pub const PREVIEW: usize = 1 << 12;

    pub const CAPACITY: usize = 1 << 17;

    /// A buffer with no input, to hand lines over to.
    pub fn empty() -> Self {
        Self { input: None, bytes: vec![0; Self::CAPACITY], start: 0, end: 0, line: 1, gap: 0 }
    }

    pub fn new(input: &'a mut (dyn Read + Send)) -> Result<Self, ReadError> {
        let mut buffer = Self { input: Some(input), ..Self::empty() };
        buffer.fill(Self::PREVIEW)?;
        let start = buffer.preview();
        match memchr::memchr(0, start) {
            Some(zero) => Err(ReadError::unexpected(
                1 + memchr::memchr_iter(b'\n', &start[..zero]).count() as u64,
                "a zero byte",
                "text in UTF-8, or in UTF-16 with a byte order mark",
            )),
            None => Ok(buffer),
        }
    }

    /// The text to come: at least [`Self::PREVIEW`] bytes, or all that is left.
    pub fn ahead(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// The text to come, cut at the same place however it arrives.
    pub fn preview(&self) -> &[u8] {
        &self.bytes[self.start..self.end.min(self.start + Self::PREVIEW)]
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

    /// The rest of the text, cut off soon after `limit` bytes.
    pub fn into_rest(self, limit: usize) -> io::Result<Vec<u8>> {
        let mut rest = self.ahead().to_vec();
        if let Some(input) = self.input {
            input.take(limit as u64).read_to_end(&mut rest)?;
        }
        Ok(rest)
    }

    /// Moves a bufferful of whole lines into `chunk`, if there is a line end so near.
    /// Their line ends are left to be counted by a later call of [`Self::consume`].
    pub fn hand_over_lines(&mut self, chunk: &mut TextBuffer) -> io::Result<bool> {
        // Read straight into the chunk's buffer, which is in the cache of the thread that will
        // parse it.
        let unread = self.end - self.start;
        chunk.bytes[..unread].copy_from_slice(self.ahead());
        std::mem::swap(&mut self.bytes, &mut chunk.bytes);
        self.start = 0;
        self.end = unread;
        self.fill(Self::CAPACITY)?;
        std::mem::swap(&mut self.bytes, &mut chunk.bytes);

        let text = &chunk.bytes[..self.end];
        let (lines, rest) = text.split_at(memchr::memrchr(b'\n', text).map_or(0, |last| last + 1));
        self.bytes[..rest.len()].copy_from_slice(rest);
        self.end = rest.len();
        chunk.start = 0;
        chunk.end = lines.len();
        chunk.line = 1;
        chunk.gap = 0;
        Ok(chunk.end > 0)
    }

    #[inline]
    fn advance(&mut self, bytes: usize, lines: u64) -> Result<(), ReadError> {
        self.start += bytes;
        self.line += lines;
        if self.end - self.start < Self::PREVIEW && self.input.is_some() {
            self.fill(Self::PREVIEW)?;
        }
        Ok(())
    }

    /// Reads until `bytes` are ahead or the input ends.
    #[cold]
    fn fill(&mut self, bytes: usize) -> io::Result<()> {
        self.bytes.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        while self.end < bytes
            && let Some(input) = &mut self.input
        {
            match input.read(&mut self.bytes[self.end..]) {
                Ok(0) => self.input = None,
                Ok(bytes) => self.end += bytes,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
