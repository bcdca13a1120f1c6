//! The rules: one tick, and routes played through it.

mod assists;
pub mod duel;
mod medal;
mod notation;
mod route;

pub use assists::{Assist, Assists, Debt, RunKind, RunStats};
pub use medal::Medal;
pub use notation::{ColumnsError, RouteError, WallPushes};
pub use route::Route;

use crate::level::{Column, Egg, Field, Level, Score, Spot, Tick};
use duel::RivalState;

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
    rival: Option<RivalState>,
}

impl State {
    /// Tick 0, with the basket at `place`.
    pub fn start(level: &Level, place: Column) -> Self {
        let rival = level.rival().map(|rival| RivalState { place: rival.start, score: 0 });
        Self { basket: Spot::new(0, place), score: 0, landed: 0, rival }.land(level)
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

    pub fn rival(self) -> Option<RivalState> {
        self.rival
    }

    /// The score less the rival's.
    pub fn lead(self) -> i64 {
        i64::from(self.score) - i64::from(self.rival.map_or(0, |rival| rival.score))
    }

    pub fn is_over(self, level: &Level) -> bool {
        self.now() >= level.last_tick()
    }

    /// The eggs that have yet to land.
    pub fn falling(self, level: &Level) -> &[Egg] {
        &level.eggs()[self.landed..]
    }

    fn land(mut self, level: &Level) -> Self {
        let now = self.now();
        let covered = level.field().covered(self.place());
        for egg in self.falling(level).iter().take_while(|egg| egg.tick() == now) {
            self.landed += 1;
            self.score += Score::from(covered.contains(&egg.column()));
            if let Some(rival) = &mut self.rival {
                rival.score +=
                    Score::from(level.field().covered(rival.place).contains(&egg.column()));
            }
        }
        self
    }
}

/// One tick, in which a rival makes the move of its habit.
pub fn tick(level: &Level, state: State, step: Move) -> State {
    tick_against(level, state, step, duel::rival_move(level, state))
}

/// One tick: the baskets move, then the eggs land. Everything that plays comes through here.
pub fn tick_against(level: &Level, mut state: State, step: Move, rival_step: Move) -> State {
    let field = level.field();
    match &mut state.rival {
        None => state.basket = step.repeated(field, state.basket, 1),
        Some(rival) => {
            let before = [state.basket.column(), rival.place];
            let [place, rival_place] = duel::places_after(field, before, [step, rival_step]);
            state.basket = Spot::new(state.basket.tick() + 1, place);
            rival.place = rival_place;
        }
    }
    state.land(level)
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
        // A rival moves in the empty ticks too.
        if level.is_duel() {
            state = tick(level, state, route.move_at(state.now()));
            return Some(state);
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

/// The last state of a route from tick 0.
pub fn outcome(level: &Level, route: &Route) -> State {
    follow(level, route, State::start(level, route.start().column()), level.last_tick())
}

/// What a route from tick 0 catches.
pub fn score(level: &Level, route: &Route) -> Score {
    outcome(level, route).score()
}
