//! Drawing the review.

use super::Review;
use crate::canvas::{Canvas, Ink, Rect};
use crate::formats::counted;
use crate::level::Tick;
use crate::screens::scene::{Camera, SidePanel, Timeline, field, lapse_ink, marks};
use crate::screens::screen::FinishedRun;
use crate::screens::widgets::words::{compact, grouped, move_name, move_names};

impl Review {
    pub(super) fn draw_view(&self, canvas: &mut Canvas) {
        let FinishedRun { loaded, lapses, run, .. } = &self.finished;
        if self.playback.scene.far_span.is_some() {
            let better = self.focus.as_ref().map(|(_, better)| (&better.route, Ink::Lime));
            let routes: Vec<_> =
                [(run.route(), self.own_ink())].into_iter().chain(better).collect();
            self.playback.scene.draw(canvas, &self.playback.round, &routes, |_, _| ());
            canvas.clipped(self.playback.scene.area(), |canvas| self.draw_far_marks(canvas));
        } else {
            self.playback.scene.draw(canvas, &self.playback.round, &[], |canvas, camera| {
                self.draw_choice(canvas, camera)
            });
            canvas.clipped(self.playback.scene.area(), |canvas| self.draw_marks(canvas));
        }
        let timeline = Timeline::of_length(run.state().now());
        timeline.draw_named(canvas, &format!("Review: {}", loaded.name), self.tick());
        timeline.draw_lapses(canvas, lapses, self.lapse());
        self.draw_side_panel(canvas);
    }

    fn own_ink(&self) -> Ink {
        self.lapse().map_or(Ink::Lime, lapse_ink)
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
                .square_at(better.route.spot_at(self.tick()), &self.playback.round);
            let width = ghost.width * self.playback.round.level().field().basket().pixels() as i32;
            canvas.outline(Rect { width, ..ghost }.inset(-1), Ink::Lime);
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
        if self.lapse().is_none_or(|lapse| lapse.first != self.tick() + 1) {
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

    fn draw_side_panel(&self, canvas: &mut Canvas) {
        let FinishedRun { loaded, run, lapses, .. } = &self.finished;
        let mut panel = SidePanel::open(canvas);
        let (Some(lapse), Some((index, _))) = (self.lapse(), &self.focus) else {
            panel.headline("Mistakes", "0", Ink::Lime);
            panel.row("Caught", &grouped(run.state().score().into()), Ink::White);
            return panel.note("Every move kept the optimum within reach.", Ink::Fog);
        };
        let (ink, count) = (lapse_ink(lapse), lapses.to_show().len() as u64);
        panel.headline(lapse.cause.name(), &format!("−{}", counted(lapse.eggs.into(), "egg")), ink);
        panel.row(
            "Lapse",
            &format!("{} of {}", compact(*index as u64 + 1), compact(count)),
            Ink::White,
        );
        if let Some(before) = lapse.first.checked_sub(1) {
            let best = loaded.solved.oracle.best_moves(run.route().spot_at(before));
            panel.row("Tick", &compact(lapse.first), Ink::White);
            panel.row("You", move_name(run.route().move_at(before)), ink);
            panel.row("Best", &move_names(best), Ink::Lime);
        }
        let before = run.state().score() + lapses.lost() - lapses.lost_before(lapse);
        panel.line("Still possible", Ink::Fog);
        panel.line(&format!("{before} → {}", before - lapse.eggs), Ink::White);
        // From afar the trouble is the choice of egg, and never a finger's timing.
        let is_far = self.playback.scene.far_span.is_some() && lapse.cause.is_mistake();
        panel.note(
            if is_far { "The green ghost gains the ringed eggs." } else { lapse.cause.advice() },
            Ink::Gold,
        );
    }
}
