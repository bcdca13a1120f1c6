//! The line above the field: the level's name, and a bar for its time.

use super::Layout;
use super::layout::NAME_HEIGHT;
use crate::canvas::{Canvas, Ink, Point, Rect, Text, ellipsised};
use crate::level::Tick;
use crate::round::Mistakes;
use crate::solver::{Blame, Mistake};
use crate::ui::widgets::draw_bar;

const MARGIN: i32 = 4;

#[derive(Clone, Copy)]
pub struct Timeline {
    line: Rect,
    name: Rect,
    bar: Rect,
    last_tick: Tick,
}

pub fn blame_ink(blame: Blame) -> Ink {
    match blame {
        Blame::Mistake => Ink::Rose,
        Blame::BadLuck => Ink::Lilac,
    }
}

pub fn mistake_ink(mistake: Mistake) -> Ink {
    blame_ink(if mistake.cause.is_avoidable() { Blame::Mistake } else { Blame::BadLuck })
}

impl Timeline {
    pub fn above_field(layout: Layout, last_tick: Tick) -> Self {
        let line = layout.top.narrowed(MARGIN);
        let mut rest = line;
        let name = if layout.is_narrow {
            rest.take_top(NAME_HEIGHT)
        } else {
            rest.take_left(line.width * 55 / 100)
        };
        let bar = Rect::new(rest.x, rest.centre().y + 1, rest.width - 38, 2);
        Self { line, name, bar, last_tick }
    }

    pub fn draw_named(self, canvas: &mut Canvas, name: &str, now: Tick) {
        Text::new(&ellipsised(name, self.name.width - 3), Ink::White)
            .outlined()
            .draw(canvas, Point::new(self.name.x, self.name.centre().y - 3));
        draw_bar(canvas, self.bar, now as f64 / self.last_tick.max(1) as f64, Ink::Fog);
        let knob = Rect::new(self.x_of(now), self.bar.y - 1, 1, self.bar.height + 2);
        canvas.fill(knob.inset(-1), Ink::Black);
        canvas.fill(knob, Ink::White);
    }

    /// What is left of the level, after the bar.
    pub fn draw_length(self, canvas: &mut Canvas, length: &str) {
        Text::new(length, Ink::White)
            .outlined()
            .draw_right(canvas, Point::new(self.line.right(), self.bar.y - 4));
    }

    /// A mark for each mistake, with its cost above. Marks too close to label share their sum.
    pub fn draw_mistakes(
        self,
        canvas: &mut Canvas,
        mistakes: &Mistakes,
        selected: Option<Mistake>,
    ) {
        let all = mistakes.in_time();
        let label_width = 4 * mistakes.lost().to_string().len() as i32 + 2;
        let mark_of = |mistake: Mistake| {
            let x = self.x_of(mistake.first);
            Rect::new(x, self.bar.y - 1, self.x_of(mistake.last) - x + 1, self.bar.height + 2)
        };
        let mut done = 0;
        while let Some(&first) = all.get(done) {
            let x = self.x_of(first.first);
            let end = all.partition_point(|mistake| self.x_of(mistake.first) < x + label_width);
            for &mistake in all[done..end].iter().step_by((end - done).div_ceil(16)) {
                canvas.fill(mark_of(mistake), mistake_ink(mistake));
            }
            let holds_selected = selected
                .is_some_and(|mistake| (first.first..=all[end - 1].first).contains(&mistake.first));
            Text::digits(
                &mistakes.cost(done..end).to_string(),
                if holds_selected { Ink::Gold } else { mistake_ink(first) },
            )
            .outlined()
            .draw_centred(canvas, Point::new(x, self.bar.y - 7));
            done = end;
        }
        if let Some(mark) = selected.map(mark_of) {
            canvas.fill(Rect { x: mark.x - 1, width: mark.width + 2, ..mark }, Ink::Gold);
        }
    }

    pub fn tick_under(self, point: Point) -> Option<Tick> {
        let pixels = (point.x - self.bar.x).clamp(0, self.bar.width - 1) as u64;
        Rect { y: self.line.y, height: self.line.height, ..self.bar.narrowed(-5) }
            .contains(point)
            .then(|| pixels * self.last_tick / (self.bar.width as u64 - 1))
    }

    fn x_of(self, tick: Tick) -> i32 {
        self.bar.x + (tick * (self.bar.width as u64 - 1) / self.last_tick.max(1)) as i32
    }
}
