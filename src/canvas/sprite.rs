//! Small pictures from `assets/sprites`: rows of palette letters, with `.` for clear. The frames
//! of one sprite stand side by side, parted by spaces.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer, de};

use super::{Canvas, Ink, Point, Rect};
use crate::assets::Asset;

static SPRITES: Asset<HashMap<String, Sprite>> = Asset::new(|files| {
    let read = |name: String| {
        let sprite = files.parse(&format!("sprites/{name}.txt"), Sprite::parse)?;
        Ok((name, sprite))
    };
    files.names("sprites", ".txt").into_iter().map(read).collect()
});

/// A shine is this wide, and leans by half its height.
const SHINE_WIDTH: i32 = 9;

pub struct Sprite {
    width: i32,
    height: i32,
    /// Each frame holds row after row from the top left.
    frames: Vec<Vec<Option<Ink>>>,
}

impl Sprite {
    /// # Panics
    /// If `assets/sprites` has no file of that name.
    pub fn named(name: &str) -> &'static Self {
        &SPRITES.get()[name]
    }

    fn parse(text: &str) -> Result<Self, String> {
        let rows: Vec<Vec<_>> =
            text.trim().lines().map(|row| row.split_whitespace().collect()).collect();
        let top = rows.first().ok_or("there is no picture")?;
        let width = top[0].len();
        let is_even =
            |row: &Vec<&str>| row.len() == top.len() && row.iter().all(|part| part.len() == width);
        if let Some(row) = rows.iter().position(|row| !is_even(row)) {
            return Err(format!("row {} is not as wide as the first", row + 1));
        }
        let ink = |letter| match letter {
            '.' => Ok(None),
            _ => Ink::from_letter(letter).map(Some).ok_or_else(|| format!("{letter:?} is no ink")),
        };
        let frame =
            |frame: usize| rows.iter().flat_map(|row| row[frame].chars()).map(ink).collect();
        let frames = (0..top.len()).map(frame).collect::<Result<_, _>>()?;
        Ok(Self { width: width as i32, height: rows.len() as i32, frames })
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub(super) fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// The frames repeat after the last, and the picture repeats like a tile.
    pub fn get(&self, frame: usize, point: Point) -> Option<Ink> {
        let x = point.x.rem_euclid(self.width);
        let y = point.y.rem_euclid(self.height);
        self.frame(frame)[(y * self.width + x) as usize]
    }

    /// Calls `plot` for each inked dot of a frame, counted from its top left.
    pub(super) fn each_dot(&self, frame: usize, mut plot: impl FnMut(Point, Ink)) {
        for (y, row) in (0..).zip(self.frame(frame).chunks_exact(self.width as usize)) {
            for (x, ink) in (0..).zip(row) {
                if let Some(ink) = *ink {
                    plot(Point::new(x, y), ink);
                }
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, centre: Point) {
        self.draw_frame(canvas, centre, 0);
    }

    /// Draws the sprite's silhouette.
    pub fn draw_shadow(&self, canvas: &mut Canvas, centre: Point) {
        let corner = Rect::around(centre, self.width, self.height).corner();
        self.each_dot(0, |dot, _| canvas.dot(corner.offset(dot.x, dot.y), Ink::Slate));
    }

    pub fn draw_frame(&self, canvas: &mut Canvas, centre: Point, frame: usize) {
        let corner = Rect::around(centre, self.width, self.height).corner();
        self.each_dot(frame, |dot, ink| canvas.dot(corner.offset(dot.x, dot.y), ink));
    }

    /// Draws a frame with a slanting shine across its bright parts, `shine` dots right of `centre`.
    pub(super) fn draw_shining(
        &self,
        canvas: &mut Canvas,
        centre: Point,
        frame: usize,
        shine: i32,
    ) {
        use Ink::*;
        let corner = Rect::around(centre, self.width, self.height).corner();
        self.each_dot(frame, |dot, ink| {
            let point = corner.offset(dot.x, dot.y);
            let behind = shine - (point.x - centre.x) - (point.y - centre.y).div_euclid(2);
            let is_lit = (0..SHINE_WIDTH).contains(&behind) && !(5..7).contains(&behind);
            let is_bright =
                matches!(ink, Gold | Amber | Egg | Sand | Clay | Fog | Frost | Haze | Basket);
            canvas.dot(point, if is_lit && is_bright { White } else { ink });
        });
    }

    fn frame(&self, frame: usize) -> &[Option<Ink>] {
        &self.frames[frame % self.frames.len()]
    }
}

/// Other assets give a sprite by its name.
impl<'de> Deserialize<'de> for &'static Sprite {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        SPRITES.get().get(&name).ok_or_else(|| de::Error::custom(format!("no sprite is {name:?}")))
    }
}
