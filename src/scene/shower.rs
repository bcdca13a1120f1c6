//! A light shower of eggs over a whole world, which the solver catches. It goes behind menus.

use std::sync::Arc;

use super::{Camera, Layout, Motion, Playback, Scene};
use crate::canvas::{Canvas, Rect, scatter};
use crate::level::{Basket, Egg, Field, Level, LevelError, Sight, Speed, Start, Tick};
use crate::round::{Pace, Round, SolvedLevel};
use crate::ui::{Context, Viewport};
use crate::world::World;

const CELL: i32 = 6;
/// The basket runs this far above the bottom edge.
const GROUND: i32 = 14;
const TICKS: Tick = 1200;
const TICKS_A_SECOND: f64 = 7.0;

pub struct Shower {
    playback: Playback,
    screen: Rect,
}

impl Shower {
    pub fn new(world: World, viewport: Viewport) -> Self {
        let sky =
            Rect { y: -CELL, height: viewport.screen.height + CELL - GROUND, ..viewport.screen };
        let level = level((sky.width / CELL) as u32).expect("the shower is a valid level");
        let pace = Pace::Steady(level.about.speed);
        let solved = Arc::new(SolvedLevel::new(Arc::new(level)));
        let camera = Camera::within(sky, solved.level.field(), CELL);
        let round = Round::replaying(Arc::clone(&solved), Arc::clone(&solved.optimal), pace);
        let scene =
            Scene::with_camera(camera, &round, world, Motion::Gliding, Layout::scenic(viewport));
        Self { playback: Playback { round, scene }, screen: viewport.screen }
    }

    pub fn set_world(&mut self, world: World) {
        self.playback.scene.world = world;
    }

    /// With reduced motion it stands still.
    pub fn pass(&mut self, seconds: f64, context: &Context) {
        if self.screen != context.viewport.screen {
            *self = Self::new(self.playback.scene.world, context.viewport);
        }
        let playback = &mut self.playback;
        playback.scene.motion = Motion::chosen(context.settings(), playback.round.pace());
        if playback.round.is_over() {
            playback.seek(0);
        }
        playback.pass(if playback.scene.motion == Motion::Reduced { 0.0 } else { seconds });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.playback.scene.draw_in_the_open(canvas, &self.playback.round);
        canvas.forget_must_show();
    }
}

fn level(width: u32) -> Result<Level, LevelError> {
    let field = Field::new(width, Basket::Double, Start::Free, Sight::Full)?;
    let eggs = (2..TICKS).step_by(3).map(|tick| Egg::new(tick, scatter(tick as u32) % width));
    let mut level = Level::new(field, eggs.collect())?;
    level.about.speed = Speed::new(TICKS_A_SECOND)?;
    Ok(level)
}
