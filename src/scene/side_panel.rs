//! The figures beside a file's field, filled from the top. Above a field they take two columns.

use super::{Layout, MedalBar, Scene};
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text, ellipsised};
use crate::level::{Level, Score, Tick};
use crate::rules::State;
use crate::ui::widgets::words::{compact, grouped};
use crate::ui::widgets::{draw_panel, draw_paragraph, paragraph_height};

const PADDING: i32 = 4;
const GUTTER: i32 = 6;

pub struct SidePanel<'a> {
    canvas: &'a mut Canvas,
    /// The part of this column that is still free.
    bounds: Rect,
    /// The second column, which is empty unless the screen is narrow.
    next: Rect,
}

impl<'a> SidePanel<'a> {
    pub fn open(canvas: &'a mut Canvas, layout: Layout) -> Self {
        Self::over_note(canvas, layout, "", Ink::Fog)
    }

    /// Opens a panel with a note at its foot.
    pub fn over_note(canvas: &'a mut Canvas, layout: Layout, note: &str, ink: Ink) -> Self {
        draw_panel(canvas, layout.panel);
        let mut bounds = layout.panel.inset(PADDING);
        let foot = bounds.take_bottom(paragraph_height(note, bounds.width));
        draw_paragraph(canvas, foot.moved(0, 2), note, ink);
        Self::within(canvas, bounds, layout)
    }

    /// Opens a panel that leaves the layout's overview free.
    pub fn with_overview(canvas: &'a mut Canvas, layout: Layout) -> Self {
        draw_panel(canvas, layout.panel);
        let mut bounds = layout.panel.inset(PADDING);
        let overview = layout.overview();
        if layout.is_narrow {
            bounds.take_right(overview.width + GUTTER);
        } else {
            bounds.take_bottom(overview.height + 1);
        }
        Self::within(canvas, bounds, layout)
    }

    fn within(canvas: &'a mut Canvas, mut bounds: Rect, layout: Layout) -> Self {
        bounds.height += 2;
        let mut next = Rect::default();
        if layout.is_narrow {
            next = bounds.take_right((bounds.width - GUTTER) / 2);
            bounds.take_right(GUTTER);
        }
        Self { canvas, bounds, next }
    }

    /// The score, which flashes at a catch.
    pub fn score(&mut self, score: Score, optimum: Score, scene: &Scene) {
        let ink = if scene.effects.has_fresh_catch() { Ink::Gold } else { Ink::White };
        let Some(mut rows) = self.take(17 + LINE_HEIGHT) else { return };
        let score = grouped(score.into());
        let score = Text::new(&score, ink);
        score
            .scaled((rows.width / score.width()).clamp(1, 2))
            .draw(self.canvas, rows.take_top(17).corner());
        Text::new(&format!("of {}", grouped(optimum.into())), Ink::Fog)
            .draw(self.canvas, rows.corner());
    }

    pub fn medals(&mut self, bar: MedalBar) {
        if let Some(row) = self.take(16) {
            bar.draw(self.canvas, Rect::new(row.x + 1, row.y, row.width - 4, 4));
        }
    }

    /// The eggs lost so far, which flash as one goes.
    pub fn lost(&mut self, eggs: Score, scene: &Scene) {
        let ink = if scene.effects.has_fresh_loss() { Ink::White } else { Ink::Rose };
        self.row("Lost", &compact(eggs.into()), if eggs > 0 { ink } else { Ink::White });
    }

    pub fn headline(&mut self, label: &str, value: &str, ink: Ink) {
        let Some(mut rows) = self.take(LINE_HEIGHT + 18) else { return };
        Text::new(label, Ink::Fog).draw(self.canvas, rows.take_top(LINE_HEIGHT).corner());
        let large = Text::new(value, ink).scaled(2);
        let text = if large.width() <= rows.width { large } else { Text::new(value, ink) };
        text.draw(self.canvas, rows.corner());
    }

    /// While more rows are to come, only the eggs in sight may be counted.
    pub fn eggs_left(&mut self, level: &Level, state: State) {
        let horizon = level.field().sight().horizon(state.now());
        let seen = state.falling(level).partition_point(|egg| egg.tick() <= horizon);
        let label = if horizon < level.last_tick() { "In sight" } else { "Eggs left" };
        self.row(label, &compact(seen as u64), Ink::White);
    }

    pub fn tick(&mut self, tick: Tick) {
        self.row("Tick", &grouped(tick), Ink::White);
    }

    /// A label and its value, on two lines if they do not fit on one.
    pub fn row(&mut self, label: &str, value: &str, ink: Ink) {
        let label = Text::new(label, Ink::Fog);
        let value = Text::new(value, ink);
        let lines = 1 + i32::from(label.width() + 2 + value.width() > self.bounds.width);
        if let Some(rows) = self.take(lines * LINE_HEIGHT) {
            label.draw(self.canvas, rows.corner());
            value.draw_right(self.canvas, Point::new(rows.right(), rows.bottom() - LINE_HEIGHT));
        }
    }

    pub fn line(&mut self, text: &str, ink: Ink) {
        if let Some(row) = self.take(LINE_HEIGHT) {
            Text::new(&ellipsised(text, row.width + 2), ink).draw(self.canvas, row.corner());
        }
    }

    pub fn rule(&mut self) {
        if let Some(row) = self.take(5) {
            self.canvas.fill(Rect { height: 1, ..row }, Ink::Slate);
        }
    }

    pub fn width(&self) -> i32 {
        self.bounds.width
    }

    /// Takes the next rows for the caller to fill, or returns `None` if the panel is full.
    pub fn take(&mut self, height: i32) -> Option<Rect> {
        if self.bounds.height < height {
            self.bounds = std::mem::take(&mut self.next);
        }
        if self.bounds.height < height {
            return None;
        }
        Some(self.bounds.take_top(height))
    }
}
