//! Drawing a run in progress.

use super::{Overlay, Play, saving};
use crate::canvas::{Canvas, Ink, Point, Text};
use crate::level::Spot;
use crate::round::{Endless, Phase, is_long};
use crate::rules::Move;
use crate::screens::scene::{Camera, Overview, SidePanel, Timeline, marks};
use crate::screens::screen::{Context, PlayMode};
use crate::screens::widgets::draw_reload_error;
use crate::screens::widgets::words::{compact, duration, move_name, move_names};

const NARROWEST_CAPTIONED_FIELD: i32 = 90;

impl Play {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, context: &Context) {
        let ahead = self.guidance.route().map(|route| (route, Ink::Lime));
        self.scene.draw(canvas, &self.round, ahead.as_slice(), |canvas, camera| {
            self.draw_marks(canvas, camera, context)
        });
        if self.scene.far_span.is_some() || self.has_narrow_field() {
            self.draw_caption(canvas);
        }
        self.draw_aim(canvas);
        let now = self.round.state().now();
        let timeline = Timeline::above_field(self.round.level());
        timeline.draw_named(canvas, &self.loaded.name, now);
        timeline.draw_length(canvas, &self.length_left());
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

    fn draw_marks(&self, canvas: &mut Canvas, camera: Camera, context: &Context) {
        let now = self.round.state().now();
        let basket = Spot::new(now, self.round.basket_place());
        if let Some(ghost) =
            self.ghost.as_ref().filter(|_| context.settings().ghost || self.loaded.run.is_some())
        {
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
            self.draw_caption(canvas);
        }
    }

    fn has_narrow_field(&self) -> bool {
        self.scene.area().width < NARROWEST_CAPTIONED_FIELD
    }

    /// Large words on the field, behind the eggs, or beside a field that has no room for them.
    fn draw_caption(&self, canvas: &mut Canvas) {
        let area = self.scene.area();
        // A level opens with empty rows at the bottom, and the coach stops time with an egg there.
        let (low, high) = (area.bottom() - self.scene.camera.cell() - 28, area.y + 10);
        let (caption, scale, y) = match (self.round.phase(), self.awaited_move()) {
            _ if self.overlay.is_some() => return,
            (Phase::Counting { .. }, _) => (self.round.beats_left().to_string(), 3, low),
            (Phase::AwaitingKey, _) => ("Ready?".into(), 2, low + 7),
            (Phase::Rewinding { .. }, _) => ("◀◀".into(), 3, low),
            (_, Some(step)) => (format!("Press {}", move_name(step)), 2, high),
            _ => return,
        };
        let x = if self.has_narrow_field() { area.x / 2 } else { area.centre().x };
        Text::new(&caption, Ink::White)
            .scaled(scale)
            .outlined()
            .draw_centred(canvas, Point::new(x, y));
    }

    fn draw_side_panel(&self, canvas: &mut Canvas, context: &Context) {
        let (level, state) = (self.round.level(), self.round.state());
        let mut panel = SidePanel::open(canvas);
        let earlier = if let PlayMode::Endless(game) = &self.mode { game.caught } else { 0 };
        panel.score(earlier + state.score(), &self.scene);
        if let Some(lives) = self.round.lives() {
            panel.row("Lives", &format!("♥ {lives}"), Ink::Rose);
            panel.bar(f64::from(lives) / f64::from(Endless::LIVES), Ink::Rose);
        } else if context.settings().standing {
            panel.lost(self.round.lost(), &self.scene);
            panel.medal_in_reach(self.round.medal());
        }
        panel.eggs_left(level, state);
        // Only so many rows fit over the overview, and the hint matters more.
        if self.guidance.is_on() {
            panel.row("Hint", &self.hint_words().unwrap_or("…".into()), Ink::Lime);
        } else if let Some(run) = &self.loaded.run {
            panel.row("To beat", &compact(run.state().score().into()), Ink::Lilac);
        } else if let Some(best) = saving::best(&self.loaded, context) {
            panel.row("Your best", &compact(best.score.into()), Ink::Lilac);
        }
        if matches!(self.overlay, Some(Overlay::Looking)) {
            panel.line("Paused", Ink::Gold);
        } else if self.round.phase() == Phase::AwaitingKey {
            panel.line("Move to start", Ink::Gold);
        } else if !self.round.assists().is_empty() {
            panel.line("Assisted", Ink::Steel);
        }

        let advice = level.about.advice.as_deref();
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
        self.round
            .seconds_left()
            .or(at_own_speed)
            .map_or(format!("{} left", compact(ticks)), duration)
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
