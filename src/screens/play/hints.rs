//! The hints that are on show, kept true to wherever the player now stands.

use std::sync::Arc;

use crate::host::{Jobs, Latest};
use crate::level::{Column, Spot, Tick};
use crate::round::{Hint, HintRequest, Round};
use crate::rules::Route;
use crate::solver::BestMoves;

/// A hint that needs no more eggs solved than this comes in the frame that asks for it.
const MOST_EGGS_IN_A_FRAME: usize = 2000;
/// A view of more rows than this may hold a route of very many catches.
const MOST_ROWS_IN_A_FRAME: Tick = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Depth {
    Nothing,
    Catches,
    Route,
}

pub struct Hints {
    depth: Depth,
    /// None while hints are off.
    request: Option<HintRequest>,
    answers: Latest<HintRequest, Hint>,
}

impl Hints {
    pub fn new() -> Self {
        Self { depth: Depth::Nothing, request: None, answers: Latest::new("Finding a hint") }
    }

    pub fn show_more(&mut self) {
        self.depth = match self.depth {
            Depth::Nothing => Depth::Catches,
            Depth::Catches => Depth::Route,
            Depth::Route => Depth::Nothing,
        };
    }

    pub fn hide(&mut self) {
        self.depth = Depth::Nothing;
    }

    /// `top` is the highest tick in view.
    pub fn follow(&mut self, round: &Round, top: Tick, jobs: &Jobs) {
        let now = round.state().now();
        let route_until = (self.depth == Depth::Route).then_some(top);
        self.request = (self.depth != Depth::Nothing).then(|| round.hint_request(route_until));
        let Some(request) = self.request else { return };
        let solved = Arc::clone(round.solved());
        let rows = request.route_until.map_or(0, |top| top.saturating_sub(now));
        if solved.unsolved_in_sight(now) <= MOST_EGGS_IN_A_FRAME && rows <= MOST_ROWS_IN_A_FRAME {
            self.answers.ask_now(request, || Hint::new(&solved, request));
        } else {
            self.answers.ask(request, jobs, move |_| Hint::new(&solved, request));
        }
    }

    pub fn is_on(&self) -> bool {
        self.request.is_some()
    }

    pub fn moves(&self) -> Option<BestMoves> {
        Some(self.current()?.moves)
    }

    /// Where to be, and by when.
    pub fn catches(&self) -> &[Spot] {
        self.current().map_or(&[], |hint| &hint.catches)
    }

    pub fn best_start(&self) -> Option<Column> {
        self.current()?.best_start
    }

    /// Possibly from a moment ago, so that it does not flicker while the next is found.
    pub fn route(&self) -> Option<&Route> {
        let request = self.request?;
        let (asked, hint) = self.answers.answer()?;
        let is_wanted = request.route_until.is_some() || request.state.rival().is_some();
        hint.route.as_ref().filter(|_| is_wanted && asked.state.now() <= request.state.now())
    }

    fn current(&self) -> Option<&Hint> {
        let (asked, hint) = self.answers.answer()?;
        (Some(*asked) == self.request).then_some(hint)
    }
}
