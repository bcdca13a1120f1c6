//! A solver's run on screen. The window and `render` both draw it from here.

use std::sync::Arc;

use crate::canvas::{Canvas, Ink, Point, Text};
use crate::catalog::LoadedLevel;
use crate::level::Tick;
use crate::round::{Command, Event, Pace, Round};
use crate::screens::scene::{Motion, Overview, Scene, SidePanel, Timeline};
use crate::screens::widgets::words::{compact, duration, grouped};
use crate::world::World;

pub struct Replay {
    pub(super) loaded: Arc<LoadedLevel>,
    pub(super) round: Round,
    pub(super) scene: Scene,
}

impl Replay {
    pub fn new(loaded: Arc<LoadedLevel>, world: World, pace: Pace, motion: Motion) -> Self {
        let solved = &loaded.solved;
        let round = Round::replaying(Arc::clone(solved), Arc::clone(&solved.optimal), pace);
        let mut replay = Self { scene: Scene::new(&round, world, motion), loaded, round };
        replay.set_pace(pace);
        replay
    }

    /// Lets time pass, and returns what has happened since it last did.
    pub fn pass(&mut self, seconds: f64) -> Vec<Event> {
        self.round.pass(seconds);
        let events = self.round.take_events();
        self.scene.follow(&self.round, &events, seconds);
        events
    }

    pub fn seek(&mut self, tick: Tick) {
        self.round.obey(Command::Seek(tick));
        self.scene.look_at(&self.round);
    }

    pub(super) fn set_pace(&mut self, pace: Pace) {
        self.round.set_pace(pace);
        self.scene.suit_speed(&self.round);
    }

    /// Whether the fair player's run is shown in place of the optimal one.
    pub(super) fn is_fair(&self) -> bool {
        !Arc::ptr_eq(self.round.run(), &self.loaded.solved.optimal)
    }

    /// Goes on from the same tick with the other player's run, if there is one.
    pub(super) fn switch_player(&mut self) -> Option<()> {
        let (solved, old) = (&self.loaded.solved, &self.round);
        let run = if self.is_fair() { &solved.optimal } else { solved.fair.as_ref()? };
        let mut round = Round::replaying(Arc::clone(solved), Arc::clone(run), old.pace());
        round.obey(if old.is_paused() { Command::Pause } else { Command::Resume });
        round.take_events();
        let now = std::mem::replace(&mut self.round, round).state().now();
        self.seek(now);
        Some(())
    }

    /// `pace` says how fast time runs, if that is worth showing.
    pub fn draw(&self, canvas: &mut Canvas, pace: Option<&str>) {
        let (level, state, run) = (self.round.level(), self.round.state(), self.round.run());
        let (title, goal_name, ink) = match self.is_fair() {
            true => ("Fair play", "Fair score", Ink::Lilac),
            false => ("Solution", "Optimum", Ink::Lime),
        };
        let routes = [(run.route(), ink)];
        self.scene.draw(canvas, &self.round, &routes, |_, _| ());
        let name = format!("{title}: {}", self.loaded.name);
        let timeline = Timeline::above_field(level);
        timeline.draw_named(canvas, &name, state.now());
        if let Some(seconds) = self.round.seconds_left() {
            timeline.draw_length(canvas, &duration(seconds));
        }

        let mut panel = SidePanel::open(canvas);
        panel.score(state.score(), &self.scene);
        let goal = run.state().score();
        panel.row(goal_name, &grouped(goal.into()), ink);
        panel.eggs_left(level, state);
        let tick =
            if state.now() < 100_000_000 { grouped(state.now()) } else { compact(state.now()) };
        panel.row("Tick", &tick, Ink::White);
        if let Some(pace) = pace {
            panel.row("Speed", pace, Ink::White);
        }
        self.overview().draw_inset(canvas, self.scene.corners(), &routes);

        if self.round.is_over() {
            let tally = format!("Caught {goal}, optimum {}", self.loaded.solved.optimum());
            Text::new(&tally, Ink::Gold)
                .outlined()
                .draw_centred(canvas, Point::new(self.scene.area().centre().x, 70));
        }
    }

    pub(super) fn overview(&self) -> Overview<'_> {
        self.scene.overview(self.round.level(), self.round.state().now())
    }
}
