//! The low-resolution framebuffer, and the art that is drawn into it.

mod backdrop;
mod ceremony;
pub mod export;
mod font;
mod geometry;
mod ink;
mod legibility;
mod logo;
mod noise;
mod sprite;
mod text;

use std::hint::select_unpredictable;

pub use backdrop::{Backdrop, FieldView, Mood};
pub use ceremony::{CEREMONY_SECONDS, Rank, draw_ceremony, draw_confetti, draw_medal};
pub use geometry::{Point, Rect};
use ink::Tint;
pub use ink::{Ink, Palette};
pub use logo::draw_logo;
pub use noise::{eased, scatter};
pub use sprite::Sprite;
pub use text::{LINE_HEIGHT, Text, ellipsised, wrapped};

/// The size that the art is drawn for, and that `render` writes.
pub const USUAL_SCREEN: Rect = Rect::new(0, 0, 320, 180);
pub const LARGEST_SCREEN: Rect = Rect::new(0, 0, 640, 540);

const TILES_ACROSS: usize = LARGEST_SCREEN.width as usize / 4;

/// The order in which the pixels of a 4x4 tile fill as a dither thickens. It is repeated across
/// the screen, so that a row is dithered many pixels at a time.
static DITHER: [[[u8; 4]; TILES_ACROSS]; 4] = [
    [[0, 8, 2, 10]; TILES_ACROSS],
    [[12, 4, 14, 6]; TILES_ACROSS],
    [[3, 11, 1, 9]; TILES_ACROSS],
    [[15, 7, 13, 5]; TILES_ACROSS],
];

#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    pixels: Vec<Ink>,
    area: Rect,
    clip: Rect,
    /// None unless a test has asked for it.
    must_show: Option<Vec<legibility::MustShow>>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self::new(USUAL_SCREEN)
    }
}

impl Canvas {
    /// A black canvas of the size of `area`, but no larger than `LARGEST_SCREEN`.
    pub fn new(area: Rect) -> Self {
        let area = Rect { x: 0, y: 0, ..area }.overlap(LARGEST_SCREEN);
        Self {
            pixels: vec![Ink::Black; (area.width * area.height) as usize],
            area,
            clip: area,
            must_show: None,
        }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// Row after row from the top left.
    pub fn pixels(&self) -> &[Ink] {
        &self.pixels
    }

    /// # Panics
    /// If `point` is off the screen.
    pub fn get(&self, point: Point) -> Ink {
        self.pixels[self.area.index_of(point)]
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
            self.pixels[self.area.index_of(point)] = ink;
        }
    }

    pub fn fill(&mut self, area: Rect, ink: Ink) {
        for row in self.rows(area) {
            row.fill(ink);
        }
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
        let across = to.x - from.x;
        let down = to.y - from.y;
        let steps = across.abs().max(down.abs()).max(1);
        let rounded = |span: i32, step: i32| (2 * span * step + steps).div_euclid(2 * steps);
        for step in 0..=steps {
            self.dot(from.offset(rounded(across, step), rounded(down, step)), ink);
        }
    }

    /// Darkens what is already drawn, to set it behind a dialog.
    pub fn dim(&mut self, area: Rect) {
        self.forget_must_show();
        let dim = Tint::dim();
        for row in self.rows(area) {
            for pixel in row {
                *pixel = dim.of(*pixel);
            }
        }
    }

    /// Copies all of `other`, with its top left at `corner`.
    pub fn paste(&mut self, other: &Self, corner: Point) {
        let area = other.area.moved(corner.x, corner.y).overlap(self.clip);
        for (y, row) in (area.y..).zip(self.rows(area)) {
            let first = other.area.index_of(Point::new(area.x - corner.x, y - corner.y));
            row.copy_from_slice(&other.pixels[first..][..row.len()]);
        }
    }

    /// Takes `sixteenths` of the pixels from another picture of the same size.
    pub fn blend(&mut self, other: &Self, sixteenths: u8) {
        let width = self.area.width as usize;
        let rows = self.pixels.chunks_mut(width).zip(other.pixels.chunks(width));
        for (y, (row, others)) in (0..).zip(rows) {
            for ((pixel, &other), &rank) in row.iter_mut().zip(others).zip(dither_ranks(y)) {
                *pixel = select_unpredictable(rank < sixteenths, other, *pixel);
            }
        }
    }

    fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [Ink]> {
        let area = area.overlap(self.clip);
        let rows = self.pixels.chunks_mut(self.area.width.max(1) as usize);
        let rows = rows.skip(area.y as usize).take(area.height as usize);
        rows.map(move |row| &mut row[area.x as usize..area.right() as usize])
    }
}

fn dither_ranks(y: i32) -> &'static [u8] {
    DITHER[(y & 3) as usize].as_flattened()
}

/// Between 0 and 1: how thick a dither must be to reach this pixel.
fn dither_threshold(point: Point) -> f64 {
    (f64::from(dither_ranks(point.y)[(point.x & 3) as usize]) + 0.5) / 16.0
}
