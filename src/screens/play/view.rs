//! Drawing a run in progress.

use super::aim::Aim;
use super::coach::Coach;
use super::hints::Hints;
use super::signs;
use super::stage::Stage;
use crate::canvas::{Canvas, Ink, Point};
use crate::catalog::LoadedLevel;
use crate::level::Spot;
use crate::round::{Endless, Phase, Round};
use crate::rules::{Move, Route};
use crate::scene::{Camera, Scene, marks};
use crate::ui::widgets::words::move_name;
use crate::ui::{Context, Device};
use crate::world::World;

const WAVES_IN_A_WORLD: usize = 2;

/// All that is drawn, and no way to change it.
pub struct View<'a> {
    pub loaded: &'a LoadedLevel,
    pub round: &'a Round,
    pub stage: &'a Stage,
    pub scene: &'a Scene,
    pub hints: &'a Hints,
    pub ghost: Option<&'a Route>,
    pub coach: Option<&'a Coach>,
    pub aim: Option<&'a Aim>,
    pub context: &'a Context,
}

pub fn world_of(endless: &Endless) -> World {
    World::in_turn((endless.wave_number() as usize - 1) / WAVES_IN_A_WORLD)
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (round, scene) = (self.round, self.scene);
        let ahead = self.hints.route().map(|route| (route, Ink::Lime));
        scene.draw(canvas, round, ahead.as_slice(), |canvas, camera| {
            self.draw_marks(canvas, camera)
        });
        if let (Stage::Aiming, Some(aim)) = (self.stage, self.aim) {
            aim.draw(canvas, round, scene);
        }
        if ahead.is_none() {
            scene.mark_catches(canvas, round, self.hints.catches());
        }
        if !self.stage.is_live() {
            return;
        }
        signs::draw_phase(
            canvas,
            round,
            scene,
            round.level().about.advice.as_deref(),
            self.context,
        );
        if let Some(step) = self.coach.and_then(|coach| coach.awaited_move(round)) {
            let verb = if self.context.device == Device::Touch { "Slide" } else { "Press" };
            let (words, field) = (format!("{verb} {}", move_name(step)), scene.area(round));
            // The coach stops time with an egg low in the field.
            signs::draw_large(
                canvas,
                Point::new(field.centre().x, field.y + 10),
                &words,
                2,
                Ink::White,
            );
        }
    }

    pub fn draw_dialog(&self, canvas: &mut Canvas) {
        match self.stage {
            Stage::Paused(dialog) | Stage::Submenu(dialog) => {
                dialog.draw(canvas, self.context.viewport)
            }
            Stage::Asking(dialog, ..) => dialog.draw(canvas, self.context.viewport),
            _ => {}
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, camera: Camera) {
        let (round, level, now) = (self.round, self.round.level(), self.round.state().now());
        let basket = Spot::new(now, round.basket_place());
        let shows_ghost = self.context.settings().ghost || self.loaded.run.is_some();
        if let Some(place) = self.ghost.filter(|_| shows_ghost).map(|it| round.place_along(it))
            && place != basket.column()
        {
            marks::draw_ghost(canvas, camera, Spot::new(now, place), Ink::Lilac);
        }
        if let Some(route) = self.hints.route() {
            let to_come = level.eggs_landing(now + 1..=level.last_in_sight(now));
            marks::ring_catches(canvas, camera, route, to_come, Ink::Lime);
        }
        let next_catch = self.hints.catches().first().map(|catch| catch.column());
        if let Some(place) = self.hints.best_start().or(next_catch) {
            marks::draw_ghost(canvas, camera, Spot::new(now, place), Ink::Lime);
        }
        if round.phase() == Phase::Choosing {
            marks::draw_moves(
                canvas,
                camera,
                basket,
                [Move::Left, Move::Right].into_iter(),
                Ink::Fog,
            );
        } else if let Some(moves) = self.hints.moves().filter(|_| round.pace().waits()) {
            marks::draw_moves(canvas, camera, basket, moves.iter(), Ink::Lime);
        }
        if let Some(goal) = round.goal() {
            marks::draw_goal(canvas, camera, basket, goal);
        }
    }
}
