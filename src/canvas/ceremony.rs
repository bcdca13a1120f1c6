//! The award of a medal. Everything here is a pure function of its age in seconds.

use std::f64::consts::{PI, TAU};

use super::noise::{eased, random};
use super::{Canvas, Ink, Point, Rect, Sprite, Tint, USUAL_SCREEN, dither_threshold};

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

struct Halo {
    rays: f64,
    reach: f64,
    /// From the medal outwards.
    glow: [Ink; 4],
    sparks: u32,
    twinkles: u32,
}

impl Rank {
    fn halo(self) -> Halo {
        match self {
            Self::Bronze => Halo {
                rays: 6.0,
                reach: 32.0,
                glow: [Ink::Brick, Ink::Brick, Ink::Bark, Ink::Plum],
                sparks: 10,
                twinkles: 1,
            },
            Self::Silver => Halo {
                rays: 8.0,
                reach: 44.0,
                glow: [Ink::Fog, Ink::Steel, Ink::Slate, Ink::Deep],
                sparks: 18,
                twinkles: 3,
            },
            Self::Gold => Halo {
                rays: 12.0,
                reach: 62.0,
                glow: [Ink::Gold, Ink::Amber, Ink::Clay, Ink::Bark],
                sparks: 32,
                twinkles: 6,
            },
        }
    }
}

/// The medal, 51 by 43 dots, which drops into place and shines. With no rank it is
/// a broken egg.
pub fn draw_medal(canvas: &mut Canvas, centre: Point, rank: Option<Rank>, age: f64) {
    let Some(rank) = rank else {
        Sprite::named("medal-none").draw(canvas, centre);
        return;
    };
    let sprite = Sprite::named(match rank {
        Rank::Bronze => "medal-bronze",
        Rank::Silver => "medal-silver",
        Rank::Gold => "medal-gold",
    });
    let fall = DROP_HEIGHT * (1.0 - (age / LANDING).clamp(0.0, 1.0).powi(2));
    let bounce = 3.0 * (PI * ((age - LANDING) / BOUNCE_SECONDS).clamp(0.0, 1.0)).sin();
    let shine = 110.0 * (age.rem_euclid(SECONDS_BETWEEN_SHINES) - 1.2);
    sprite.draw_shining(canvas, centre.offset(0, -(fall + bounce) as i32), 0, shine as i32);
}

/// What goes behind a medal at `centre`: rays and sparks within `area`.
pub fn draw_ceremony(canvas: &mut Canvas, area: Rect, centre: Point, rank: Rank, age: f64) {
    let halo = rank.halo();
    let centre = centre.offset(0, DISC_OFFSET);
    let age = age - LANDING;
    if age <= 0.0 {
        return;
    }
    canvas.clipped(area, |canvas| {
        halo.draw_rays(canvas, centre, age);
        halo.draw_sparks(canvas, centre, age / SPARK_SECONDS);
        halo.draw_twinkles(canvas, centre, age);
    });
}

/// For gold, over the whole screen. Whatever must be read is drawn after it.
pub fn draw_confetti(canvas: &mut Canvas, age: f64) {
    for piece in 0..CONFETTI {
        draw_confetti_piece(canvas, piece, age - LANDING);
    }
}

impl Halo {
    fn draw_rays(&self, canvas: &mut Canvas, centre: Point, age: f64) {
        let reach = self.reach * eased(0.3 + age / OPENING_SECONDS);
        let side = 2 * reach as i32;
        let spun = (age * TURNS_A_SECOND).fract();
        for point in Rect::around(centre, side, side).overlap(canvas.clip).points() {
            let across = f64::from(point.x - centre.x);
            let down = f64::from(point.y - centre.y);
            let far = (across * across + down * down).sqrt() / reach;
            if far >= 1.0 {
                continue;
            }
            let turn = f64::from((down as f32).atan2(across as f32)) / TAU - spun;
            let is_ray = (2.0 * self.rays * (turn + 2.0)) as u32 & 1 == 0;
            let far = if is_ray { far } else { 2.2 * far };
            if let Some(&ink) = self.glow.get((far * 4.0 + 0.8 * dither_threshold(point)) as usize)
            {
                canvas.dot(point, ink);
            }
        }
    }

    fn draw_sparks(&self, canvas: &mut Canvas, centre: Point, progress: f64) {
        for spark in (0..self.sparks).filter(|&spark| progress < 0.6 + 0.4 * random(spark, 0)) {
            let turn = f64::from(spark) / f64::from(self.sparks);
            let flown = |progress: f64| {
                let share = (1.0 - (1.0 - progress).powi(3)) * (0.6 + 0.4 * random(spark, 1));
                centre.towards(turn, 14.0 + self.reach * share)
            };
            canvas.line(flown((progress - 0.07).max(0.0)), flown(progress), self.glow[0]);
            canvas.dot(flown(progress), Ink::White);
        }
    }

    fn draw_twinkles(&self, canvas: &mut Canvas, centre: Point, age: f64) {
        let sprite = Sprite::named("twinkle");
        for twinkle in 0..self.twinkles {
            let life = 0.9 * age + f64::from(twinkle) / f64::from(self.twinkles);
            let birth = (life as u32).wrapping_mul(self.twinkles).wrapping_add(twinkle);
            // Over the top and down the sides, clear of a caption below.
            let place =
                centre.towards(0.45 + 0.6 * random(birth, 0), 22.0 + 7.0 * random(birth, 1));
            sprite.draw_frame(canvas, place, (life.fract() * sprite.frame_count() as f64) as usize);
        }
    }
}

/// One piece of confetti. It is shot from a bottom corner, slowed by the air, and flutters down.
fn draw_confetti_piece(canvas: &mut Canvas, piece: u32, age: f64) {
    const INKS: [Ink; 6] = [Ink::Gold, Ink::Rose, Ink::Gold, Ink::Mint, Ink::White, Ink::Lilac];
    let age = age - 0.5 * random(piece, 0);
    if age < 0.0 {
        return;
    }
    let thrown = 1.0 - (-4.0 * age).exp();
    let flutter = age * (7.0 + 5.0 * random(piece, 1)) + TAU * random(piece, 2);
    let inward = (190.0 * random(piece, 3) + 3.0 * (flutter / 2.0).sin()) * thrown;
    let up = (110.0 + 125.0 * random(piece, 4)) * thrown - (56.0 + 14.0 * random(piece, 5)) * age;
    let screen = canvas.area();
    let inward = inward as i32 * screen.width / USUAL_SCREEN.width;
    let x = if piece.is_multiple_of(2) { inward } else { screen.width - inward };
    let ink = INKS[piece as usize / 2 % INKS.len()];
    let (width, height, ink) = match flutter as u32 % 4 {
        0 => (3, 2, ink),
        1 => (3, 1, ink),
        2 => (2, 2, Tint::shadow().of(ink)),
        _ => (1, 3, ink),
    };
    let y = screen.height - up as i32 * screen.height / USUAL_SCREEN.height;
    canvas.fill(Rect::new(x, y, width, height), ink);
}
