//! The hints that are on show, kept true to wherever the player now stands.

use std::sync::Arc;

use crate::level::{Column, Spot, Tick};
use crate::play::{Adviser, Hint, Stage};
use crate::rules::{Route, State};
use crate::solver::BestMoves;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    Nothing,
    Move,
    Route,
}

pub struct Guidance {
    pub adviser: Adviser,
    depth: Depth,
    /// Present while the hint or the meter needs it.
    pub hint: Option<Hint>,
    /// Present while a start is being chosen with hints on.
    pub best_start: Option<Column>,
    /// The route ahead, and the tick up to which it was asked for.
    route: Option<(Route, Tick)>,
}

impl Guidance {
    pub fn new(stage: Arc<Stage>) -> Self {
        Self {
            adviser: Adviser::new(stage),
            depth: Depth::Nothing,
            hint: None,
            best_start: None,
            route: None,
        }
    }

    pub fn show_more(&mut self) {
        self.depth = match self.depth {
            Depth::Nothing => Depth::Move,
            Depth::Move => Depth::Route,
            Depth::Route => Depth::Nothing,
        };
    }

    pub fn hide(&mut self) {
        self.depth = Depth::Nothing;
    }

    pub fn moves(&self) -> Option<BestMoves> {
        self.hint.filter(|_| self.depth > Depth::Nothing).map(|hint| hint.moves)
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref().map(|(route, _)| route)
    }

    /// `top` is the highest tick in view.
    pub fn refresh(&mut self, state: State, is_choosing: bool, top: Tick, meter: bool) {
        let is_shown = self.depth > Depth::Nothing;
        self.hint = (is_shown || meter).then(|| self.adviser.hint(state));
        self.best_start = (is_shown && is_choosing).then(|| self.adviser.best_start(state.place()));
        let from = self.best_start.map_or(state.basket(), |place| Spot::new(0, place));
        self.route.take_if(|(route, until)| {
            self.depth < Depth::Route || route.start() != from || *until < top
        });
        if self.depth == Depth::Route && self.route.is_none() {
            self.route = Some((self.adviser.route(from, top), top));
        }
    }
}
