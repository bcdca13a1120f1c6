//! Drawing the editor.

use super::analysis::Analyst;
use super::block::Block;
use super::commands::Tool;
use super::cursor::Cursor;
use super::selection::Selection;
use super::sheet::{LevelEnd, Sheet, Stack};
use crate::canvas::{Canvas, Ink, Mood, Point, Rect};
use crate::level::{Column, Egg, Spot, Tick};
use crate::scene::{Timeline, field, marks};
use crate::ui::Device;
use crate::ui::widgets::draw_sign;
use crate::world::World;

pub const WORLD: World = World::Orchard;
/// A stack of more eggs looks the same.
const TALLEST_STACK: u32 = 10;
const MARKED_CELLS_ABOVE: usize = 12;

fn help(device: Device) -> &'static str {
    match device {
        Device::Keyboard => {
            "Click, or use the arrows and Space, to draw eggs. The right button erases, and the wheel scrolls."
        }
        Device::Pad => "A draws an egg, or erases one. Hold it as you move, to draw a line.",
        Device::Touch => "Tap or slide to draw eggs. Start on an egg to erase.",
    }
}

/// All that is drawn, and no way to change it.
pub struct View<'a> {
    pub sheet: &'a Sheet,
    pub analyst: &'a Analyst,
    pub selection: &'a Selection,
    pub cursor: Cursor,
}

impl View<'_> {
    /// `state` stands before the name.
    pub fn draw(&self, canvas: &mut Canvas, state: &str, has_focus: bool, device: Device) {
        let head = self.sheet.head();
        let eggs = self.eggs_near_view();
        let camera = self.cursor.camera;
        field::draw_empty(canvas, camera, WORLD, Mood::default(), self.last_lit_tick());
        canvas.clipped(camera.area(), |canvas| self.draw_field(canvas, &eggs, has_focus));
        field::draw_edge_marks(canvas, camera, &eggs);
        if self.sheet.egg_count() == 0 && matches!(self.selection.tool, Tool::Pen) {
            let top = Point::new(camera.area().centre().x, self.cursor.layout.field.y + 32);
            draw_sign(canvas, top, 150, help(device), Ink::Fog);
        }
        let name = self.sheet.name();
        let tick = self.cursor.spot.tick().min(head.last_tick());
        Timeline::above_field(self.cursor.layout, head.last_tick()).draw_named(
            canvas,
            &format!("{state}{name}"),
            tick,
        );
    }

    /// Past an end that follows the eggs there is no fog, as those rows are there to be drawn on.
    fn last_lit_tick(&self) -> Tick {
        match self.sheet.level_end() {
            LevelEnd::AfterLastEgg => Tick::MAX,
            LevelEnd::Fixed => self.sheet.head().last_tick(),
        }
    }

    /// The eggs in view, and enough of the others to mark the frame.
    fn eggs_near_view(&self) -> Vec<Egg> {
        let sheet = self.sheet;
        let columns = self.cursor.camera.columns();
        let mut eggs = Vec::new();
        let mut add = |(cell, count): Stack| {
            eggs.extend(std::iter::repeat_n(cell, count.min(TALLEST_STACK) as usize))
        };
        for tick in self.cursor.camera.ticks() {
            let row = |from, to| sheet.stacks(Spot::new(tick, from)..=Spot::new(tick, to));
            let left = columns.start().checked_sub(1).and_then(|last| row(0, last).next());
            let right = row(columns.end() + 1, Column::MAX).next();
            let in_view = row(*columns.start(), *columns.end());
            left.into_iter().chain(in_view).chain(right).for_each(&mut add);
        }
        let above = Spot::new(self.cursor.camera.ticks().end() + 1, 0)..=Spot::new(Tick::MAX, 0);
        sheet.stacks(above).take(MARKED_CELLS_ABOVE).for_each(add);
        eggs
    }

    fn draw_field(&self, canvas: &mut Canvas, eggs: &[Egg], has_focus: bool) {
        let camera = self.cursor.camera;
        let sheet = self.sheet;
        if let Some(block) = self.selection.tool.selection() {
            canvas.fill(self.area_of(block), Ink::Ice);
        }
        field::draw_grid(canvas, camera, self.last_lit_tick());
        if sheet.egg_count() > 0 || sheet.level_end() == LevelEnd::Fixed {
            field::draw_finish(canvas, camera, sheet.head().last_tick());
        }
        if let Some(analysis) = self.analyst.latest() {
            if let Ok(Some(tick)) = analysis.first_guess {
                let row = camera.cell_at(Spot::new(tick, 0));
                canvas.dither(Rect { y: row.y, height: row.height, ..camera.area() }, Ink::Rust, 8);
            }
            let ink = if self.analyst.is_stale() { Ink::Leaf } else { Ink::Lime };
            marks::draw_route(canvas, camera, &analysis.route, analysis.last_egg, ink);
            field::draw_basket(canvas, camera, camera.basket_at(analysis.route.start()));
        }
        field::draw_eggs(canvas, camera, eggs);
        // These eggs are not falling, so the cursor and a paste may lie over them.
        canvas.forget_must_show();
        match self.selection.tool {
            Tool::Pen => {}
            Tool::Select { block, .. } => canvas.outline(self.area_of(block), Ink::Fog),
            Tool::Place => return self.draw_clip(canvas),
        }
        if has_focus {
            canvas.outline(camera.cell_at(self.cursor.spot).inset(-1), Ink::White);
        }
    }

    /// The copied eggs, where they would be pasted.
    fn draw_clip(&self, canvas: &mut Canvas) {
        let Some(clip) = &self.selection.clip else { return };
        let Ok(place) = clip.place(self.cursor.spot, self.cursor.camera.field()) else { return };
        let columns = self.cursor.camera.columns();
        let left = place.low().column().max(*columns.start());
        let right = place.high().column().min(*columns.end());
        for tick in self.cursor.camera.ticks().filter(|&tick| place.contains(Spot::new(tick, left)))
        {
            let source = |column| place.carry(Spot::new(tick, column), clip.block.low());
            for (cell, _) in clip.sheet.stacks(source(left)..=source(right)) {
                let cell = self.cursor.camera.cell_at(clip.block.carry(cell, place.low()));
                canvas.fill(field::square_in(cell), Ink::Lilac);
            }
        }
        canvas.outline(self.area_of(place), Ink::White);
    }

    fn area_of(&self, block: Block) -> Rect {
        let low = self.cursor.camera.cell_at(block.low());
        let high = self.cursor.camera.cell_at(block.high());
        Rect::new(low.x, high.y, high.right() - low.x, low.bottom() - high.y)
    }
}
