//! Drawing the editor.

use super::Editor;
use crate::canvas::{Canvas, Ink, Mood, Rect};
use crate::level::Spot;
use crate::screens::scene::{SidePanel, Timeline, field, marks};
use crate::screens::widgets::words::{compact, grouped};
use crate::screens::widgets::{ROW_HEIGHT, draw_paragraph, draw_reload_error};

pub const DIALS: Rect =
    Rect::new(SidePanel::AREA.x + 1, 52, SidePanel::AREA.width - 2, 7 * ROW_HEIGHT);

impl Editor {
    pub(super) fn draw_view(&self, canvas: &mut Canvas) {
        let level = self.draft.level();
        field::draw_empty(canvas, self.camera, super::WORLD, Mood::default(), level.last_tick());
        canvas.clipped(self.camera.area(), |canvas| self.draw_field(canvas));
        field::draw_edge_marks(canvas, self.camera, level.eggs());
        let name = format!("{}{}", if self.draft.is_saved() { "" } else { "* " }, self.name());
        Timeline::above_field(level).draw_named(
            canvas,
            &name,
            self.cursor.tick().min(level.last_tick()),
        );
        self.draw_side_panel(canvas);
        if let Some(modal) = &self.modal {
            modal.draw(canvas);
        }
        draw_reload_error(canvas, &self.reloader);
    }

    fn draw_field(&self, canvas: &mut Canvas) {
        let (camera, level) = (self.camera, self.draft.level());
        field::draw_grid(canvas, camera, level.last_tick());
        field::draw_finish(canvas, camera, level.last_tick());
        if let Some(analysis) = self.analyst.latest() {
            if let Ok(Some(tick)) = analysis.first_guess {
                let row = camera.cell_at(Spot::new(tick, 0));
                canvas.dither(Rect { y: row.y, height: row.height, ..camera.area() }, Ink::Rust, 8);
            }
            let last_egg = level.eggs().last().map_or(0, |egg| egg.tick());
            marks::draw_route(canvas, camera, &analysis.route, last_egg, Ink::Lime);
            field::draw_basket(canvas, camera, camera.basket_at(analysis.route.start()));
        }
        field::draw_eggs(canvas, camera, level.eggs());
        if level.eggs().is_empty() {
            let help = "Click, or use the arrows and Space, to draw eggs. The right button erases, and the wheel scrolls.";
            draw_paragraph(canvas, camera.area().inset(6), help, Ink::Fog);
        }
        if !self.dials_have_focus {
            canvas.outline(camera.cell_at(self.cursor).inset(-1), Ink::White);
        }
    }

    fn draw_side_panel(&self, canvas: &mut Canvas) {
        let mut panel = SidePanel::open(canvas);
        if let Some(analysis) = self.analyst.latest() {
            let eggs = compact(self.draft.level().eggs().len() as u64);
            panel.row(
                "Optimum",
                &format!("{}/{eggs}", compact(analysis.rating.optimum.into())),
                Ink::Lime,
            );
            panel.row("Difficulty", &analysis.rating.to_string(), Ink::White);
            match analysis.first_guess {
                Ok(None) => panel.line("Needs no guess", Ink::Lime),
                Ok(Some(tick)) => panel.line(&format!("Guess at {}", compact(tick)), Ink::Rose),
                Err(_) => panel.line("Guess: too big", Ink::Steel),
            }
            panel.rule();
        }
        panel.skip_to(DIALS.bottom() + 1);
        panel.rule();
        panel.row("Column", &compact(u64::from(self.cursor.column()) + 1), Ink::White);
        panel.row("Tick", &grouped(self.cursor.tick()), Ink::White);
        self.dials.draw_with_cursor(canvas, self.dials_have_focus);
    }
}
