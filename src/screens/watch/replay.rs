//! A recorded run on screen. The window and `render` both draw it from here.

use std::sync::Arc;

use crate::canvas::{Canvas, Ink, Point, Text};
use crate::catalog::LoadedLevel;
use crate::level::Tick;
use crate::round::{Command, Event, Pace, Round, Run};
use crate::rules::Route;
use crate::screens::scene::{Motion, Overview, Scene, SidePanel, Timeline};
use crate::screens::widgets::words::{compact, duration, grouped};
use crate::world::World;

/// Whose run is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The run that came with the level.
    Own,
    Optimal,
    Fair,
}

impl Player {
    pub fn name(self) -> &'static str {
        match self {
            Self::Own => "run",
            Self::Optimal => "best",
            Self::Fair => "fair",
        }
    }

    /// A title, what the score is called, and the route's ink.
    fn looks(self) -> (&'static str, &'static str, Ink) {
        match self {
            Self::Own => ("Replay", "Its score", Ink::Fog),
            Self::Optimal => ("Solution", "Optimum", Ink::Lime),
            Self::Fair => ("Fair play", "Fair score", Ink::Lilac),
        }
    }

    fn run(self, loaded: &LoadedLevel) -> Option<&Arc<Run>> {
        match self {
            Self::Own => loaded.run.as_ref(),
            Self::Optimal => Some(&loaded.solved.optimal),
            Self::Fair => loaded.solved.fair.as_ref(),
        }
    }
}

pub struct Replay {
    pub(super) player: Player,
    pub(super) loaded: Arc<LoadedLevel>,
    pub(super) round: Round,
    pub(super) scene: Scene,
    pub(super) shows_route: bool,
}

impl Replay {
    pub fn new(loaded: Arc<LoadedLevel>, world: World, pace: Pace, motion: Motion) -> Self {
        let (player, run) = match &loaded.run {
            Some(run) => (Player::Own, run),
            None => (Player::Optimal, &loaded.solved.optimal),
        };
        let round = Round::replaying(Arc::clone(&loaded.solved), Arc::clone(run), pace);
        let scene = Scene::new(&round, world, motion);
        let mut replay = Self { scene, player, loaded, round, shows_route: true };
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

    /// The next in turn who has a run of this level, if another has.
    pub(super) fn other_player(&self) -> Option<Player> {
        let in_turn = [Player::Own, Player::Optimal, Player::Fair].into_iter().cycle();
        in_turn
            .skip(self.player as usize + 1)
            .take(2)
            .find(|player| player.run(&self.loaded).is_some())
    }

    /// Goes on from the same tick with another player's run, if there is one.
    pub(super) fn switch_player(&mut self) -> Option<()> {
        self.player = self.other_player()?;
        let (run, old) = (self.player.run(&self.loaded)?, &self.round);
        let mut round = Round::replaying(Arc::clone(old.solved()), Arc::clone(run), old.pace());
        round.obey(if old.is_paused() { Command::Pause } else { Command::Resume });
        round.take_events();
        let now = std::mem::replace(&mut self.round, round).state().now();
        self.seek(now);
        Some(())
    }

    /// `pace` says how fast time runs, if that is worth showing.
    pub fn draw(&self, canvas: &mut Canvas, pace: Option<&str>) {
        let (level, state, run) = (self.round.level(), self.round.state(), self.round.run());
        let (_, goal_name, ink) = self.player.looks();
        let routes = Vec::from_iter(self.route());
        self.scene.draw(canvas, &self.round, &routes, |_, _| ());
        let timeline = Timeline::above_field(level);
        timeline.draw_named(canvas, &self.title(), state.now());
        if let Some(seconds) = self.round.seconds_left() {
            timeline.draw_length(canvas, &duration(seconds));
        }

        let mut panel = SidePanel::open(canvas);
        panel.score(state.score(), &self.scene);
        let goal = run.state().score();
        panel.row(goal_name, &grouped(goal.into()), ink);
        if self.player == Player::Optimal {
            panel.eggs_left(level, state);
        } else {
            panel.lost(self.round.lost(), &self.scene);
        }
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

    pub(super) fn title(&self) -> String {
        let ((title, ..), name) = (self.player.looks(), &self.loaded.name);
        if self.shows_route { format!("{title}: {name}") } else { name.clone() }
    }

    pub(super) fn route(&self) -> Option<(&Route, Ink)> {
        let (.., ink) = self.player.looks();
        self.shows_route.then(|| (self.round.run().route(), ink))
    }

    pub(super) fn overview(&self) -> Overview<'_> {
        self.scene.overview(self.round.level(), self.round.state().now())
    }
}
