//! Drawing the board: its grid, the routes on it, and the eggs.

use super::hints::Hints;
use crate::canvas::{CEREMONY_SECONDS, Canvas, Ink, Mood, Point, Sprite, draw_confetti};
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
        let (camera, level, route) = (self.camera, self.round.level(), self.round.run().route());
        let mood = self.solved_for.map_or(Mood::default(), |seconds| Mood {
            seconds,
            streak: Mood::FULL_STREAK,
            ..Mood::default()
        });
        field::draw_frame(canvas, camera.area(), None, self.world, mood);
        marks::draw_tick_numbers(canvas, camera);
        self.draw_grid(canvas);
        if let (Some(last_try), None) = (self.last_try, self.solved_for) {
            marks::draw_route(canvas, camera, last_try, Tick::MAX, Ink::Steel);
        }
        marks::draw_route(canvas, camera, route, Tick::MAX, Ink::Haze);
        field::draw_basket(canvas, camera, camera.basket_at(route.end()));
        field::draw_eggs(canvas, camera, level.eggs());
        let mut caught = Vec::new();
        field::each_in_view(
            camera,
            level.eggs_landing(0..=route.end().tick()),
            |egg, _| match route.catches(level.field(), egg) {
                true => caught.push(egg),
                false => canvas.fill(field::square_in(camera.cell_at(egg)), Ink::Brick),
            },
        );
        caught.iter().for_each(|&egg| self.draw_caught(canvas, egg));
        match self.solved_for {
            Some(seconds) => self.celebrate(canvas, &caught, seconds),
            None => self.draw_hints(canvas),
        }
    }

    /// Chequered, so that both rows and slopes can be counted. The basket leaves its cells lit.
    fn draw_grid(&self, canvas: &mut Canvas) {
        let (camera, route) = (self.camera, self.round.run().route());
        canvas.fill(camera.area(), Ink::Black);
        for spot in
            camera.ticks().flat_map(|tick| camera.columns().map(move |it| Spot::new(tick, it)))
        {
            let ink = match spot.sum() % 2 {
                _ if route.catches(self.round.level().field(), spot) => Ink::Navy,
                0 => Ink::Deep,
                _ => Ink::Dusk,
            };
            canvas.fill(field::square_in(camera.cell_at(spot)), ink);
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
        let (camera, hints) = (self.camera, self.hints);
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
            let (right, bottom) = (square.right() - 1, square.bottom() - 1);
            canvas.outline(square.inset(-1), Ink::Rose);
            canvas.line(square.corner(), Point::new(right, bottom), Ink::Black);
            canvas.line(Point::new(square.x, bottom), Point::new(right, square.y), Ink::Black);
        }
    }

    fn celebrate(&self, canvas: &mut Canvas, caught: &[Egg], seconds: f64) {
        // From the top down, so that a chick hops in front of the cell above it.
        for (turn, &egg) in caught.iter().enumerate().rev() {
            let age = seconds - HATCHING_SECONDS * turn as f64 / caught.len() as f64;
            if age >= 0.0 {
                let (cell, hop) = (self.camera.cell_at(egg), (age / HOP_SECONDS).min(1.0));
                let lift = 4.0 * hop * (1.0 - hop) * f64::from(cell.height);
                if egg.tick() < self.round.state().now() {
                    canvas.fill(field::square_in(cell), Ink::Leaf);
                }
                Sprite::named(if cell.height >= 10 { "hatchling" } else { "chick" })
                    .draw(canvas, cell.centre().offset(0, -lift as i32));
            }
        }
        if seconds < CEREMONY_SECONDS {
            draw_confetti(canvas, seconds);
        }
    }
}
