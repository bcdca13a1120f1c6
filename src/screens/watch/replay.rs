//! A recorded run on screen. The window and `render` both draw it from here.

use std::sync::Arc;

use crate::canvas::{Canvas, Ink, Point, Text};
use crate::catalog::LoadedLevel;
use crate::round::{Command, Pace, Round, Run};
use crate::rules::Route;
use crate::screens::scene::{Motion, Overview, Playback, SidePanel, Timeline};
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
    pub(super) playback: Playback,
    pub(super) shows_route: bool,
}

impl Replay {
    pub fn new(loaded: Arc<LoadedLevel>, world: World, pace: Pace, motion: Motion) -> Self {
        let (player, run) = match &loaded.run {
            Some(run) => (Player::Own, run),
            None => (Player::Optimal, &loaded.solved.optimal),
        };
        let playback = Playback::new(&loaded.solved, run, pace, world, motion);
        let mut replay = Self { player, loaded, playback, shows_route: true };
        replay.set_pace(pace);
        replay
    }

    pub(super) fn set_pace(&mut self, pace: Pace) {
        self.playback.round.set_pace(pace);
        self.playback.scene.suit_speed(&self.playback.round);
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
        let (run, old) = (self.player.run(&self.loaded)?, &self.playback.round);
        let mut round = Round::replaying(Arc::clone(old.solved()), Arc::clone(run), old.pace());
        round.obey(if old.is_paused() { Command::Pause } else { Command::Resume });
        round.take_events();
        let now = std::mem::replace(&mut self.playback.round, round).state().now();
        self.playback.seek(now);
        Some(())
    }

    /// `pace` says how fast time runs, if that is worth showing.
    pub fn draw(&self, canvas: &mut Canvas, pace: Option<&str>) {
        let (level, state, run) =
            (self.playback.round.level(), self.playback.round.state(), self.playback.round.run());
        let (_, goal_name, ink) = self.player.looks();
        let routes = Vec::from_iter(self.route());
        self.playback.scene.draw(canvas, &self.playback.round, &routes, |_, _| ());
        let timeline = Timeline::above_field(level);
        timeline.draw_named(canvas, &self.title(), state.now());
        if let Some(seconds) = self.playback.round.seconds_left() {
            timeline.draw_length(canvas, &duration(seconds));
        }

        let mut panel = SidePanel::open(canvas);
        panel.score(state.score(), &self.playback.scene);
        let goal = run.state().score();
        panel.row(goal_name, &grouped(goal.into()), ink);
        if self.player == Player::Optimal {
            panel.eggs_left(level, state);
        } else {
            panel.lost(self.playback.round.lost(), &self.playback.scene);
        }
        let tick =
            if state.now() < 100_000_000 { grouped(state.now()) } else { compact(state.now()) };
        panel.row("Tick", &tick, Ink::White);
        if let Some(pace) = pace {
            panel.row("Speed", pace, Ink::White);
        }
        self.overview().draw_inset(canvas, self.playback.scene.corners(), &routes);

        if self.playback.round.is_over() {
            let tally = format!("Caught {goal}, optimum {}", self.loaded.solved.optimum());
            Text::new(&tally, Ink::Gold)
                .outlined()
                .draw_centred(canvas, Point::new(self.playback.scene.area().centre().x, 70));
        }
    }

    pub(super) fn title(&self) -> String {
        let ((title, ..), name) = (self.player.looks(), &self.loaded.name);
        if self.shows_route { format!("{title}: {name}") } else { name.clone() }
    }

    pub(super) fn route(&self) -> Option<(&Route, Ink)> {
        let (.., ink) = self.player.looks();
        self.shows_route.then(|| (self.playback.round.run().route(), ink))
    }

    pub(super) fn overview(&self) -> Overview<'_> {
        self.playback.scene.overview(self.playback.round.level(), self.playback.round.state().now())
    }
}
