//! Sprites in the scenery: placed one by one, or scattered and on the move.

use std::f64::consts::{PI, TAU};

use serde::Deserialize;

use super::Mood;
use super::brush::{Brush, Paint, Still};
use super::mood::StreakRange;
use crate::canvas::noise::random;
use crate::canvas::{Ink, Point, Sprite};

const STARTLED_HOP: f64 = 7.0;

/// Plots the `nth` copy of a sprite, with its base at `foot`. An animated copy is `frames` into
/// its animation, and a still one shows the frame with its own number.
fn plot_standing(
    sprite: &Sprite,
    nth: u32,
    frames: Option<f64>,
    foot: Point,
    mut plot: impl FnMut(Point, Ink),
) {
    let head_start = random(nth, 9) * sprite.frame_count() as f64;
    let frame = frames.map_or(nth as usize, |frames| (frames + head_start) as usize);
    let corner = foot.offset(-sprite.width() / 2, -sprite.height());
    sprite.each_dot(frame, |dot, ink| plot(corner.offset(dot.x, dot.y), ink));
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Props {
    sprite: &'static Sprite,
    /// Where each stands, in the order in which they come out.
    at: Vec<(i32, i32)>,
    /// Frames a second. Without it, each keeps to a frame of its own.
    pace: Option<f64>,
    #[serde(default)]
    streak: StreakRange,
    /// Whether they jump when an egg is lost.
    #[serde(default)]
    nervous: bool,
}

impl Props {
    fn is_still(&self) -> bool {
        self.pace.is_none() && self.streak == StreakRange::default() && !self.nervous
    }

    fn paint(&self, mood: Mood, mut plot: impl FnMut(Point, Ink)) {
        let hop = if self.nervous { STARTLED_HOP * (PI * mood.shock()).sin() } else { 0.0 };
        let frames = self.pace.map(|pace| pace * mood.seconds);
        for (nth, &(x, y)) in (0..self.streak.count(self.at.len() as u32, mood)).zip(&self.at) {
            plot_standing(self.sprite, nth, frames, Point::new(x, y - hop as i32), &mut plot);
        }
    }
}

impl Paint for Props {
    fn still(&self, still: &mut Still) {
        if self.is_still() {
            self.paint(Mood::default(), |point, ink| still.dot(point, ink));
        }
    }

    fn animate(&self, brush: &mut Brush<'_>, mood: Mood) {
        if !self.is_still() {
            self.paint(mood, |point, ink| brush.dot(point, ink));
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swarm {
    sprite: &'static Sprite,
    count: u32,
    /// The top left and the bottom right. One that leaves comes back at the other side.
    within: ((i32, i32), (i32, i32)),
    /// Dots a second, right and down.
    #[serde(default)]
    drift: (f64, f64),
    /// Dots to either side, dots up and down, and the seconds that a loop takes.
    sway: Option<(f64, f64, f64)>,
    /// Frames a second. Without it, each keeps to a frame of its own.
    pace: Option<f64>,
    #[serde(default)]
    streak: StreakRange,
    /// If any inks are given, the sprites appear only on those.
    #[serde(default)]
    on: Vec<Ink>,
}

impl Swarm {
    fn place(&self, nth: u32, seconds: f64) -> Point {
        let ((left, top), (right, bottom)) = self.within;
        // Swarms differ by their bounds, so that two do not fall on the same places.
        let seed = (left + 3 * top + 7 * bottom) as u32 ^ self.count << 12;
        let property = |property| random(nth.wrapping_add(seed), property);
        let travel = seconds * (0.75 + 0.5 * property(0));
        let along = |share: f64, speed: f64, span: i32| {
            (share * f64::from(span) + speed * travel).rem_euclid(span.max(1).into())
        };
        // Steps of the golden ratio leave no gaps, however few are out.
        let x = along(
            0.2 + 0.618 * f64::from(nth) + property(1) / f64::from(self.count),
            self.drift.0,
            right - left,
        );
        let y = along(property(2), self.drift.1, bottom - top);
        let (across, down) = self.sway.map_or((0.0, 0.0), |(across, down, period)| {
            let angle = TAU * (travel / period + property(3));
            (across * angle.sin(), down * (2.0 * angle).cos())
        });
        Point::new(left + (x + across).floor() as i32, top + (y + down).floor() as i32)
    }
}

impl Paint for Swarm {
    fn animate(&self, brush: &mut Brush<'_>, mood: Mood) {
        let frames = self.pace.map(|pace| pace * mood.seconds);
        for nth in 0..self.streak.count(self.count, mood) {
            let foot = self.place(nth, mood.seconds);
            let can_grow =
                self.on.is_empty() || brush.ground(foot).is_some_and(|ink| self.on.contains(&ink));
            if can_grow
                && brush.view.inset(-self.sprite.width().max(self.sprite.height())).contains(foot)
            {
                plot_standing(self.sprite, nth, frames, foot, |point, ink| brush.dot(point, ink));
            }
        }
    }
}
