//! Sparks, splats and streaks. Each is a function of its age, so it looks the same every time.

use super::{Camera, field};
use crate::canvas::{Canvas, Ink, Point, Rect, Sprite, Text, scatter};
use crate::level::{Column, Spot};

const MOST_EFFECTS: usize = 48;
const GRAVITY: f64 = 260.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Catch,
    Miss,
    /// With the length that the streak has reached.
    Streak(u32),
}

#[derive(Clone, Debug)]
struct Effect {
    kind: Kind,
    column: Column,
    age: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Effects(Vec<Effect>);

impl Kind {
    fn seconds(self) -> f64 {
        match self {
            Self::Catch => 0.4,
            Self::Miss => 0.7,
            Self::Streak(_) => 0.8,
        }
    }
}

impl Effects {
    pub fn add(&mut self, kind: Kind, column: Column) {
        if self.0.len() < MOST_EFFECTS {
            self.0.push(Effect { kind, column, age: 0.0 });
        }
    }

    pub fn update(&mut self, seconds: f64) {
        self.0.retain_mut(|effect| {
            effect.age += seconds;
            effect.age < effect.kind.seconds()
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_fresh_catch(&self) -> bool {
        self.0.iter().any(|effect| effect.kind == Kind::Catch && effect.age < 0.15)
    }

    /// With `still`, nothing flies: catches and misses only leave their marks on the ground.
    pub fn draw(&self, canvas: &mut Canvas, camera: Camera, still: bool) {
        let ground = field::ground(camera);
        for &Effect { kind, column, age } in &self.0 {
            let cell = camera.cell_at(Spot::new(*camera.ticks().start(), column));
            let top = Point::new(cell.centre().x, cell.y - 1);
            match kind {
                Kind::Catch => canvas.fill(Rect { y: ground.y + 1, height: 1, ..cell }, Ink::Gold),
                Kind::Miss => Sprite::named("splat").draw(canvas, Point::new(top.x, ground.y + 2)),
                Kind::Streak(_) => {}
            }
            match kind {
                _ if still => {}
                Kind::Catch => {
                    // At speed, only the latest landing flashes, or the row fills with frames.
                    if age < 0.12 && self.0.last().is_some_and(|latest| latest.age == age) {
                        canvas.outline(cell.inset(-1 - (age * 30.0) as i32), Ink::White);
                    }
                    draw_burst(canvas, top, age, 7, 75.0, [Ink::White, Ink::Gold]);
                }
                Kind::Miss => draw_burst(
                    canvas,
                    Point::new(top.x, ground.y),
                    age,
                    5,
                    50.0,
                    [Ink::Fog, Ink::Clay],
                ),
                Kind::Streak(length) => {
                    draw_burst(canvas, top, age, 16, 115.0, [Ink::Lime, Ink::Lilac]);
                    let label = format!("×{length}");
                    Text::new(&label, Ink::Lime)
                        .outlined()
                        .draw_centred(canvas, top.offset(0, -10 - (age * 16.0) as i32));
                }
            }
        }
    }
}

/// A fountain of sparks that left `origin` some seconds ago, at up to `speed` pixels a second.
pub fn draw_burst(
    canvas: &mut Canvas,
    origin: Point,
    age: f64,
    sparks: u32,
    speed: f64,
    inks: [Ink; 2],
) {
    for spark in 0..sparks {
        let lean = 2.0 * (f64::from(spark) + 0.5) / f64::from(sparks) - 1.0;
        let vigour = 0.6 + f64::from(scatter(spark) % 40) / 100.0;
        let across = lean * speed * 0.7 * age;
        let up = speed * vigour * (1.0 - 0.4 * lean * lean) * age - GRAVITY * age * age / 2.0;
        let size = if age < 0.15 && spark % 2 == 0 { 2 } else { 1 };
        canvas.fill(
            Rect::around(origin.offset(across as i32, -up as i32), size, size),
            inks[spark as usize % 2],
        );
    }
}
