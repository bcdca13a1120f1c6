//! The game's animated logo.

use std::f64::consts::PI;

use super::{Canvas, Point, Sprite};

/// A ripple runs through the letters and then a shine passes, once in this time.
const CYCLE_SECONDS: f64 = 4.0;
const HOP_SECONDS: f64 = 0.36;
const HOP_HEIGHT: f64 = 3.4;
const SECONDS_BETWEEN_HOPS: f64 = 0.08;
/// When the shine crosses the middle, and its dots a second.
const SHINE_AT: f64 = 2.0;
const SHINE_SPEED: f64 = 240.0;

/// Where the middle of each letter is: the last four fall away.
const LETTERS: [(i32, i32); 7] =
    [(-78, -1), (-51, -1), (-23, -1), (4, -1), (29, 1), (56, 3), (79, 5)];

const SPREAD: i32 = 158;

/// About 186 by 42 dots. At 0 seconds it is at rest.
pub fn draw_logo(canvas: &mut Canvas, centre: Point, seconds: f64) {
    let sprite = Sprite::named("logo");
    let now = seconds.rem_euclid(CYCLE_SECONDS);
    let shine = ((now - SHINE_AT) * SHINE_SPEED) as i32;
    // On the narrowest screens the letters move closer together.
    let spread = (canvas.area().width - 32).min(SPREAD);
    for (letter, &(x, y)) in LETTERS.iter().enumerate() {
        let x = x * spread / SPREAD;
        let hop = (now - SECONDS_BETWEEN_HOPS * letter as f64) / HOP_SECONDS;
        let lift = (HOP_HEIGHT * (PI * hop.clamp(0.0, 1.0)).sin()) as i32;
        sprite.draw_shining(canvas, centre.offset(x, y - lift), letter, shine - x - y / 2);
    }
}
