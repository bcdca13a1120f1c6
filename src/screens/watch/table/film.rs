//! Draws the table for a PNG or a GIF.

use std::sync::Arc;

use super::filling::Filling;
use super::view::TableView;
use crate::canvas::Canvas;
use crate::catalog::LoadedLevel;
use crate::level::{Speed, Tick};
use crate::screens::watch::film::{Film, Shot, draw_caption, part_of};
use crate::solver::{Table, TooLarge};
use crate::ui::Viewport;

pub struct TableFilm {
    view: TableView,
    /// The position of the animation at which the film ends.
    end: u64,
}

impl TableFilm {
    /// With a `speed`, it fills that many rows a second.
    pub fn new(
        loaded: Arc<LoadedLevel>,
        shot: Shot,
        speed: Option<Speed>,
    ) -> Result<Self, TooLarge> {
        let table = Table::slice(loaded.level(), shot.ticks.clone())?;
        let filling = Filling::new(table, loaded.solved.optimal.route(), speed);
        let end =
            if shot.shows_route { filling.end() } else { filling.end_of_row(*shot.ticks.end()) };
        Ok(Self { view: TableView::new(loaded, shot.world, filling, Viewport::default()), end })
    }

    fn go_to(&mut self, position: u64) {
        self.view.filling.go_to(position.min(self.end));
        self.view.follow(Viewport::default());
    }
}

impl Film for TableFilm {
    fn pose(&mut self, tick: Option<Tick>) {
        let filling = &mut self.view.filling;
        let grid = &mut self.view.grid;
        filling.go_to(tick.map_or(self.end, |tick| filling.end_of_row(tick)));
        // Scroll to the best route, where the numbers are the most interesting.
        grid.scroll_to(filling.best.spot_at(tick.unwrap_or(*filling.table.ticks().start())));
    }

    fn pass(&mut self, seconds: f64) {
        self.view.filling.pass(seconds);
        self.go_to(self.view.filling.position());
    }

    fn is_over(&self) -> bool {
        self.view.filling.position() >= self.end
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.view.draw(canvas);
        let ticks = self.view.grid.ticks();
        let last_tick = self.view.loaded.level().last_tick();
        if ticks != (0..=last_tick) {
            draw_caption(canvas, &part_of(&ticks, last_tick));
        }
    }
}
