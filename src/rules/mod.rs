//! The rules: one tick, and routes played through it.

mod assists;
mod medal;
mod notation;
mod route;

pub use assists::{Assist, Assists, Debt, RunKind, RunStats};
pub use medal::Medal;
pub use notation::{ColumnsError, RouteError, WallPushes};
pub use route::Route;

use crate::level::{Column, Egg, Field, Level, Score, Spot, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Left,
    Stay,
    Right,
}

impl Move {
    pub const ALL: [Move; 3] = [Move::Left, Move::Stay, Move::Right];

    /// The move that heads from one place towards another.
    pub fn towards(from: Column, to: Column) -> Self {
        match to.cmp(&from) {
            std::cmp::Ordering::Less => Self::Left,
            std::cmp::Ordering::Equal => Self::Stay,
            std::cmp::Ordering::Greater => Self::Right,
        }
    }

    /// Where making this move `ticks` times leads. A move into a wall is a stay.
    pub fn repeated(self, field: Field, from: Spot, ticks: Tick) -> Spot {
        let distance = Column::try_from(ticks).unwrap_or(Column::MAX);
        let place = match self {
            Self::Left => from.column().saturating_sub(distance),
            Self::Stay => from.column(),
            Self::Right => from.column().saturating_add(distance).min(field.last_place()),
        };
        Spot::new(from.tick() + ticks, place)
    }
}

/// A level in play, just after the eggs of its tick have landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    basket: Spot,
    score: Score,
    landed: usize,
}

impl State {
    /// Tick 0, with the basket at `place`.
    pub fn start(level: &Level, place: Column) -> Self {
        Self { basket: Spot::new(0, place), score: 0, landed: 0 }.land(level)
    }

    pub fn basket(self) -> Spot {
        self.basket
    }

    pub fn now(self) -> Tick {
        self.basket.tick()
    }

    pub fn place(self) -> Column {
        self.basket.column()
    }

    pub fn score(self) -> Score {
        self.score
    }

    pub fn is_over(self, level: &Level) -> bool {
        self.now() >= level.last_tick()
    }

    /// The eggs that have yet to land.
    pub fn falling(self, level: &Level) -> &[Egg] {
        &level.eggs()[self.landed..]
    }

    fn land(mut self, level: &Level) -> Self {
        let (now, covered) = (self.now(), level.field().covered(self.place()));
        for egg in self.falling(level).iter().take_while(|egg| egg.tick() == now) {
            self.landed += 1;
            self.score += Score::from(covered.contains(&egg.column()));
        }
        self
    }
}

/// One tick: the basket moves, then the eggs land. Everything that plays comes through here.
pub fn tick(level: &Level, state: State, step: Move) -> State {
    State { basket: step.repeated(level.field(), state.basket, 1), ..state }.land(level)
}

/// The states along `route` after `from`: one for each tick in which eggs land, and one at `until`.
///
/// The empty ticks between them are crossed in one step, so the cost follows the eggs.
pub fn landings<'a>(
    level: &'a Level,
    route: &'a Route,
    from: State,
    until: Tick,
) -> impl Iterator<Item = State> + 'a {
    let mut tracker = route.tracker(from.now());
    let mut state = from;
    std::iter::from_fn(move || {
        if state.now() >= until {
            return None;
        }
        let next = state.falling(level).first().map_or(until, |egg| egg.tick().min(until));
        let basket = Spot::new(next - 1, tracker(next - 1));
        let step = Move::towards(basket.column(), tracker(next));
        state = tick(level, State { basket, ..state }, step);
        Some(state)
    })
}

/// The state after following `route` from `from` to the tick `until`.
pub fn follow(level: &Level, route: &Route, from: State, until: Tick) -> State {
    landings(level, route, from, until).last().unwrap_or(from)
}

/// What a route from tick 0 catches.
pub fn score(level: &Level, route: &Route) -> Score {
    follow(level, route, State::start(level, route.start().column()), level.last_tick()).score()
}
