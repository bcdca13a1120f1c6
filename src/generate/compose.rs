//! Sets a theme out as a level: verses that grow, a reprise of the opening, and a picture to end.

use std::ops::RangeInclusive;

use super::dice::Dice;
use super::patterns::Manner;
use super::phrase::{Offset, Phrase};
use super::pictures::Picture;
use super::theme::{Motif, Theme};
use crate::level::{Column, Egg, Field, Level, Tick};
use crate::solver::rating::first_guess;

/// Heat is how hard the eggs are laid out, from 0 to this. Speed is chosen apart from it.
pub const HOTTEST: i32 = 11;

/// By heat: the ticks to spare in a hop, and the chance in a hundred of bait before a phrase.
const SPARE: [i32; HOTTEST as usize + 1] = [3, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1, 0];
const BAIT: [i32; HOTTEST as usize + 1] = [0, 0, 0, 15, 15, 30, 50, 30, 50, 70, 100, 100];

/// Time to look at the field before the first egg needs anything.
const OPENING: i32 = 3;
/// Ticks kept back for the last picture and the way to it.
const FINALE: i32 = 14;
/// In a level of fewer ticks the opening is too recent to be worth bringing back.
const REPRISE_FROM: i32 = 110;
/// More than the longest level holds, so that it ends only a level in which nothing fits.
const MOST_PHRASES: usize = 80;

/// A level that needs no guess and whose length is within `ticks`, near their start.
pub fn compose(
    dice: &mut Dice,
    field: Field,
    theme: &Theme,
    heat: i32,
    ticks: RangeInclusive<i32>,
) -> Level {
    let (shortest, longest) = ticks.into_inner();
    let mut candidate = Candidate {
        level: Level::new(field, Vec::new()).expect("an empty level is valid"),
        pen: Offset { ticks: OPENING, columns: field.usual_start() as i32 },
        facing: dice.pick(&[-1, 1]),
        spare: SPARE[heat as usize],
        link: theme.link,
        longest,
    };
    let slope = match heat {
        0..=1 => 3,
        4.. if theme.steep => 1,
        _ => 2,
    };
    let spare = candidate.spare;
    let phrase = |Motif { pattern, stride }, size| {
        let mut phrase = Phrase::new(spare);
        (pattern.draw)(&mut phrase, Manner { size, stride, slope, picture: theme.picture });
        phrase
    };

    // Facing turns with each phrase, so the second of each two mirrors the first.
    let [first, second, third] = theme.answers;
    let verses = [theme.lead, first, theme.lead, third, second].into_iter().cycle();
    let reprise = phrase(theme.lead, 0);
    let has_reprise = shortest >= REPRISE_FROM;
    let body = shortest
        - i32::from(has_reprise) * (reprise.exit().ticks + spare)
        - i32::from(theme.illustrated) * FINALE;
    let mut size = 0;
    for (number, motif) in verses.flat_map(|motif| [motif; 2]).take(MOST_PHRASES).enumerate() {
        if candidate.pen.ticks >= body {
            break;
        }
        if number % 2 == 0 {
            size = (candidate.pen.ticks * 9 / (2 * body)).min(3).min(1 + heat / 2);
        }
        // The opening two are left plain, to teach the pattern.
        let baited = number >= 2 && dice.chance(BAIT[heat as usize]);
        for size in (0..=size).rev() {
            if candidate.add(&phrase(motif, size), candidate.onwards(), baited) {
                break;
            }
        }
    }
    if has_reprise {
        candidate.add(&reprise, candidate.onwards(), false);
    }
    if theme.illustrated {
        candidate.end_with(theme.picture);
    }
    let last_tick = candidate.level.last_tick().max(shortest as Tick);
    candidate.level.ending_at(last_tick).expect("no egg lands later")
}

/// A level so far. It never needs a guess, because a phrase that would bring one is left out.
struct Candidate {
    level: Level,
    /// Where the last phrase left the player.
    pen: Offset,
    /// The way that the next phrase heads: 1 for right, -1 for left.
    facing: i32,
    spare: i32,
    link: i32,
    longest: i32,
}

impl Candidate {
    /// Starts the phrase as `near` to a column as it fits, and says whether it could. A longer rest
    /// before it often cures a guess, by giving each way through the last phrase time to arrive.
    fn add(&mut self, phrase: &Phrase, near: i32, baited: bool) -> bool {
        let phrase = if self.facing > 0 { phrase.clone() } else { phrase.clone().mirrored() };
        let (left, right) = phrase.columns().into_inner();
        let (first, last) = (-left, self.last_column() - right);
        if first > last {
            return false;
        }
        let columns = near.clamp(first, last);
        let travel = (columns - self.pen.columns).abs().max(2) + self.spare;
        [(0, baited), (2, false), (4, false)].into_iter().any(|(rest, baited)| {
            self.add_at(&phrase, Offset { ticks: self.pen.ticks + travel + rest, columns }, baited)
        })
    }

    /// The picture is large and in the middle if it can be.
    fn end_with(&mut self, Picture { small, large, .. }: &Picture) {
        let (middle, here) = (self.last_column() / 2, self.pen.columns);
        for (rows, near) in [(large, middle), (large, here), (small, here)] {
            if self.add(Phrase::new(self.spare).picture(rows), near, false) {
                break;
            }
        }
    }

    fn add_at(&mut self, phrase: &Phrase, start: Offset, baited: bool) -> bool {
        let placed = |at: Offset| Offset {
            ticks: start.ticks + at.ticks,
            columns: start.columns + at.columns,
        };
        let bait = self.bait_before(start).filter(|_| baited);
        let added = phrase.eggs().iter().copied().map(placed).chain(bait);
        let mut eggs = self.level.eggs().to_vec();
        eggs.extend(added.map(|at| Egg::new(at.ticks as Tick, at.columns as Column)));
        eggs.sort_unstable();
        eggs.dedup();
        let level = Level::new(self.level.field(), eggs).expect("the phrase fits the field");
        if level.last_tick() > self.longest as Tick || first_guess(&level) != Ok(None) {
            return false;
        }
        self.level = level;
        self.pen = placed(phrase.exit());
        self.facing = -self.facing;
        true
    }

    /// An egg in easy reach that lands just before `start`, on the wrong side.
    fn bait_before(&self, start: Offset) -> Option<Offset> {
        let away = if start.columns > self.pen.columns { -1 } else { 1 };
        let reach = (start.ticks - self.pen.ticks - 1).min(3);
        let columns = (self.pen.columns + away * reach).clamp(0, self.last_column());
        ((columns - start.columns).abs() >= 4).then_some(Offset { ticks: start.ticks - 1, columns })
    }

    /// Where the next phrase would like to start.
    fn onwards(&self) -> i32 {
        self.pen.columns + self.facing * self.link
    }

    fn last_column(&self) -> i32 {
        self.level.field().width() as i32 - 1
    }
}
