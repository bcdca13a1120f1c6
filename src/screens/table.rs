//! The row table laid over the field: it fills cell by cell, then the best route is traced back.

mod film;

use std::sync::Arc;

pub use film::TableFilm;

use super::scene::{Camera, Layout, SidePanel, Timeline, field, marks};
use super::screen::{Context, Input, Intent, Next, Screen, Tip};
use crate::canvas::{Canvas, Ink, Mood, Rect, Text};
use crate::catalog::{Identity, LoadedLevel};
use crate::host::Job;
use crate::level::{Column, Spot, Tick};
use crate::round::Metronome;
use crate::rules::Route;
use crate::solver::Table;
use crate::sound::{Music, Track};
use crate::world::World;

/// The cells before the first catch are all noughts and dots, and take no longer than this.
const SECONDS_TO_FIRST_CATCH: f64 = 2.0;
const SECONDS_ON_FIRST_CATCH: f64 = 1.5;
/// From there the rows go slowly enough to follow, and each is this much faster than the last.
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

pub struct TableScreen {
    /// The largest table takes several frames to work out.
    job: Job<Option<TableView>>,
    view: Option<TableView>,
}

struct TableView {
    loaded: Arc<LoadedLevel>,
    world: World,
    table: Table,
    best: Route,
    /// Counts the cells, row after row, and then the rows traced back.
    position: u64,
    /// The position of the first cell that catches an egg, or 0 if none does.
    first_catch: u64,
    /// The seconds for which it has yet to be dwelt on.
    dwell: f64,
    playing: bool,
    metronome: Metronome,
    camera: Camera,
    layout: Layout,
}

impl TableView {
    fn new(loaded: Arc<LoadedLevel>, world: World, table: Table, layout: Layout) -> Self {
        let level = loaded.level();
        let places = u64::from(level.field().last_place()) + 1;
        let first_catch = (0..places * (level.last_tick() + 1))
            .find(|cell| table.get(Spot::new(cell / places, (cell % places) as Column)) > Some(0));
        let camera = Camera::showing_rows(layout.field, level.field(), level.last_tick() + 1);
        let digits = loaded.solved.optimum().to_string().len() as i32;
        let camera = camera.with_cell(camera.cell().max(4 * digits + 3).max(9));
        let best = table.trace_back();
        Self {
            loaded,
            world,
            table,
            best,
            position: 0,
            first_catch: first_catch.unwrap_or(0),
            dwell: SECONDS_ON_FIRST_CATCH,
            playing: true,
            metronome: Metronome::default(),
            camera,
            layout,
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
            Step::Filling(_) if self.position < self.first_catch => {
                FIRST_CELLS_A_SECOND.max(self.first_catch as f64 / SECONDS_TO_FIRST_CATCH)
            }
            Step::Filling(spot) => {
                let first = FIRST_CELLS_A_SECOND.max(self.places() as f64 / 3.0);
                let rows_on = spot.tick() - self.first_catch / self.places();
                (first * QUICKENING.powf(rows_on as f64)).min(rows * self.places() as f64)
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
        let mut panel = SidePanel::open(canvas, self.layout);
        let best = self.table.get(spot);
        let below =
            self.table.best_source(spot).and_then(|below| self.table.get(below)).unwrap_or(0);
        match (self.step(), best) {
            (Step::Tracing(_), _) => {
                panel.headline("Optimum", &self.loaded.solved.optimum().to_string(), Ink::Lime);
                panel.row("Tick", &spot.tick().to_string(), Ink::White);
            }
            (Step::Filling(_), None) => {
                panel.headline("Best so far", "–", Ink::Steel);
            }
            (Step::Filling(_), Some(best)) => {
                panel.headline("Best so far", &best.to_string(), Ink::White);
                panel.row("Best below", &below.to_string(), Ink::Lime);
                panel.row("Caught here", &format!("+{}", best - below), Ink::Gold);
            }
        }
    }

    fn handle(&mut self, input: Input) {
        match (input.intent(), input.direction()) {
            (Some(Intent::PlayOrPause), _) if self.position == self.end() => {
                self.go(i64::MIN);
                (self.playing, self.dwell) = (true, SECONDS_ON_FIRST_CATCH);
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
    }

    fn play(&mut self, seconds: f64) {
        if self.position == self.first_catch && self.dwell > 0.0 {
            self.dwell -= seconds;
            return;
        }
        let stop = if self.position < self.first_catch { self.first_catch } else { self.end() };
        let steps = self.metronome.advance(seconds, self.steps_a_second());
        self.go(steps.min(stop - self.position) as i64);
        self.playing = self.position < self.end();
    }

    fn draw(&self, canvas: &mut Canvas) {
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
        Timeline::above_field(self.layout, level.last_tick()).draw_named(
            canvas,
            &format!("Table: {}", self.loaded.name),
            self.focus().tick(),
        );
        self.draw_side_panel(canvas);
    }
}

impl TableScreen {
    pub fn new(loaded: Arc<LoadedLevel>, world: World, context: &Context) -> Self {
        let layout = Layout::with_figures(context.room);
        let job = context.jobs.start("Filling the table", move |_| {
            let table = Table::new(loaded.level()).ok()?;
            Some(TableView::new(loaded, world, table, layout))
        });
        Self { job, view: None }
    }
}

impl Screen for TableScreen {
    fn listens_for(&self) -> Vec<Intent> {
        let own = [Intent::Back, Intent::Table, Intent::PlayOrPause, Intent::Confirm];
        [own, Intent::ARROWS, Intent::PAGING].concat()
    }

    fn handle(&mut self, input: Input, _context: &mut Context) -> Next {
        if matches!(input.intent(), Some(Intent::Back | Intent::Table)) {
            return Next::BACK;
        }
        self.view.iter_mut().for_each(|view| view.handle(input));
        Next::Stay
    }

    fn update(&mut self, seconds: f64, _context: &mut Context) -> Next {
        match self.job.poll() {
            Some(Ok(Some(view))) => self.view = Some(view),
            Some(_) => return Next::BACK,
            None => self.view.iter_mut().filter(|it| it.playing).for_each(|it| it.play(seconds)),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        self.view.iter().for_each(|view| view.draw(canvas));
    }

    fn tips(&self, context: &Context) -> Vec<Tip> {
        let pause =
            Tip::new(Intent::PlayOrPause, if self.is_moving(context) { "pause" } else { "play" });
        vec![
            pause,
            Tip::sideways("cell"),
            Tip::upright("row"),
            Tip::new(Intent::Confirm, "finish"),
            Tip::new(Intent::Back, "back"),
        ]
    }

    fn shows_solution_of(&self) -> Option<&Identity> {
        Some(&self.view.as_ref()?.loaded.identity)
    }

    fn music(&self) -> Option<Music> {
        Some(Track::Calm.into())
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.view.as_ref().is_some_and(|view| view.playing)
    }

    fn holds_input(&self) -> bool {
        self.is_blank()
    }

    fn is_blank(&self) -> bool {
        self.view.is_none()
    }
}
