//! Drawing a run in progress.

use super::{Pause, Phase, Play, clock};
use crate::canvas::{Canvas, Ink, Point, Text};
use crate::level::{Sight, Spot};
use crate::play::Endless;
use crate::rules::Move;
use crate::screens::frame::{Occasion, Shell};
use crate::screens::scene::{Moment, Overview, SidePanel, Timeline, marks};
use crate::screens::widgets::draw_reload_error;
use crate::screens::widgets::words::{compact, move_name, move_names};
use crate::store::Timing;

impl Play {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, shell: &Shell) {
        let (level, state) = (&*self.stage.level, self.run.state());
        let ahead = self.guidance.route().map(|route| (route, Ink::Lime));
        let moment = Moment {
            level,
            state,
            routes: ahead.as_slice(),
            still: shell.settings().reduced_motion,
        };
        self.scene.draw(canvas, moment, |canvas| self.draw_marks(canvas, shell));
        if self.scene.far_span.is_some() {
            self.draw_caption(canvas, shell);
        }
        Timeline::above_field(level).draw_named(canvas, &self.stage.name, state.now());
        self.draw_side_panel(canvas, shell);
        match (&self.phase, &self.pause) {
            (Phase::Over(results), _) => results.draw(canvas, shell),
            (_, Some(Pause::Menu(dialog))) => dialog.draw(canvas),
            _ => {}
        }
        draw_reload_error(canvas, &self.reloader);
    }

    /// The overview, for a level that has more in sight than the field can show.
    pub(super) fn overview(&self) -> Option<Overview<'_>> {
        let level = &*self.stage.level;
        let in_sight = level.last_in_sight(0);
        let is_whole = self.scene.camera.shows_whole(in_sight + 1);
        (!is_whole).then(|| self.scene.overview(level, self.run.state()))
    }

    fn draw_marks(&self, canvas: &mut Canvas, shell: &Shell) {
        let (camera, state) = (self.scene.camera, self.run.state());
        if let Some(ghost) = self.ghost.as_ref().filter(|_| shell.settings().ghost) {
            let spot = ghost.spot_at(state.now());
            if spot != state.basket() {
                marks::draw_ghost(canvas, camera, spot, Ink::Lilac);
            }
        }
        if let Some(route) = self.guidance.route() {
            let visible = self.stage.level.visible_at(state.now());
            marks::ring_catches(canvas, camera, route, visible.eggs(), Ink::Lime);
        }
        if let Some(place) = self.guidance.best_start {
            marks::draw_ghost(canvas, camera, Spot::new(0, place), Ink::Lime);
        } else if let Some(moves) = self.guidance.moves() {
            marks::draw_moves(canvas, camera, state.basket(), moves.iter(), Ink::Lime);
        } else if matches!(self.phase, Phase::Choosing(_)) {
            marks::draw_moves(
                canvas,
                camera,
                state.basket(),
                [Move::Left, Move::Right].into_iter(),
                Ink::Fog,
            );
        }
        // The basket waits for the tick, so a press is answered here at once.
        let upcoming = self.steering.upcoming();
        if upcoming != Move::Stay && matches!(self.phase, Phase::Running | Phase::Counting(_)) {
            marks::draw_moves(canvas, camera, state.basket(), [upcoming].into_iter(), Ink::White);
        }
        self.draw_caption(canvas, shell);
    }

    /// Large words on the field, behind the eggs.
    fn draw_caption(&self, canvas: &mut Canvas, shell: &Shell) {
        let awaited = self.awaited_move().filter(|_| shell.timing() == Timing::RealTime);
        let area = self.scene.camera.area();
        // A level opens with empty rows at the bottom, and the coach stops time with an egg there.
        let (low, high) = (area.bottom() - self.scene.camera.cell() - 28, area.y + 10);
        let (caption, scale, y) = match (&self.phase, awaited) {
            _ if self.pause.is_some() => return,
            (Phase::Counting(left), _) => (clock::beats_in(*left).to_string(), 3, low),
            (Phase::Rewinding(_), _) => ("◀◀".into(), 3, low),
            (Phase::Running, Some(step)) => (format!("Press {}", move_name(step)), 2, high),
            _ => return,
        };
        Text::new(&caption, Ink::White)
            .scaled(scale)
            .outlined()
            .draw_centred(canvas, Point::new(area.centre().x, y));
    }

    fn draw_side_panel(&self, canvas: &mut Canvas, shell: &Shell) {
        let (level, state) = (&*self.stage.level, self.run.state());
        let mut panel = SidePanel::open(canvas);
        let earlier = if let Occasion::Endless(game) = &self.occasion { game.caught } else { 0 };
        panel.score(earlier + state.score(), &self.scene);
        panel.eggs_left(level, state);
        if let Some((best, _)) = self.standing_best(shell) {
            panel.row("Your best", &compact(best.score.into()), Ink::Lilac);
        }
        if let Occasion::Endless(game) = &self.occasion {
            let lives = game.lives.saturating_sub(self.eggs_lost);
            panel.row("Lives", &format!("♥ {lives}"), Ink::Rose);
            panel.bar(f64::from(lives) / f64::from(Endless::LIVES), Ink::Rose);
        }
        if let Some(hint) = self.guidance.hint.filter(|_| shell.settings().meter) {
            let more = if level.field().sight().horizon(state.now()) < level.last_tick() {
                "+"
            } else {
                ""
            };
            panel.row("Possible", &format!("{}{more}", compact(hint.possible.into())), Ink::Gold);
            // With limited sight, the optimum would tell of eggs not yet seen.
            if level.field().sight() == Sight::Full {
                panel.bar(
                    f64::from(hint.possible) / f64::from(self.stage.optimum().max(1)),
                    Ink::Gold,
                );
            }
        }
        if let Some(hint) = self.hint_words() {
            panel.row("Hint", &hint, Ink::Lime);
        }
        if matches!(self.pause, Some(Pause::Looking)) {
            panel.line("Paused", Ink::Gold);
        } else if self.assists.any() {
            panel.line("Assisted", Ink::Steel);
        }

        let advice = level.about.advice.as_deref();
        let is_starting = state.now() == 0 && self.pause.is_none();
        if let Some(coach) = &self.coach {
            panel.note(
                &coach.lesson(state.now() as f64 / level.last_tick() as f64, shell),
                Ink::Gold,
            );
        } else if let Some(overview) = self.overview().filter(|_| advice.is_none() || !is_starting)
        {
            let ahead = self.guidance.route().map(|route| (route, Ink::Lime));
            let routes: Vec<_> = [(self.run.route(), Ink::Fog)].into_iter().chain(ahead).collect();
            overview.draw_inset(canvas, self.scene.corners(), &routes);
        } else if let Some(advice) = advice {
            panel.note(advice, if is_starting { Ink::White } else { Ink::Fog });
        }
    }

    fn hint_words(&self) -> Option<String> {
        let place = self.run.state().place();
        match self.guidance.best_start {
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
