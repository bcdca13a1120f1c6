//! The row table laid over the field: it fills cell by cell, then the best route is traced back.

use std::sync::Arc;

use super::scene::{Camera, SidePanel, Timeline, field, marks};
use super::screen::{Context, Input, Intent, Next, Screen, Tip};
use crate::canvas::{Canvas, Ink, Mood, Rect, Text};
use crate::catalog::LoadedLevel;
use crate::level::{Column, Spot, Tick};
use crate::round::Metronome;
use crate::rules::Route;
use crate::solver::Table;
use crate::sound::{Music, Track};
use crate::world::World;

/// The first rows go slowly enough to follow, and each is this much faster than the last.
const FIRST_CELLS_A_SECOND: f64 = 1.5;
const QUICKENING: f64 = 1.3;
const LEAST_ROWS_A_SECOND: f64 = 2.5;
/// Filling and tracing each take about this long on a long level.
const LONGEST_SECONDS: f64 = 25.0;

#[derive(Clone, Copy)]
enum Step {
    Filling(Spot),
    /// The route is known from the last tick down to this one.
    Tracing(Tick),
}

pub struct TableView {
    loaded: Arc<LoadedLevel>,
    world: World,
    table: Table,
    best: Route,
    /// Counts the cells, row after row, and then the rows traced back.
    position: u64,
    playing: bool,
    metronome: Metronome,
    camera: Camera,
}

impl TableView {
    pub fn new(loaded: Arc<LoadedLevel>, world: World, table: Table) -> Self {
        let level = loaded.level();
        let camera = Camera::showing_rows(level.field(), level.last_tick() + 1);
        let digits = loaded.solved.optimum().to_string().len() as i32;
        let camera = camera.with_cell(camera.cell().max(4 * digits + 3).max(9));
        let best = table.trace_back();
        Self {
            loaded,
            world,
            table,
            best,
            position: 0,
            playing: true,
            metronome: Metronome::default(),
            camera,
        }
    }

    fn places(&self) -> u64 {
        u64::from(self.loaded.level().field().last_place()) + 1
    }

    fn cells(&self) -> u64 {
        self.places() * (self.loaded.level().last_tick() + 1)
    }

    fn end(&self) -> u64 {
        self.cells() + self.loaded.level().last_tick()
    }

    fn step(&self) -> Step {
        if self.position < self.cells() {
            Step::Filling(Spot::new(
                self.position / self.places(),
                (self.position % self.places()) as Column,
            ))
        } else {
            Step::Tracing(self.end() - self.position)
        }
    }

    fn focus(&self) -> Spot {
        match self.step() {
            Step::Filling(spot) => spot,
            Step::Tracing(tick) => self.best.spot_at(tick),
        }
    }

    fn go(&mut self, steps: i64) {
        self.position = self.position.saturating_add_signed(steps).min(self.end());
        let camera = self.camera.keeping(
            self.focus(),
            self.camera.column_count() / 4,
            self.camera.row_count() / 3,
        );
        self.camera = camera.scrolled(0, 0, 0..=self.loaded.level().last_tick());
    }

    fn steps_a_second(&self) -> f64 {
        let rows =
            LEAST_ROWS_A_SECOND.max(self.loaded.level().last_tick() as f64 / LONGEST_SECONDS);
        match self.step() {
            Step::Filling(spot) => {
                let first = FIRST_CELLS_A_SECOND.max(self.places() as f64 / 3.0);
                (first * QUICKENING.powf(spot.tick() as f64)).min(rows * self.places() as f64)
            }
            Step::Tracing(_) => rows,
        }
    }

    fn draw_numbers(&self, canvas: &mut Canvas) {
        let (camera, level) = (self.camera, self.loaded.level());
        let spots = camera
            .ticks()
            .flat_map(|tick| camera.columns().map(move |place| Spot::new(tick, place)));
        for spot in spots.filter(|spot| {
            spot.tick() <= level.last_tick() && u64::from(spot.column()) < self.places()
        }) {
            let is_on_route = match self.step() {
                Step::Filling(last) if spot > last => return,
                Step::Filling(_) => false,
                Step::Tracing(tick) => {
                    spot.tick() >= tick && self.best.spot_at(spot.tick()) == spot
                }
            };
            let cell = camera.cell_at(spot);
            if is_on_route {
                canvas.fill(Rect::around(cell.centre(), cell.width - 4, 7), Ink::Leaf);
            }
            let is_on_egg = canvas.get(cell.centre()) == Ink::Egg;
            let (number, ink) = match self.table.get(spot) {
                None => (".".into(), if is_on_egg { Ink::Black } else { Ink::Steel }),
                Some(best) if is_on_egg => (best.to_string(), Ink::Black),
                Some(best) => (best.to_string(), if is_on_route { Ink::White } else { Ink::Fog }),
            };
            Text::digits(&number, ink).draw_centred(canvas, cell.centre().offset(0, -2));
            if is_on_route {
                canvas.outline(cell, Ink::Lime);
            }
        }
    }

    /// The cells that the one being filled looks at.
    fn draw_cells_below(&self, canvas: &mut Canvas, spot: Spot) {
        let Some(below) = spot.tick().checked_sub(1) else { return };
        for place in spot.column().saturating_sub(1)
            ..=self.loaded.level().field().last_place().min(spot.column() + 1)
        {
            canvas.outline(self.camera.cell_at(Spot::new(below, place)), Ink::Steel);
        }
        if let Some(below) = self.table.best_source(spot) {
            canvas.outline(self.camera.cell_at(below), Ink::Lime);
        }
    }

    fn draw_side_panel(&self, canvas: &mut Canvas) {
        let spot = self.focus();
        let mut panel = SidePanel::open(canvas);
        let best = self.table.get(spot);
        let below =
            self.table.best_source(spot).and_then(|below| self.table.get(below)).unwrap_or(0);
        match (self.step(), best) {
            (Step::Tracing(_), _) => {
                panel.headline("Optimum", &self.loaded.solved.optimum().to_string(), Ink::Lime);
                panel.row("Tick", &spot.tick().to_string(), Ink::White);
                panel.note("The top row's greatest number is the optimum. Going down to the best number below, each time, gives a route.", Ink::Fog);
            }
            (Step::Filling(_), None) => {
                panel.headline("Best so far", "–", Ink::Steel);
                panel.note("A dot is out of reach: the basket moves one column a tick, and cannot be here yet.", Ink::Fog);
            }
            (Step::Filling(_), Some(best)) => {
                panel.headline("Best so far", &best.to_string(), Ink::White);
                panel.row("Best below", &below.to_string(), Ink::Lime);
                panel.row("Caught here", &format!("+{}", best - below), Ink::Gold);
                panel.note("The basket came from one of three cells below. Take their best, and add the eggs it covers now.", Ink::Fog);
            }
        }
    }
}

impl Screen for TableView {
    fn listens_for(&self) -> Vec<Intent> {
        let own = [Intent::Back, Intent::Table, Intent::PlayOrPause, Intent::Confirm];
        [own, Intent::ARROWS, Intent::PAGING].concat()
    }

    fn handle(&mut self, input: Input, _context: &mut Context) -> Next {
        match (input.intent(), input.direction()) {
            (Some(Intent::Back | Intent::Table), _) => return Next::BACK,
            (Some(Intent::PlayOrPause), _) if self.position == self.end() => {
                self.go(i64::MIN);
                self.playing = true;
            }
            (Some(Intent::PlayOrPause), _) => self.playing = !self.playing,
            (Some(Intent::Confirm | Intent::Last), _) => self.go(i64::MAX),
            (_, Some((right, up))) => {
                self.playing = false;
                self.go(right
                    + if self.position < self.cells() { up * self.places() as i64 } else { -up });
            }
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, seconds: f64, _context: &mut Context) -> Next {
        if self.playing {
            let steps = self.metronome.advance(seconds, self.steps_a_second());
            self.go(steps as i64);
            self.playing = self.position < self.end();
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let (camera, level) = (self.camera, self.loaded.level());
        field::draw_empty(canvas, camera, self.world, Mood::default(), Tick::MAX);
        canvas.clipped(camera.area(), |canvas| {
            field::draw_finish(canvas, camera, level.last_tick());
            field::draw_eggs(canvas, camera, level.eggs());
            self.draw_numbers(canvas);
            if let Step::Filling(spot) = self.step() {
                self.draw_cells_below(canvas, spot);
            }
            marks::draw_hollow_basket(canvas, camera, self.focus());
        });
        Timeline::above_field(level).draw_named(
            canvas,
            &format!("Table: {}", self.loaded.name),
            self.focus().tick(),
        );
        self.draw_side_panel(canvas);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        let pause = Tip::new(Intent::PlayOrPause, if self.playing { "pause" } else { "play" });
        vec![
            pause,
            Tip::sideways("cell"),
            Tip::upright("row"),
            Tip::new(Intent::Confirm, "finish"),
            Tip::new(Intent::Back, "back"),
        ]
    }

    fn music(&self) -> Option<Music> {
        Some(Track::Calm.into())
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.playing
    }
}
