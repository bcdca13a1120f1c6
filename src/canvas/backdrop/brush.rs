//! Paints scenery in layers, so that animated parts can pass behind still ones.

use super::Mood;
use crate::canvas::{Canvas, Ink, LARGEST_SCREEN, Point, Rect, USUAL_SCREEN, dither_threshold};

/// All of a world's scenery. The usual screen stands at the bottom, in the middle.
pub const PANORAMA: Rect = LARGEST_SCREEN.moved(
    (USUAL_SCREEN.width - LARGEST_SCREEN.width) / 2,
    USUAL_SCREEN.height - LARGEST_SCREEN.height,
);

/// A layer of scenery. It has a still part, an animated part or both.
pub trait Paint {
    fn still(&self, _still: &mut Still) {}

    fn animate(&self, _brush: &mut Brush<'_>, _mood: Mood) {}
}

/// The still parts of some layers.
pub struct Still {
    picture: Canvas,
    /// For each pixel, the layer that painted it.
    owners: Vec<u8>,
    layer: u8,
}

impl Default for Still {
    fn default() -> Self {
        let picture = Canvas::new(PANORAMA);
        Self { owners: vec![0; picture.pixels.len()], picture, layer: 0 }
    }
}

impl Still {
    pub fn add(&mut self, layer: &dyn Paint) {
        layer.still(self);
        self.layer += 1;
    }

    pub fn dot(&mut self, point: Point, ink: Ink) {
        if PANORAMA.contains(point) {
            self.picture.pixels[PANORAMA.index_of(point)] = ink;
            self.owners[PANORAMA.index_of(point)] = self.layer;
        }
    }

    /// Asks `ink` for each pixel of `area`.
    pub fn fill(&mut self, area: Rect, ink: impl Fn(Point) -> Option<Ink>) {
        for point in area.overlap(PANORAMA).points() {
            if let Some(ink) = ink(point) {
                self.dot(point, ink);
            }
        }
    }
}

/// Paints the animated parts of the same layers, but not over the still parts of nearer ones.
pub struct Brush<'a> {
    still: &'a Still,
    canvas: &'a mut Canvas,
    /// The part of the panorama that the canvas shows.
    pub view: Rect,
    layer: u8,
}

impl<'a> Brush<'a> {
    pub fn over(still: &'a Still, canvas: &'a mut Canvas, view: Rect) -> Self {
        canvas.paste(&still.picture, PANORAMA.corner().offset(-view.x, -view.y));
        Self { still, canvas, view, layer: 0 }
    }

    pub fn add(&mut self, layer: &dyn Paint, mood: Mood) {
        layer.animate(self, mood);
        self.layer += 1;
    }

    #[inline]
    pub fn dot(&mut self, point: Point, ink: Ink) {
        if self.reaches(point) {
            self.canvas.pixels[self.view.index_of(point)] = ink;
        }
    }

    /// What has been painted here so far, unless a nearer layer hides it.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Ink> {
        self.reaches(point).then(|| self.canvas.pixels[self.view.index_of(point)])
    }

    /// The still picture's ink here, unless it is a nearer layer's.
    pub fn ground(&self, point: Point) -> Option<Ink> {
        let index = PANORAMA.contains(point).then(|| PANORAMA.index_of(point))?;
        (self.still.owners[index] <= self.layer).then(|| self.still.picture.pixels[index])
    }

    #[inline]
    fn reaches(&self, point: Point) -> bool {
        self.view.contains(point) && self.still.owners[PANORAMA.index_of(point)] <= self.layer
    }
}

/// Of `bands`, each an ink and where it begins, the one at `place`. Neighbours are dithered into
/// each other over `blur` dots.
pub fn banded(bands: &[(i32, Ink)], place: f64, blur: f64, point: Point) -> Option<Ink> {
    let place = place + blur * (dither_threshold(point) - 0.5);
    bands.iter().rfind(|&&(start, _)| f64::from(start) <= place).map(|&(_, ink)| ink)
}
