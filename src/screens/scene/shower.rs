//! A light shower of eggs over a whole world, which the solver catches. It goes behind menus.

use std::sync::{Arc, LazyLock};

use super::{Camera, Motion, Playback};
use crate::canvas::{Canvas, Rect, SCREEN, scatter};
use crate::level::{Basket, Egg, Field, Level, LevelError, Sight, Speed, Start, Tick};
use crate::round::SolvedLevel;
use crate::screens::screen::Context;
use crate::world::World;

const CELL: i32 = 6;
const SKY: Rect = Rect { y: -2, height: 168, ..SCREEN };
const TICKS: Tick = 1200;
const TICKS_A_SECOND: f64 = 7.0;

static SOLVED: LazyLock<Arc<SolvedLevel>> = LazyLock::new(|| {
    Arc::new(SolvedLevel::new(Arc::new(level().expect("the shower is a valid level"))))
});

pub struct Shower(Playback);

impl Shower {
    pub fn new(world: World) -> Self {
        let camera = Camera::within(SKY, SOLVED.level.field(), CELL);
        Self(Playback::of_solution(&SOLVED, camera, world, Motion::Gliding))
    }

    pub fn set_world(&mut self, world: World) {
        self.0.scene.world = world;
    }

    /// With reduced motion it stands still.
    pub fn pass(&mut self, seconds: f64, context: &Context) {
        self.0.scene.motion = Motion::chosen(context.settings(), self.0.round.pace());
        if self.0.round.is_over() {
            self.0.seek(0);
        }
        self.0.pass(if self.0.scene.motion == Motion::Reduced { 0.0 } else { seconds });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.0.scene.draw_in_the_open(canvas, &self.0.round);
    }
}

fn level() -> Result<Level, LevelError> {
    let width = (SKY.width / CELL) as u32;
    let field = Field::new(width, Basket::Double, Start::Free, Sight::Full)?;
    let eggs = (2..TICKS).step_by(3).map(|tick| Egg::new(tick, scatter(tick as u32) % width));
    let mut level = Level::new(field, eggs.collect())?;
    level.about.speed = Speed::new(TICKS_A_SECOND)?;
    Ok(level)
}
