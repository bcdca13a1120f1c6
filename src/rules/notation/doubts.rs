//! What a program may print that would pass for moves, and mean something else.

use super::tokens::{Gap, Position, Token, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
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

/// The first doubt about `moves`. From a sign that is no move on, they are wrong without a doubt.
pub fn about(moves: &str, is_move: impl Fn(Token) -> bool) -> Option<Doubt> {
    if tokens(moves).next().is_none() {
        return Some(Doubt::NoMoves);
    }
    // `1S3R` above `2S3L` is one route on two lines.
    if has_numbered_lines(moves, |next| next.before != Gap::None || next.after == Gap::LineEnd) {
        return Some(Doubt::NumberedLines);
    }
    let mut last_two = [None::<Token>; 2];
    for token in tokens(moves).take_while(|&it| is_move(it) || it.number().is_some()) {
        let letter_before = last_two[1].is_some_and(&is_move);
        let has_own_count = last_two[0].is_some_and(|it| it.number().is_some());
        last_two = [last_two[1], Some(token)];
        // In `3,R 2,S` the 2 is nearer to the R, but that has its count.
        let hangs = letter_before
            && token.before < token.after
            && (token.before == Gap::None || !has_own_count);
        let doubt = match (token.before, token.after) {
            _ if is_move(token) => continue,
            (Gap::LineEnd, Gap::LineEnd) => Doubt::NumberAlone,
            _ if hangs => Doubt::CountAfterLetter,
            (_, Gap::LineEnd) if letter_before => Doubt::CountEndsLine,
            _ => continue,
        };
        return Some(doubt(token.position()));
    }
    None
}

/// Whether `text` is several lines that count up from 0 or 1, each with an entry after its number.
pub fn has_numbered_lines(text: &str, is_entry: impl Fn(Token) -> bool) -> bool {
    let Some(first @ (0 | 1)) = tokens(text).next().and_then(Token::number) else { return false };
    let (mut tokens, mut lines) = (tokens(text), 0);
    while let Some(label) = tokens.find(|token| token.before == Gap::LineEnd) {
        let has_entry = label.after != Gap::LineEnd && tokens.next().is_some_and(&is_entry);
        if label.number() != Some(first + lines) || !has_entry {
            return false;
        }
        lines += 1;
    }
    lines > 1
}
