//! What may stand above the header: a title, and notes that carry the rest of [`About`].
//!
//! A note is a comment such as `#: author "Ada"`. Conversion writes them so that nothing is lost.

use std::io::{self, Write};

use super::title::{is_title, labelled_header, name_in, reads_back_as_title};
use super::token::{self, Separator, Token};
use crate::formats::buffer::TextBuffer;
use crate::formats::error::{ReadError, Requirement};
use crate::formats::old_puzzles::is_old_puzzle;
use crate::formats::ron;
use crate::formats::text::quote;
use crate::level::{About, Speed};
use crate::world::World;

const NOTE: &str = "#: ";
const PUZZLE: &str = "puzzle";

/// Moves to the first line that is not blank or a comment, keeping the notes on the way.
pub fn read_notes(buffer: &mut TextBuffer) -> Result<About, ReadError> {
    let mut about = About::default();
    skip_comments(buffer, &mut about)?;
    Ok(about)
}

/// A line that was read as the title.
pub struct Title {
    line: u64,
    text: Vec<u8>,
}

impl Title {
    /// Adds to `error` that this line was read as a title, if that may have caused the error.
    pub fn explain(&self, error: ReadError) -> ReadError {
        let cells = token::cells(&self.text, Separator::of(&self.text)).count();
        let could_be_header = cells <= 3 && self.text.iter().any(u8::is_ascii_digit);
        if could_be_header || labelled_header(&self.text).is_some() || error.is_miscount() {
            let line = self.line;
            let text = quote(&self.text);
            return error.with_advice(&format!("line {line}, {text}, was read as a title"));
        }
        error
    }

    /// Fails if the eggs file would also be valid with this title as its header, and its header as
    /// its first egg.
    pub fn check_is_no_header(&self, width: u32, count: u32) -> Result<(), ReadError> {
        match labelled_header(&self.text) {
            Some([columns, eggs]) if columns >= width && eggs.checked_sub(1) == Some(count) => {
                let found = format!("{}, which could be a title or the header", quote(&self.text));
                let expected = format!("`{columns} {eggs}` for a header, or a `#` before a title");
                Err(ReadError::unexpected(self.line, found, expected))
            }
            _ => Ok(()),
        }
    }
}

/// Moves past the title, if there is one, to the header.
pub fn read_title(buffer: &mut TextBuffer, about: &mut About) -> Result<Option<Title>, ReadError> {
    let number = buffer.line();
    let line = visible_line(buffer).to_vec();
    if !is_title(&line) {
        return Ok(None);
    }
    if line.len() == TextBuffer::PREVIEW && !matches!(line.last(), Some(b',' | b';' | b' ' | b'\t'))
    {
        let found = format!("a line of 4 KB or more that begins {}", quote(&line));
        return Err(ReadError::unexpected(buffer.line(), found, "a short title or a header"));
    }
    buffer.skip_comment()?;
    skip_comments(buffer, about)?;
    let next = visible_line(buffer);
    about.name = Some(name_in(&String::from_utf8_lossy(&line), Separator::of(next)));
    if is_title(next) {
        if ron::resembles_level(buffer.preview()) {
            let expected = "a comment above a RON level: write `//` before it";
            return Err(ReadError::unexpected(number, quote(&line), expected));
        }
        let expected = format!(
            "a header of two numbers under the title on line {number} (any other text needs a `#`)"
        );
        return Err(ReadError::unexpected(buffer.line(), quote(next), expected));
    }
    Ok(Some(Title { line: number, text: line }))
}

pub fn write(about: &About, output: &mut impl Write) -> io::Result<()> {
    let title = about.name.as_deref().filter(|name| reads_back_as_title(name));
    if let Some(title) = title {
        writeln!(output, "{title}")?;
    }
    notes(about, title.is_none()).iter().try_for_each(|note| writeln!(output, "{note}"))
}

/// The reader looks at only 4 KB of a line, so each note must be shorter than that.
pub fn requirement(about: &About) -> Requirement {
    let fits = notes(about, true).iter().all(|note| note.len() < TextBuffer::PREVIEW);
    (fits, "a name, author and advice under 4 KB each")
}

fn notes(about: &About, with_name: bool) -> Vec<String> {
    let mut notes = Vec::new();
    if about.is_puzzle {
        notes.push(format!("{NOTE}{PUZZLE}"));
    }
    let name = if with_name { &about.name } else { &None };
    for (key, text) in [("name", name), ("author", &about.author), ("advice", &about.advice)] {
        if let Some(text) = text {
            notes.push(format!("{NOTE}{key} {}", ron::string(text)));
        }
    }
    if about.speed != Speed::default() {
        notes.push(format!("{NOTE}speed {}", about.speed));
    }
    if let Some(world) = about.world {
        notes.push(format!("{NOTE}world {}", world.name()));
    }
    notes
}

fn visible_line<'a>(buffer: &'a TextBuffer) -> &'a [u8] {
    token::first_line(buffer.preview())
}

fn skip_comments(buffer: &mut TextBuffer, about: &mut About) -> Result<(), ReadError> {
    loop {
        // The header's separator is not known yet, so an empty row may be made of either.
        let separator = match buffer.ahead() {
            [b';', ..] => Separator::Semicolon,
            _ => Separator::Comma,
        };
        if let (length @ 1.., lines) = token::filler(buffer.ahead(), separator) {
            buffer.skip(length, lines)?;
            continue;
        }
        let ahead = buffer.ahead();
        match token::first(ahead, separator) {
            (Token::Comment, _) if ahead.starts_with(ron::ATTRIBUTE) => return Ok(()),
            (Token::Comment, _) => {
                let line = visible_line(buffer);
                if is_puzzle_mark(line) {
                    about.is_puzzle = true;
                } else if let Some(note) = line.strip_prefix(NOTE.as_bytes()) {
                    read_note(note, about);
                }
                buffer.skip_comment()?;
            }
            // Excel may write this line to record which separator it used.
            (Token::Cell(_), _) if matches!(visible_line(buffer), b"sep=," | b"sep=;") => {
                buffer.skip_comment()?
            }
            (Token::Cell(_) | Token::TextEnd, _) => return Ok(()),
            (token, length) => buffer.skip(length, u64::from(token == Token::LineEnd))?,
        }
    }
}

/// Whether `line` is `#: puzzle`, however it is spaced or a spreadsheet has padded it.
fn is_puzzle_mark(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line).replace('"', "");
    let Some(note) = line.strip_prefix(NOTE.trim_end()) else { return false };
    let note = note.as_bytes();
    let mut words = token::cells(note, Separator::of(note));
    words.next().is_some_and(|(_, word)| word.eq_ignore_ascii_case(PUZZLE.as_bytes()))
        && words.next().is_none()
}

/// A note that is not understood is a comment like any other.
fn read_note(note: &[u8], about: &mut About) -> Option<()> {
    let (key, value) = str::from_utf8(note).ok()?.split_once(' ')?;
    let text = || ::ron::from_str(value).ok();
    match key {
        "name" => about.name = Some(text()?),
        "author" => about.author = Some(text()?),
        "advice" => {
            about.advice = Some(text()?);
            about.is_puzzle |= is_old_puzzle(about);
        }
        "speed" => about.speed = value.trim().parse().ok()?,
        "world" => about.world = Some(World::named(value.trim())?),
        _ => {}
    }
    Some(())
}
