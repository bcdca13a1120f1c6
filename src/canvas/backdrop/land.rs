//! Hills, mountains and cliffs.

use serde::Deserialize;

use super::brush::{PANORAMA, Paint, Still, banded};
use crate::canvas::noise::{billows, eased, value_noise};
use crate::canvas::{Ink, Rect, Tint, USUAL_SCREEN};

/// The height at `x` of a line through points from left to right, with each stretch bent by
/// `curve`. Past its ends there is none, and past the usual screen it is mirrored.
fn height_at(line: &[(i32, i32)], x: i32, curve: fn(f64) -> f64) -> Option<f64> {
    let x = if x < 0 { -1 - x } else { x.min(2 * USUAL_SCREEN.width - 1 - x) };
    let pair = line.windows(2).find(|pair| (pair[0].0..pair[1].0).contains(&x))?;
    let share = curve(f64::from(x - pair[0].0) / f64::from(pair[1].0 - pair[0].0));
    Some(f64::from(pair[0].1) + f64::from(pair[1].1 - pair[0].1) * share)
}

fn column_below(x: i32, top: i32) -> Rect {
    Rect::new(x, top, 1, PANORAMA.bottom() - top)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hills {
    line: Vec<(i32, i32)>,
    /// Each ink, with its depth below the line.
    bands: Vec<(i32, Ink)>,
    /// The height of treetops along the line.
    #[serde(default)]
    woods: f64,
}

impl Paint for Hills {
    fn still(&self, still: &mut Still) {
        for x in PANORAMA.x..PANORAMA.right() {
            let Some(height) = height_at(&self.line, x, eased) else { continue };
            let top = (height - self.woods * billows(f64::from(x) / 2.4, 0)).round() as i32;
            still.fill(column_below(x, top), |point| {
                let depth = f64::from(point.y - top);
                banded(&self.bands, depth, depth.min(6.0), point)
            });
        }
    }
}

/// Nearer land hides every mountain from this row down.
const FOOT: i32 = 140;

/// Mountains lit from the left.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Peaks {
    /// The summits, from far to near.
    at: Vec<(i32, i32)>,
    /// Dots across for each one down.
    spread: f64,
    /// In the light and in the shade.
    rock: (Ink, Ink),
    snow: (Ink, Ink),
    snow_depth: f64,
}

impl Paint for Peaks {
    fn still(&self, still: &mut Still) {
        for &(x, y) in &self.at {
            let rough = |along: f64, property| {
                value_noise(along, (x as u32).wrapping_mul(8) | property) - 0.5
            };
            let height = FOOT - y;
            let half = (self.spread * f64::from(height + 5)) as i32;
            still.fill(Rect::new(x - half, y, 2 * half, height), |point| {
                let across = f64::from(point.x - x);
                let down = f64::from(point.y - y);
                let crags = (down / 3.0).min(5.0) * rough(across / 7.0, 0);
                if across.abs() > self.spread * (down + crags) + 0.5 {
                    return None;
                }
                // Ridges and gullies fan out from the summit.
                let fan = (across + 7.0 * rough(down / 5.0, 1)) / (down + 3.0) / self.spread;
                let is_lit = fan + 1.1 * rough(fan * 6.0, 2) * (down / 22.0).min(1.0) < 0.0;
                let is_snow = down < self.snow_depth * (1.0 + 1.1 * rough(fan * 7.0, 3));
                let (lit, shaded) = if is_snow { self.snow } else { self.rock };
                Some(if is_lit { lit } else { shaded })
            });
        }
    }
}

/// Layered rock, lit from the left.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cliffs {
    line: Vec<(i32, i32)>,
    edge: Ink,
    /// Repeated from the top of the screen down.
    strata: Vec<Ink>,
}

impl Paint for Cliffs {
    fn still(&self, still: &mut Still) {
        let shadow = Tint::shadow();
        let top_at = |x| height_at(&self.line, x, |share| share).map(|height| height as i32);
        for (x, top) in (PANORAMA.x..PANORAMA.right()).filter_map(|x| Some((x, top_at(x)?))) {
            still.fill(column_below(x, top), |point| {
                let along = f64::from(x);
                let down = f64::from(point.y);
                let stratum = (down / 3.0 + 1.3 * value_noise(along / 19.0, 0)) as usize;
                let ink = *self.strata.get(stratum.checked_rem(self.strata.len())?)?;
                let jut = (3.0 + 7.0 * value_noise(down / 3.0, 1)) as i32;
                let faces_away = top_at(x + jut).is_some_and(|beyond| beyond > point.y + 1);
                let crack = value_noise(along / 1.7, 2) * value_noise(down / 13.0, x as u32 / 4);
                if point.y == top {
                    Some(self.edge)
                } else if faces_away || crack > 0.62 {
                    Some(shadow.of(ink))
                } else {
                    Some(ink)
                }
            });
        }
    }
}
