//! Drawing a scene, from near or from afar.

use super::hen::{self, Perch, Pose};
use super::{Camera, Face, Motion, Overview, Scene, field, marks};
use crate::canvas::{Backdrop, Canvas, FieldView, Ink, Mood, Point, Rect};
use crate::level::{Column, Spot, landing_in};
use crate::round::{Phase, Round};
use crate::rules::Route;

const MOST_LANDINGS_A_SECOND: f64 = 40.0;

/// The hen looks up when an egg is this close to landing.
const TICKS_OF_SUSPENSE: u64 = 3;
/// The bottom rows of a landscape are bare ground.
const GROUND_HIDDEN: i32 = 10;

impl Scene {
    /// Draws the eggs in sight and the basket. They go over the routes, `marks` and the effects,
    /// so nothing ever hides them.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        round: &Round,
        routes: &[(&Route, Ink)],
        marks: impl FnOnce(&mut Canvas, Camera),
    ) {
        match self.far_view(round) {
            Some(view) => self.draw_from_afar(canvas, view, round, routes, self.mood()),
            None => {
                self.draw_floor(canvas, round, routes);
                self.draw_foreground(canvas, round, marks);
            }
        }
        self.draw_hen(canvas, round);
        self.draw_label(canvas, round);
        if let Some(rival) = &self.rival {
            let verdict = if round.state().lead() > 0 { Face::Sulk } else { Face::Gloat };
            let verdict = if round.is_over() { Some(verdict) } else { None };
            rival.draw_face(canvas, self.area(round), verdict, self.mood().seconds);
        }
    }

    /// Whether the hen has the space to say `words`.
    pub fn hen_can_say(&self, words: &str, round: &Round) -> bool {
        self.perch(round).is_some_and(|perch| perch.has_space_for(words))
    }

    /// The eggs just won or lost, as a figure above the basket.
    fn draw_label(&self, canvas: &mut Canvas, round: &Round) {
        let now = round.state().now();
        let shows_basket_row = self.far_span.is_none() && *self.camera.ticks().start() == now;
        if shows_basket_row && self.shows_labels && self.motion != Motion::Reduced {
            let square_of = |column| field::square_in(self.camera.cell_at(Spot::new(now, column)));
            canvas.clipped(self.area(round), |canvas| self.effects.draw_label(canvas, square_of));
        }
    }

    fn perch(&self, round: &Round) -> Option<Perch> {
        // Two players have no hen to take sides. A rival stands across the field from her.
        if round.has_two_players() {
            return None;
        }
        let mut free = self.layout.free;
        if self.rival.is_some() {
            free.take_right(super::rival::SIZE + 6);
        }
        Perch::by(self.area(round), free)
    }

    fn draw_hen(&self, canvas: &mut Canvas, round: &Round) {
        let Some(perch) = self.perch(round) else { return };
        let state = round.state();
        let next_egg = state.falling(round.level()).first();
        let pose = if round.is_over() && round.medal().is_some() {
            Pose::Cheering
        } else if next_egg.is_some_and(|egg| egg.tick() <= state.now() + TICKS_OF_SUSPENSE) {
            Pose::Looking
        } else {
            Pose::Standing
        };
        let cart = (state.score(), round.solved().optimum());
        self.hen.draw(canvas, perch, pose, cart, self.mood().seconds);
        if let Some(remark) = self.remark().filter(|remark| perch.has_space_for(&remark.words)) {
            hen::draw_bubble(canvas, perch, remark);
        }
    }

    /// On an upright screen the field hides the landscape, so it is drawn again above the field.
    fn draw_landscape_above(&self, canvas: &mut Canvas) {
        let top = self.camera.area().y - FieldView::FRAME;
        let mut landscape = Canvas::new(Rect { height: top + GROUND_HIDDEN, ..canvas.area() });
        Backdrop::of(self.world).draw(&mut landscape, self.mood());
        canvas.clipped(Rect { height: top, ..canvas.area() }, |canvas| {
            canvas.paste(&landscape, Point::default())
        });
    }

    /// Draws the scenery, the empty field, and all that lies flat on its floor.
    fn draw_floor(&self, canvas: &mut Canvas, round: &Round, routes: &[(&Route, Ink)]) {
        let level = round.level();
        let now = round.state().now();
        let horizon = level.field().sight().horizon(now);
        let glides = self.motion == Motion::Gliding;
        let camera = self.camera_on(round);
        let last_row = horizon.saturating_add(glides.into());
        field::draw_empty(canvas, self.camera, self.world, self.mood(), last_row);
        if self.layout.is_narrow && self.layout.is_scenic {
            self.draw_landscape_above(canvas);
        }
        canvas.clipped(camera.area(), |canvas| {
            field::draw_grid(canvas, camera, horizon);
            let top = self.camera.cell_at(Spot::new(last_row.min(*camera.ticks().end()), 0)).y;
            field::draw_rails(canvas, self.basket_cells(round), top);
            field::draw_shadows(canvas, camera, now, level.visible_at(now).eggs());
            if level.last_tick() <= horizon && !(glides && round.is_over()) {
                field::draw_finish(canvas, camera, level.last_tick());
            }
            for &(route, ink) in routes {
                marks::draw_route(canvas, camera, route, horizon, ink);
            }
        });
    }

    /// Draws the marks, the effects, the eggs and the basket, in that order.
    fn draw_foreground(
        &self,
        canvas: &mut Canvas,
        round: &Round,
        marks: impl FnOnce(&mut Canvas, Camera),
    ) {
        let now = round.state().now();
        let camera = self.camera_on(round);
        let area = camera.area();
        let shows_basket_row = *self.camera.ticks().start() == now;
        let with_ground = Rect { height: area.height + field::ground(camera).height, ..area };
        canvas.clipped(with_ground, |canvas| {
            if self.motion != Motion::Gliding && round.is_ticking() {
                marks::draw_coming_tick(canvas, camera, round.progress());
            }
            marks(canvas, camera);
            if let (Some(rival), Some(target)) = (&self.rival, round.rival_target()) {
                rival.mark_target(canvas, camera, target.egg);
            }
            let square_of = |column| field::square_in(self.camera.cell_at(Spot::new(now, column)));
            if shows_basket_row {
                self.effects.draw(canvas, area.bottom(), square_of, self.motion);
            }
            canvas.clipped(area, |canvas| self.draw_eggs(canvas, camera, round));
            if shows_basket_row {
                field::draw_basket(canvas, camera, self.basket_cells(round));
                if let Some(rival) = &self.rival {
                    rival.draw_basket(canvas, self.camera, self.basket_cells(round));
                }
            }
        });
        field::draw_edge_marks(canvas, camera, round.level().visible_at(now).eggs());
    }

    /// A basket's outline around each of `catches`. It falls with its eggs, and so shows both where
    /// to be and by when.
    pub fn mark_catches(&self, canvas: &mut Canvas, round: &Round, catches: &[Spot]) {
        let gap = if self.far_span.is_some() { 2 } else { 1 };
        canvas.clipped(self.area(round).inset(-1), |canvas| {
            for &catch in catches.iter().filter(|&&catch| self.corners()[1].tick() >= catch.tick())
            {
                canvas.outline(self.basket_at(catch, round).inset(-gap), Ink::Lime);
            }
        });
    }

    /// Only the scenery, the eggs and the basket, with no field around them.
    pub(super) fn draw_in_the_open(&self, canvas: &mut Canvas, round: &Round) {
        Backdrop::of(self.world).draw(canvas, self.mood());
        self.draw_eggs(canvas, self.camera_on(round), round);
        field::draw_basket(canvas, self.camera, self.basket_cells(round));
    }

    /// What an egg at `spot` fills, or would, in the present view.
    pub fn square_at(&self, spot: Spot, round: &Round) -> Rect {
        match self.far_view(round) {
            Some(view) => view.square_at(spot),
            None => field::square_in(self.camera_on(round).cell_at(spot)),
        }
    }

    /// What a basket at `spot` would fill, in the present view.
    pub fn basket_at(&self, spot: Spot, round: &Round) -> Rect {
        match self.far_view(round) {
            Some(view) => view.basket_at(spot),
            None => field::square_in(self.camera_on(round).basket_at(spot)),
        }
    }

    /// The place that a pointer at `x` asks the basket to go to, in the present view.
    pub fn place_under(&self, x: i32, round: &Round) -> Column {
        match self.far_view(round) {
            Some(view) => view.place_under(x),
            None => self.camera.place_under(x),
        }
    }

    /// The screen's area that the field takes.
    pub fn area(&self, round: &Round) -> Rect {
        self.far_view(round).map_or(self.camera.area(), |view| view.area)
    }

    fn mood(&self) -> Mood {
        let is_still = self.has_still_scenery || self.motion == Motion::Reduced;
        if is_still { Mood::default() } else { self.mood }
    }

    /// The camera for what falls.
    pub fn camera_on(&self, round: &Round) -> Camera {
        match (self.motion, round.phase()) {
            // While a start is chosen, the round's progress is that of the sliding basket.
            (Motion::Gliding, Phase::Choosing) => self.camera.gliding(0.0),
            (Motion::Gliding, _) => self.camera.gliding(round.progress()),
            _ => self.camera,
        }
    }

    fn basket_cells(&self, round: &Round) -> Rect {
        let cells = self.camera.basket_at(round.state().basket());
        let dip = if self.motion == Motion::Gliding { self.effects.dip() } else { 0 };
        let recoil = self
            .rival
            .as_ref()
            .map_or(0, |rival| (self.basket - rival.basket).signum() as i32 * rival.recoil());
        Rect { x: self.camera.x_of(self.basket) + recoil, y: cells.y + dip, ..cells }
    }

    fn far_view<'a>(&self, round: &'a Round) -> Option<Overview<'a>> {
        let span = self.far_span?;
        let bottom = *self.camera.ticks().start();
        Some(Overview::large(
            self.layout.field,
            round.level(),
            round.state().basket(),
            bottom,
            span,
        ))
    }

    fn draw_from_afar(
        &self,
        canvas: &mut Canvas,
        view: Overview<'_>,
        round: &Round,
        routes: &[(&Route, Ink)],
        mood: Mood,
    ) {
        let basket = round.state().basket();
        let mut eggs = view.eggs();
        eggs.retain(|egg| egg.tick() > basket.tick() || round.phase() == Phase::Choosing);
        field::draw_frame(canvas, view.area, view.column, self.world, mood);
        canvas.clipped(view.area, |canvas| {
            view.draw_ground(canvas, routes, &eggs);
            // At a higher rate, the effects of the landings would only be a blur.
            if round.is_rushing()
                || round.speed() * round.level().eggs().len() as f64
                    <= MOST_LANDINGS_A_SECOND * round.level().last_tick() as f64
            {
                let square_of = |column| view.square_at(Spot::new(basket.tick(), column));
                self.effects.draw(canvas, view.area.bottom(), square_of, self.motion.in_steps());
            }
            // Rows overlap here, and the basket must not hide the egg that is about to land.
            view.draw_basket(canvas, basket);
            view.draw_eggs(canvas, &eggs);
        });
    }

    fn draw_eggs(&self, canvas: &mut Canvas, camera: Camera, round: &Round) {
        let level = round.level();
        let state = round.state();
        let eggs = level.visible_at(state.now()).eggs();
        let (landed, falling) = eggs.split_at(landing_in(eggs, 0..=state.now()).len());
        field::draw_eggs(canvas, camera, falling);
        // Gliding eggs that have landed are effects by now, but a start is chosen by those of tick 0.
        if self.motion != Motion::Gliding || round.phase() == Phase::Choosing {
            let covered = level.field().covered(state.place());
            let left = landed.partition_point(|egg| egg.column() < *covered.start());
            let right = landed.partition_point(|egg| egg.column() <= *covered.end());
            let draw = if round.phase() == Phase::Choosing {
                field::draw_eggs
            } else {
                field::draw_fallen
            };
            draw(canvas, self.camera, &landed[..left]);
            draw(canvas, self.camera, &landed[right..]);
        }
    }
}
