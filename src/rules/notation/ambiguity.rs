//! Finds text that parses as moves but may mean something else, such as a score or tick numbers.

use super::tokens::{Gap, Position, Token, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ambiguity {
    #[error("found no moves at all, expected L, R or S; for a basket that never moves, give S")]
    NoMoves,
    #[error(
        "found lines numbered in order, which could be ticks or counts; leave out ticks, and put \
         counts all on one line"
    )]
    NumberedLines,
    #[error(
        "{0}: found a number alone on a line, which could be a score or a count; leave out a \
         score, and put a count on the line of its letter, as in 3R"
    )]
    NumberAlone(Position),
    #[error(
        "{0}: found a count that hangs on the letter before it, expected each count before its \
         letter: 3R, not R3"
    )]
    CountAfterLetter(Position),
    #[error("{0}: found a count at the end of a line, expected its letter on that line, as in 3R")]
    CountEndsLine(Position),
}

/// The first ambiguity in `moves`. The search stops at a character that is not a move or a count,
/// which the parser reports.
pub fn find(moves: &str, is_move: impl Fn(Token) -> bool) -> Option<Ambiguity> {
    if tokens(moves).next().is_none() {
        return Some(Ambiguity::NoMoves);
    }
    // `1S3R` above `2S3L` is one route on two lines.
    if has_numbered_lines(moves, |next| next.before != Gap::None || next.after == Gap::LineEnd) {
        return Some(Ambiguity::NumberedLines);
    }
    let mut previous = None::<Token>;
    let mut before_previous = None::<Token>;
    for token in tokens(moves).take_while(|&it| is_move(it) || it.number().is_some()) {
        let follows_letter = previous.is_some_and(&is_move);
        let letter_has_count = before_previous.is_some_and(|it| it.number().is_some());
        before_previous = previous;
        previous = Some(token);
        if is_move(token) {
            continue;
        }
        if token.before == Gap::LineEnd && token.after == Gap::LineEnd {
            return Some(Ambiguity::NumberAlone(token.position()));
        }
        // In `3,R 2,S` the 2 is nearer to the R than to the S, but the R already has a count.
        let is_nearer_to_letter_before = follows_letter && token.before < token.after;
        if is_nearer_to_letter_before && (token.before == Gap::None || !letter_has_count) {
            return Some(Ambiguity::CountAfterLetter(token.position()));
        }
        if follows_letter && token.after == Gap::LineEnd {
            return Some(Ambiguity::CountEndsLine(token.position()));
        }
    }
    None
}

/// Whether `text` is several lines that count up from 0 or 1, each with an entry after its number.
pub fn has_numbered_lines(text: &str, is_entry: impl Fn(Token) -> bool) -> bool {
    let Some(first @ (0 | 1)) = tokens(text).next().and_then(Token::number) else { return false };
    let mut tokens = tokens(text);
    let mut lines = 0;
    while let Some(label) = tokens.find(|token| token.before == Gap::LineEnd) {
        let has_entry = label.after != Gap::LineEnd && tokens.next().is_some_and(&is_entry);
        if label.number() != Some(first + lines) || !has_entry {
            return false;
        }
        lines += 1;
    }
    lines > 1
}
