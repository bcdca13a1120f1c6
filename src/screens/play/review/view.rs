//! Drawing the review.

use super::{Review, words};
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text, wrapped};
use crate::level::{Spot, Tick};
use crate::scene::{Camera, Playback, field, marks, mistake_ink};
use crate::ui::ReviewedRun;
use crate::ui::widgets::words::{compact, group_in_words};
use crate::ui::widgets::{draw_panel, draw_paragraph, paragraph_height};

impl Review {
    pub(super) fn draw_view(&self, canvas: &mut Canvas) {
        let (ReviewedRun { loaded, mistakes, run, .. }, Playback { round, scene }) =
            (&self.finished, &self.playback);
        if scene.far_span.is_some() {
            let better = self.focus.as_ref().map(|(_, better)| (&better.route, Ink::Lime));
            let routes: Vec<_> =
                [(run.route(), self.own_ink())].into_iter().chain(better).collect();
            scene.draw(canvas, round, &routes, |_, _| ());
            canvas.clipped(scene.area(round), |canvas| self.draw_far_marks(canvas));
        } else {
            scene.draw(canvas, round, &[], |canvas, camera| self.draw_choice(canvas, camera));
            canvas.clipped(scene.area(round), |canvas| self.draw_marks(canvas));
        }
        self.label_lines(canvas);
        self.timeline().draw_named(canvas, &loaded.name, self.tick());
        self.timeline().draw_mistakes(canvas, mistakes, self.mistake());
        self.draw_words(canvas, scene.layout.panel);
    }

    /// Where the two lines are furthest apart in view, each on its outer side.
    fn label_lines(&self, canvas: &mut Canvas) {
        let (Some((_, better)), Playback { round, scene }) = (&self.focus, &self.playback) else {
            return;
        };
        let (own, last) = (
            self.finished.run.route(),
            self.span().1.min(scene.corners()[1].tick().saturating_sub(1)),
        );
        let ticks = (0..=16).map(|part| {
            self.tick().max(better.first_tick()).min(last)
                + last.saturating_sub(self.tick()) * part / 16
        });
        let Some(tick) =
            ticks.max_by_key(|&it| own.place_at(it).abs_diff(better.route.place_at(it)))
        else {
            return;
        };
        let (area, is_left) =
            (scene.area(round), own.place_at(tick) <= better.route.place_at(tick));
        let viewport = scene.layout.field.narrowed(1);
        let mut label = |words, ink, spot: Spot, is_left: bool| {
            let (text, basket) = (Text::new(words, ink).outlined(), scene.basket_at(spot, round));
            let x = if is_left { basket.x - text.width() - 3 } else { basket.right() + 3 };
            let y = (basket.centre().y - 3).clamp(area.y + 1, area.bottom() - 9);
            text.draw(
                canvas,
                Point::new(x.min(viewport.right() - text.width()).max(viewport.x), y),
            );
        };
        label("you", self.own_ink(), own.spot_at(tick), is_left);
        label("best", Ink::Lime, better.route.spot_at(tick), !is_left);
    }

    fn own_ink(&self) -> Ink {
        self.mistake().map_or(Ink::Lime, mistake_ink)
    }

    fn draw_far_marks(&self, canvas: &mut Canvas) {
        let Some((_, better)) = &self.focus else { return };
        for &egg in better.missed.iter().filter(|&&egg| self.playback.scene.shows(egg)) {
            canvas.outline(
                self.playback.scene.square_at(egg, &self.playback.round).inset(-2),
                Ink::Lime,
            );
        }
        if better.covers(self.tick()) {
            let ghost = self
                .playback
                .scene
                .basket_at(better.route.spot_at(self.tick()), &self.playback.round);
            canvas.outline(ghost.inset(-1), Ink::Lime);
        }
    }

    /// Here the marks go over the eggs, or a route through a picture could not be followed.
    fn draw_marks(&self, canvas: &mut Canvas) {
        let (camera, level, route) =
            (self.playback.scene.camera, self.playback.round.level(), self.finished.run.route());
        let unseen = level
            .eggs_landing(level.field().sight().horizon(self.tick()).saturating_add(1)..=Tick::MAX);
        field::each_in_view(camera, unseen, |egg, _| {
            canvas.outline(field::square_in(camera.cell_at(egg)), Ink::Clay)
        });
        marks::draw_route(canvas, camera, route, self.span().1, self.own_ink());
        let Some((_, better)) = &self.focus else { return };
        marks::draw_route(canvas, camera, &better.route, better.last_tick(), Ink::Lime);
        field::each_in_view(camera, &better.missed, |egg, _| {
            marks::ring_boldly(canvas, camera, egg, Ink::Lime)
        });
        if better.covers(self.tick()) {
            marks::draw_ghost(canvas, camera, better.route.spot_at(self.tick()), Ink::Lime);
        }
        field::draw_basket(canvas, camera, camera.basket_at(route.spot_at(self.tick())));
    }

    /// At the moment of the decision, the move made beside the best ones.
    fn draw_choice(&self, canvas: &mut Canvas, camera: Camera) {
        if self.mistake().is_none_or(|mistake| mistake.first != self.tick() + 1) {
            return;
        }
        let route = self.finished.run.route();
        let basket = route.spot_at(self.tick());
        marks::draw_moves(
            canvas,
            camera,
            basket,
            self.finished.loaded.solved.oracle.best_moves(basket).iter(),
            Ink::Lime,
        );
        marks::draw_moves(
            canvas,
            camera,
            basket,
            [route.move_at(self.tick())].into_iter(),
            self.own_ink(),
        );
    }

    /// This mistake in a sentence, and under it all of them by cause, as far as there is room.
    fn draw_words(&self, canvas: &mut Canvas, viewport: Rect) {
        let (mistakes, width) = (&self.finished.mistakes, viewport.width - 8);
        let (Some(mistake), Some((index, better))) = (self.mistake(), &self.focus) else {
            let words = "No mistakes: every move kept the best score within reach.";
            let panel = Rect { height: paragraph_height(words, width) + 8, ..viewport };
            draw_panel(canvas, panel);
            return draw_paragraph(canvas, panel.inset(4), words, Ink::Lime);
        };
        let wrap =
            |words: String, ink| wrapped(&words, width, 6).into_iter().map(move |it| (it, ink));
        let mut lines = vec![(mistake.cause.name().into(), mistake_ink(mistake))];
        lines.extend(wrap(words::sentence(&self.finished, mistake), Ink::White));
        if self.finished.loaded.shows_figures() {
            lines.extend(wrap(words::exactly(&self.finished, mistake, &better.missed), Ink::Fog));
        }
        let above_rule = lines.len() as i32;
        let most = ((viewport.height - 10) / LINE_HEIGHT) as usize;
        for &group in mistakes.groups().iter().filter(|_| mistakes.in_time().len() > 1) {
            let ink = if group.cause == mistake.cause { Ink::Gold } else { Ink::Steel };
            let words = group_in_words(group);
            let parts = match Text::new(&words, ink).width() > width {
                true => words.split_inclusive(", ").collect(),
                false => vec![&*words],
            };
            if lines.len() + parts.len() > most {
                break;
            }
            lines.extend(parts.into_iter().map(|part| (part.into(), ink)));
        }
        let rule = if lines.len() as i32 > above_rule { 5 } else { 0 };
        let height = lines.len() as i32 * LINE_HEIGHT + rule + 6;
        let panel = Rect { height: height.min(viewport.height), ..viewport };
        draw_panel(canvas, panel);
        let top = panel.corner().offset(4, 4);
        for (row, (line, ink)) in (0..).zip(lines.iter().take(most + 1)) {
            let drop = row * LINE_HEIGHT + if row < above_rule { 0 } else { rule };
            Text::new(line, *ink).draw(canvas, top.offset(0, drop));
        }
        let rule = Rect::new(top.x, top.y + above_rule * LINE_HEIGHT + 1, width, rule.min(1));
        canvas.fill(rule, Ink::Slate);
        if mistake.cause.is_avoidable() {
            let [nth, all] = [mistakes.avoidable_before(*index) + 1, mistakes.avoidable()];
            let count = format!("{}/{}", compact(nth as u64), compact(all as u64));
            Text::new(&count, Ink::Fog).draw_right(canvas, top.offset(width, 0));
        }
    }
}
