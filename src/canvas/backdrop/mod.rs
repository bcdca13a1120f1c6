//! Each world's scenery and field, described in `assets/backdrops`.
//!
//! What never changes is painted once, as a panorama for the largest screen. A frame copies its
//! own part of that, and adds the animated parts.

mod brush;
mod city;
mod field;
mod land;
mod mood;
mod props;
mod sky;
mod water;

use serde::Deserialize;

use super::{Canvas, Rect, USUAL_SCREEN};
use crate::assets::Asset;
use crate::world::World;
use brush::{Brush, Paint, Still};
pub use field::FieldView;
pub use mood::Mood;

static BACKDROPS: Asset<Vec<Backdrop>> = Asset::new(|files| {
    let path = |world: World| format!("backdrops/{}.ron", world.name().to_lowercase());
    World::ALL.into_iter().map(|world| files.ron(&path(world)).map(Backdrop::new)).collect()
});

pub struct Backdrop {
    description: Description,
    still: Still,
}

#[derive(Deserialize)]
#[serde(rename = "Backdrop", deny_unknown_fields)]
struct Description {
    field: field::FieldStyle,
    /// The column around which a narrow screen shows the most.
    middle: i32,
    /// From far to near.
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
enum Layer {
    Sky(sky::Sky),
    Sun(sky::Sun),
    Dawn(sky::Dawn),
    Rainbow(sky::Rainbow),
    Aurora(sky::Aurora),
    Fireworks(sky::Fireworks),
    Hills(land::Hills),
    Peaks(land::Peaks),
    Cliffs(land::Cliffs),
    City(city::City),
    Water(water::Water),
    Props(props::Props),
    Swarm(props::Swarm),
}

impl Layer {
    fn paint(&self) -> &dyn Paint {
        match self {
            Self::Sky(layer) => layer,
            Self::Sun(layer) => layer,
            Self::Dawn(layer) => layer,
            Self::Rainbow(layer) => layer,
            Self::Aurora(layer) => layer,
            Self::Fireworks(layer) => layer,
            Self::Hills(layer) => layer,
            Self::Peaks(layer) => layer,
            Self::Cliffs(layer) => layer,
            Self::City(layer) => layer,
            Self::Water(layer) => layer,
            Self::Props(layer) => layer,
            Self::Swarm(layer) => layer,
        }
    }
}

impl Backdrop {
    pub fn of(world: World) -> &'static Self {
        &BACKDROPS.get()[world as usize]
    }

    fn new(description: Description) -> Self {
        let mut still = Still::default();
        for layer in &description.layers {
            still.add(layer.paint());
        }
        Self { description, still }
    }

    /// The same mood always gives the same picture.
    pub fn draw(&self, canvas: &mut Canvas, mood: Mood) {
        self.draw_around(canvas, mood, self.description.middle);
    }

    /// Returns the part of the scenery that the canvas shows.
    pub fn draw_around(&self, canvas: &mut Canvas, mood: Mood, middle: i32) -> Rect {
        canvas.forget_must_show();
        let screen = canvas.area();
        let spare = USUAL_SCREEN.width - screen.width;
        let left = if spare > 0 { (middle - screen.width / 2).clamp(0, spare) } else { spare / 2 };
        let view = screen.moved(left, USUAL_SCREEN.height - screen.height);
        let mut brush = Brush::over(&self.still, canvas, view);
        for layer in &self.description.layers {
            brush.add(layer.paint(), mood.stepped());
        }
        view
    }

    /// An empty field: frame, ground, floor and fog. The floor is dark glass, through which the
    /// scenery that `draw` has left shows faintly.
    pub fn draw_field(&self, canvas: &mut Canvas, view: FieldView, mood: Mood) {
        self.description.field.draw(canvas, view, mood.stepped());
    }
}
