//! The scenery of each world, described in `assets/backdrops` and painted once.

use serde::Deserialize;

use super::{Canvas, Ink, Point, Rect, SCREEN, Sprite, scatter};
use crate::assets::Asset;
use crate::world::World;

/// The sky's bands share the rows above this one.
const HORIZON: i32 = 140;

static BACKDROPS: Asset<Vec<Backdrop>> = Asset::new(|files| {
    let path = |world: World| format!("backdrops/{}.ron", world.name().to_lowercase());
    World::ALL.into_iter().map(|world| files.ron(&path(world)).map(Plan::paint)).collect()
});

pub struct Backdrop {
    picture: Canvas,
    frame: Ink,
}

/// All that the scenery answers to. The default is the still picture, for reduced motion.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mood {
    pub seconds: f64,
    pub streak: u32,
    /// Seconds since a streak was last broken.
    pub since_loss: Option<f64>,
}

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
    pub const FRAME: i32 = 2;
    /// The height of the strip under `area`.
    pub const GROUND: i32 = 5;
}

#[derive(Deserialize)]
#[serde(rename = "Backdrop", deny_unknown_fields)]
struct Plan {
    sky: Vec<Ink>,
    frame: Ink,
    /// From far to near.
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
enum Layer {
    Stars {
        count: u32,
        above: u32,
    },
    /// Land below a line through the given points.
    Ridge {
        fill: Ink,
        edge: Ink,
        line: Vec<(i32, i32)>,
    },
    /// Sprites, each standing on its point.
    Props {
        sprite: String,
        at: Vec<(i32, i32)>,
    },
}

impl Backdrop {
    pub fn of(world: World) -> &'static Self {
        &BACKDROPS.get()[world as usize]
    }

    pub fn draw(&self, canvas: &mut Canvas, _mood: Mood) {
        canvas.pixels.copy_from_slice(&self.picture.pixels);
    }

    /// An empty field: frame, ground, floor and fog.
    pub fn draw_field(&self, canvas: &mut Canvas, view: FieldView, _mood: Mood) {
        let FieldView { area, cell, scroll, fog_bottom } = view;
        let height = area.height + FieldView::FRAME + FieldView::GROUND;
        let frame = Rect { height, ..area.inset(-FieldView::FRAME) };
        canvas.fill_rounded(frame.inset(-1), Ink::Black);
        canvas.fill_rounded(frame, self.frame);
        canvas.fill(Rect { height: area.height + FieldView::GROUND, ..area }, Ink::Black);
        canvas.fill(area, Ink::Night);
        let stripe = i64::from((4 + cell) / cell * cell);
        for x in (0..area.width).filter(|&x| (scroll + i64::from(x)) / stripe % 2 == 1) {
            canvas.fill(Rect { x: area.x + x, width: 1, ..area }, Ink::Deep);
        }
        let fog = Rect { height: fog_bottom - area.y, ..area }.overlap(area);
        canvas.fill(fog, Ink::Black);
        canvas.dither(fog, Ink::Deep, 4);
    }
}

impl Plan {
    fn paint(self) -> Backdrop {
        let mut picture = Canvas::default();
        let band = HORIZON / self.sky.len() as i32;
        for (index, &ink) in (0..).zip(&self.sky) {
            let top = index * band;
            for (rise, sixteenths) in [(12, 1), (8, 4), (4, 8), (0, 16)] {
                picture.dither(Rect { y: top - rise, ..SCREEN }, ink, sixteenths);
            }
        }
        self.layers.iter().for_each(|layer| layer.paint(&mut picture));
        Backdrop { picture, frame: self.frame }
    }
}

impl Layer {
    fn paint(&self, canvas: &mut Canvas) {
        match self {
            Self::Stars { count, above } => {
                for star in 0..*count {
                    let x = scatter(2 * star) % SCREEN.width as u32;
                    let y = scatter(2 * star + 1) % above;
                    let ink = if star % 4 == 0 { Ink::Fog } else { Ink::Steel };
                    canvas.dot(Point::new(x as i32, y as i32), ink);
                }
            }
            Self::Ridge { fill, edge, line } => {
                for pair in line.windows(2) {
                    let (from, to) =
                        (Point::new(pair[0].0, pair[0].1), Point::new(pair[1].0, pair[1].1));
                    for x in from.x..to.x {
                        let y = from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
                        canvas.fill(Rect::new(x, y, 1, SCREEN.height), *fill);
                    }
                    canvas.line(from, to, *edge);
                }
            }
            Self::Props { sprite, at } => {
                let sprite = Sprite::named(sprite);
                for &(x, y) in at {
                    sprite.draw(canvas, Point::new(x, y - sprite.height() / 2));
                }
            }
        }
    }
}
