//! Drawing the board: its grid, the routes on it, and the eggs.

use super::hints::Hints;
use crate::canvas::{CEREMONY_SECONDS, Canvas, Ink, Mood, Rect, Sprite, draw_confetti};
use crate::level::{Egg, Spot, Tick};
use crate::round::Round;
use crate::rules::Route;
use crate::scene::{Camera, field, marks};
use crate::world::World;

/// The eggs of a solved puzzle hatch one after another, within this time.
const HATCHING_SECONDS: f64 = 1.0;
const HOP_SECONDS: f64 = 0.3;

pub struct Picture<'a> {
    pub round: &'a Round,
    pub camera: Camera,
    pub world: World,
    pub last_try: Option<&'a Route>,
    pub hints: &'a Hints,
    /// The seconds since it was solved.
    pub solved_for: Option<f64>,
}

impl Picture<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let camera = self.camera;
        let mood = self.solved_for.map_or(Mood::default(), |seconds| Mood {
            seconds,
            streak: Mood::FULL_STREAK,
            ..Mood::default()
        });
        field::draw_frame(canvas, camera.area(), Some(camera.cell()), self.world, mood);
        canvas.clipped(camera.area(), |canvas| self.draw_play(canvas));
        if let Some(seconds) = self.solved_for.filter(|&it| it < CEREMONY_SECONDS) {
            draw_confetti(canvas, seconds);
        }
        // Only a hint or a solved puzzle's idea speaks of rows.
        if self.hints.words.is_some() || self.solved_for.is_some() {
            marks::draw_tick_numbers(canvas, camera);
        }
    }

    fn draw_play(&self, canvas: &mut Canvas) {
        let camera = self.camera;
        let level = self.round.level();
        let route = self.round.run().route();
        self.draw_grid(canvas);
        if let (Some(last_try), None) = (self.last_try, self.solved_for) {
            marks::draw_route(canvas, camera, last_try, Tick::MAX, Ink::Steel);
        }
        marks::draw_bold_route(canvas, camera, route, Ink::Haze);
        field::draw_basket(canvas, camera, camera.basket_at(route.end()));
        field::draw_eggs(canvas, camera, level.eggs_landing(route.end().tick() + 1..=Tick::MAX));
        let mut caught = Vec::new();
        field::each_in_view(camera, level.eggs_landing(0..=route.end().tick()), |egg, _| {
            if route.catches(level.field(), egg) {
                caught.push(egg);
            } else {
                draw_missed(canvas, field::square_in(camera.cell_at(egg)));
            }
        });
        for &egg in &caught {
            self.draw_caught(canvas, egg);
        }
        match self.solved_for {
            Some(seconds) => self.celebrate(canvas, &caught, seconds),
            None => self.draw_hints(canvas),
        }
    }

    /// A dot in each cell lets rows and slopes be counted. The basket leaves its cells lit.
    fn draw_grid(&self, canvas: &mut Canvas) {
        let camera = self.camera;
        let route = self.round.run().route();
        for tick in camera.ticks() {
            for spot in camera.columns().map(|column| Spot::new(tick, column)) {
                let cell = camera.cell_at(spot);
                if route.catches(self.round.level().field(), spot) {
                    canvas.fill(cell, Ink::Navy);
                } else {
                    canvas.dot(field::square_in(cell).centre(), Ink::Steel);
                }
            }
        }
    }

    fn draw_caught(&self, canvas: &mut Canvas, egg: Egg) {
        let square = field::square_in(self.camera.cell_at(egg));
        let rim = (square.width / 5).max(1);
        let is_in_basket = egg.tick() == self.round.state().now();
        canvas.fill(square, if is_in_basket { Ink::Basket } else { Ink::Lime });
        canvas.fill(square.inset(rim), if is_in_basket { Ink::Lime } else { Ink::White });
    }

    fn draw_hints(&self, canvas: &mut Canvas) {
        let camera = self.camera;
        let hints = self.hints;
        if hints.shows_route {
            marks::draw_route(
                canvas,
                camera,
                self.round.solved().optimal.route(),
                Tick::MAX,
                Ink::White,
            );
        }
        if let Some(egg) = hints.needed {
            marks::ring_boldly(canvas, camera, egg, Ink::White);
        }
        if let Some(egg) = hints.bait {
            let square = field::square_in(camera.cell_at(egg));
            canvas.outline(square.inset(-1), Ink::Rose);
            canvas.outline(square, Ink::Rose);
        }
    }

    fn celebrate(&self, canvas: &mut Canvas, caught: &[Egg], seconds: f64) {
        // From the top down, so that a chick hops in front of the cell above it.
        for (turn, &egg) in caught.iter().enumerate().rev() {
            let age = seconds - HATCHING_SECONDS * turn as f64 / caught.len() as f64;
            if age >= 0.0 {
                let cell = self.camera.cell_at(egg);
                let hop = (age / HOP_SECONDS).min(1.0);
                let lift = 4.0 * hop * (1.0 - hop) * f64::from(cell.height);
                if egg.tick() < self.round.state().now() {
                    canvas.fill(field::square_in(cell), Ink::Leaf);
                }
                Sprite::named(if cell.height >= 10 { "hatchling" } else { "chick" })
                    .draw(canvas, cell.centre().offset(0, -lift as i32));
            }
        }
    }
}

/// An egg that the basket has passed is broken: a dull square, crossed out.
fn draw_missed(canvas: &mut Canvas, square: Rect) {
    let side = square.width - 1;
    canvas.fill(square, Ink::Wine);
    canvas.line(square.corner(), square.corner().offset(side, side), Ink::Rose);
    canvas.line(square.corner().offset(0, side), square.corner().offset(side, 0), Ink::Rose);
}
