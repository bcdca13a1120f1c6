//! What a landing looks like. Each effect is a function of its age, so it is the same every time.

use super::{Motion, blame_ink};
use crate::canvas::{Canvas, Ink, Point, Rect, Sprite, Text, scatter};
use crate::level::{Column, Score};
use crate::solver::Blame;

const MOST_EFFECTS: usize = 64;
const GRAVITY: f64 = 260.0;
/// An egg takes this long to sink into the basket, or to drop past it to the ground.
const SINK_SECONDS: f64 = 0.12;
const DIP_SECONDS: f64 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    Caught(Score),
    LetGo,
    Lost(Score, Blame),
    /// A fountain of sparks, for a long streak or a good trade.
    Cheer,
}

#[derive(Clone, Debug)]
struct LandingEffect {
    kind: EffectKind,
    column: Column,
    age: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Effects(Vec<LandingEffect>);

impl EffectKind {
    fn seconds(self) -> f64 {
        match self {
            Self::Caught(_) => 0.4,
            Self::LetGo => 2.0 * SINK_SECONDS,
            Self::Lost(..) => 0.8,
            Self::Cheer => 0.8,
        }
    }
}

impl Effects {
    pub fn add(&mut self, kind: EffectKind, column: Column) {
        // A wide row that is let go must not crowd out the catches and losses.
        let limit = if kind == EffectKind::LetGo { MOST_EFFECTS / 2 } else { MOST_EFFECTS };
        if self.0.len() < limit {
            self.0.push(LandingEffect { kind, column, age: 0.0 });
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
        self.0
            .iter()
            .any(|effect| matches!(effect.kind, EffectKind::Caught(_)) && effect.age < 0.15)
    }

    pub fn has_fresh_loss(&self) -> bool {
        self.0.iter().any(|effect| matches!(effect.kind, EffectKind::Lost(..)) && effect.age < 0.4)
    }

    /// The dots by which a catch pushes the basket down.
    pub fn dip(&self) -> i32 {
        let is_landing = |effect: &LandingEffect| {
            matches!(effect.kind, EffectKind::Caught(_)) && effect.age < DIP_SECONDS
        };
        self.0.iter().any(is_landing).into()
    }

    /// With reduced motion nothing flies: landings only leave their marks on the ground.
    /// `square_of` gives the place of an egg that has landed in a column.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        ground: i32,
        square_of: impl Fn(Column) -> Rect,
        motion: Motion,
    ) {
        for &LandingEffect { kind, column, age } in &self.0 {
            let square = square_of(column);
            let rim = Point::new(square.centre().x, square.y - 1);
            match kind {
                EffectKind::Caught(_) => {
                    canvas.fill(Rect { y: ground + 2, height: 1, ..square }, Ink::Gold)
                }
                EffectKind::Lost(_, blame) => {
                    canvas.fill(Rect { y: ground, height: 1, ..square }, blame_ink(blame));
                    Sprite::named("splat").draw(canvas, Point::new(rim.x, ground + 2));
                }
                EffectKind::LetGo | EffectKind::Cheer => {}
            }
            let sunk = age / SINK_SECONDS;
            match (kind, motion) {
                (_, Motion::Reduced) | (EffectKind::LetGo, Motion::Stepping) => {}
                (EffectKind::Caught(_), _) => {
                    draw_catch(canvas, square, sunk, motion);
                    draw_burst(canvas, rim, age, 6, 75.0, [Ink::White, Ink::Gold]);
                }
                (EffectKind::LetGo, Motion::Gliding) => {
                    let y = square.y - (f64::from(square.height) * (1.0 - sunk).max(0.0)) as i32;
                    canvas.dither(Rect { y, ..square }, Ink::Steel, (10.0 - 5.0 * sunk) as u8);
                }
                (EffectKind::Lost(_, blame), _) => {
                    let ink = blame_ink(blame);
                    let height = if motion == Motion::Gliding { square.height } else { 0 };
                    draw_halves(canvas, Rect { y: square.y - height, ..square }, age, ink);
                    draw_burst(canvas, rim, age, 9, 70.0, [ink, Ink::Clay]);
                }
                (EffectKind::Cheer, _) => {
                    draw_burst(canvas, rim, age, 16, 115.0, [Ink::Lime, Ink::Gold])
                }
            }
        }
    }

    /// The count of the latest loss, or else of the latest big catch. It is left out wherever it
    /// would hide an egg, so draw it after the eggs.
    pub fn draw_label(&self, canvas: &mut Canvas, square_of: impl Fn(Column) -> Rect) {
        let label_of = |effect: &LandingEffect| match effect.kind {
            EffectKind::Lost(_, blame) => {
                Some((format!("−{}", self.lost_lately()), blame_ink(blame)))
            }
            EffectKind::Caught(eggs @ 2..) => Some((format!("+{eggs}"), Ink::Gold)),
            _ => None,
        };
        let latest = self.0.iter().rev().find_map(|effect| Some((effect, label_of(effect)?)));
        let Some((effect, (words, ink))) = latest else { return };
        let square = square_of(effect.column);
        let top = Point::new(square.centre().x, square.y - 19 - (effect.age * 16.0) as i32);
        let text = Text::new(&words, ink).outlined();
        if canvas.is_clear_of_eggs(Rect::around(top.offset(0, 3), text.width() + 4, 11)) {
            text.draw_centred(canvas, top);
        }
    }

    fn lost_lately(&self) -> Score {
        self.0
            .iter()
            .map(|effect| if let EffectKind::Lost(eggs, _) = effect.kind { eggs } else { 0 })
            .sum()
    }
}

/// The egg as a flash that is `sunk` of the way into the basket's pixel `square`.
fn draw_catch(canvas: &mut Canvas, square: Rect, sunk: f64, motion: Motion) {
    let part = |share: f64| (f64::from(square.height) * share) as i32;
    match motion {
        _ if sunk >= 1.0 => {}
        Motion::Gliding => {
            let height = part(1.0 - sunk);
            let spread = part(sunk / 4.0);
            let flash = Rect::new(
                square.x - spread,
                square.y - height,
                square.width + 2 * spread,
                height + 1,
            );
            canvas.fill(flash, if sunk < 0.4 { Ink::White } else { Ink::Gold });
        }
        _ => canvas.outline(square.inset(-1 - (3.6 * sunk) as i32), Ink::White),
    }
}

/// The egg that was in `square`, cracked in two.
fn draw_halves(canvas: &mut Canvas, square: Rect, age: f64, ink: Ink) {
    let apart = (30.0 * age) as i32;
    let down = (GRAVITY * age * age / 2.0 - 14.0 * age) as i32;
    for row in 0..square.height {
        let crack = square.width / 2 + [0, 1, 0, -1][row as usize % 4];
        let y = square.y + row + down;
        canvas.fill(Rect::new(square.x - apart, y, crack - 1, 1), ink);
        canvas.fill(Rect::new(square.x + crack + apart, y, square.width - crack, 1), ink);
    }
}

/// A fountain of sparks that left `origin` some seconds ago, at up to `speed` dots a second.
fn draw_burst(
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
