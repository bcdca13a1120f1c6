//! Lays a theme out as a level: patterns that grow larger, a repeat of the first one, and a picture
//! at the end.

use std::ops::RangeInclusive;

use super::patterns::DrawOptions;
use super::pictures::Picture;
use super::rng::SeededRng;
use super::segment::{Offset, Segment};
use super::theme::{Theme, ThemePattern};
use crate::level::{Column, Egg, Field, Level, Tick};
use crate::solver::rating::first_guess;

/// Intensity is how hard the eggs are laid out, from 0 to this. Speed is chosen apart from it.
pub const MAX_INTENSITY: i32 = 11;

/// By intensity: the ticks to spare in a hop, and the chance in a hundred of bait before a segment.
const SPARE_TICKS: [i32; MAX_INTENSITY as usize + 1] = [3, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1, 0];
const BAIT_PERCENT: [i32; MAX_INTENSITY as usize + 1] =
    [0, 0, 0, 15, 15, 30, 50, 30, 50, 70, 100, 100];

/// Time to look at the field before the first egg needs anything.
const OPENING_TICKS: i32 = 3;
/// Ticks kept back for the last picture and the way to it.
const FINALE_TICKS: i32 = 14;
/// In a level of fewer ticks the opening is too recent to be worth bringing back.
const MIN_TICKS_FOR_A_REPEAT: i32 = 110;
/// Stops the loop when no segment fits. The longest real level has fewer segments than this.
const MAX_SEGMENTS: usize = 80;

/// A level that needs no guess and whose length is within `ticks`, near their start.
pub fn compose(
    rng: &mut SeededRng,
    field: Field,
    theme: &Theme,
    intensity: i32,
    ticks: RangeInclusive<i32>,
) -> Level {
    let (shortest, longest) = ticks.into_inner();
    let mut candidate = Candidate {
        level: Level::new(field, Vec::new()).expect("an empty level is valid"),
        cursor: Offset { ticks: OPENING_TICKS, columns: field.usual_start() as i32 },
        direction: rng.pick(&[-1, 1]),
        spare: SPARE_TICKS[intensity as usize],
        link: theme.link,
        longest,
    };
    let slope = match intensity {
        0..=1 => 3,
        4.. if theme.steep => 1,
        _ => 2,
    };
    let spare = candidate.spare;
    let segment = |ThemePattern { pattern, stride }, size| {
        let mut segment = Segment::new(spare);
        (pattern.draw)(&mut segment, DrawOptions { size, stride, slope, picture: theme.picture });
        segment
    };

    // Each pattern is laid twice. The direction flips with each segment, so the second is a mirror
    // image.
    let [first, second, third] = theme.others;
    let sequence = [theme.lead, first, theme.lead, third, second].into_iter().cycle();
    let repeat = segment(theme.lead, 0);
    let has_repeat = shortest >= MIN_TICKS_FOR_A_REPEAT;
    let mut body = shortest;
    if has_repeat {
        body -= repeat.exit().ticks + spare;
    }
    if theme.has_picture {
        body -= FINALE_TICKS;
    }
    let mut size = 0;
    for (number, entry) in sequence.flat_map(|entry| [entry; 2]).take(MAX_SEGMENTS).enumerate() {
        if candidate.cursor.ticks >= body {
            break;
        }
        if number % 2 == 0 {
            size = (candidate.cursor.ticks * 9 / (2 * body)).min(3).min(1 + intensity / 2);
        }
        // The opening two are left plain, to teach the pattern.
        let baited = number >= 2 && rng.chance(BAIT_PERCENT[intensity as usize]);
        for size in (0..=size).rev() {
            if candidate.add(&segment(entry, size), candidate.next_column(), baited) {
                break;
            }
        }
    }
    if has_repeat {
        candidate.add(&repeat, candidate.next_column(), false);
    }
    if theme.has_picture {
        candidate.end_with(theme.picture);
    }
    let last_tick = candidate.level.last_tick().max(shortest as Tick);
    candidate.level.ending_at(last_tick).expect("no egg lands later")
}

/// A level so far. It never needs a guess, because a segment that would bring one is left out.
struct Candidate {
    level: Level,
    /// Where the last segment left the player.
    cursor: Offset,
    /// The way that the next segment heads: 1 for right, -1 for left.
    direction: i32,
    spare: i32,
    link: i32,
    longest: i32,
}

impl Candidate {
    /// Adds the segment, starting as close to the column `near` as it fits, and returns whether it
    /// could. If the segment would need a guess, a longer rest before it is tried, which gives
    /// every route through the previous segment time to arrive.
    fn add(&mut self, segment: &Segment, near: i32, baited: bool) -> bool {
        let segment = if self.direction > 0 { segment.clone() } else { segment.clone().mirrored() };
        let (left, right) = segment.columns().into_inner();
        let first = -left;
        let last = self.last_column() - right;
        if first > last {
            return false;
        }
        let columns = near.clamp(first, last);
        let travel = (columns - self.cursor.columns).abs().max(2) + self.spare;
        for (rest, baited) in [(0, baited), (2, false), (4, false)] {
            let start = Offset { ticks: self.cursor.ticks + travel + rest, columns };
            if self.add_at(&segment, start, baited) {
                return true;
            }
        }
        false
    }

    /// The picture is large and in the middle if it can be.
    fn end_with(&mut self, Picture { small, large, .. }: &Picture) {
        let middle = self.last_column() / 2;
        let here = self.cursor.columns;
        for (rows, near) in [(large, middle), (large, here), (small, here)] {
            if self.add(Segment::new(self.spare).picture(rows), near, false) {
                break;
            }
        }
    }

    fn add_at(&mut self, segment: &Segment, start: Offset, baited: bool) -> bool {
        let placed = |at: Offset| Offset {
            ticks: start.ticks + at.ticks,
            columns: start.columns + at.columns,
        };
        let egg_at = |at: Offset| Egg::new(at.ticks as Tick, at.columns as Column);
        let mut eggs = self.level.eggs().to_vec();
        eggs.extend(segment.eggs().iter().map(|&at| egg_at(placed(at))));
        if baited && let Some(bait) = self.bait_before(start) {
            eggs.push(egg_at(bait));
        }
        eggs.sort_unstable();
        eggs.dedup();
        let level = Level::new(self.level.field(), eggs).expect("the segment fits the field");
        if level.last_tick() > self.longest as Tick || first_guess(&level) != Ok(None) {
            return false;
        }
        self.level = level;
        self.cursor = placed(segment.exit());
        self.direction = -self.direction;
        true
    }

    /// An egg in easy reach that lands just before `start`, on the wrong side.
    fn bait_before(&self, start: Offset) -> Option<Offset> {
        let away = if start.columns > self.cursor.columns { -1 } else { 1 };
        let reach = (start.ticks - self.cursor.ticks - 1).min(3);
        let columns = (self.cursor.columns + away * reach).clamp(0, self.last_column());
        ((columns - start.columns).abs() >= 4).then_some(Offset { ticks: start.ticks - 1, columns })
    }

    /// Where the next segment would like to start.
    fn next_column(&self) -> i32 {
        self.cursor.columns + self.direction * self.link
    }

    fn last_column(&self) -> i32 {
        self.level.field().width() as i32 - 1
    }
}
