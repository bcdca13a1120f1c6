//! A round on screen. Play, watching, review and rendered files are all drawn from these parts.

mod camera;
mod effects;
pub mod field;
pub mod marks;
mod overview;
mod side_panel;
mod sounds;
mod timeline;

pub use camera::{Camera, FIELD_ROOM};
pub use effects::draw_burst;
pub use overview::Overview;
pub use side_panel::SidePanel;
pub use sounds::{cues_for, music_for};
pub use timeline::{Timeline, blame_ink};

use crate::canvas::{Canvas, Ink, Mood, Rect};
use crate::level::{Level, Spot, Tick, landing_in};
use crate::round::{Event, Pace, Phase, Round, feel};
use crate::rules::{Move, Route};
use crate::screens::widgets::words::compact;
use crate::solver::Blame;
use crate::store::Settings;
use crate::world::World;
use effects::{Effects, Kind};

/// The nearest far view, and how much more each further one holds.
const NEAREST_FAR_SPAN: Tick = 600;
const FAR_STEP: Tick = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Eggs glide between rows, and the basket between columns.
    Gliding,
    Stepping,
    /// Stepping, with no sparks and still scenery.
    Reduced,
}

impl Motion {
    pub fn chosen(settings: &Settings, pace: Pace) -> Self {
        match settings {
            Settings { reduced_motion: true, .. } => Self::Reduced,
            Settings { classic: false, .. } if pace != Pace::Turns => Self::Gliding,
            _ => Self::Stepping,
        }
    }

    /// For a picture that stands still to be studied, with each egg in its row.
    pub fn in_steps(self) -> Self {
        if self == Self::Gliding { Self::Stepping } else { self }
    }
}

/// A camera on a round, and what its events set off.
#[derive(Clone, Debug)]
pub struct Scene {
    pub camera: Camera,
    pub world: World,
    /// Zoomed out past one-dot cells, the ticks that the field's height stands for.
    pub far_span: Option<Tick>,
    pub motion: Motion,
    /// The dots from the left wall to where the basket is drawn.
    basket: i64,
    effects: Effects,
    mood: Mood,
}

impl Scene {
    pub fn new(round: &Round, world: World, motion: Motion) -> Self {
        // A gliding egg comes into sight one row higher.
        let rows = round.level().last_in_sight(0) + 1 + u64::from(motion == Motion::Gliding);
        Self::seen_by(Camera::showing_rows(round.level().field(), rows), round, world, motion)
    }

    pub fn seen_by(camera: Camera, round: &Round, world: World, motion: Motion) -> Self {
        let (far_span, basket, effects, mood) = Default::default();
        let mut scene = Self { camera, world, far_span, motion, basket, effects, mood };
        scene.look_at(round);
        scene
    }

    /// Brings the picture up to date with `round`, in which `events` happened in the last `seconds`.
    pub fn follow(&mut self, round: &Round, events: &[Event], seconds: f64) {
        self.effects.update(seconds);
        self.mood.streak = round.streak();
        if !round.is_paused() && !round.is_over() {
            self.mood.seconds += seconds;
        }
        self.mood.since_loss = self.mood.since_loss.map(|since| since + seconds);
        events.iter().for_each(|&event| self.show(event, round));

        let (place, cell) = (self.camera.dots_to(round.basket_place()), self.camera.cell());
        let lean = [Move::Left, Move::Right].map(|step| i64::from(round.lean() == step));
        let gap = place + lean[1] - lean[0] - self.basket;
        let columns = seconds * (1.0 / feel::SLIDE).max(1.5 * round.speed());
        let reach = if self.motion == Motion::Gliding {
            (columns * f64::from(cell)).ceil() as i64
        } else {
            i64::MAX
        };
        // However fast it goes, the picture is never far behind.
        self.basket += gap.signum() * gap.abs().min(reach).max(gap.abs() - 2 * i64::from(cell));
        if !round.is_paused() {
            self.camera = self.camera.following(round.state().now(), self.basket);
        }
    }

    /// Puts the basket and the view where the round stands, with no sliding.
    pub fn look_at(&mut self, round: &Round) {
        self.basket = self.camera.dots_to(round.basket_place());
        self.camera = self.camera.following(round.state().now(), self.basket);
    }

    pub fn is_moving(&self) -> bool {
        !self.effects.is_empty()
    }

    /// One step closer if `direction` is positive, one further if not.
    pub fn zoom(&mut self, direction: i32, round: &Round) {
        let in_sight = round.level().last_in_sight(0);
        let is_at_limit = self.camera.cell() == 1 && !self.camera.shows_whole(in_sight + 1);
        self.far_span = match (self.far_span, direction > 0) {
            (Some(span), true) => {
                (span > NEAREST_FAR_SPAN).then(|| NEAREST_FAR_SPAN.max(span / FAR_STEP))
            }
            (Some(span), false) => Some(in_sight.min(span * FAR_STEP)),
            (None, false) if is_at_limit => Some(in_sight.min(NEAREST_FAR_SPAN)),
            (None, _) => {
                self.camera = self.camera.zoomed(direction);
                self.look_at(round);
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

    pub fn overview<'a>(&self, level: &'a Level, now: Tick) -> Overview<'a> {
        Overview::whole(SidePanel::OVERVIEW, level, level.field().sight().horizon(now))
    }

    /// Draws the eggs in sight and the basket. They go over the routes, `marks` and the effects,
    /// so nothing ever hides them.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        round: &Round,
        routes: &[(&Route, Ink)],
        marks: impl FnOnce(&mut Canvas, Camera),
    ) {
        let (level, state, now) = (round.level(), round.state(), round.state().now());
        let (horizon, bottom) = (level.field().sight().horizon(now), *self.camera.ticks().start());
        let mood = if self.motion == Motion::Reduced { Mood::default() } else { self.mood };
        if let Some(span) = self.far_span {
            field::draw_frame(canvas, FIELD_ROOM, self.world, mood);
            let view = Overview::whole(FIELD_ROOM, level, horizon).narrowed(bottom, span);
            return canvas
                .clipped(FIELD_ROOM, |canvas| view.draw_large(canvas, state.basket(), routes));
        }
        let glides = self.motion == Motion::Gliding;
        let camera = if glides { self.camera.gliding(round.progress()) } else { self.camera };
        let (area, eggs) = (camera.area(), level.visible_at(now).eggs());
        let last_row = horizon.saturating_add(glides.into());
        let basket = Rect { x: camera.x_of(self.basket), ..self.camera.basket_at(state.basket()) };
        field::draw_empty(canvas, self.camera, self.world, mood, last_row);
        canvas.clipped(area, |canvas| {
            field::draw_grid(canvas, camera, horizon);
            field::draw_rails(
                canvas,
                basket,
                self.camera.cell_at(Spot::new(last_row.min(*camera.ticks().end()), 0)).y,
            );
            field::draw_shadows(canvas, camera, now, eggs);
            if level.last_tick() <= horizon && !(glides && round.is_over()) {
                field::draw_finish(canvas, camera, level.last_tick());
            }
            for &(route, ink) in routes {
                marks::draw_route(canvas, camera, route, horizon, ink);
            }
        });
        canvas.clipped(
            Rect { height: area.height + field::ground(camera).height, ..area },
            |canvas| {
                if !glides && round.is_ticking() {
                    marks::draw_coming_tick(canvas, camera, round.progress());
                }
                marks(canvas, camera);
                if bottom == now {
                    self.effects.draw(canvas, camera, self.motion);
                }
                canvas.clipped(area, |canvas| self.draw_eggs(canvas, camera, round));
                let dip = if glides { self.effects.dip() } else { 0 };
                if bottom == now {
                    field::draw_basket(canvas, camera, Rect { y: basket.y + dip, ..basket });
                }
            },
        );
        field::draw_edge_marks(canvas, camera, eggs);
    }

    fn draw_eggs(&self, canvas: &mut Canvas, camera: Camera, round: &Round) {
        let (level, state) = (round.level(), round.state());
        let eggs = level.visible_at(state.now()).eggs();
        let (landed, falling) = eggs.split_at(landing_in(eggs, 0..=state.now()).len());
        field::draw_eggs(canvas, camera, falling);
        // Gliding eggs that have landed are effects by now, but a start is chosen by those of tick 0.
        if self.motion != Motion::Gliding || round.phase() == Phase::Choosing {
            let covered = level.field().covered(state.place());
            let left = landed.partition_point(|egg| egg.column() < *covered.start());
            let right = landed.partition_point(|egg| egg.column() <= *covered.end());
            field::draw_eggs(canvas, self.camera, &landed[..left]);
            field::draw_eggs(canvas, self.camera, &landed[right..]);
        }
    }

    fn show(&mut self, event: Event, round: &Round) {
        match event {
            Event::Caught { egg, eggs, streak } => {
                self.effects.add(Kind::Caught(eggs), egg.column());
                if sounds::passes_a_milestone(eggs, streak) {
                    self.effects.add(Kind::Streak(streak), egg.column());
                }
            }
            Event::LetGo { egg } if self.camera.columns().contains(&egg.column()) => {
                self.effects.add(Kind::LetGo, egg.column())
            }
            Event::Lost { egg, eggs, blame } => {
                // One that breaks out of view is still seen to, at the edge.
                let column = egg
                    .column()
                    .clamp(*self.camera.columns().start(), *self.camera.columns().end());
                self.effects.add(Kind::Lost(eggs, blame), column);
                if blame == Blame::Mistake {
                    self.mood.since_loss = Some(0.0);
                }
            }
            Event::Jumped => {
                (self.effects, self.mood.since_loss) = (Effects::default(), None);
                self.look_at(round);
            }
            Event::LetGo { .. } | Event::Count { .. } | Event::Go | Event::Finished => {}
        }
    }
}
