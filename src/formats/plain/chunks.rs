//! Shares the bulk of a large eggs file between two threads.
//!
//! They take turns to fetch a chunk of whole lines, and read their chunks at the same time. The
//! last chunks are left to one reader, which alone can tell at which line the promise runs out.

use std::sync::{Mutex, PoisonError};

use super::egg_reader::EggReader;
use super::lines::Lines;
use super::token::Separator;
use crate::formats::ReadError;
use crate::formats::buffer::TextBuffer;
use crate::level::EggSink;
use crate::machine;

/// The most eggs in one chunk, as the shortest line is `1 1` and its end.
const MOST_EGGS: usize = TextBuffer::CAPACITY / 4;

struct Queue<'a, 'b> {
    buffer: &'a mut TextBuffer<'b>,
    /// The promised eggs that no chunk has held or may be holding.
    unclaimed: usize,
    /// The line ends in each chunk handed out, once it has been read.
    line_ends: Vec<u64>,
    /// Faults by the index of their chunk, with lines counted within it.
    faults: Vec<(usize, ReadError)>,
    closed: bool,
}

/// Reads fewer than `promised` eggs, and gives their number.
pub fn read<S: EggSink>(
    lines: &mut Lines,
    [one, other]: &mut [EggReader<S>; 2],
    promised: usize,
) -> Result<usize, ReadError> {
    if promised < 2 * MOST_EGGS {
        return Ok(0);
    }
    let (buffer, separator) = (&mut lines.buffer, lines.separator);
    let (line_ends, faults) = (Vec::new(), Vec::new());
    let queue = Mutex::new(Queue { buffer, unclaimed: promised, line_ends, faults, closed: false });
    machine::both(true, || work(&queue, separator, one), || work(&queue, separator, other));

    let queue = queue.into_inner().unwrap_or_else(PoisonError::into_inner);
    let lines_before = |chunk: usize| queue.line_ends[..chunk].iter().sum::<u64>();
    if let Some((chunk, fault)) = queue.faults.into_iter().min_by_key(|&(chunk, _)| chunk) {
        return Err(fault.moved_down(queue.buffer.line() - 1 + lines_before(chunk)));
    }
    queue.buffer.consume(0, lines_before(queue.line_ends.len()))?;
    Ok(promised - queue.unclaimed)
}

fn work<S: EggSink>(queue: &Mutex<Queue>, separator: Separator, reader: &mut EggReader<S>) {
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let mut chunk = Lines { buffer: TextBuffer::empty(), separator };
    let mut turn = lock();
    while let Some(index) = turn.fetch(&mut chunk.buffer) {
        drop(turn);
        let eggs = reader.read(&mut chunk, usize::MAX);
        turn = lock();
        turn.settle(index, chunk.buffer.line() - 1, eggs);
    }
}

impl Queue<'_, '_> {
    /// Fills `chunk` and gives its index, unless the rest is for one reader.
    fn fetch(&mut self, chunk: &mut TextBuffer) -> Option<usize> {
        if self.closed || self.unclaimed < MOST_EGGS {
            return None;
        }
        let index = self.line_ends.len();
        match self.buffer.hand_over_lines(chunk) {
            Ok(true) => {
                self.unclaimed -= MOST_EGGS;
                self.line_ends.push(0);
                return Some(index);
            }
            Ok(false) => {}
            Err(error) => self.faults.push((index, error.into())),
        }
        self.closed = true;
        None
    }

    fn settle(&mut self, index: usize, line_ends: u64, eggs: Result<usize, ReadError>) {
        self.line_ends[index] = line_ends;
        // A chunk with no eggs may begin an endless blank stream, which one reader can refuse.
        self.closed |= matches!(eggs, Ok(0) | Err(_));
        match eggs {
            Ok(eggs) => self.unclaimed += MOST_EGGS - eggs,
            Err(fault) => self.faults.push((index, fault)),
        }
    }
}
