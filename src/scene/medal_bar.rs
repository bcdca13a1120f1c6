//! One bar from nothing to the best score: what is caught, what can still be, and what is lost.

use crate::canvas::{Canvas, Ink, Point, Rect, Text};
use crate::level::Score;
use crate::round::Round;
use crate::rules::{Medal, RunKind};
use crate::ui::widgets::draw_pip_or_gap;
use crate::ui::widgets::words::compact;

#[derive(Clone, Copy)]
pub struct MedalBar {
    caught: Score,
    pub lost: Score,
    optimum: Score,
    /// Whether all that is not lost can still be caught. Eggs out of sight can make that uncertain.
    is_sure: bool,
}

impl MedalBar {
    pub fn of(round: &Round) -> Self {
        Self {
            caught: round.state().score(),
            lost: round.lost(),
            optimum: round.solved().optimum(),
            is_sure: round.knows_what_is_left(),
        }
    }

    /// Upwards if `area` is tall, with the score that each medal needs. Otherwise to the right.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let is_upright = area.height > area.width;
        let length = area.width.max(area.height);
        let dots = |score: Score| {
            (i64::from(length) * i64::from(score.min(self.optimum))
                / i64::from(self.optimum.max(1))) as i32
        };
        let part = |from: i32, to: i32| {
            if is_upright {
                Rect { y: area.bottom() - to, height: to - from, ..area }
            } else {
                Rect { x: area.x + from, width: to - from, ..area }
            }
        };
        let possible = self.optimum.saturating_sub(self.lost);
        canvas.fill_rounded(area.inset(-1), Ink::Black);
        canvas.dither(area, Ink::Steel, if self.is_sure { 16 } else { 4 });
        canvas
            .fill(part(dots(possible), length), if self.lost > 0 { Ink::Rose } else { Ink::Steel });
        canvas.fill(part(0, dots(self.caught)), Ink::Gold);
        // Medals that need nearly the same would hide each other, so the lower ones make way.
        let mut free = length + 8;
        for medal in Medal::ALL.into_iter().rev() {
            let needs = medal.needs(self.optimum);
            canvas.fill(part(dots(needs), dots(needs) + 1), Ink::Black);
            free = dots(needs).min(free - 8);
            let notch = part(free, free + 1);
            let in_reach = (needs <= possible).then_some((medal, RunKind::Unassisted));
            if !is_upright {
                draw_pip_or_gap(canvas, Point::new(notch.x, area.bottom() + 5), in_reach);
                continue;
            }
            draw_pip_or_gap(canvas, Point::new(area.right() + 6, notch.y), in_reach);
            let ink = if in_reach.is_some() { Ink::White } else { Ink::Steel };
            Text::new(&compact(needs.into()), ink)
                .outlined()
                .draw(canvas, Point::new(area.right() + 12, notch.y - 3));
        }
    }
}
