//! A level on screen. Play, watching, review and rendered files are all drawn from these parts.

mod camera;
mod effects;
pub mod field;
pub mod marks;
mod overview;
mod side_panel;
mod timeline;

pub use camera::Camera;
pub use effects::draw_burst;
pub use overview::Overview;
pub use side_panel::SidePanel;
pub use timeline::{Timeline, blame_ink};

use crate::canvas::{Canvas, Ink, Rect};
use crate::level::Level;
use crate::rules::State;
use crate::sound::{Cue, Track};
use effects::{Effects, Kind};

/// A streak is celebrated each time it grows by this much.
const STREAK_MILESTONE: u32 = 10;

pub fn track_of(world: usize) -> Track {
    const TRACKS: [Track; 5] =
        [Track::Meadow, Track::Orchard, Track::Canyon, Track::Glacier, Track::Night];
    TRACKS[world % TRACKS.len()]
}

/// A camera on a moving state, and what its landings set off.
#[derive(Clone, Debug)]
pub struct Scene {
    pub camera: Camera,
    pub world: usize,
    effects: Effects,
    /// Eggs caught since the last row in which every egg was missed.
    streak: u32,
}

impl Scene {
    pub fn new(level: &Level, state: State, world: usize) -> Self {
        let camera = Camera::fitted(level).following(state.basket());
        Self { camera, world, effects: Effects::default(), streak: 0 }
    }

    /// Time has moved on from `before` to `after`. Returns the sound of what landed.
    pub fn advance(&mut self, level: &Level, before: State, after: State) -> Option<Cue> {
        self.camera = self.camera.following(after.basket());
        let covered = level.field().covered(after.place());
        let landed = level.eggs_landing(after.now()..=after.now());
        field::each_in_view(self.camera, landed, |egg, _| {
            let kind = if covered.contains(&egg.column()) { Kind::Catch } else { Kind::Miss };
            self.effects.add(kind, egg.column());
        });
        let (caught, earlier) = (after.score() - before.score(), self.streak);
        if caught == 0 {
            return (!landed.is_empty()).then(|| {
                self.streak = 0;
                Cue::Miss
            });
        }
        self.streak += caught;
        if self.streak / STREAK_MILESTONE == earlier / STREAK_MILESTONE
            || after.now() > before.now() + 1
        {
            return Some(Cue::Catch { streak: self.streak });
        }
        self.effects.add(Kind::Streak(self.streak), after.place());
        Some(Cue::Streak)
    }

    /// Time has been wound to `state`, with nothing to celebrate.
    pub fn jump(&mut self, state: State) {
        self.camera = self.camera.following(state.basket());
        (self.effects, self.streak) = (Effects::default(), 0);
    }

    pub fn update(&mut self, seconds: f64) {
        self.effects.update(seconds);
    }

    pub fn is_moving(&self) -> bool {
        !self.effects.is_empty()
    }

    pub fn overview<'a>(&self, level: &'a Level, state: State) -> Overview<'a> {
        Overview {
            area: SidePanel::OVERVIEW,
            level,
            horizon: level.field().sight().horizon(state.now()),
        }
    }

    /// Draws the eggs in sight and the basket. They go over `marks` and the effects, so nothing
    /// ever hides them.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        level: &Level,
        state: State,
        still: bool,
        marks: impl FnOnce(&mut Canvas),
    ) {
        let (camera, eggs) = (self.camera, level.visible_at(state.now()).eggs());
        let horizon = level.field().sight().horizon(state.now());
        field::draw_empty(canvas, camera, self.world, horizon);
        let area = camera.area();
        canvas.clipped(area, |canvas| {
            field::draw_grid(canvas, camera, horizon);
            field::draw_guides(canvas, camera, state.basket(), eggs, horizon);
            if level.last_tick() <= horizon {
                field::draw_finish(canvas, camera, level.last_tick());
            }
        });
        canvas.clipped(
            Rect { height: area.height + field::ground(camera).height, ..area },
            |canvas| {
                marks(canvas);
                if *camera.ticks().start() == state.now() {
                    self.effects.draw(canvas, camera, still);
                }
            },
        );
        canvas.clipped(area, |canvas| {
            field::draw_eggs(canvas, camera, eggs);
            canvas.fill(camera.basket_at(state.basket()), Ink::Basket);
        });
        field::draw_edge_marks(canvas, camera, eggs);
    }
}
