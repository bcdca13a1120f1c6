//! The column of figures beside the field, filled from the top.

use super::Scene;
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text, wrapped};
use crate::level::{Level, Score};
use crate::rules::{Medal, RunKind, State};
use crate::screens::widgets::words::{compact, grouped};
use crate::screens::widgets::{draw_bar, draw_panel, draw_paragraph, draw_pip, medal_name};

const PADDING: i32 = 4;
const SHORTEST_STREAK: u32 = 3;

pub struct SidePanel<'a> {
    canvas: &'a mut Canvas,
    /// What is still free.
    room: Rect,
}

impl<'a> SidePanel<'a> {
    pub const AREA: Rect = Rect::new(240, 13, 77, 154);
    pub const OVERVIEW: Rect = Rect::new(245, 112, 67, 50);

    pub fn open(canvas: &'a mut Canvas) -> Self {
        draw_panel(canvas, Self::AREA);
        Self { canvas, room: Self::AREA.inset(PADDING) }
    }

    /// The score, and any streak worth naming.
    pub fn score(&mut self, score: Score, scene: &Scene) {
        if scene.streak >= SHORTEST_STREAK {
            let streak = format!("×{}", compact(scene.streak.into()));
            Text::new(&streak, Ink::Lime)
                .draw_right(self.canvas, self.room.corner().offset(self.room.width, 0));
        }
        self.tally("Score", score.into(), scene);
    }

    /// A figure that flashes at a catch.
    pub fn tally(&mut self, label: &str, value: u64, scene: &Scene) {
        let ink = if scene.effects.has_fresh_catch() { Ink::Gold } else { Ink::White };
        self.headline(label, &grouped(value), ink);
    }

    /// The eggs lost so far, which flash as one goes.
    pub fn lost(&mut self, eggs: Score, scene: &Scene) {
        if scene.effects.has_fresh_loss() {
            self.canvas.fill_rounded(Rect { height: 7, ..self.room }.inset(-2), Ink::Rust);
        }
        self.row("Lost", &compact(eggs.into()), if eggs > 0 { Ink::Rose } else { Ink::White });
    }

    pub fn medal_in_reach(&mut self, medal: Option<Medal>) {
        let (name, ink) = medal.map_or(("none", Ink::Steel), medal_name);
        let left_of_name = self.room.right() - Text::new(name, ink).width() - 5;
        if let Some(medal) = medal.filter(|_| left_of_name > self.room.x + 36) {
            draw_pip(
                self.canvas,
                Point::new(left_of_name, self.room.y + 3),
                medal,
                RunKind::Unassisted,
            );
        }
        self.row("At best", name, ink);
    }

    pub fn headline(&mut self, label: &str, value: &str, ink: Ink) {
        self.line(label, Ink::Fog);
        let large = Text::new(value, ink).scaled(2);
        let text = if large.width() <= self.room.width { large } else { Text::new(value, ink) };
        let top = self.take(21);
        text.draw(self.canvas, top);
    }

    /// While more rows are to come, only the eggs in sight may be counted.
    pub fn eggs_left(&mut self, level: &Level, state: State) {
        let horizon = level.field().sight().horizon(state.now());
        let seen = state.falling(level).partition_point(|egg| egg.tick() <= horizon);
        let label = if horizon < level.last_tick() { "In sight" } else { "Eggs left" };
        self.row(label, &compact(seen as u64), Ink::White);
    }

    pub fn row(&mut self, label: &str, value: &str, ink: Ink) {
        let (label, value) = (Text::new(label, Ink::Fog), Text::new(value, ink));
        let mut top = self.take(LINE_HEIGHT);
        label.draw(self.canvas, top);
        if label.width() + 2 + value.width() > self.room.width {
            top = self.take(LINE_HEIGHT);
        }
        value.draw_right(self.canvas, top.offset(self.room.width, 0));
    }

    pub fn line(&mut self, text: &str, ink: Ink) {
        let top = self.take(LINE_HEIGHT);
        Text::new(text, ink).draw(self.canvas, top);
    }

    pub fn bar(&mut self, share: f64, ink: Ink) {
        let top = self.take(6);
        draw_bar(self.canvas, Rect::new(top.x + 1, top.y, self.room.width - 2, 2), share, ink);
    }

    /// Leaves the rows above `y` to the caller.
    pub fn skip_to(&mut self, y: i32) {
        self.take(y - self.room.y);
    }

    pub fn rule(&mut self) {
        let top = self.take(6);
        self.canvas.fill(Rect::new(top.x, top.y + 1, self.room.width, 1), Ink::Slate);
    }

    /// Words at the foot of the panel.
    pub fn note(self, text: &str, ink: Ink) {
        let most_lines = ((self.room.height + 1) / LINE_HEIGHT).max(1) as usize;
        let height = wrapped(text, self.room.width, most_lines).len() as i32 * LINE_HEIGHT;
        draw_paragraph(
            self.canvas,
            Rect { y: self.room.bottom() - height + 2, height, ..self.room },
            text,
            ink,
        );
    }

    fn take(&mut self, height: i32) -> Point {
        let top = self.room.corner();
        self.room = Rect { y: top.y + height, height: self.room.height - height, ..self.room };
        top
    }
}
