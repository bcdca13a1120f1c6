//! The words beside a board: its name, the score, and what there is to say now.

use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text, ellipsised};
use crate::level::Score;
use crate::ui::Viewport;
use crate::ui::widgets::{
    HEADING_HEIGHT, draw_headed_panel, draw_panel, draw_paragraph, paragraph_height,
};

const SCORE_HEIGHT: i32 = 21;
const GAP: i32 = 4;

pub struct Card<'a> {
    pub name: &'a str,
    pub score: Score,
    /// None while it is a secret.
    pub target: Option<Score>,
    /// The most important first, since not all may have room.
    pub lines: Vec<(String, Ink)>,
    pub is_solved: bool,
}

impl Card<'_> {
    /// Beside the board it takes no more of `area` than its words need.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, viewport: Viewport) {
        let score = self.score.to_string();
        let out_of = self.target.map_or("caught".into(), |target| format!("of {target}"));
        let ink = if self.is_solved { Ink::Lime } else { Ink::White };
        let score = Text::new(&score, ink).scaled(2);
        let out_of = Text::new(&out_of, Ink::Fog);
        let width = score.width() + 4 + out_of.width();
        let (mut inside, corner);
        if viewport.is_narrow() {
            draw_panel(canvas, area);
            inside = Rect { height: area.height - 3, ..area.inset(3) }.narrowed(1);
            let top = inside.take_top(16);
            let name = ellipsised(self.name, top.width - width - 4);
            Text::new(&name, Ink::White).draw(canvas, top.corner().offset(0, 4));
            corner = Point::new(top.right() - width, top.y);
        } else {
            let heights =
                self.lines.iter().map(|line| paragraph_height(&line.0, area.width - 10) + GAP);
            area.height = area.height.min(HEADING_HEIGHT + SCORE_HEIGHT + heights.sum::<i32>());
            inside = draw_headed_panel(canvas, area, self.name).narrowed(1);
            let top = inside.take_top(SCORE_HEIGHT);
            corner = Point::new(top.centre().x - width / 2, top.y + 1);
        }
        score.draw(canvas, corner);
        out_of.draw(canvas, corner.offset(score.width() + 4, 7));
        for (words, ink) in &self.lines {
            let height = paragraph_height(words, inside.width);
            if inside.height >= height.min(2 * LINE_HEIGHT) {
                draw_paragraph(canvas, inside.take_top(height), words, *ink);
                inside.take_top(if viewport.is_narrow() { 0 } else { GAP });
            }
        }
        if self.is_solved {
            canvas.outline(area, Ink::Gold);
        }
    }
}
