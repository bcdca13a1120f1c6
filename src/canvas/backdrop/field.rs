//! A world's empty field.

use serde::Deserialize;

use super::Mood;
use super::mood::StreakRange;
use crate::canvas::noise::billows;
use crate::canvas::{Canvas, Ink, Point, Rect, Sprite, Tint, dither_ranks, dither_threshold};

/// Columns narrower than this share a stripe.
const NARROWEST_STRIPE: i32 = 2;
/// The rows from each bank of fog to the next.
const BANK: i32 = 8;

/// Where a field is, and what of it is seen.
#[derive(Clone, Copy, Debug)]
pub struct FieldView {
    pub area: Rect,
    /// The side of a cell, in dots.
    pub cell: i32,
    /// Dots scrolled off to the left.
    pub scroll: i64,
    /// Rows above this one are out of sight.
    pub fog_bottom: i32,
}

impl FieldView {
    /// The width of the frame around `area`.
    pub const FRAME: i32 = 3;
    /// The height of the strip under `area`.
    pub const GROUND: i32 = 5;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FieldStyle {
    /// A stretch of the left side.
    frame: &'static Sprite,
    ground: &'static Sprite,
    /// Darkest first. A stripe is one step lighter than what is beside it.
    floor: [Ink; 4],
    /// The floor where a long streak lights it most.
    glow: Ink,
    /// The lowest and lightest bank of fog.
    mist: Ink,
    /// The scenery's inks that show through the floor as darker than the rest, and as lighter.
    dark: Vec<Ink>,
    light: Vec<Ink>,
}

impl FieldStyle {
    pub fn draw(&self, canvas: &mut Canvas, view: FieldView, mood: Mood) {
        let area = view.area;
        let fog = Rect { height: (view.fog_bottom - area.y).clamp(0, area.height), ..area };
        self.draw_floor(
            canvas,
            Rect { y: fog.bottom(), height: area.height - fog.height, ..area },
            view,
            mood,
        );
        self.draw_fog(canvas, fog, view.scroll, mood);
        self.draw_ground(canvas, view);
        let inside = Rect { height: view.area.height + FieldView::GROUND, ..view.area };
        self.draw_frame(canvas, inside, mood);
    }

    /// Stripes belong to the level's columns, so that scrolling shows. The streak lights the floor
    /// from the ground up.
    fn draw_floor(&self, canvas: &mut Canvas, floor: Rect, view: FieldView, mood: Mood) {
        let [darkest, dark, light, lightest] = self.floor;
        let ramp = [darkest, dark, light, lightest, self.mist, self.glow];
        let tone = |ink| {
            1 + usize::from(self.light.contains(&ink)) - usize::from(self.dark.contains(&ink))
        };
        let tints = [0, 1, 2, 3].map(|lighter| Tint::new(|ink| ramp[tone(ink) + lighter]));
        let width = i64::from((NARROWEST_STRIPE + view.cell - 1) / view.cell * view.cell);
        let stripe = |x: i32| (view.scroll + i64::from(x - view.area.x)).div_euclid(width) & 1;
        let floor = floor.overlap(canvas.clip);
        let stripes: Vec<_> = (floor.x..floor.right()).map(|x| stripe(x) as usize).collect();

        let streak = StreakRange(1, Mood::FULL_STREAK).share(mood);
        for (y, row) in (floor.y..).zip(canvas.rows(floor)) {
            let height = f64::from(view.area.bottom() - y) / f64::from(view.area.height);
            // In sixteenths of a step along the ramp.
            let glow = (48.0 * (1.2 * streak - height)).clamp(0.0, 32.0) as u8;
            let ranks = &dither_ranks(y)[floor.x as usize..];
            for ((pixel, stripe), rank) in row.iter_mut().zip(&stripes).zip(ranks) {
                *pixel = tints[stripe + usize::from((glow + 15 - rank) / 16)].of(*pixel);
            }
        }
    }

    /// Banks of cloud that darken upwards, each drifting against the next.
    fn draw_fog(&self, canvas: &mut Canvas, fog: Rect, scroll: i64, mood: Mood) {
        let [darkest, dark, light, lightest] = self.floor;
        // The gaps under the lowest bank are hatched, so that the edge of sight is a straight line.
        canvas.fill(fog, darkest);
        canvas.dither(fog, self.mist, 8);
        for (bank, ink) in (0..).zip([self.mist, lightest, light, dark]) {
            let solid = Rect { height: fog.height - BANK * (bank + 1), ..fog };
            canvas.fill(solid, ink);
            let lobes =
                Rect { y: solid.bottom(), height: BANK, ..fog }.overlap(fog).overlap(canvas.clip);
            let drift = (1.5 * mood.seconds).floor() * if bank % 2 == 0 { 1.0 } else { -1.0 };
            let lower_edge = |x: i32| {
                let along = (scroll + i64::from(x)) as f64 + drift;
                solid.bottom() + (0.7 * f64::from(BANK) * billows(along / 6.0, bank as u32)) as i32
            };
            let edges: Vec<_> = (lobes.x..lobes.right()).map(lower_edge).collect();
            for (y, row) in (lobes.y..).zip(canvas.rows(lobes)) {
                for (pixel, &edge) in row.iter_mut().zip(&edges) {
                    if y < edge {
                        *pixel = ink;
                    }
                }
            }
        }
    }

    fn draw_ground(&self, canvas: &mut Canvas, FieldView { area, scroll, .. }: FieldView) {
        let shift = scroll.rem_euclid(self.ground.width().into()) as i32;
        for dot in Rect::new(0, 0, area.width, FieldView::GROUND).points() {
            let ink = self.ground.get(0, dot.offset(shift, 0)).unwrap_or(Ink::Black);
            canvas.dot(Point::new(area.x + dot.x, area.bottom() + dot.y), ink);
        }
    }

    /// A loss darkens the frame for a moment.
    fn draw_frame(&self, canvas: &mut Canvas, inside: Rect, mood: Mood) {
        let thickness = self.frame.width();
        let shadow = Tint::shadow();
        let shock = mood.shock();
        let outside = inside.inset(-thickness);
        let mut plot = |point: Point, depth: i32, along: i32| {
            if let Some(ink) = self.frame.get(0, Point::new(depth, -along)) {
                canvas.dot(
                    point,
                    if dither_threshold(point) < shock { shadow.of(shadow.of(ink)) } else { ink },
                );
            }
        };
        for depth in 0..thickness {
            let ring = outside.inset(depth);
            for y in ring.y + 1..ring.bottom() - 1 {
                plot(Point::new(ring.x, y), depth, outside.bottom() - y);
                plot(Point::new(ring.right() - 1, y), depth, outside.bottom() - y);
            }
            for x in ring.x..ring.right() {
                let inward = (x - outside.x).min(outside.right() - 1 - x);
                plot(Point::new(x, ring.y), depth, outside.height + inward);
                plot(Point::new(x, ring.bottom() - 1), depth, inward % self.frame.height());
            }
        }
    }
}
