//! How much of a level a scene shows.

use super::{Overview, Scene};
use crate::level::{Egg, Level, Spot, Tick};
use crate::round::{Pace, Round};
use crate::ui::widgets::words::compact;

/// The nearest far view that zooming out comes to, and how much more each further one holds.
const NEAREST_FAR_SPAN: Tick = 600;
const FAR_STEP: Tick = 4;
/// A level opens with at least this many eggs in view, if it has them in sight.
const FEWEST_EGGS: usize = 5;
/// A far view that is chosen for the player holds about this many.
const EGGS_FROM_AFAR: usize = 24;
/// Cells smaller than this are harder to see than the squares of a far view.
const SMALLEST_CHOSEN_CELL: i32 = 3;

const BLURRING_SPEED: f64 = 100.0;
const SECONDS_IN_A_FAR_VIEW: f64 = 4.0;
const MOST_EGGS_IN_A_FAR_VIEW: u64 = 200;

impl Scene {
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

    /// At a speed that would blur the field, zooms out until the eggs can be followed.
    pub fn suit_speed(&mut self, round: &Round) {
        let level = round.level();
        let speed = match round.pace() {
            Pace::Hurried(speed) => speed.ticks_per_second(),
            _ => round.speed(),
        };
        let uncrowded =
            level.last_tick() * MOST_EGGS_IN_A_FAR_VIEW / level.eggs().len().max(1) as u64;
        let span =
            ((speed * SECONDS_IN_A_FAR_VIEW) as Tick).min(uncrowded).min(level.last_in_sight(0));
        self.far_span = (speed >= BLURRING_SPEED && span >= BLURRING_SPEED as Tick).then_some(span);
        self.zoom_out_to_eggs(round);
    }

    /// Zooms out, if it must, until there are eggs to see.
    pub fn zoom_out_to_eggs(&mut self, round: &Round) {
        let now = round.state().now();
        let nearest = self.camera;
        let eggs = round.level().visible_at(now).eggs();
        while self.eggs_in_view(eggs) < FEWEST_EGGS.min(eggs.len()) && self.far_span.is_none() {
            self.camera = self.camera.zoomed(-1);
            if self.camera.cell() < SMALLEST_CHOSEN_CELL {
                let highest = eggs[eggs.len().min(EGGS_FROM_AFAR) - 1];
                self.camera = nearest;
                self.far_span = Some(span_to(highest, now));
            }
            self.look_at(round);
        }
    }

    /// Zooms out, if it must, until `egg` is in view.
    pub fn zoom_out_to(&mut self, egg: Egg, round: &Round) {
        if !self.shows(egg) {
            self.far_span = Some(span_to(egg, round.state().now()).max(self.rows_in_view()));
        }
    }

    pub fn shows(&self, spot: Spot) -> bool {
        let [low, high] = self.corners();
        (low.tick()..=high.tick()).contains(&spot.tick())
            && (low.column()..=high.column()).contains(&spot.column())
    }

    /// Whether there is more in sight than the field shows at its nearest.
    pub fn is_worth_zooming(&self, level: &Level) -> bool {
        self.far_span.is_some() || !self.camera.shows_whole(level.last_in_sight(0) + 1)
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
        let bottom = *self.camera.ticks().start();
        let columns = if self.far_span.is_some() {
            0..=self.camera.field().width() - 1
        } else {
            self.camera.columns()
        };
        [
            Spot::new(bottom, *columns.start()),
            Spot::new(bottom + self.rows_in_view() - 1, *columns.end()),
        ]
    }

    pub fn overview<'a>(&self, level: &'a Level, now: Tick) -> Overview<'a> {
        Overview::whole(self.layout.overview(), level, level.field().sight().horizon(now))
    }

    fn eggs_in_view(&self, eggs: &[Egg]) -> usize {
        let mut count = 0;
        let top = self.corners()[1].tick();
        // A gliding egg stands a row higher.
        let top = top - Tick::from(self.motion == super::Motion::Gliding && top > 0);
        super::field::each_in_view(self.camera, eggs, |egg, stacked| {
            if egg.tick() <= top {
                count += stacked;
            }
        });
        count
    }
}

/// A span of ticks that holds `egg`, with some room above it.
fn span_to(egg: Egg, now: Tick) -> Tick {
    (egg.tick() - now) * 9 / 8 + 2
}
