//! The low-resolution framebuffer, and the art that is drawn into it.

mod backdrop;
pub mod export;
mod font;
mod geometry;
mod ink;
mod sprite;
mod text;

pub use backdrop::{Backdrop, FieldView, Mood};
pub use geometry::{Point, Rect};
pub use ink::{Ink, Palette};
pub use sprite::Sprite;
pub use text::{LINE_HEIGHT, Text, ellipsised, wrapped};

pub const SCREEN: Rect = Rect::new(0, 0, 320, 180);

/// The order in which the pixels of a 4x4 tile fill as a dither thickens.
const DITHER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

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
        for point in
            area.overlap(self.clip).points().filter(|&point| dither_rank(point) < sixteenths)
        {
            self.pixels[index(point)] = ink;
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
        let dimmed = Ink::dimmed();
        self.rows(area).flatten().for_each(|pixel| *pixel = dimmed[*pixel as usize]);
    }

    /// Takes `sixteenths` of the pixels from another picture.
    pub fn blend(&mut self, other: &Self, sixteenths: u8) {
        for point in SCREEN.points().filter(|&point| dither_rank(point) < sixteenths) {
            self.pixels[index(point)] = other.get(point);
        }
    }

    fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [Ink]> {
        let area = area.overlap(self.clip);
        let rows = self.pixels.chunks_exact_mut(SCREEN.width as usize);
        let rows = rows.skip(area.y as usize).take(area.height as usize);
        rows.map(move |row| &mut row[area.x as usize..area.right() as usize])
    }
}

/// A number that looks random but is the same on every run, for scattering stars and sparks.
pub fn scatter(seed: u32) -> u32 {
    let mixed = seed.wrapping_add(1).wrapping_mul(0x9E37_79B9);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B);
    mixed ^ (mixed >> 13)
}

fn index(point: Point) -> usize {
    (point.y * SCREEN.width + point.x) as usize
}

fn dither_rank(point: Point) -> u8 {
    DITHER[(point.y & 3) as usize][(point.x & 3) as usize]
}
