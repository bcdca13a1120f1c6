//! A solver's run on screen at some tick. The window and `render` both draw it from here.

use std::sync::Arc;

use crate::canvas::{Canvas, Ink, Point, Text};
use crate::level::Tick;
use crate::play::{Run, Stage};
use crate::rules::State;
use crate::screens::scene::{Moment, Overview, Scene, SidePanel, Timeline};
use crate::screens::widgets::words::{compact, grouped};
use crate::sound::Cue;

const BLURRING_SPEED: f64 = 300.0;
const SECONDS_IN_A_FAR_VIEW: f64 = 4.0;
const EGGS_IN_A_FAR_VIEW: u64 = 400;

pub struct Show {
    pub(super) stage: Arc<Stage>,
    pub(super) scene: Scene,
    /// Whether the fair player's run is shown in place of the optimal one.
    pub(super) fair: bool,
    state: State,
}

impl Show {
    pub fn new(stage: Arc<Stage>, world: usize) -> Self {
        let state = stage.optimal.state_at(0);
        Self { scene: Scene::new(&stage.level, state, world), stage, fair: false, state }
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn is_over(&self) -> bool {
        self.state.is_over(&self.stage.level)
    }

    /// Plays forward to `tick`, and returns the sound of it.
    pub fn play_to(&mut self, tick: Tick) -> Option<Cue> {
        let before = self.state;
        self.state = self.run().state_at(tick);
        (self.state != before).then(|| self.scene.advance(&self.stage.level, before, self.state))?
    }

    pub fn seek(&mut self, tick: Tick) {
        self.state = self.run().state_at(tick);
        self.scene.jump(self.state);
    }

    /// At a speed that would blur the field, draws back until the eggs can be followed.
    pub fn suit_view_to(&mut self, ticks_per_second: f64) {
        let level = &self.stage.level;
        let in_sight = level.last_in_sight(0);
        let uncrowded = level.last_tick() * EGGS_IN_A_FAR_VIEW / level.eggs().len().max(1) as u64;
        let span =
            ((ticks_per_second * SECONDS_IN_A_FAR_VIEW) as Tick).min(uncrowded).min(in_sight);
        self.scene.far_span =
            (ticks_per_second >= BLURRING_SPEED && span >= BLURRING_SPEED as Tick).then_some(span);
    }

    pub fn update(&mut self, seconds: f64) {
        self.scene.update(seconds);
    }

    /// `pace` says how fast time runs, if that is worth showing.
    pub fn draw(&self, canvas: &mut Canvas, still: bool, pace: Option<&str>) {
        let (level, state, route) = (&*self.stage.level, self.state, self.run().route());
        let (camera, ink) = (self.scene.camera, if self.fair { Ink::Lilac } else { Ink::Lime });
        self.scene.draw(canvas, Moment { level, state, routes: &[(route, ink)], still }, |_| ());
        let name =
            format!("{}: {}", if self.fair { "Fair play" } else { "Solution" }, self.stage.name);
        Timeline::above_field(level).draw_named(canvas, &name, state.now());

        let mut panel = SidePanel::open(canvas);
        panel.score(state.score(), &self.scene);
        let goal = self.run().state().score();
        panel.row(if self.fair { "Fair score" } else { "Optimum" }, &grouped(goal.into()), ink);
        panel.eggs_left(level, state);
        let tick =
            if state.now() < 100_000_000 { grouped(state.now()) } else { compact(state.now()) };
        panel.row("Tick", &tick, Ink::White);
        if let Some(pace) = pace {
            panel.row("Speed", pace, Ink::White);
        }
        self.overview().draw_inset(canvas, self.scene.corners(), &[(route, ink)]);

        if self.is_over() {
            let tally = format!("Caught {goal}, optimum {}", self.stage.optimum());
            Text::new(&tally, Ink::Gold)
                .outlined()
                .draw_centred(canvas, Point::new(camera.area().centre().x, 70));
        }
    }

    pub(super) fn run(&self) -> &Run {
        self.stage.fair.as_ref().filter(|_| self.fair).unwrap_or(&self.stage.optimal)
    }

    pub(super) fn overview(&self) -> Overview<'_> {
        self.scene.overview(&self.stage.level, self.state)
    }
}
