//! Shares the bulk of a large eggs file between two threads.
//!
//! The threads take turns to fetch a chunk of whole lines, and read their chunks at the same time.
//! The last chunks are left to one reader, because only it can stop at exactly the number of eggs
//! that the header declares.

use std::sync::{Mutex, PoisonError};

use super::egg_reader::EggReader;
use super::lines::Lines;
use super::token::Separator;
use crate::formats::ReadError;
use crate::formats::buffer::TextBuffer;
use crate::level::EggSink;
use crate::machine;

/// The most eggs in one chunk, as the shortest line is `1 1` and its end.
const MAX_EGGS_IN_A_CHUNK: usize = TextBuffer::CAPACITY / 4;

struct Queue<'a, 'b> {
    buffer: &'a mut TextBuffer<'b>,
    /// The declared eggs, less those already read and the most that the chunks being read can hold.
    unclaimed: usize,
    /// The line ends in each chunk handed out, once it has been read.
    line_ends: Vec<u64>,
    /// Errors with the index of their chunk. Their line numbers count from the start of that chunk.
    errors: Vec<(usize, ReadError)>,
    closed: bool,
}

/// Reads fewer than `declared` eggs, and returns their number.
pub fn read<S: EggSink>(
    lines: &mut Lines,
    [one, other]: &mut [EggReader<S>; 2],
    declared: usize,
) -> Result<usize, ReadError> {
    if declared < 2 * MAX_EGGS_IN_A_CHUNK {
        return Ok(0);
    }
    let buffer = &mut lines.buffer;
    let separator = lines.separator;
    let queue = Mutex::new(Queue {
        buffer,
        unclaimed: declared,
        line_ends: Vec::new(),
        errors: Vec::new(),
        closed: false,
    });
    machine::join(
        true,
        || read_chunks(&queue, separator, one),
        || read_chunks(&queue, separator, other),
    );

    let queue = queue.into_inner().unwrap_or_else(PoisonError::into_inner);
    let lines_before = |chunk: usize| queue.line_ends[..chunk].iter().sum::<u64>();
    if let Some((chunk, error)) = queue.errors.into_iter().min_by_key(|&(chunk, _)| chunk) {
        return Err(error.moved_down(queue.buffer.line() - 1 + lines_before(chunk)));
    }
    queue.buffer.consume(0, lines_before(queue.line_ends.len()))?;
    Ok(declared - queue.unclaimed)
}

fn read_chunks<S: EggSink>(queue: &Mutex<Queue>, separator: Separator, reader: &mut EggReader<S>) {
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let mut chunk = Lines { buffer: TextBuffer::empty(), separator };
    let mut guard = lock();
    while let Some(index) = guard.fetch(&mut chunk.buffer) {
        drop(guard);
        let eggs = reader.read(&mut chunk, usize::MAX);
        guard = lock();
        guard.finish_chunk(index, chunk.buffer.line() - 1, eggs);
    }
}

impl Queue<'_, '_> {
    /// Fills `chunk` and returns its index, unless the rest is for one reader.
    fn fetch(&mut self, chunk: &mut TextBuffer) -> Option<usize> {
        if self.closed || self.unclaimed < MAX_EGGS_IN_A_CHUNK {
            return None;
        }
        let index = self.line_ends.len();
        match self.buffer.hand_over_lines(chunk) {
            Ok(true) => {
                self.unclaimed -= MAX_EGGS_IN_A_CHUNK;
                self.line_ends.push(0);
                return Some(index);
            }
            Ok(false) => {}
            Err(error) => self.errors.push((index, error.into())),
        }
        self.closed = true;
        None
    }

    fn finish_chunk(&mut self, index: usize, line_ends: u64, eggs: Result<usize, ReadError>) {
        self.line_ends[index] = line_ends;
        // A chunk with no eggs may begin an endless blank stream, which one reader can refuse.
        self.closed |= matches!(eggs, Ok(0) | Err(_));
        match eggs {
            Ok(eggs) => self.unclaimed += MAX_EGGS_IN_A_CHUNK - eggs,
            Err(error) => self.errors.push((index, error)),
        }
    }
}
