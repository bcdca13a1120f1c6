//! Small pictures from `assets/sprites`: rows of palette letters, with `.` for clear.

use std::collections::HashMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::{Canvas, Ink, Point, Rect};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

static SPRITES: LazyLock<HashMap<&str, Sprite>> = LazyLock::new(|| {
    let named = |file: &'static include_dir::File<'_>| {
        Some((file.path().file_stem()?.to_str()?, Sprite::parse(file.contents_utf8()?)))
    };
    FILES.files().filter_map(named).collect()
});

pub struct Sprite {
    rows: Vec<Vec<Option<Ink>>>,
}

impl Sprite {
    /// # Panics
    /// If `assets/sprites` has no file of that name.
    pub fn named(name: &str) -> &'static Self {
        &SPRITES[name]
    }

    fn parse(text: &str) -> Self {
        Self { rows: text.lines().map(|row| row.chars().map(Ink::from_letter).collect()).collect() }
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
