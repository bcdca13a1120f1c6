//! The low-resolution framebuffer, and the art that is drawn into it.

mod backdrop;
mod ceremony;
mod chance;
pub mod export;
mod font;
mod geometry;
mod ink;
mod logo;
mod sprite;
mod text;

use std::hint::select_unpredictable;

pub use backdrop::{Backdrop, FieldView, Mood};
pub use ceremony::{CEREMONY_SECONDS, Rank, draw_ceremony, draw_medal};
pub use chance::{eased, scatter};
pub use geometry::{Point, Rect};
use ink::Tint;
pub use ink::{Ink, Palette};
pub use logo::draw_logo;
pub use sprite::Sprite;
pub use text::{LINE_HEIGHT, Text, ellipsised, wrapped};

pub const SCREEN: Rect = Rect::new(0, 0, 320, 180);

const WIDTH: usize = SCREEN.width as usize;

/// The order in which the pixels of a 4x4 tile fill as a dither thickens. It is repeated across
/// the screen, so that a row is dithered many pixels at a time.
static DITHER: [[[u8; 4]; WIDTH / 4]; 4] = [
    [[0, 8, 2, 10]; WIDTH / 4],
    [[12, 4, 14, 6]; WIDTH / 4],
    [[3, 11, 1, 9]; WIDTH / 4],
    [[15, 7, 13, 5]; WIDTH / 4],
];

#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    pixels: Vec<Ink>,
    clip: Rect,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { pixels: vec![Ink::Black; (SCREEN.width * SCREEN.height) as usize], clip: SCREEN }
    }
}

impl Canvas {
    /// Row after row from the top left.
    pub fn pixels(&self) -> &[Ink] {
        &self.pixels
    }

    /// # Panics
    /// If `point` is off the screen.
    pub fn get(&self, point: Point) -> Ink {
        self.pixels[index(point)]
    }

    /// Runs `draw` with everything outside `area` protected.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.overlap(area);
        draw(self);
        self.clip = outer;
    }

    pub fn dot(&mut self, point: Point, ink: Ink) {
        if self.clip.contains(point) {
            self.pixels[index(point)] = ink;
        }
    }

    pub fn fill(&mut self, area: Rect, ink: Ink) {
        self.rows(area).for_each(|row| row.fill(ink));
    }

    /// Fills all but the four corner pixels.
    pub fn fill_rounded(&mut self, area: Rect, ink: Ink) {
        self.fill(Rect { x: area.x + 1, width: area.width - 2, ..area }, ink);
        self.fill(Rect { y: area.y + 1, height: area.height - 2, ..area }, ink);
    }

    pub fn outline(&mut self, area: Rect, ink: Ink) {
        self.fill(Rect { height: 1, ..area }, ink);
        self.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, ink);
        self.fill(Rect { width: 1, ..area }, ink);
        self.fill(Rect { x: area.right() - 1, width: 1, ..area }, ink);
    }

    /// Inks `sixteenths` of the pixels in an even pattern.
    pub fn dither(&mut self, area: Rect, ink: Ink, sixteenths: u8) {
        let area = area.overlap(self.clip);
        for (y, row) in (area.y..).zip(self.rows(area)) {
            for (pixel, &rank) in row.iter_mut().zip(&dither_ranks(y)[area.x as usize..]) {
                *pixel = select_unpredictable(rank < sixteenths, ink, *pixel);
            }
        }
    }

    pub fn line(&mut self, from: Point, to: Point, ink: Ink) {
        let (across, down) = (to.x - from.x, to.y - from.y);
        let steps = across.abs().max(down.abs()).max(1);
        let rounded = |span: i32, step: i32| (2 * span * step + steps).div_euclid(2 * steps);
        for step in 0..=steps {
            self.dot(from.offset(rounded(across, step), rounded(down, step)), ink);
        }
    }

    /// Darkens what is already drawn, to set it behind a dialog.
    pub fn dim(&mut self, area: Rect) {
        let dim = Tint::dim();
        for row in self.rows(area) {
            row.iter_mut().for_each(|pixel| *pixel = dim.of(*pixel));
        }
    }

    /// Takes `sixteenths` of the pixels from another picture.
    pub fn blend(&mut self, other: &Self, sixteenths: u8) {
        let rows = self.pixels.chunks_exact_mut(WIDTH).zip(other.pixels.chunks_exact(WIDTH));
        for (y, (row, others)) in (0..).zip(rows) {
            for ((pixel, &other), &rank) in row.iter_mut().zip(others).zip(dither_ranks(y)) {
                *pixel = select_unpredictable(rank < sixteenths, other, *pixel);
            }
        }
    }

    fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [Ink]> {
        let area = area.overlap(self.clip);
        let rows = self.pixels.chunks_exact_mut(WIDTH);
        let rows = rows.skip(area.y as usize).take(area.height as usize);
        rows.map(move |row| &mut row[area.x as usize..area.right() as usize])
    }
}

fn index(point: Point) -> usize {
    (point.y * SCREEN.width + point.x) as usize
}

fn dither_ranks(y: i32) -> &'static [u8] {
    DITHER[(y & 3) as usize].as_flattened()
}

/// Between 0 and 1: how thick a dither must be to reach this pixel.
fn grain(point: Point) -> f64 {
    (f64::from(dither_ranks(point.y)[(point.x & 3) as usize]) + 0.5) / 16.0
}
