//! What the scenes say of the player's own play.

use crate::campaign;
use crate::canvas::{Canvas, Ink, Point, Rect, Sprite, Text};
use crate::catalog::standing;
use crate::formats::counted;
use crate::rules::{Medal, RunKind};
use crate::screens::widgets::words::grouped;
use crate::screens::widgets::{draw_panel, draw_pip, encore_words};
use crate::solver::Oracle;
use crate::store::Progress;
use crate::world::World;

const CAPTION: Rect = Rect::new(52, 4, 216, 39);
const PIP_PITCH: i32 = 9;
const SECONDS_BETWEEN_PIPS: f64 = 0.09;
const CARD: Rect = Rect::new(8, 7, 172, 96);
/// The eggs are counted up over this time.
const COUNTING_SECONDS: f64 = 1.0;

/// The world's name and medals, the story's line, and how the encore stands.
pub fn draw_caption(canvas: &mut Canvas, world: World, line: &str, progress: &Progress, now: f64) {
    draw_panel(canvas, CAPTION);
    let inside = CAPTION.inset(5);
    Text::new(world.name(), Ink::Gold).draw(canvas, inside.corner().offset(0, -1));
    let bests: Vec<_> = standing::bests(world, progress).collect();
    let first = inside.right() - 3 - PIP_PITCH * (bests.len() as i32 - 1);
    let finished = format!("{} of {} finished", bests.iter().flatten().count(), bests.len());
    Text::new(&finished, Ink::Fog).draw_right(canvas, Point::new(first - 9, inside.y - 1));
    for (place, best) in (0..).zip(bests) {
        let centre = Point::new(first + PIP_PITCH * place, inside.y + 2);
        let is_out = now >= SECONDS_BETWEEN_PIPS * f64::from(place + 2);
        match best.and_then(|(best, kind)| Some((best.medal?, kind))).filter(|_| is_out) {
            Some((medal, kind)) => draw_pip(canvas, centre, medal, kind),
            None => canvas.fill_rounded(Rect::around(centre, 5, 5), Ink::Slate),
        }
    }
    Text::new(line, Ink::White).draw(canvas, inside.corner().offset(0, 11));
    let (encore, ink) = encore_words(world, progress);
    Text::new(&encore, ink).draw(canvas, inside.corner().offset(0, 22));
}

/// The campaign's levels, without the encores, each by the run that stands for it.
pub struct Totals {
    levels: usize,
    finished: usize,
    assisted: usize,
    caught: u64,
    possible: u64,
    medals: Vec<Medal>,
}

impl Totals {
    pub fn of(progress: &Progress) -> Self {
        let levels = || World::ALL.into_iter().flat_map(campaign::levels_of);
        let bests = World::ALL.into_iter().flat_map(|world| standing::bests(world, progress));
        let bests: Vec<_> = bests.flatten().collect();
        Self {
            levels: levels().count(),
            finished: bests.len(),
            assisted: bests.iter().filter(|&&(_, kind)| kind == RunKind::Assisted).count(),
            caught: bests.iter().map(|(best, _)| u64::from(best.score)).sum(),
            possible: levels().map(|level| u64::from(Oracle::new(level).optimum())).sum(),
            medals: bests.iter().filter_map(|(best, _)| best.medal).collect(),
        }
    }

    fn won(&self, medal: Medal) -> usize {
        self.medals.iter().filter(|&&won| won == medal).count()
    }

    /// A heading and a last word that claim no more than was done.
    fn verdict(&self) -> (&'static str, String) {
        let short = |done: usize| counted((self.levels - done) as u64, "level");
        match self.won(Medal::Gold) {
            _ if self.finished < self.levels => {
                ("Morning", format!("{} still to finish", short(self.finished)))
            }
            gold if gold < self.levels => ("The End", format!("{} short of gold", short(gold))),
            _ => ("The End", "Nobody could have caught more".into()),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, age: f64) {
        draw_panel(canvas, CARD);
        let (inside, (heading, last_word)) = (CARD.inset(7), self.verdict());
        Text::new(heading, Ink::Gold).scaled(2).draw(canvas, inside.corner());
        Sprite::named("egg").draw(canvas, Point::new(inside.right() - 4, inside.y + 7));
        let caught = (self.caught as f64 * (age / COUNTING_SECONDS).min(1.0)) as u64;
        let mut finished = format!("{} of {}", self.finished, self.levels);
        if self.assisted > 0 {
            finished += &format!(", {} assisted", self.assisted);
        }
        let rows = [
            ("Eggs caught", format!("{} of {}", grouped(caught), grouped(self.possible))),
            ("Finished", finished),
            ("Perfect levels", self.won(Medal::Gold).to_string()),
            ("Medals", String::new()),
        ];
        let top = |row: i32| inside.y + 22 + 12 * row;
        for (row, (label, figure)) in (0..).zip(&rows) {
            Text::new(label, Ink::Fog).draw(canvas, Point::new(inside.x, top(row)));
            Text::new(figure, Ink::White).draw_right(canvas, Point::new(inside.right(), top(row)));
        }
        let mut right = Point::new(inside.right(), top(3));
        for medal in Medal::ALL {
            let count = self.won(medal).to_string();
            let count = Text::new(&count, Ink::White);
            count.draw_right(canvas, right);
            draw_pip(canvas, right.offset(-count.width() - 6, 3), medal, RunKind::Unassisted);
            right.x -= count.width() + 17;
        }
        canvas.fill(Rect::new(inside.x, top(4) - 1, inside.width, 1), Ink::Slate);
        Text::new(&last_word, Ink::Lime)
            .draw_centred(canvas, Point::new(CARD.centre().x, top(4) + 6));
    }
}
