//! The sky and its lights.

use serde::Deserialize;

use super::Mood;
use super::brush::{Brush, PANORAMA, Paint, Still, banded};
use super::mood::StreakRange;
use crate::canvas::noise::{random, value_noise};
use crate::canvas::{Ink, Point, Rect, Tint, dither_threshold};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sky {
    /// Each ink, with its first row.
    bands: Vec<(i32, Ink)>,
}

impl Paint for Sky {
    fn still(&self, still: &mut Still) {
        for y in PANORAMA.y..PANORAMA.bottom() {
            let inks = row_of(&self.bands, f64::from(y), 10.0, y);
            still.fill(Rect { y, height: 1, ..PANORAMA }, |point| inks[point.x as usize % 4]);
        }
    }
}

/// The dither repeats every four dots.
fn row_of(bands: &[(i32, Ink)], place: f64, blur: f64, y: i32) -> [Option<Ink>; 4] {
    [0, 1, 2, 3].map(|x| banded(bands, place, blur, Point::new(x, y)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sun {
    at: (i32, i32),
    /// Each ink, with its radius, from the middle out. All but the first fade at the rim.
    rings: Vec<(i32, Ink)>,
}

impl Sun {
    fn area(&self) -> Rect {
        let side = 2 * self.rings.last().map_or(0, |&(radius, _)| radius);
        Rect::around(Point::new(self.at.0, self.at.1), side, side)
    }

    fn ink_at(&self, point: Point) -> Option<Ink> {
        let far = f64::from((point.x - self.at.0).pow(2) + (point.y - self.at.1).pow(2)).sqrt();
        for (ring, &(radius, ink)) in self.rings.iter().enumerate() {
            let blur = if ring == 0 { 0.5 } else { 5.0 * dither_threshold(point) };
            if far + blur < f64::from(radius) {
                return Some(ink);
            }
        }
        None
    }
}

impl Paint for Sun {
    fn still(&self, still: &mut Still) {
        still.fill(self.area(), |point| self.ink_at(point));
    }
}

/// A morning sky and its sun, which rise over the sky behind them with the daylight.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dawn {
    /// Each ink, with its first row by day.
    bands: Vec<(i32, Ink)>,
    sun: Sun,
    /// How far below their places the bands and the sun begin.
    rise: (f64, f64),
}

impl Paint for Dawn {
    fn animate(&self, brush: &mut Brush<'_>, mood: Mood) {
        if mood.daylight <= 0.0 {
            return;
        }
        let [sky_sunk, sun_sunk] =
            [self.rise.0, self.rise.1].map(|rise| rise * (1.0 - mood.daylight));
        let view = brush.view;
        for y in view.y..view.bottom() {
            let inks = row_of(&self.bands, f64::from(y) - sky_sunk, 12.0, y);
            for x in view.x..view.right() {
                if let Some(ink) = inks[x as usize % 4] {
                    brush.dot(Point::new(x, y), ink);
                }
            }
        }
        for point in self.sun.area().points() {
            if let Some(ink) = self.sun.ink_at(point) {
                brush.dot(point.offset(0, sun_sunk as i32), ink);
            }
        }
    }
}

/// It rises from its left foot as the streak grows.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rainbow {
    at: (i32, i32),
    radius: i32,
    /// From the outside in.
    inks: Vec<Ink>,
    streak: StreakRange,
}

impl Paint for Rainbow {
    fn animate(&self, brush: &mut Brush<'_>, mood: Mood) {
        const BAND: i32 = 3;
        const FADING_TIP: f64 = 14.0;
        let length = self.streak.share(mood).powi(2) * (f64::from(2 * self.radius) + FADING_TIP);
        for along in 0..length as i32 {
            let across = along - self.radius;
            let thickness = (length - f64::from(along)) / FADING_TIP;
            let top = |radius: i32| self.at.1 - (radius.pow(2) - across.pow(2)).max(0).isqrt();
            for (band, &ink) in (0..).zip(&self.inks) {
                let outer = self.radius - BAND * band;
                for y in top(outer)..top(outer - BAND) {
                    let point = Point::new(self.at.0 + across, y);
                    if dither_threshold(point) < thickness {
                        brush.dot(point, ink);
                    }
                }
            }
        }
    }
}

/// A curtain of light, which grows taller and brighter with the streak.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aurora {
    /// The row about which its lower edge waves.
    hem: i32,
    height: f64,
    /// From the hem up.
    inks: Vec<Ink>,
    streak: StreakRange,
}

impl Paint for Aurora {
    fn animate(&self, brush: &mut Brush<'_>, mood: Mood) {
        let share = self.streak.share(mood);
        let seed = self.hem as u32;
        if share == 0.0 {
            return;
        }
        let inks = self.inks.len() as f64;
        for x in (brush.view.x & !1..brush.view.right()).step_by(2) {
            let along = f64::from(x);
            let waves = 34.0 * value_noise(along / 60.0 + mood.seconds / 40.0, seed)
                + 9.0 * value_noise(along / 17.0 - mood.seconds / 14.0, seed + 1);
            let hem = self.hem + waves as i32 - 21;
            let ray = 0.6 * value_noise(along / 23.0 + mood.seconds / 7.0, seed + 2)
                + 0.4 * random(x as u32, seed);
            let height = self.height * (0.35 + 0.65 * ray);
            // A faint curtain lacks the brightest inks.
            let faded = (1.0 - share) * (inks - 1.0) + 0.9 * (0.6 - ray);
            for up in 0..height as i32 {
                let step = faded + inks * f64::from(up) / height;
                for point in [Point::new(x, hem - up), Point::new(x + 1, hem - up)] {
                    if let Some(&ink) =
                        self.inks.get((step + 0.9 * dither_threshold(point)) as usize)
                    {
                        brush.dot(point, ink);
                    }
                }
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fireworks {
    /// Each bursts about its point, again and again.
    at: Vec<(i32, i32, Ink)>,
    streak: StreakRange,
}

impl Paint for Fireworks {
    fn animate(&self, brush: &mut Brush<'_>, mood: Mood) {
        const CYCLE_SECONDS: f64 = 3.2;
        const RISE: f64 = 0.2;
        let shown = self.streak.count(self.at.len() as u32, mood);
        for (rocket, &(x, y, ink)) in (0..shown).zip(&self.at) {
            let cycles = mood.seconds / CYCLE_SECONDS + 0.5 + 0.382 * f64::from(rocket);
            let aside =
                |property| (20.0 * random(cycles as u32, 2 * rocket + property)) as i32 - 10;
            let centre = Point::new(x + aside(0), y + aside(1));
            let progress = cycles.fract();
            if progress < RISE {
                let head = centre.offset(0, (70.0 * (1.0 - progress / RISE).powi(2)) as i32);
                for (down, ink) in (0..).zip([Ink::White, Ink::Clay, Ink::Rust]) {
                    brush.dot(head.offset(0, down), ink);
                }
            } else {
                draw_burst(brush, centre, ink, (progress - RISE) / (1.0 - RISE));
            }
        }
    }
}

fn draw_burst(brush: &mut Brush<'_>, centre: Point, ink: Ink, progress: f64) {
    const SPARKS: u32 = 36;
    let shadow = Tint::shadow();
    let ink = if progress < 0.6 { ink } else { shadow.of(ink) };
    let trail = [shadow.of(shadow.of(ink)), shadow.of(ink), ink, ink];
    let centre = centre.offset(0, (9.0 * progress * progress) as i32);
    for spark in (0..SPARKS).filter(|&spark| progress < 0.65 + 0.35 * random(spark, 0)) {
        let radius = if spark % 2 == 0 { 21.0 } else { 12.0 } * (1.0 - (1.0 - progress).powi(4));
        for (behind, ink) in [3.0, 2.0, 1.0, 0.0].into_iter().zip(trail) {
            let far = (radius - 1.2 * behind * (1.0 - progress)).max(0.0);
            brush.dot(centre.towards(f64::from(spark) / f64::from(SPARKS), far), ink);
        }
    }
}
