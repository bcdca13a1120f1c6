//! Tells a title from a header, however the header was typed.

use unicode_normalization::UnicodeNormalization;

use super::token::{self, Cell, Separator};
use crate::formats::ron;
use crate::formats::spaces::is_blank;

/// Besides single letters, the words that people put among the numbers of a header.
const LABELS: [&str; 8] = ["and", "cols", "column", "columns", "count", "egg", "eggs", "width"];

/// A mistyped header must not pass for a title, or the first egg would be read as the header.
pub fn is_title(line: &[u8]) -> bool {
    let cells: Vec<_> = token::cells(line, Separator::of(line)).collect();
    let is_number = |&(cell, text): &(Cell, &[u8])| match cell {
        Cell::Number(_) => true,
        Cell::Dash => false,
        Cell::Word => is_numeral(text),
    };
    match &cells[..] {
        [first, second, ..]
            if is_number(first) && (is_number(second) || second.1[0].is_ascii_digit()) =>
        {
            false
        }
        [(_, first), ..] if is_spaced_pair(first) => false,
        _ => !cells.iter().all(|cell| cell.0 == Cell::Dash || is_number(cell)),
    }
}

/// The two numbers of a title that could be a decorated header, such as `W=3 N=2` or `(3, 2)`.
pub fn labelled_header(title: &[u8]) -> Option<[u32; 2]> {
    let title = String::from_utf8_lossy(title).nfkc().collect::<String>().to_lowercase();
    let mut words = title.split(|it: char| !it.is_alphabetic());
    let numbers = title.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let numbers = numbers.collect::<Vec<_>>().try_into().ok()?;
    words.all(|word| word.len() <= 1 || LABELS.contains(&word)).then_some(numbers)
}

/// Digits with an odd space among them, which may be one number or two.
fn is_spaced_pair(word: &[u8]) -> bool {
    !word.is_ascii() && word[0].is_ascii_digit() && is_numeral(word)
}

/// A number in any notation, such as `-3`, `2.5`, `1,000` or `1e6`.
fn is_numeral(word: &[u8]) -> bool {
    let word = String::from_utf8_lossy(token::strip_dash(word).unwrap_or(word));
    let bare = word.replace(|it: char| is_blank(it) || "\",'_".contains(it), "");
    bare.contains(|it: char| it.is_ascii_digit()) && bare.parse::<f64>().is_ok()
}

/// The name in a title line, without a comment after it or a spreadsheet's padding and quotes.
pub fn name_in(title: &str, separator: Separator) -> String {
    // The space after the mark tells a comment from a name like "Level #3".
    let comment = [" # ", " // "].into_iter().filter_map(|mark| title.find(mark)).min();
    let title = &title[..comment.unwrap_or(title.len())];
    let padding = |it: char| is_blank(it) || it == char::from(separator.byte());
    let mut title = title.trim_end_matches(padding);
    while let Some(rest) = title.strip_suffix("\"\"").filter(|rest| rest.ends_with(padding)) {
        title = rest.trim_end_matches(padding);
    }
    match title.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if separator.byte() != b' ' => inside.replace("\"\"", "\""),
        _ => title.to_owned(),
    }
}

pub fn reads_back_as_title(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && crate::formats::printable(name) == name
        && is_title(name.as_bytes())
        && labelled_header(name.as_bytes()).is_none()
        && !ron::opens(name.as_bytes())
        && name_in(name, Separator::Blank) == name
}
