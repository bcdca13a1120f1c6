//! Routes as text. They are written like `1S3R`, and read as people type them too: `s rrr`.

use std::fmt;

use super::{Move, Route};
use crate::level::{Column, Field, Level, MAX_TICK, Spot, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RouteError {
    #[error("the basket cannot start there")]
    Start,
    #[error("{0}: found `{shown}`, expected L, R, S or a count before one", shown = .1.escape_debug())]
    NotAMove(Position, char),
    #[error("{0}: found a count with no move, expected L, R or S after it, as in 3R")]
    CountAlone(Position),
    #[error("{0}: found a move past the last tick, which is {1}")]
    PastTheEnd(Position, Tick),
}

/// A place in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    line: usize,
    character: usize,
}

impl Position {
    fn after(text: &str) -> Self {
        let breaks = text.matches(LINE_ENDS).count() - text.matches("\r\n").count();
        let last_line = text.rsplit(LINE_ENDS).next().unwrap_or_default();
        Self { line: breaks + 1, character: last_line.chars().count() + 1 }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.line > 1 {
            write!(f, "line {}, ", self.line)?;
        }
        write!(f, "character {}", self.character)
    }
}

const LINE_ENDS: [char; 2] = ['\n', '\r'];

impl Route {
    /// Reads `moves` as a route from tick 0.
    pub fn parse(field: Field, start: Column, moves: &str) -> Result<Self, RouteError> {
        Self::parse_within(field, start, moves, MAX_TICK)
    }

    /// Reads `moves` as a whole run of `level`: after the last of them, the basket stays.
    pub fn parse_through(level: &Level, start: Column, moves: &str) -> Result<Self, RouteError> {
        let mut route = Self::parse_within(level.field(), start, moves, level.last_tick())?;
        route.wait_until(level.last_tick());
        Ok(route)
    }

    /// Like [`Self::parse`], for a route that may not go past `last_tick`.
    pub fn parse_within(
        field: Field,
        start: Column,
        moves: &str,
        last_tick: Tick,
    ) -> Result<Self, RouteError> {
        if !field.starts().contains(&start) {
            return Err(RouteError::Start);
        }
        let position = |rest: &str| Position::after(&moves[..moves.len() - rest.len()]);
        let mut route = Self::new(Spot::new(0, start));
        let mut run = after_blanks(moves);
        while !run.is_empty() {
            let after_count = run.trim_start_matches(|c: char| c.is_ascii_digit());
            let ticks = match &run[..run.len() - after_count.len()] {
                "" => 1,
                count => count.parse().unwrap_or(Tick::MAX),
            };
            let rest = after_blanks(after_count);
            let found = rest.chars().next().filter(|c| !c.is_ascii_digit());
            let found = found.ok_or_else(|| RouteError::CountAlone(position(run)))?;
            let step = Move::ALL.into_iter().find(|&it| letter(it) == found.to_ascii_uppercase());
            let step = step.ok_or_else(|| RouteError::NotAMove(position(rest), found))?;
            if ticks > last_tick - route.end().tick() {
                return Err(RouteError::PastTheEnd(position(run), last_tick));
            }
            route.go_to(step.repeated(field, route.end(), ticks));
            run = after_blanks(&rest[1..]);
        }
        Ok(route)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.runs().try_for_each(|(step, ticks)| write!(f, "{ticks}{}", letter(step)))
    }
}

fn letter(step: Move) -> char {
    match step {
        Move::Left => 'L',
        Move::Stay => 'S',
        Move::Right => 'R',
    }
}

/// `text` without the spaces, seen or unseen, and the comments that it starts with.
fn after_blanks(mut text: &str) -> &str {
    let is_unseen = |c| matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || is_unseen(c));
        if !text.starts_with('#') && !text.starts_with("//") {
            return text;
        }
        text = text.trim_start_matches(|c| !LINE_ENDS.contains(&c));
    }
}
