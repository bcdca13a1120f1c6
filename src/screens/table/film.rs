//! The table as a picture.

use std::sync::Arc;

use super::TableView;
use crate::canvas::Canvas;
use crate::catalog::LoadedLevel;
use crate::level::Tick;
use crate::screens::film::{Film, Shot, draw_caption, part_of};
use crate::solver::{Table, TooLarge};

pub struct TableFilm {
    view: TableView,
    shot: Shot,
}

impl TableFilm {
    pub fn new(loaded: Arc<LoadedLevel>, shot: Shot) -> Result<Self, TooLarge> {
        let table = Table::new(loaded.level())?;
        let mut film = Self {
            view: TableView::new(
                loaded,
                shot.world,
                table,
                crate::screens::scene::Layout::with_figures(Default::default()),
            ),
            shot,
        };
        film.go_to(film.shot.ticks.start() * film.view.places());
        Ok(film)
    }

    fn go_to(&mut self, position: u64) {
        self.view.go(position as i64 - self.view.position as i64);
    }

    fn end_of_row(&self, tick: Tick) -> u64 {
        (tick + 1) * self.view.places() - 1
    }

    fn traced_down_to_first(&self) -> u64 {
        self.view.end() - self.shot.ticks.start()
    }

    /// The route is traced from the level's last row, so only a film that gets there has it.
    fn end(&self) -> u64 {
        let filled = self.end_of_row(*self.shot.ticks.end());
        let is_traced = self.shot.shows_route && filled + 1 == self.view.cells();
        if is_traced { self.traced_down_to_first() } else { filled }
    }
}

impl Film for TableFilm {
    fn pose(&mut self, tick: Option<Tick>) {
        if let Some(tick) = tick {
            return self.go_to(self.end_of_row(tick));
        }
        // With or without the route, the view is of where it sets out.
        self.go_to(self.traced_down_to_first());
        let first = *self.shot.ticks.start();
        self.view.camera = self.view.camera.scrolled(0, 0, first..=first);
        if !self.shot.shows_route {
            self.view.position = self.end();
        }
    }

    fn pass(&mut self, seconds: f64) {
        if !self.is_over() {
            self.view.play(seconds);
            self.go_to(self.view.position.min(self.end()));
        }
    }

    fn is_over(&self) -> bool {
        self.view.position >= self.end()
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.view.draw(canvas);
        let (ticks, last_tick) = (self.view.camera.ticks(), self.view.loaded.level().last_tick());
        let shown = *ticks.start()..=last_tick.min(*ticks.end());
        if shown != (0..=last_tick) {
            draw_caption(canvas, &part_of(&shown, last_tick));
        }
    }
}
