//! A recorded run on screen. The window and `render` both draw it from here.

use std::sync::Arc;

use crate::canvas::{Canvas, Ink};
use crate::catalog::LoadedLevel;
use crate::round::{Command, Pace, Round, Run};
use crate::rules::Route;
use crate::scene::{Layout, Motion, Overview, Playback, SidePanel, Timeline};
use crate::ui::Viewport;
use crate::ui::widgets::draw_sign;
use crate::ui::widgets::words::{duration, grouped};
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
    /// A level that shows its figures uses the solver's own terms.
    pub fn name(self, shows_figures: bool) -> &'static str {
        match self {
            Self::Own => "run",
            Self::Optimal => "best",
            Self::Fair if shows_figures => "fair",
            Self::Fair => "fair play",
        }
    }

    /// A title, what the score is called, and the route's ink.
    fn looks(self, shows_figures: bool) -> (&'static str, &'static str, Ink) {
        match (self, shows_figures) {
            (Self::Own, _) => ("Replay", "Its score", Ink::Fog),
            (Self::Optimal, true) => ("Solution", "Optimum", Ink::Lime),
            (Self::Optimal, false) => ("Perfect", "Best score", Ink::Lime),
            (Self::Fair, true) => ("Fair play", "Fair score", Ink::Lilac),
            (Self::Fair, false) => ("Fair play", "Its score", Ink::Lilac),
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
    /// Whether the best route is drawn beside a run of someone's own.
    pub(super) shows_best: bool,
}

impl Replay {
    pub fn new(
        loaded: Arc<LoadedLevel>,
        world: World,
        pace: Pace,
        motion: Motion,
        viewport: Viewport,
    ) -> Self {
        let (player, run) = match &loaded.run {
            Some(run) => (Player::Own, run),
            None => (Player::Optimal, &loaded.solved.optimal),
        };
        let playback =
            Playback::new(&loaded.solved, run, pace, world, motion, Layout::with_figures(viewport));
        let mut replay = Self { player, loaded, playback, shows_route: true, shows_best: false };
        replay.set_pace(pace);
        replay
    }

    pub(super) fn set_pace(&mut self, pace: Pace) {
        self.playback.round.set_pace(pace);
        self.playback.scene.suit_speed(&self.playback.round);
    }

    /// The next player who has a run of this level, if there is another.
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
        let run = self.player.run(&self.loaded)?;
        let old = &self.playback.round;
        let mut round = Round::replaying(Arc::clone(old.solved()), Arc::clone(run), old.pace());
        round.apply(if old.is_paused() { Command::Pause } else { Command::Resume });
        round.take_events();
        let now = std::mem::replace(&mut self.playback.round, round).state().now();
        self.playback.seek(now);
        Some(())
    }

    /// `pace` says how fast time runs, if that is worth showing.
    pub fn draw(&self, canvas: &mut Canvas, pace: Option<&str>) {
        let Playback { round, scene } = &self.playback;
        let shows_figures = self.loaded.shows_figures();
        let level = round.level();
        let state = round.state();
        let optimum = self.loaded.solved.optimum();
        let (_, goal_name, ink) = self.player.looks(shows_figures);
        let routes = self.routes();
        scene.draw(canvas, round, &routes, |_, _| ());
        let timeline = Timeline::above_field(scene.layout, level.last_tick());
        timeline.draw_named(canvas, &self.title(), state.now());
        if let Some(seconds) = round.seconds_left() {
            timeline.draw_length(canvas, &duration(seconds));
        }

        let mut panel = SidePanel::with_overview(canvas, scene.layout);
        let goal = round.run().state().score();
        panel.score(state.score(), optimum, scene);
        if shows_figures {
            panel.tick(state.now());
        }
        if let Some(pace) = pace {
            panel.row("Speed", pace, Ink::White);
        }
        if let Some(rival) = state.rival() {
            panel.row("Rival", &grouped(rival.score.into()), Ink::White);
        } else if self.player == Player::Optimal {
            panel.row("Eggs left", &grouped(state.falling(level).len() as u64), Ink::White);
        } else {
            panel.row(goal_name, &grouped(goal.into()), ink);
            panel.lost(round.lost(), scene);
        }
        if !level.is_duel() {
            panel.row("In a row", &grouped(round.streak().into()), Ink::Lime);
        }
        self.overview().draw_inset(canvas, scene.layout.overview(), scene.corners(), &routes);

        if round.is_over() {
            let tally = if let Some(rival) = state.rival() {
                format!("Caught {goal}, rival {}", rival.score)
            } else if shows_figures {
                format!("Caught {goal}, optimum {optimum}")
            } else {
                format!("Caught {goal} of {optimum}")
            };
            draw_sign(
                canvas,
                scene.layout.field.centre(),
                scene.layout.field.width,
                &tally,
                Ink::Gold,
            );
        }
    }

    pub(super) fn title(&self) -> String {
        let (title, ..) = self.player.looks(self.loaded.shows_figures());
        let name = &self.loaded.name;
        if self.shows_route { format!("{title}: {name}") } else { name.clone() }
    }

    pub(super) fn routes(&self) -> Vec<(&Route, Ink)> {
        let ink = if self.shows_best { Ink::Rose } else { self.player.looks(true).2 };
        let mut routes = Vec::new();
        if self.shows_best {
            routes.push((self.loaded.solved.optimal.route(), Ink::Lime));
        }
        if self.shows_route {
            routes.push((self.playback.round.run().route(), ink));
        }
        routes
    }

    pub(super) fn overview(&self) -> Overview<'_> {
        self.playback.scene.overview(self.playback.round.level(), self.playback.round.state().now())
    }
}
