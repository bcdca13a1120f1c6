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
use crate::level::{Level, Spot, Tick};
use crate::rules::{Route, State};
use crate::screens::widgets::words::compact;
use crate::sound::{Cue, Track};
use crate::world::World;
use effects::{Effects, Kind};

/// A streak is celebrated each time it grows by this much.
const STREAK_MILESTONE: u32 = 10;

/// The nearest far view, and how much more each further one holds.
const NEAREST_FAR_SPAN: Tick = 600;
const FAR_STEP: Tick = 4;

pub fn track_of(world: usize) -> Track {
    World::in_turn(world).into()
}

/// What a scene is asked to show.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub level: &'a Level,
    pub state: State,
    pub routes: &'a [(&'a Route, Ink)],
    /// Reduced motion.
    pub still: bool,
}

/// A camera on a moving state, and what its landings set off.
#[derive(Clone, Debug)]
pub struct Scene {
    pub camera: Camera,
    pub world: usize,
    /// Zoomed out past one-pixel cells, the ticks that the field's height stands for.
    pub far_span: Option<Tick>,
    effects: Effects,
    /// Eggs caught since the last row in which every egg was missed.
    streak: u32,
}

impl Scene {
    pub fn new(level: &Level, state: State, world: usize) -> Self {
        let camera = Camera::fitted(level).following(state.basket());
        Self { camera, world, far_span: None, effects: Effects::default(), streak: 0 }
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
                Cue::BadLuck
            });
        }
        // Across several rows at once there is no telling which were missed whole.
        let fallen = before.falling(level).len() - after.falling(level).len();
        if fallen > landed.len() && fallen > caught as usize {
            self.streak = 0;
            return Some(Cue::Catch { tick: after.now(), streak: 1 });
        }
        self.streak += caught;
        if self.streak / STREAK_MILESTONE == earlier / STREAK_MILESTONE {
            return Some(Cue::Catch { tick: after.now(), streak: self.streak });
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

    /// One step closer if `direction` is positive, one further if not.
    pub fn zoom(&mut self, direction: i32, level: &Level, state: State) {
        let in_sight = level.last_in_sight(0);
        let is_at_limit = self.camera.cell() == 1 && !self.camera.shows_whole(in_sight + 1);
        self.far_span = match (self.far_span, direction > 0) {
            (Some(span), true) => {
                (span > NEAREST_FAR_SPAN).then(|| NEAREST_FAR_SPAN.max(span / FAR_STEP))
            }
            (Some(span), false) => Some(in_sight.min(span * FAR_STEP)),
            (None, false) if is_at_limit => Some(in_sight.min(NEAREST_FAR_SPAN)),
            (None, _) => {
                self.camera = self.camera.zoomed(direction).following(state.basket());
                None
            }
        };
    }

    pub fn zoom_label(&self) -> String {
        self.far_span
            .map_or(format!("{} px", self.camera.cell()), |span| format!("{} rows", compact(span)))
    }

    pub fn rows_in_view(&self) -> Tick {
        self.far_span.map_or(self.camera.row_count(), |span| span + 1)
    }

    /// The lowest leftmost cell in view, and the highest rightmost.
    pub fn corners(&self) -> [Spot; 2] {
        let (columns, bottom) = (self.camera.columns(), *self.camera.ticks().start());
        let columns =
            if self.far_span.is_some() { 0..=self.camera.field().width() - 1 } else { columns };
        [
            Spot::new(bottom, *columns.start()),
            Spot::new(bottom + self.rows_in_view() - 1, *columns.end()),
        ]
    }

    pub fn overview<'a>(&self, level: &'a Level, state: State) -> Overview<'a> {
        Overview::whole(SidePanel::OVERVIEW, level, level.field().sight().horizon(state.now()))
    }

    /// Draws the eggs in sight and the basket. They go over the routes, `marks` and the effects,
    /// so nothing ever hides them.
    pub fn draw(&self, canvas: &mut Canvas, moment: Moment<'_>, marks: impl FnOnce(&mut Canvas)) {
        let Moment { level, state, routes, still } = moment;
        let (camera, eggs) = (self.camera, level.visible_at(state.now()).eggs());
        let (horizon, bottom) =
            (level.field().sight().horizon(state.now()), *camera.ticks().start());
        if let Some(span) = self.far_span {
            field::draw_frame(canvas, camera::STAGE, self.world);
            let view = Overview::whole(camera::STAGE, level, horizon).narrowed(bottom, span);
            return canvas
                .clipped(camera::STAGE, |canvas| view.draw_large(canvas, state.basket(), routes));
        }
        field::draw_empty(canvas, camera, self.world, horizon);
        let area = camera.area();
        canvas.clipped(area, |canvas| {
            field::draw_grid(canvas, camera, horizon);
            field::draw_guides(canvas, camera, state.basket(), eggs, horizon);
            if level.last_tick() <= horizon {
                field::draw_finish(canvas, camera, level.last_tick());
            }
            routes
                .iter()
                .for_each(|&(route, ink)| marks::draw_route(canvas, camera, route, horizon, ink));
        });
        canvas.clipped(
            Rect { height: area.height + field::ground(camera).height, ..area },
            |canvas| {
                marks(canvas);
                if bottom == state.now() {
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
