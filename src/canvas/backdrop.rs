//! The scenery of each world, described in `assets/backdrops` and painted once.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Canvas, Ink, Point, Rect, SCREEN, Sprite, scatter};

const FILES: [&str; 5] = [
    include_str!("../../assets/backdrops/meadow.ron"),
    include_str!("../../assets/backdrops/orchard.ron"),
    include_str!("../../assets/backdrops/canyon.ron"),
    include_str!("../../assets/backdrops/glacier.ron"),
    include_str!("../../assets/backdrops/night.ron"),
];

/// The sky's bands share the rows above this one.
const HORIZON: i32 = 140;

static BACKDROPS: LazyLock<[Backdrop; 5]> = LazyLock::new(|| {
    FILES.map(|text| ron::from_str::<Plan>(text).expect("built-in backdrops are valid").paint())
});

pub struct Backdrop {
    picture: Canvas,
    /// The ink of the field's frame in this world.
    pub frame: Ink,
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
    /// The backdrop of a world; they repeat after the last.
    pub fn of_world(world: usize) -> &'static Self {
        &BACKDROPS[world % FILES.len()]
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels.copy_from_slice(&self.picture.pixels);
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
