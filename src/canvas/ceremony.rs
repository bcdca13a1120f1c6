//! The award of a medal. Everything here is a pure function of its age in seconds.

use std::f64::consts::{PI, TAU};

use super::chance::{eased, lot};
use super::{Canvas, Ink, Point, Rect, Sprite, Tint, USUAL_SCREEN, grain};

/// From this age on nothing flies, so it also gives the still picture for reduced motion.
pub const CEREMONY_SECONDS: f64 = 5.0;

/// The medal lands at this age, and sets off the rest.
const LANDING: f64 = 0.18;
const DROP_HEIGHT: f64 = 14.0;
const BOUNCE_SECONDS: f64 = 0.22;
const SECONDS_BETWEEN_SHINES: f64 = 2.2;
/// A medal's disc is this far below the middle of its sprite.
const DISC_OFFSET: i32 = 5;
const OPENING_SECONDS: f64 = 0.45;
const TURNS_A_SECOND: f64 = 0.03;
const SPARK_SECONDS: f64 = 0.7;
const CONFETTI: u32 = 170;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Bronze,
    Silver,
    Gold,
}

struct Pomp {
    rays: f64,
    reach: f64,
    /// From the medal outwards.
    glow: [Ink; 4],
    sparks: u32,
    twinkles: u32,
}

impl Rank {
    fn pomp(self) -> Pomp {
        use Ink::*;
        let (rays, reach, glow, sparks, twinkles) = match self {
            Self::Bronze => (6.0, 32.0, [Brick, Brick, Bark, Plum], 10, 1),
            Self::Silver => (8.0, 44.0, [Fog, Steel, Slate, Deep], 18, 3),
            Self::Gold => (12.0, 62.0, [Gold, Amber, Clay, Bark], 32, 6),
        };
        Pomp { rays, reach, glow, sparks, twinkles }
    }
}

/// The medal, 51 by 43 dots, which drops into place and shines. With no rank it is
/// a broken egg.
pub fn draw_medal(canvas: &mut Canvas, centre: Point, rank: Option<Rank>, age: f64) {
    let sprite = Sprite::named(match rank {
        None => return Sprite::named("medal-none").draw(canvas, centre),
        Some(Rank::Bronze) => "medal-bronze",
        Some(Rank::Silver) => "medal-silver",
        Some(Rank::Gold) => "medal-gold",
    });
    let fall = DROP_HEIGHT * (1.0 - (age / LANDING).clamp(0.0, 1.0).powi(2));
    let bounce = 3.0 * (PI * ((age - LANDING) / BOUNCE_SECONDS).clamp(0.0, 1.0)).sin();
    let shine = 110.0 * (age.rem_euclid(SECONDS_BETWEEN_SHINES) - 1.2);
    sprite.draw_shining(canvas, centre.offset(0, -(fall + bounce) as i32), 0, shine as i32);
}

/// What goes behind a medal at `centre`: rays and sparks within `area`.
pub fn draw_ceremony(canvas: &mut Canvas, area: Rect, centre: Point, rank: Rank, age: f64) {
    let (pomp, centre, age) = (rank.pomp(), centre.offset(0, DISC_OFFSET), age - LANDING);
    if age <= 0.0 {
        return;
    }
    canvas.clipped(area, |canvas| {
        pomp.draw_rays(canvas, centre, age);
        pomp.draw_sparks(canvas, centre, age / SPARK_SECONDS);
        pomp.draw_twinkles(canvas, centre, age);
    });
}

/// For gold, over the whole screen. Whatever must be read is drawn after it.
pub fn draw_confetti(canvas: &mut Canvas, age: f64) {
    (0..CONFETTI).for_each(|scrap| draw_scrap(canvas, scrap, age - LANDING));
}

impl Pomp {
    fn draw_rays(&self, canvas: &mut Canvas, centre: Point, age: f64) {
        let reach = self.reach * eased(0.3 + age / OPENING_SECONDS);
        let (side, spun) = (2 * reach as i32, (age * TURNS_A_SECOND).fract());
        for point in Rect::around(centre, side, side).overlap(canvas.clip).points() {
            let (across, down) = (f64::from(point.x - centre.x), f64::from(point.y - centre.y));
            let far = (across * across + down * down).sqrt() / reach;
            if far >= 1.0 {
                continue;
            }
            let turn = f64::from((down as f32).atan2(across as f32)) / TAU - spun;
            let is_ray = (2.0 * self.rays * (turn + 2.0)) as u32 & 1 == 0;
            let far = if is_ray { far } else { 2.2 * far };
            if let Some(&ink) = self.glow.get((far * 4.0 + 0.8 * grain(point)) as usize) {
                canvas.dot(point, ink);
            }
        }
    }

    fn draw_sparks(&self, canvas: &mut Canvas, centre: Point, spent: f64) {
        for spark in (0..self.sparks).filter(|&spark| spent < 0.6 + 0.4 * lot(spark, 0)) {
            let turn = f64::from(spark) / f64::from(self.sparks);
            let flown = |spent: f64| {
                let share = (1.0 - (1.0 - spent).powi(3)) * (0.6 + 0.4 * lot(spark, 1));
                centre.towards(turn, 14.0 + self.reach * share)
            };
            canvas.line(flown((spent - 0.07).max(0.0)), flown(spent), self.glow[0]);
            canvas.dot(flown(spent), Ink::White);
        }
    }

    fn draw_twinkles(&self, canvas: &mut Canvas, centre: Point, age: f64) {
        let sprite = Sprite::named("twinkle");
        for twinkle in 0..self.twinkles {
            let life = 0.9 * age + f64::from(twinkle) / f64::from(self.twinkles);
            let birth = (life as u32).wrapping_mul(self.twinkles).wrapping_add(twinkle);
            // Over the top and down the sides, clear of a caption below.
            let place = centre.towards(0.45 + 0.6 * lot(birth, 0), 22.0 + 7.0 * lot(birth, 1));
            sprite.draw_frame(canvas, place, (life.fract() * sprite.frame_count() as f64) as usize);
        }
    }
}

/// One piece of confetti. It is shot from a bottom corner, slowed by the air, and flutters down.
fn draw_scrap(canvas: &mut Canvas, scrap: u32, age: f64) {
    const INKS: [Ink; 6] = [Ink::Gold, Ink::Rose, Ink::Gold, Ink::Mint, Ink::White, Ink::Lilac];
    let age = age - 0.5 * lot(scrap, 0);
    if age < 0.0 {
        return;
    }
    let thrown = 1.0 - (-4.0 * age).exp();
    let flutter = age * (7.0 + 5.0 * lot(scrap, 1)) + TAU * lot(scrap, 2);
    let inward = (190.0 * lot(scrap, 3) + 3.0 * (flutter / 2.0).sin()) * thrown;
    let up = (110.0 + 125.0 * lot(scrap, 4)) * thrown - (56.0 + 14.0 * lot(scrap, 5)) * age;
    let screen = canvas.area();
    let inward = inward as i32 * screen.width / USUAL_SCREEN.width;
    let x = if scrap.is_multiple_of(2) { inward } else { screen.width - inward };
    let ink = INKS[scrap as usize / 2 % INKS.len()];
    let (width, height, ink) = match flutter as u32 % 4 {
        0 => (3, 2, ink),
        1 => (3, 1, ink),
        2 => (2, 2, Tint::shadow().of(ink)),
        _ => (1, 3, ink),
    };
    canvas.fill(
        Rect::new(
            x,
            screen.height - up as i32 * screen.height / USUAL_SCREEN.height,
            width,
            height,
        ),
        ink,
    );
}
