//! What may stand above the header: a title, and notes that carry the rest of [`About`].
//!
//! A note is a comment such as `#: author "Ada"`. Conversion writes them so that nothing is lost.

use std::io::{self, Write};

use super::token::{self, Cell, Separator, Token};
use crate::formats::source::Source;
use crate::formats::text::quote;
use crate::formats::{ReadError, ron};
use crate::level::{About, Speed};

const NOTE: &str = "#: ";

/// Moves to the first line that is not blank or a comment, keeping the notes on the way.
pub fn read_notes(source: &mut Source) -> Result<About, ReadError> {
    let mut about = About::default();
    skip_comments(source, &mut about)?;
    Ok(about)
}

/// Moves past the title, if there is one, to the header.
///
/// Gives a remark for later errors if the title could be a header with a slip in it.
pub fn read_title(source: &mut Source, about: &mut About) -> Result<Option<String>, ReadError> {
    let (number, line) = (source.line(), visible_line(source).to_vec());
    if !is_title(&line) {
        return Ok(None);
    }
    if line.len() == Source::SIGHT && !matches!(line.last(), Some(b',' | b';' | b' ' | b'\t')) {
        let found = format!("a line of 4 KB or more that begins {}", quote(&line));
        return Err(ReadError::unexpected(source.line(), found, "a short title or a header"));
    }
    source.skip_comment()?;
    skip_comments(source, about)?;
    let next = visible_line(source);
    about.name = Some(name_in(&String::from_utf8_lossy(&line), Separator::of(next)));
    if is_title(next) {
        let expected = format!(
            "a header of two numbers under the title on line {number} (any other text needs a `#`)"
        );
        return Err(ReadError::unexpected(source.line(), quote(next), expected));
    }
    let cells = token::cells(&line, Separator::of(&line)).count();
    let is_doubtful = cells <= 3 && line.iter().any(u8::is_ascii_digit);
    Ok(is_doubtful.then(|| format!("line {number}, {}, was read as a title", quote(&line))))
}

pub fn write(about: &About, output: &mut impl Write) -> io::Result<()> {
    let title = about.name.as_deref().filter(|name| reads_back_as_title(name));
    if let Some(title) = title {
        writeln!(output, "{title}")?;
    }
    notes(about, title.is_none()).try_for_each(|note| writeln!(output, "{note}"))
}

/// Whether every text is short enough to be read back.
pub fn fits(about: &About) -> bool {
    notes(about, true).all(|note| note.len() < Source::SIGHT)
}

fn notes(about: &About, with_name: bool) -> impl Iterator<Item = String> {
    let name = about.name.as_ref().filter(|_| with_name);
    let texts =
        [("name", name), ("author", about.author.as_ref()), ("advice", about.advice.as_ref())];
    let texts = texts.into_iter().filter_map(|(key, text)| Some((key, ron::string(text?))));
    let speed = (about.speed != Speed::default()).then(|| ("speed", about.speed.to_string()));
    texts.chain(speed).map(|(key, value)| format!("{NOTE}{key} {value}"))
}

fn visible_line<'a>(source: &'a Source) -> &'a [u8] {
    token::first_line(source.sight())
}

fn skip_comments(source: &mut Source, about: &mut About) -> Result<(), ReadError> {
    loop {
        // The header's separator is not known yet, so an empty row may be made of either.
        let separator = match source.ahead() {
            [b';', ..] => Separator::Semicolon,
            _ => Separator::Comma,
        };
        if let (length @ 1.., lines) = token::filler(source.ahead(), separator) {
            source.skip(length, lines)?;
            continue;
        }
        let ahead = source.ahead();
        match token::first(ahead, separator) {
            (Token::Comment, _) if ahead.starts_with(ron::ATTRIBUTE) => return Ok(()),
            (Token::Comment, _) => {
                if ahead.starts_with(NOTE.as_bytes()) {
                    read_note(&visible_line(source)[NOTE.len()..], about);
                }
                source.skip_comment()?;
            }
            // A spreadsheet's note to itself of which separator it used.
            (Token::Cell(_), _) if matches!(visible_line(source), b"sep=," | b"sep=;") => {
                source.skip_comment()?
            }
            (Token::Cell(_) | Token::TextEnd, _) => return Ok(()),
            (token, length) => source.skip(length, u64::from(token == Token::LineEnd))?,
        }
    }
}

/// A note that is not understood is a comment like any other.
fn read_note(note: &[u8], about: &mut About) -> Option<()> {
    let (key, value) = str::from_utf8(note).ok()?.split_once(' ')?;
    let text = || ::ron::from_str(value).ok();
    match key {
        "name" => about.name = Some(text()?),
        "author" => about.author = Some(text()?),
        "advice" => about.advice = Some(text()?),
        "speed" => about.speed = value.trim().parse().ok()?,
        _ => {}
    }
    Some(())
}

/// A mistyped header must not pass for a title, or the first egg would be read as the header.
pub fn is_title(line: &[u8]) -> bool {
    let cells: Vec<_> = token::cells(line, Separator::of(line)).collect();
    match cells[..] {
        [(Cell::Number(_), _), (_, [b'0'..=b'9', ..])] => false,
        _ => !cells.iter().all(|&(cell, text)| cell != Cell::Word || is_numeral(text)),
    }
}

/// A number in any notation, such as `-3`, `2.5`, `1,000` or `1e6`.
fn is_numeral(word: &[u8]) -> bool {
    let word = String::from_utf8_lossy(token::strip_dash(word).unwrap_or(word));
    let bare = word.replace(|it: char| it.is_whitespace() || "\",'_".contains(it), "");
    bare.contains(|it: char| it.is_ascii_digit()) && bare.parse::<f64>().is_ok()
}

/// The name in a title line, without a comment after it or a spreadsheet's padding and quotes.
fn name_in(title: &str, separator: Separator) -> String {
    // The space after the mark tells a comment from a name like "Level #3".
    let title = title.split_once(" # ").map_or(title, |(title, _)| title);
    let padding = |it: char| it.is_whitespace() || it == char::from(separator.byte());
    let mut title = title.trim_end_matches(padding);
    while let Some(rest) = title.strip_suffix("\"\"").filter(|rest| rest.ends_with(padding)) {
        title = rest.trim_end_matches(padding);
    }
    match title.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if separator != Separator::Blank => inside.replace("\"\"", "\""),
        _ => title.to_owned(),
    }
}

fn reads_back_as_title(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && crate::formats::printable(name) == name
        && is_title(name.as_bytes())
        && name_in(name, Separator::Blank) == name
}
