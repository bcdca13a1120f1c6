//! Small pictures from `assets/sprites`: rows of palette letters, with `.` for clear.

use std::collections::HashMap;

use super::{Canvas, Ink, Point, Rect};
use crate::assets::Asset;

static SPRITES: Asset<HashMap<String, Sprite>> = Asset::new(|files| {
    let read = |name: String| {
        let sprite = files.parse(&format!("sprites/{name}.txt"), Sprite::parse)?;
        Ok((name, sprite))
    };
    files.names("sprites", ".txt").into_iter().map(read).collect()
});

pub struct Sprite {
    rows: Vec<Vec<Option<Ink>>>,
}

impl Sprite {
    /// # Panics
    /// If `assets/sprites` has no file of that name.
    pub fn named(name: &str) -> &'static Self {
        &SPRITES.get()[name]
    }

    fn parse(text: &str) -> Result<Self, String> {
        let ink = |letter| match letter {
            '.' => Ok(None),
            _ => Ink::from_letter(letter).map(Some).ok_or(format!("{letter:?} is no ink")),
        };
        let rows: Vec<Vec<_>> =
            text.lines().map(|row| row.chars().map(ink).collect()).collect::<Result<_, _>>()?;
        let is_even = rows.first().is_some_and(|top| rows.iter().all(|row| row.len() == top.len()));
        is_even.then_some(Self { rows }).ok_or_else(|| "expected rows of one length".into())
    }

    pub fn width(&self) -> i32 {
        self.rows[0].len() as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn get(&self, x: usize, y: usize) -> Option<Ink> {
        self.rows[y][x]
    }

    pub fn draw(&self, canvas: &mut Canvas, centre: Point) {
        self.draw_scaled(canvas, centre, 1);
    }

    pub fn draw_scaled(&self, canvas: &mut Canvas, centre: Point, scale: i32) {
        let area = Rect::around(centre, self.width() * scale, self.height() * scale);
        for (y, row) in (0..).zip(&self.rows) {
            for (x, ink) in (0..).zip(row).filter_map(|(x, ink)| Some((x, (*ink)?))) {
                canvas.fill(Rect::new(area.x + x * scale, area.y + y * scale, scale, scale), ink);
            }
        }
    }
}
