//! What the ending says of the player's own play.

use crate::canvas::{Canvas, Ink, Point, Rect, Sprite, Text};
use crate::catalog::Medals;
use crate::catalog::journey;
use crate::formats::counted;
use crate::rules::{Medal, RunKind};
use crate::solver::Oracle;
use crate::store::{Progress, Record};
use crate::ui::widgets::words::grouped;
use crate::ui::widgets::{MEDAL_COUNTS_WIDTH, draw_medal_counts, draw_panel};

/// The eggs are counted up over this time.
const COUNTING_SECONDS: f64 = 1.0;

/// The levels of the path, each by its best run of any kind.
pub struct Totals {
    finished: usize,
    assisted: usize,
    caught: u64,
    possible: u64,
    medals: Medals,
}

impl Totals {
    pub fn of(progress: &Progress) -> Self {
        let levels: Vec<_> = journey::path().iter().filter(|stop| stop.is_level()).collect();
        let records: Vec<_> = levels.iter().filter_map(|stop| progress.record(&stop.id)).collect();
        // The kind of run that won its medal or, with no medal, the hardest that has finished it.
        let kind = |it: &Record| Some(it.medal().map_or(it.bests().next()?.1, |(_, kind)| kind));
        let scores = records.iter().filter_map(|record| record.highest());
        Self {
            finished: records.len(),
            assisted: records.iter().filter(|it| kind(it) == Some(RunKind::Assisted)).count(),
            caught: scores.map(|(best, _)| u64::from(best.score)).sum(),
            possible: levels.iter().map(|stop| u64::from(Oracle::new(stop.level).optimum())).sum(),
            medals: journey::medals_on(journey::path(), progress),
        }
    }

    /// It claims no more than was done.
    fn last_word(&self) -> String {
        let short = |done: usize| counted((self.medals.levels - done) as u64, "level");
        match self.medals.count(Medal::Gold) {
            _ if self.finished < self.medals.levels => {
                format!("{} still to finish", short(self.finished))
            }
            gold if gold < self.medals.levels => format!("{} short of gold", short(gold)),
            _ => "Nobody could have caught more".into(),
        }
    }

    /// High in `body`, clear of the hen and of the sun.
    pub fn draw(&self, canvas: &mut Canvas, body: Rect, age: f64) {
        let x = body.centre().x - if body.width < 320 { 86 } else { 152 };
        let card = Rect::new(x, 7.max(body.height - 262), 172, 96);
        draw_panel(canvas, card);
        let inside = card.inset(7);
        let last_word = self.last_word();
        Text::new("The End", Ink::Gold).scaled(2).draw(canvas, inside.corner());
        Sprite::named("egg").draw(canvas, Point::new(inside.right() - 4, inside.y + 7));
        let caught = (self.caught as f64 * (age / COUNTING_SECONDS).min(1.0)) as u64;
        let mut finished = format!("{} of {}", self.finished, self.medals.levels);
        if self.assisted > 0 {
            finished += &format!(", {} assisted", self.assisted);
        }
        let rows = [
            ("Eggs caught", format!("{} of {}", grouped(caught), grouped(self.possible))),
            ("Finished", finished),
            ("Perfect levels", self.medals.count(Medal::Gold).to_string()),
            ("Medals", String::new()),
        ];
        let top = |row: i32| inside.y + 22 + 12 * row;
        for (row, (label, figure)) in (0..).zip(&rows) {
            Text::new(label, Ink::Fog).draw(canvas, Point::new(inside.x, top(row)));
            Text::new(figure, Ink::White).draw_right(canvas, Point::new(inside.right(), top(row)));
        }
        draw_medal_counts(
            canvas,
            Point::new(inside.right() + 4 - MEDAL_COUNTS_WIDTH, top(3)),
            self.medals,
        );
        canvas.fill(Rect::new(inside.x, top(4) - 1, inside.width, 1), Ink::Slate);
        Text::new(&last_word, Ink::Lime)
            .draw_centred(canvas, Point::new(card.centre().x, top(4) + 6));
    }
}
