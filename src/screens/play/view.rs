//! Draws the field of the play screen, with the ghost, the hints and the words over it.

use super::{Play, signs};
use crate::canvas::{Canvas, Ink};
use crate::level::Spot;
use crate::round::Phase;
use crate::rules::Move;
use crate::scene::{Camera, marks};
use crate::ui::Context;
use crate::ui::widgets::words::move_name;
use crate::ui::widgets::{draw_panel, draw_paragraph};

impl Play {
    pub(super) fn draw_field(&self, canvas: &mut Canvas, context: &Context) {
        let round = self.round();
        let scene = &self.field.scene;
        let hinted_route = self.hints.route().map(|route| (route, Ink::Lime));
        scene.draw(canvas, round, hinted_route.as_slice(), |canvas, camera| {
            self.draw_ghost(canvas, camera, context);
            self.draw_marks(canvas, camera);
        });
        self.field.draw_aim(canvas);
        if hinted_route.is_none() {
            scene.mark_catches(canvas, round, self.hints.catches());
        }
        if round.is_paused() {
            return;
        }
        signs::draw_count(canvas, round, scene);
        if let Some(step) = self.awaited_move() {
            let basket = scene.basket_at(round.state().basket(), round);
            let side = if step == Move::Left { -1 } else { 1 };
            let beside = basket.centre().offset(side * (basket.width / 2 + 12), -8);
            signs::draw_large(canvas, [beside.offset(0, 7)], move_name(step), 2, Ink::Gold);
        }
    }

    /// What the hen has no space to say goes on a sign or, with the field full of eggs, on the panel.
    pub(super) fn draw_instruction_and_panel(&self, canvas: &mut Canvas, context: &Context) {
        let round = self.round();
        let scene = &self.field.scene;
        let unsaid = scene.caption.as_ref().filter(|it| !scene.hen_can_say(&it.words, round));
        let unwritten = unsaid.filter(|it| !signs::draw_in_field(canvas, scene, round, &it.words));
        match unwritten {
            Some(remark) if self.loaded().shows_figures() => {
                draw_panel(canvas, scene.layout.panel);
                draw_paragraph(canvas, scene.layout.panel.inset(4), &remark.words, remark.ink);
            }
            _ => self.draw_panel(canvas, context),
        }
    }

    fn draw_ghost(&self, canvas: &mut Canvas, camera: Camera, context: &Context) {
        let round = self.round();
        let Some(route) = self.ghost.route() else { return };
        let is_wanted = context.settings().ghost || self.loaded().run.is_some();
        let place = round.place_along(route);
        if is_wanted && place != round.basket_place() {
            marks::draw_ghost(canvas, camera, Spot::new(round.state().now(), place), Ink::Lilac);
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, camera: Camera) {
        let round = self.round();
        let level = round.level();
        let now = round.state().now();
        let basket = Spot::new(now, round.basket_place());
        if let Some(route) = self.hints.route() {
            let to_come = level.eggs_landing(now + 1..=level.last_in_sight(now));
            marks::ring_catches(canvas, camera, route, to_come, Ink::Lime);
        }
        let next_catch = self.hints.catches().first().map(|catch| catch.column());
        if let Some(place) = self.hints.best_start().or(next_catch) {
            marks::draw_ghost(canvas, camera, Spot::new(now, place), Ink::Lime);
        }
        if round.phase() == Phase::Choosing {
            let both_ways = [Move::Left, Move::Right].into_iter();
            marks::draw_moves(canvas, camera, basket, both_ways, Ink::Fog);
        } else if let Some(moves) = self.hints.moves()
            && round.pace().waits()
        {
            marks::draw_moves(canvas, camera, basket, moves.iter(), Ink::Lime);
        }
        if let Some(goal) = round.goal() {
            marks::draw_goal(canvas, camera, basket, goal);
        }
    }
}
