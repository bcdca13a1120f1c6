//! Drawing the table.

use std::sync::Arc;

use super::filling::{Filling, Step};
use super::grid::Grid;
use crate::canvas::{Canvas, FieldView, Ink, Mood, Point, Rect, Text};
use crate::catalog::LoadedLevel;
use crate::level::{Score, Spot};
use crate::scene::{Layout, SidePanel, Timeline, field};
use crate::ui::Viewport;
use crate::ui::widgets::words::grouped;
use crate::world::World;

/// The size of the axis labels, in pixels.
const DIGIT_WIDTH: i32 = 4;
const LABEL_HEIGHT: i32 = 7;

pub struct TableView {
    pub loaded: Arc<LoadedLevel>,
    pub filling: Filling,
    pub grid: Grid,
    world: World,
    viewport: Viewport,
}

fn layout_in(viewport: Viewport) -> Layout {
    Layout::with_panel(viewport, 81, 70)
}

fn grid_in(viewport: Viewport, loaded: &LoadedLevel, filling: &Filling) -> Grid {
    let mut area = layout_in(viewport).field;
    let ticks = filling.table.ticks();
    area.take_left(DIGIT_WIDTH * ticks.end().to_string().len() as i32 + 2);
    area.take_bottom(LABEL_HEIGHT - FieldView::GROUND);
    let width = loaded.level().field().width();
    let digits = filling.table.greatest().to_string().len();
    Grid::new(area, width, ticks, digits as i32)
}

impl TableView {
    pub fn new(
        loaded: Arc<LoadedLevel>,
        world: World,
        filling: Filling,
        viewport: Viewport,
    ) -> Self {
        Self { grid: grid_in(viewport, &loaded, &filling), loaded, filling, world, viewport }
    }

    /// Fits the view to `viewport`, and scrolls to the current cell.
    pub fn follow(&mut self, viewport: Viewport) {
        if self.viewport != viewport {
            self.viewport = viewport;
            self.grid = grid_in(viewport, &self.loaded, &self.filling);
        }
        self.grid.scroll_to(self.filling.focus());
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let grid = &self.grid;
        let level = self.loaded.level();
        let focus = self.filling.focus();
        field::draw_frame(canvas, grid.area, Some(grid.cell.width), self.world, Mood::default());
        canvas.clipped(grid.area, |canvas| {
            for tick in grid.ticks() {
                grid.columns().for_each(|column| self.draw_cell(canvas, Spot::new(tick, column)));
            }
            if let Step::Filling(spot) = self.filling.step() {
                self.draw_cells_below(canvas, spot);
            }
            if grid.ticks().contains(&focus.tick()) {
                let width = grid.cell.width * level.field().basket().pixels() as i32;
                canvas.outline(Rect { width, ..grid.cell_at(focus) }, Ink::Basket);
            }
        });
        self.draw_labels(canvas);
        let name = format!("Table: {}", self.loaded.name);
        let timeline = Timeline::above_field(layout_in(self.viewport), level.last_tick());
        timeline.draw_named(canvas, &name, focus.tick());
        self.draw_figures(canvas);
    }

    fn draw_cell(&self, canvas: &mut Canvas, spot: Spot) {
        let Filling { table, best, .. } = &self.filling;
        let cell = self.grid.cell_at(spot);
        let row = self.loaded.level().eggs_landing(spot.tick()..=spot.tick());
        let is_egg = row.binary_search(&spot).is_ok();
        let is_filled = match self.filling.step() {
            Step::Filling(last) => spot <= last,
            Step::Tracing(_) => true,
        };
        let is_on_route = match self.filling.step() {
            Step::Filling(_) => false,
            Step::Tracing(tick) => spot.tick() >= tick && best.spot_at(spot.tick()) == spot,
        };
        if is_egg || is_on_route {
            let inside =
                Rect { width: cell.width - 1, height: cell.height - 1, ..cell.moved(0, 1) };
            canvas.fill(inside, if is_egg { Ink::Egg } else { Ink::Leaf });
        }
        if is_on_route {
            canvas.outline(cell, Ink::Lime);
        }
        if !is_filled || spot.column() >= table.places() {
            return;
        }
        let number = table.get(spot).map_or(".".into(), |best| best.to_string());
        let ink = if is_egg {
            Ink::Black
        } else if is_on_route {
            Ink::White
        } else if table.get(spot).is_some() {
            Ink::Fog
        } else {
            Ink::Steel
        };
        let widest = 6 * table.greatest().to_string().len() as i32;
        if cell.height >= 11 && widest + 3 <= cell.width {
            Text::new(&number, ink).draw_centred(canvas, cell.centre().offset(0, -3));
        } else {
            Text::digits(&number, ink).draw_centred(canvas, cell.centre().offset(0, -2));
        }
    }

    /// Outlines the cells from which the basket can reach `spot`, and highlights the best of them.
    fn draw_cells_below(&self, canvas: &mut Canvas, spot: Spot) {
        let table = &self.filling.table;
        let grid = &self.grid;
        let Some(below) = spot.tick().checked_sub(1).filter(|it| grid.ticks().contains(it)) else {
            return;
        };
        for place in spot.column().saturating_sub(1)..table.places().min(spot.column() + 2) {
            canvas.outline(grid.cell_at(Spot::new(below, place)), Ink::Steel);
        }
        if let Some(source) = table.best_source(spot) {
            canvas.outline(grid.cell_at(source), Ink::Lime);
        }
    }

    fn draw_labels(&self, canvas: &mut Canvas) {
        let grid = &self.grid;
        let area = self.grid.area;
        for tick in grid.ticks() {
            let y = grid.cell_at(Spot::new(tick, *grid.columns().start())).centre().y - 2;
            let corner = Point::new(area.x - FieldView::FRAME - 1, y);
            Text::digits(&tick.to_string(), Ink::White).outlined().draw_right(canvas, corner);
        }
        let number = |column| self.loaded.column_number(column);
        let widest = DIGIT_WIDTH * number(*grid.columns().end()).to_string().len() as i32 + 2;
        let every = [1, 2].into_iter().find(|it| it * grid.cell.width >= widest).unwrap_or(5);
        for column in grid.columns().filter(|&it| number(it).is_multiple_of(every as u64)) {
            let x = grid.cell_at(Spot::new(*grid.ticks().start(), column)).centre().x;
            Text::digits(&number(column).to_string(), Ink::White)
                .outlined()
                .draw_centred(canvas, Point::new(x, area.bottom() + 1));
        }
    }

    fn draw_figures(&self, canvas: &mut Canvas) {
        let table = &self.filling.table;
        let spot = self.filling.focus();
        let number = |score: Score| grouped(score.into());
        let layout = layout_in(self.viewport);
        if let Step::Tracing(_) = self.filling.step() {
            let top = *table.ticks().end();
            let is_last = top == self.loaded.level().last_tick();
            let label = if is_last { "Optimum" } else { "Caught so far" };
            let note = if is_last {
                format!("The greatest number at tick {}, traced back.", grouped(top))
            } else {
                format!("The level's best route, up to tick {}.", grouped(top))
            };
            let score = table.get(self.filling.best.end()).unwrap_or(0);
            let mut panel = SidePanel::over_note(canvas, layout, &note, Ink::Fog);
            panel.headline(label, &number(score), Ink::Lime);
            return;
        }
        let note = match table.get(spot) {
            Some(_) => "The best of three below, plus its catch.",
            None => "The basket cannot get here in time.",
        };
        let mut panel = SidePanel::over_note(canvas, layout, note, Ink::Fog);
        panel.headline("Best so far", &number(self.filling.best_so_far(spot)), Ink::White);
        if let Some(best) = table.get(spot) {
            let below = table.best_source(spot).and_then(|below| table.get(below)).unwrap_or(0);
            panel.row("Best below", &number(below), Ink::Lime);
            panel.row("Caught here", &format!("+{}", best - below), Ink::Gold);
            panel.row("This cell", &number(best), Ink::White);
        }
    }
}
