//! What the scenes say of the player's own play.

use super::story::Caption;
use crate::canvas::{Canvas, Ink, Point, Rect, Sprite, Text};
use crate::catalog::career::{self, Medals};
use crate::formats::counted;
use crate::rules::{Medal, RunKind};
use crate::screens::widgets::words::grouped;
use crate::screens::widgets::{
    MEDAL_COUNTS_WIDTH, draw_medal_counts, draw_panel, draw_pip_or_gap, encore_condition,
};
use crate::solver::Oracle;
use crate::store::{Progress, Record};
use crate::world::World;

const CAPTION: Rect = Rect::new(0, 4, 222, 39);
const PIP_PITCH: i32 = 9;
const SECONDS_BETWEEN_PIPS: f64 = 0.09;
const CARD: Rect = Rect::new(8, 7, 172, 96);
/// The eggs are counted up over this time.
const COUNTING_SECONDS: f64 = 1.0;

/// The world's name and medals, the story's line, and how the encore stands.
pub fn draw_caption(
    canvas: &mut Canvas,
    world: World,
    caption: &Caption,
    progress: &Progress,
    now: f64,
) {
    let area = Rect { x: caption.left, ..CAPTION };
    draw_panel(canvas, area);
    let inside = area.inset(5);
    Text::new(world.name(), Ink::Gold).draw(canvas, inside.corner().offset(0, -1));
    let bests: Vec<_> = career::records(world, progress).collect();
    let first = inside.right() - 3 - PIP_PITCH * (bests.len() as i32 - 1);
    let finished = format!("{} of {} finished", bests.iter().flatten().count(), bests.len());
    Text::new(&finished, Ink::Fog).draw_right(canvas, Point::new(first - 9, inside.y - 1));
    for (place, best) in (0..).zip(bests) {
        let centre = Point::new(first + PIP_PITCH * place, inside.y + 2);
        let is_out = now >= SECONDS_BETWEEN_PIPS * f64::from(place + 2);
        let won = best.and_then(Record::medal);
        draw_pip_or_gap(canvas, centre, won.filter(|_| is_out));
    }
    Text::new(&caption.line, Ink::White).draw(canvas, inside.corner().offset(0, 11));
    let (encore, ink) = match career::short_of_encore(world, progress) {
        0 => ("Its encore is open, in the level list.".into(), Ink::Lime),
        short => (format!("Encore? {}", encore_condition(short)), Ink::Steel),
    };
    Text::new(&encore, ink).draw(canvas, inside.corner().offset(0, 22));
}

/// The campaign's levels, without the encores, each by its best of any kind.
pub struct Totals {
    finished: usize,
    assisted: usize,
    caught: u64,
    possible: u64,
    medals: Medals,
}

impl Totals {
    pub fn of(progress: &Progress) -> Self {
        let records = World::ALL.into_iter().flat_map(|world| career::records(world, progress));
        let records: Vec<_> = records.flatten().collect();
        // That of its medal or, with none, the hardest that has finished it.
        let kind = |it: &Record| Some(it.medal().map_or(it.bests().next()?.1, |(_, kind)| kind));
        let scores = records.iter().filter_map(|record| record.highest());
        Self {
            finished: records.len(),
            assisted: records.iter().filter(|it| kind(it) == Some(RunKind::Assisted)).count(),
            caught: scores.map(|(best, _)| u64::from(best.score)).sum(),
            possible: career::campaign_levels()
                .map(|level| u64::from(Oracle::new(level).optimum()))
                .sum(),
            medals: Medals::of_campaign(progress),
        }
    }

    /// A heading and a last word that claim no more than was done.
    fn verdict(&self) -> (&'static str, String) {
        let short = |done: usize| counted((self.medals.levels - done) as u64, "level");
        match self.medals.count(Medal::Gold) {
            _ if self.finished < self.medals.levels => {
                ("Morning", format!("{} still to finish", short(self.finished)))
            }
            gold if gold < self.medals.levels => {
                ("The End", format!("{} short of gold", short(gold)))
            }
            _ => ("The End", "Nobody could have caught more".into()),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, age: f64) {
        draw_panel(canvas, CARD);
        let (inside, (heading, last_word)) = (CARD.inset(7), self.verdict());
        Text::new(heading, Ink::Gold).scaled(2).draw(canvas, inside.corner());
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
            .draw_centred(canvas, Point::new(CARD.centre().x, top(4) + 6));
    }
}
