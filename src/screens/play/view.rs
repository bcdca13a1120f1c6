//! Drawing a run in progress.

use super::endless::EndlessGame;
use super::{Mode, Overlay, Play, records};
use crate::canvas::{Canvas, Ink, Point, Text};
use crate::level::Spot;
use crate::round::{Endless, Phase, WaveEnd, is_long};
use crate::rules::{Move, RunKind};
use crate::screens::scene::{Camera, Overview, SidePanel, Timeline, marks};
use crate::screens::screen::{Context, Device};
use crate::screens::widgets::draw_reload_error;
use crate::screens::widgets::words::{compact, duration, move_name, move_names};

const SKY: i32 = 48;
const NARROWEST_CAPTIONED_FIELD: i32 = 90;

impl Play {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, context: &Context) {
        let ahead = self.guidance.route().map(|route| (route, Ink::Lime));
        self.scene.draw(canvas, &self.round, ahead.as_slice(), |canvas, camera| {
            self.draw_marks(canvas, camera, context)
        });
        if self.scene.far_span.is_some() || self.has_narrow_field() {
            self.draw_caption(canvas, context.device);
        }
        self.draw_aim(canvas);
        self.draw_timeline(canvas);
        self.draw_side_panel(canvas, context);
        match &self.overlay {
            Some(Overlay::Results(results)) => results.draw(canvas, context),
            Some(Overlay::Menu(dialog) | Overlay::HelpMenu(dialog)) => dialog.draw(canvas),
            Some(Overlay::Looking) | None => {}
        }
        draw_reload_error(canvas, &self.reloader);
    }

    /// The overview, for a level that has more in sight than the field can show.
    pub(super) fn overview(&self) -> Option<Overview<'_>> {
        let level = self.round.level();
        self.scene
            .is_worth_zooming(level)
            .then(|| self.scene.overview(level, self.round.state().now()))
    }

    fn draw_timeline(&self, canvas: &mut Canvas) {
        let now = self.round.state().now();
        if let Mode::Endless(game) = &self.mode {
            let (wave, name) = (game.tally.wave(), format!("Wave {}", game.tally.wave_number()));
            return Timeline::of_length(wave.last_tick - wave.first_tick).draw_named(
                canvas,
                &name,
                now - wave.first_tick,
            );
        }
        let timeline = Timeline::above_field(self.round.level());
        timeline.draw_named(canvas, &self.loaded.name, now);
        if !self.round.is_over() {
            timeline.draw_length(canvas, &self.length_left());
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, camera: Camera, context: &Context) {
        let now = self.round.state().now();
        let basket = Spot::new(now, self.round.basket_place());
        let shows_ghost = (context.settings().ghost && !matches!(self.mode, Mode::Puzzle))
            || self.loaded.run.is_some();
        if let Some(ghost) = self.ghost.as_ref().filter(|_| shows_ghost) {
            let place = self.round.place_along(ghost);
            if place != basket.column() {
                marks::draw_ghost(canvas, camera, Spot::new(now, place), Ink::Lilac);
            }
        }
        if let Some(route) = self.guidance.route() {
            let to_come =
                self.round.level().eggs_landing(now + 1..=self.round.level().last_in_sight(now));
            marks::ring_catches(canvas, camera, route, to_come, Ink::Lime);
        }
        if let Some(place) = self.guidance.best_start() {
            marks::draw_ghost(canvas, camera, Spot::new(0, place), Ink::Lime);
        } else if let Some(moves) = self.guidance.moves() {
            marks::draw_moves(canvas, camera, basket, moves.iter(), Ink::Lime);
        } else if self.round.phase() == Phase::Choosing {
            marks::draw_moves(
                canvas,
                camera,
                basket,
                [Move::Left, Move::Right].into_iter(),
                Ink::Fog,
            );
        }
        if let Some(goal) = self.round.goal() {
            marks::draw_goal(canvas, camera, basket, goal);
        }
        if !self.has_narrow_field() {
            self.draw_caption(canvas, context.device);
        }
    }

    fn has_narrow_field(&self) -> bool {
        self.scene.area().width < NARROWEST_CAPTIONED_FIELD
    }

    /// Large words on the field, behind the eggs, or beside a field that has no room for them.
    fn draw_caption(&self, canvas: &mut Canvas, device: Device) {
        let area = self.scene.area();
        // A level opens with empty rows at the bottom, and the coach stops time with an egg there.
        let (low, high) = match self.has_narrow_field() {
            true => (SKY, SKY),
            false => (area.bottom() - self.scene.camera.cell() - 28, area.y + 10),
        };
        if let (Mode::Endless(game), None, Phase::Running) =
            (&self.mode, &self.overlay, self.round.phase())
        {
            return self.draw_announcement(canvas, game, Point::new(area.centre().x, low - 14));
        }
        let verb = if device == Device::Touch { "Slide" } else { "Press" };
        let (caption, scale, y) = match (self.round.phase(), self.awaited_move()) {
            _ if self.overlay.is_some() => return,
            (Phase::Counting { .. }, _) => (self.round.beats_left().to_string(), 3, low),
            (Phase::AwaitingKey, _) => ("Ready?".into(), 2, low + 7),
            (Phase::Rewinding { .. }, _) => ("◀◀".into(), 3, low),
            (_, Some(step)) => (format!("{verb} {}", move_name(step)), 2, high),
            _ => return,
        };
        let x = if self.has_narrow_field() { area.x / 2 } else { area.centre().x };
        Text::new(&caption, Ink::White)
            .scaled(scale)
            .outlined()
            .draw_centred(canvas, Point::new(x, y));
    }

    fn draw_announcement(&self, canvas: &mut Canvas, game: &EndlessGame, middle: Point) {
        let praise = match game.announcement(&self.round) {
            None => return,
            Some(WaveEnd::Flawed) => "",
            Some(WaveEnd::Perfect) => "Perfect wave!",
            Some(WaveEnd::LifeBack) => "Perfect wave! +♥",
        };
        let name = format!("Wave {}", game.tally.wave_number());
        Text::new(&name, Ink::White).scaled(2).outlined().draw_centred(canvas, middle);
        Text::new(praise, Ink::Gold).outlined().draw_centred(canvas, middle.offset(0, 19));
    }

    /// The score, and how the run stands.
    fn draw_standing(&self, panel: &mut SidePanel<'_>, context: &Context) {
        let (round, score) = (&self.round, self.round.state().score());
        match &self.mode {
            Mode::Endless(game) => {
                let (lives, multiplier) =
                    (round.lives().unwrap_or(0), Endless::multiplier(round.streak() + 1));
                panel.tally("Points", game.tally.points(), &self.scene);
                panel.row("Streak", &compact(round.streak().into()), Ink::Lime);
                panel.row(
                    "Each egg",
                    &format!("×{multiplier}"),
                    if multiplier > 1 { Ink::Gold } else { Ink::White },
                );
                panel.row("Lives", &format!("♥ {lives}"), Ink::Rose);
                return panel.bar(f64::from(lives) / f64::from(Endless::LIVES), Ink::Rose);
            }
            Mode::Puzzle => {
                panel.tally("Caught", score.into(), &self.scene);
                panel.headline("Target", &self.loaded.solved.optimum().to_string(), Ink::Gold);
                return;
            }
            _ => panel.score(score, &self.scene),
        }
        if context.settings().standing {
            panel.lost(round.lost(), &self.scene);
            panel.medal_in_reach(round.medal());
        }
        panel.eggs_left(round.level(), round.state());
    }

    /// A word on how this run is being played.
    fn status(&self) -> Option<(&'static str, Ink)> {
        match (&self.mode, self.run_kind()) {
            _ if matches!(self.overlay, Some(Overlay::Looking)) => Some(("Paused", Ink::Gold)),
            _ if self.round.phase() == Phase::AwaitingKey => Some(("Move to start", Ink::Gold)),
            (_, RunKind::Assisted) => Some(("Assisted", Ink::Steel)),
            (Mode::Daily(daily), _) if daily.counts() => Some(("This try counts", Ink::Gold)),
            (Mode::Daily(_), _) => Some(("Practice", Ink::Steel)),
            _ => None,
        }
    }

    fn draw_side_panel(&self, canvas: &mut Canvas, context: &Context) {
        let (level, state) = (self.round.level(), self.round.state());
        let mut panel = SidePanel::open(canvas);
        self.draw_standing(&mut panel, context);
        // Only so many rows fit over the overview, and the hint matters more.
        if self.guidance.is_on() {
            panel.row("Hint", &self.hint_words().unwrap_or("…".into()), Ink::Lime);
        } else if let Some(run) = &self.loaded.run {
            panel.row("To beat", &compact(run.state().score().into()), Ink::Lilac);
        } else if let Some(best) =
            records::best(&self.loaded, context).filter(|_| !matches!(self.mode, Mode::Puzzle))
        {
            panel.row("Your best", &compact(best.score.into()), Ink::Lilac);
        }
        if let Some((status, ink)) = self.status() {
            panel.line(status, ink);
        }

        let advice = match &self.mode {
            Mode::Endless(game) => game.tally.wave().advice.as_deref(),
            _ => level.about.advice.as_deref(),
        };
        let is_starting = state.now() == 0 && !self.round.is_paused();
        if let Some(coach) = &self.coach {
            panel.note(
                &coach.words(state.now() as f64 / level.last_tick() as f64, context),
                Ink::Gold,
            );
        } else if let Some(overview) = self.overview().filter(|_| advice.is_none() || !is_starting)
        {
            let ahead = self.guidance.route().map(|route| (route, Ink::Lime));
            let behind = (self.round.run().route(), Ink::Fog);
            let routes: Vec<_> = [behind].into_iter().chain(ahead).collect();
            overview.draw_inset(canvas, self.scene.corners(), &routes);
        } else if let Some(advice) = advice {
            panel.note(advice, if is_starting { Ink::White } else { Ink::Fog });
        }
    }

    /// Where time waits, a long level is given as it would last at its own speed.
    fn length_left(&self) -> String {
        let level = self.round.level();
        let ticks = level.last_tick() - self.round.state().now();
        let at_own_speed =
            is_long(level).then(|| ticks as f64 / level.about.speed.ticks_per_second());
        self.round.seconds_left().or(at_own_speed).map_or(
            format!("{} tick{}", compact(ticks), if ticks == 1 { "" } else { "s" }),
            duration,
        )
    }

    fn hint_words(&self) -> Option<String> {
        let place = self.round.state().place();
        match self.guidance.best_start() {
            Some(best) if best == place => Some("good start".into()),
            Some(best) => Some(format!(
                "{} {}",
                move_name(Move::towards(place, best)),
                compact(best.abs_diff(place).into())
            )),
            None => self.guidance.moves().map(move_names),
        }
    }
}
