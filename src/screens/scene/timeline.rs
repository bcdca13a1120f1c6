//! The line above the field: the level's name, and a bar for its time.

use crate::canvas::{Canvas, Ink, Point, Rect, SCREEN, Text, ellipsised};
use crate::level::{Level, Score, Tick};
use crate::screens::widgets::draw_bar;
use crate::solver::{Blame, Loss};

const NAME: Point = Point::new(4, 3);

#[derive(Clone, Copy)]
pub struct Timeline {
    pub bar: Rect,
    pub last_tick: Tick,
}

pub fn blame_ink(blame: Blame) -> Ink {
    match blame {
        Blame::Mistake => Ink::Rose,
        Blame::BadLuck => Ink::Lilac,
    }
}

impl Timeline {
    pub fn above_field(level: &Level) -> Self {
        Self { bar: Rect::new(128, 7, 150, 2), last_tick: level.last_tick() }
    }

    pub fn draw_named(self, canvas: &mut Canvas, name: &str, now: Tick) {
        Text::new(&ellipsised(name, self.bar.x - NAME.x - 6), Ink::White)
            .outlined()
            .draw(canvas, NAME);
        self.draw(canvas, now);
        let knob = Rect::new(self.x_of(now), self.bar.y - 1, 1, self.bar.height + 2);
        canvas.fill(knob.inset(-1), Ink::Black);
        canvas.fill(knob, Ink::White);
    }

    /// What is left of the level, after the bar.
    pub fn draw_length(self, canvas: &mut Canvas, length: &str) {
        Text::new(length, Ink::White)
            .outlined()
            .draw_right(canvas, Point::new(SCREEN.width - NAME.x, NAME.y));
    }

    pub fn draw(self, canvas: &mut Canvas, now: Tick) {
        draw_bar(canvas, self.bar, now as f64 / self.last_tick.max(1) as f64, Ink::Fog);
    }

    /// A mark for each loss, with its cost above. Marks too close to label share their sum.
    pub fn draw_losses(self, canvas: &mut Canvas, losses: &[Loss], selected: Option<Loss>) {
        const LABEL_ROOM: i32 = 5;
        let total: Score = losses.iter().map(|loss| loss.eggs).sum();
        let room = LABEL_ROOM.max(4 * total.to_string().len() as i32 + 1);
        let mut rest = losses;
        while let Some(first) = rest.first() {
            let x = self.x_of(first.tick);
            let (group, later) =
                rest.split_at(rest.partition_point(|loss| self.x_of(loss.tick) < x + room));
            for loss in group.iter().step_by(group.len().div_ceil(16)) {
                let mark = Rect::new(self.x_of(loss.tick), self.bar.y - 1, 1, self.bar.height + 2);
                canvas.fill(mark, blame_ink(loss.blame));
            }
            let holds_selected = selected.is_some_and(|loss| {
                (first.tick..=group[group.len() - 1].tick).contains(&loss.tick)
            });
            let ink = if holds_selected { Ink::Gold } else { blame_ink(first.blame) };
            let eggs: Score = group.iter().map(|loss| loss.eggs).sum();
            Text::digits(&eggs.to_string(), ink)
                .outlined()
                .draw_centred(canvas, Point::new(x, self.bar.y - 7));
            rest = later;
        }
        if let Some(loss) = selected {
            canvas.fill(
                Rect::new(self.x_of(loss.tick) - 1, self.bar.y - 1, 3, self.bar.height + 2),
                Ink::Gold,
            );
        }
    }

    pub fn tick_under(self, point: Point) -> Option<Tick> {
        let pixels = (point.x - self.bar.x).clamp(0, self.bar.width - 1) as u64;
        self.bar
            .inset(-5)
            .contains(point)
            .then(|| pixels * self.last_tick / (self.bar.width as u64 - 1))
    }

    fn x_of(self, tick: Tick) -> i32 {
        self.bar.x + (tick * (self.bar.width as u64 - 1) / self.last_tick.max(1)) as i32
    }
}
