//! Shows how the run stands: on a scoreboard in the scenery or, for a file, in a panel of figures.

use super::{Play, Stage};
use crate::canvas::{Canvas, Ink};
use crate::catalog::LevelKind;
use crate::round::{Endless, Mode, Pace, is_long};
use crate::rules::{Move, RunKind};
use crate::scene::{Gauge, MedalBar, Scoreboard, SidePanel, Timeline};
use crate::ui::Context;
use crate::ui::widgets::best_label;
use crate::ui::widgets::words::{compact, duration, grouped, move_name, move_names};

const SHORTEST_STREAK_SHOWN: u32 = 5;

impl Play {
    pub(super) fn draw_panel(&self, canvas: &mut Canvas, context: &Context) {
        if self.loaded().shows_figures() {
            self.draw_figures(canvas, context);
            return;
        }
        let scoreboard = match self.round().mode().endless() {
            Some(endless) => self.endless_scoreboard(endless, context),
            None => self.scoreboard(context),
        };
        scoreboard.draw(canvas, &self.field.scene, self.field.scene.area(self.round()));
    }

    fn scoreboard(&self, context: &Context) -> Scoreboard<'_> {
        let round = self.round();
        let mut board =
            Scoreboard::of(round, self.field.scene.world.name(), self.loaded().name.clone());
        board.notes = self.notes(context);
        if !context.settings().medal_bar {
            board.gauge = Gauge::None;
        }
        board
    }

    fn endless_scoreboard(&self, endless: &Endless, context: &Context) -> Scoreboard<'_> {
        let round = self.round();
        let wave = endless.wave();
        let ticks_into_wave = round.state().now() - wave.first_tick;
        let mut notes = self.notes(context);
        let points = Endless::multiplier(round.streak() + 1);
        if points > 1 {
            notes.insert(0, (format!("{points} points an egg"), Ink::Gold));
        }
        Scoreboard {
            kicker: "Endless",
            name: format!("Wave {}", endless.wave_number()),
            time: Some(ticks_into_wave as f64 / (wave.last_tick - wave.first_tick) as f64),
            notes,
            label: "Points",
            score: grouped(endless.points()),
            target: None,
            gauge: Gauge::Lives(round.lives().unwrap_or(0), Endless::LIVES),
        }
    }

    fn notes(&self, context: &Context) -> Vec<(String, Ink)> {
        let mut notes = Vec::new();
        if let Some((status, ink)) = self.status() {
            notes.push((status.into(), ink));
        }
        // The lead is the one figure of a duel.
        if self.round().level().is_duel() {
            return notes;
        }
        if let Some((label, score)) = self.score_to_beat(context) {
            notes.push((format!("{label} {score}"), Ink::White));
        }
        let streak = self.round().streak();
        if streak >= SHORTEST_STREAK_SHOWN {
            notes.push((format!("{streak} in a row"), Ink::Lime));
        }
        notes
    }

    fn draw_figures(&self, canvas: &mut Canvas, context: &Context) {
        let round = self.round();
        let scene = &self.field.scene;
        let level = round.level();
        let state = round.state();

        let timeline = Timeline::above_field(scene.layout, level.last_tick());
        let name = match &level.about.author {
            Some(author) => format!("{}, by {author}", self.loaded().name),
            None => self.loaded().name.clone(),
        };
        timeline.draw_named(canvas, &name, state.now());
        if !round.is_over() {
            timeline.draw_length(canvas, &self.length_left());
        }

        let overview = scene.inset(round);
        let mut panel = match overview {
            Some(_) => SidePanel::with_overview(canvas, scene.layout),
            None => SidePanel::open(canvas, scene.layout),
        };
        panel.score(state.score(), round.solved().optimum(), scene);
        if context.settings().medal_bar {
            panel.medals(MedalBar::of(round));
            panel.lost(round.lost(), scene);
        }
        // Only so many rows fit beside the overview, so the most useful come first.
        if let Some(remark) = scene.news().filter(|it| !scene.hen_can_say(&it.words, round)) {
            panel.line(&remark.words, remark.ink);
        } else if let Some((status, ink)) = self.status() {
            panel.line(status, ink);
        }
        if self.hints.is_on() {
            panel.row("Hint", &self.hint_in_words().unwrap_or("…".into()), Ink::Lime);
        }
        panel.tick(state.now());
        if let Some((label, score)) = self.score_to_beat(context) {
            panel.row(label, &score, Ink::Lilac);
        }
        panel.eggs_left(level, state);

        if let Some(overview) = overview {
            let mut routes = vec![(round.run().route(), Ink::Fog)];
            if let Some(route) = self.hints.route() {
                routes.push((route, Ink::Lime));
            }
            overview.draw_inset(canvas, scene.layout.overview(), scene.corners(), &routes);
        }
    }

    /// The score of the run that came with the level, or else the player's own best.
    fn score_to_beat(&self, context: &Context) -> Option<(&'static str, String)> {
        if let Some(run) = &self.loaded().run {
            return Some(("To beat", compact(run.state().score().into())));
        }
        let (best, kind) = context.store.progress.record(self.loaded().id())?.to_beat()?;
        Some((best_label(kind), compact(best.score.into())))
    }

    /// A word on how this run is being played.
    fn status(&self) -> Option<(&'static str, Ink)> {
        let round = self.round();
        let is_assisted = round.kind() == RunKind::Assisted;
        let is_daily = matches!(self.loaded().identity.kind, LevelKind::Daily(_));
        match round.mode() {
            _ if matches!(self.stage, Stage::Looking) => Some(("Paused", Ink::Gold)),
            Mode::Daily(_) if is_assisted => Some(("Assisted try", Ink::Gold)),
            Mode::Daily(_) => Some(("This try counts", Ink::Gold)),
            _ if is_daily && !round.is_over() => Some(("Practice", Ink::White)),
            _ if is_assisted => Some(("Assisted", Ink::White)),
            _ => None,
        }
    }

    fn hint_in_words(&self) -> Option<String> {
        let place = self.round().state().place();
        match self.hints.best_start() {
            Some(best) if best == place => Some("good start".into()),
            Some(best) => {
                let way = move_name(Move::towards(place, best));
                Some(format!("{way} {}", compact(best.abs_diff(place).into())))
            }
            None if self.round().pace() == Pace::Turns => self.hints.moves().map(move_names),
            None => Some(match self.hints.catches().first() {
                Some(catch) => {
                    format!("col. {}", grouped(self.loaded().column_number(catch.column())))
                }
                None => "no egg".into(),
            }),
        }
    }

    /// Where time waits, a long level is given as it would last at its own speed.
    fn length_left(&self) -> String {
        let level = self.round().level();
        let ticks = level.last_tick() - self.round().state().now();
        match self.round().seconds_left() {
            Some(seconds) => duration(seconds),
            None if is_long(level) => duration(ticks as f64 / level.about.speed.ticks_per_second()),
            None => format!("{} left", compact(ticks)),
        }
    }
}
