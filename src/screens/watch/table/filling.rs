//! The table's animation: it fills in the cells one by one, then traces the best route back down.

use crate::level::{Column, Score, Speed, Spot, Tick};
use crate::round::Metronome;
use crate::rules::Route;
use crate::solver::Table;

/// The cells before the first catch are all zeros and dots, and filling them takes no longer than
/// this.
const SECONDS_TO_FIRST_CATCH: f64 = 2.0;
const SECONDS_ON_FIRST_CATCH: f64 = 1.5;
/// From there the rows go slowly enough to follow, and each is this much faster than the last.
const FIRST_CELLS_A_SECOND: f64 = 1.5;
const SPEED_UP_PER_ROW: f64 = 1.3;
const MIN_ROWS_A_SECOND: f64 = 2.5;
/// Filling and tracing each take about this long on a long level.
const MAX_SECONDS: f64 = 25.0;

#[derive(Clone, Copy)]
pub enum Step {
    Filling(Spot),
    /// The route is known from the top row down to this tick.
    Tracing(Tick),
}

pub struct Filling {
    pub table: Table,
    pub best: Route,
    /// Counts the cells, row after row, and then the rows traced back.
    position: u64,
    /// The position of the first cell above zero, or 0 if there is none.
    first_catch: u64,
    /// How much longer the animation rests on that cell, so that the viewer can read it.
    seconds_on_first_catch: f64,
    /// Rows a second, if the user chose a speed. Otherwise the animation starts slowly and speeds
    /// up.
    speed: Option<Speed>,
    is_paused: bool,
    metronome: Metronome,
}

impl Filling {
    pub fn new(table: Table, best: &Route, speed: Option<Speed>) -> Self {
        let best = table.trace_back(best);
        let metronome = Metronome::default();
        let mut filling = Self {
            table,
            best,
            position: 0,
            first_catch: 0,
            seconds_on_first_catch: SECONDS_ON_FIRST_CATCH,
            speed,
            is_paused: false,
            metronome,
        };
        let catches = |&cell: &u64| filling.table.get(filling.spot_at(cell)) > Some(0);
        filling.first_catch = (0..filling.cells()).find(catches).unwrap_or(0);
        filling
    }

    pub fn rows(&self) -> u64 {
        self.table.ticks().end() - self.table.ticks().start() + 1
    }

    pub fn position(&self) -> u64 {
        self.position
    }

    pub fn end_of_row(&self, tick: Tick) -> u64 {
        (tick - self.table.ticks().start() + 1) * self.places() - 1
    }

    pub fn end(&self) -> u64 {
        self.cells() + self.rows() - 1
    }

    pub fn step(&self) -> Step {
        if self.position < self.cells() {
            Step::Filling(self.spot_at(self.position))
        } else {
            Step::Tracing(self.table.ticks().start() + self.end() - self.position)
        }
    }

    pub fn focus(&self) -> Spot {
        match self.step() {
            Step::Filling(spot) => spot,
            Step::Tracing(tick) => self.best.spot_at(tick),
        }
    }

    /// The greatest number up to `last`. No row's greatest is below that of the row before.
    pub fn best_so_far(&self, last: Spot) -> Score {
        let best_in_row = |tick, places| {
            (0..places)
                .filter_map(|place| self.table.get(Spot::new(tick, place)))
                .max()
                .unwrap_or(0)
        };
        let mut best = best_in_row(last.tick(), last.column() + 1);
        if last.tick() > 0 {
            best = best.max(best_in_row(last.tick() - 1, self.table.places()));
        }
        best
    }

    pub fn is_playing(&self) -> bool {
        !self.is_paused && self.position < self.end()
    }

    pub fn go_to(&mut self, position: u64) {
        self.position = position.min(self.end());
    }

    pub fn step_by(&mut self, right: i64, up: i64) {
        let rise = if self.position < self.cells() { up * self.places() as i64 } else { -up };
        self.go_to(self.position.saturating_add_signed(right + rise));
        self.is_paused = true;
    }

    pub fn play_or_pause(&mut self) {
        self.is_paused = self.is_playing();
        if self.position == self.end() {
            self.position = 0;
            self.seconds_on_first_catch = SECONDS_ON_FIRST_CATCH;
        }
    }

    pub fn pass(&mut self, seconds: f64) {
        let has_own_pace = self.speed.is_none();
        if !self.is_playing() {
            return;
        }
        if has_own_pace && self.position == self.first_catch && self.seconds_on_first_catch > 0.0 {
            self.seconds_on_first_catch -= seconds;
            return;
        }
        let stop = match self.step() {
            _ if has_own_pace && self.position < self.first_catch => self.first_catch,
            Step::Filling(_) => self.cells(),
            Step::Tracing(_) => self.end(),
        };
        let steps = self.metronome.advance(seconds, self.steps_a_second());
        self.position += steps.min(stop - self.position);
    }

    fn steps_a_second(&self) -> f64 {
        let usual = MIN_ROWS_A_SECOND.max(self.rows() as f64 / MAX_SECONDS);
        let rows = self.speed.map_or(usual, Speed::ticks_per_second);
        let places = self.places();
        match self.step() {
            Step::Tracing(_) => rows,
            Step::Filling(_) if self.speed.is_some() => rows * places as f64,
            Step::Filling(_) if self.position < self.first_catch => {
                FIRST_CELLS_A_SECOND.max(self.first_catch as f64 / SECONDS_TO_FIRST_CATCH)
            }
            Step::Filling(_) => {
                let first = FIRST_CELLS_A_SECOND.max(places as f64 / 3.0);
                let rows_on = self.position / places - self.first_catch / places;
                (first * SPEED_UP_PER_ROW.powf(rows_on as f64)).min(rows * places as f64)
            }
        }
    }

    fn places(&self) -> u64 {
        self.table.places().into()
    }

    fn cells(&self) -> u64 {
        self.places() * self.rows()
    }

    fn spot_at(&self, cell: u64) -> Spot {
        let tick = self.table.ticks().start() + cell / self.places();
        Spot::new(tick, (cell % self.places()) as Column)
    }
}
