//! Routes as text. They are written like `1S3R`, and read as people type them too: `s rrr`.

mod ambiguity;
mod columns;
mod tokens;

use std::fmt;

use super::{Move, Route, State};
use crate::level::{Column, Level, MAX_TICK, Spot, Tick};
use ambiguity::Ambiguity;
pub use columns::ColumnsError;
use tokens::{Position, Token, tokens};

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
    #[error(transparent)]
    Ambiguous(Ambiguity),
}

/// The moves into a wall that a written route has. A [`Route`] holds them as the stays they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WallPushes {
    /// The tick that the first such move leads to, and its direction.
    pub tick: Tick,
    pub step: Move,
    pub count: u64,
}

impl Route {
    /// Reads `moves` as a route from tick 0.
    pub fn parse(level: &Level, start: Column, moves: &str) -> Result<Self, RouteError> {
        // The route of an endless game is longer than its first wave.
        let last_tick = if level.is_duel() { level.last_tick() } else { MAX_TICK };
        Ok(read(level, start, moves, last_tick)?.0)
    }

    /// Reads `moves` as a whole run of `level`: after the last of them, the basket stays.
    pub fn parse_through(level: &Level, start: Column, moves: &str) -> Result<Self, RouteError> {
        Ok(read_through(level, start, moves)?.0)
    }

    /// Like [`Self::parse_through`], for what a person or a program gives: whatever could be read
    /// two ways is refused. Saved routes skip this check, so that old ones still open.
    pub fn parse_given(
        level: &Level,
        start: Column,
        moves: &str,
    ) -> Result<(Self, Option<WallPushes>), RouteError> {
        match ambiguity::find(moves, |token| move_of(token).is_some()) {
            Some(ambiguity) => Err(RouteError::Ambiguous(ambiguity)),
            None => read_through(level, start, moves),
        }
    }
}

fn read_through(
    level: &Level,
    start: Column,
    moves: &str,
) -> Result<(Route, Option<WallPushes>), RouteError> {
    let (mut route, pushes) = read(level, start, moves, level.last_tick())?;
    route.wait_until(level.last_tick());
    Ok((route, pushes))
}

fn read(
    level: &Level,
    start: Column,
    moves: &str,
    last_tick: Tick,
) -> Result<(Route, Option<WallPushes>), RouteError> {
    let field = level.field();
    if !field.starts().contains(&start) {
        return Err(RouteError::Start);
    }
    let mut route = Route::new(Spot::new(0, start));
    let mut duel = if level.is_duel() { Some(State::start(level, start)) } else { None };
    let mut pushes = None;
    let mut tokens = tokens(moves);
    while let Some(first) = tokens.next() {
        let ticks = first.number().unwrap_or(1);
        let mut letter = first;
        if first.number().is_some() {
            let next = tokens.next().filter(|it| it.number().is_none());
            letter = next.ok_or_else(|| RouteError::CountAlone(first.position()))?;
        }
        let step = move_of(letter)
            .ok_or_else(|| RouteError::NotAMove(letter.position(), letter.first_char()))?;
        let from = route.end();
        if ticks > last_tick - from.tick() {
            return Err(RouteError::PastTheEnd(first.position(), last_tick));
        }
        if let Some(state) = &mut duel {
            for _ in 0..ticks {
                *state = route.play(level, *state, step);
            }
            continue;
        }
        let to = step.repeated(field, from, ticks);
        let moved = Tick::from(from.column().abs_diff(to.column()));
        if step != Move::Stay && moved < ticks {
            let tick = from.tick() + moved + 1;
            pushes.get_or_insert(WallPushes { tick, step, count: 0 }).count += ticks - moved;
        }
        route.go_to(to);
    }
    Ok((route, pushes))
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.runs().try_for_each(|(step, ticks)| write!(f, "{ticks}{}", step.letter()))
    }
}

impl Move {
    pub fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Stay => 'S',
            Self::Right => 'R',
        }
    }
}

fn move_of(token: Token) -> Option<Move> {
    let letter = token.first_char().to_ascii_uppercase();
    Move::ALL.into_iter().find(|step| step.letter() == letter)
}
