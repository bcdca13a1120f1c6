//! How far a layout is from being a good puzzle of the difficulty asked for.
//!
//! Each flaw adds a penalty that grows with its size, so that the search can tell a layout that is
//! nearly right. The weights only make the search quick: what it returns has a penalty of zero.

use super::layout::{FigureCounts, Layout};
use super::styles::Symmetry;
use crate::level::{Egg, Level, Score};
use crate::solver::rating::Difficulty;
use crate::solver::study::{Greed, PuzzleDifficulty, Study, TEMPTING};

/// The total penalty, or `None` as soon as it is over `limit`. The cheapest checks come first.
pub fn penalty(layout: &Layout, level: &Level, difficulty: Difficulty, limit: i32) -> Option<i32> {
    let within = |penalty: i32| (penalty <= limit).then_some(penalty);
    let target = i32::from(difficulty.get());
    let mut penalty = within(3 * appearance_penalty(layout, level, target))?;
    let study = Study::of(level)?;
    penalty = within(
        penalty + egg_penalty(layout, level, &study) + route_penalty(layout, level, &study, target),
    )?;
    penalty = within(penalty + difficulty_penalty(study.puzzle_difficulty(), difficulty))?;
    for greed in Greed::ALL {
        let is_enough = study.chase(greed).len() as Score == study.best();
        penalty = within(penalty + 4 * i32::from(is_enough))?;
    }
    Some(penalty)
}

/// By how much `count` is more than `most`.
fn excess(count: i32, most: i32) -> i32 {
    (count - most).max(0)
}

/// The eggs should fill the board, as a few whole figures with no long run of empty rows.
fn appearance_penalty(layout: &Layout, level: &Level, target: i32) -> i32 {
    let ticks = || level.eggs().iter().map(|egg| egg.tick() as i32);
    let bare: i32 =
        ticks().zip([0].into_iter().chain(ticks())).map(|(a, b)| excess(a - b, 3)).sum();
    let unused = excess(layout.width - 1, level.field().width() as i32)
        + excess(layout.ticks - 1, level.last_tick() as i32);
    let copies = if layout.style.symmetry == Symmetry::None { 1 } else { 2 };
    let FigureCounts { figures, accents, stubs } = layout.count_figures();
    let few = (figures / 3).max(1);
    bare + unused
        + excess(3, figures * copies)
        + excess(level.eggs().len() as i32, 8 + 2 * copies + 5 * target / 2)
        + excess(layout.style.accent.is_some().into(), accents)
        + excess(accents, few)
        + excess(stubs, few)
}

/// Every egg should be on a best route or be bait, most bait should cost only one egg, and all best
/// routes should catch the same eggs.
fn egg_penalty(layout: &Layout, level: &Level, study: &Study) -> i32 {
    let cost = |egg| study.cost(egg).unwrap_or(Score::MAX);
    let mut filler = 0;
    let mut faint = 0;
    for &egg in level.eggs() {
        let mut least = cost(egg);
        if layout.style.symmetry == Symmetry::Mirrored && least > 1 {
            least = least.min(cost(Egg::new(egg.tick(), layout.width as u32 - 1 - egg.column())));
        }
        filler += i32::from(least > TEMPTING);
        faint += i32::from(least == TEMPTING);
    }
    let ties = excess(study.best_eggs().count() as i32, study.best() as i32);
    4 * filler + 2 * ties + 2 * excess(faint, level.eggs().len() as i32 / 5)
}

/// The answer should have several legs, because keeping to a wall or following one long line is the
/// first thing that anyone tries.
fn route_penalty(layout: &Layout, level: &Level, study: &Study, target: i32) -> i32 {
    let mut place = 0;
    let mut last = Egg::default();
    let mut furthest = 0;
    let mut moves = 0;
    let mut back = 0;
    let mut legs = 0;
    let mut piled = 0;
    for egg in study.best_eggs() {
        let next = place.clamp(egg.column() as i32 - 1, egg.column() as i32);
        furthest = furthest.max(next);
        moves += (next - place).abs();
        back += excess(place, next);
        legs += i32::from(egg.tick() > last.tick() + 1 || egg.column().abs_diff(last.column()) > 1);
        piled += i32::from(egg == last);
        place = next;
        last = egg;
    }
    // Past the middle of a mirrored picture, each route has a twin that ties with it.
    let parts = if layout.style.symmetry == Symmetry::Mirrored { 4 } else { 2 };
    let dull = excess(level.field().width() as i32 / parts, furthest)
        + excess((level.last_tick() as i32 + target / 3) / 2, moves)
        + excess(if target < 3 { 0 } else { 2 + target / 5 }, back)
        + excess(2 + target / 3, legs)
        + excess(piled, 2);
    2 * dull + 4 * excess((13 + target) / 3, study.best() as i32)
}

/// The puzzle should have the difficulty that was asked for, and a harder one should have more
/// traps.
fn difficulty_penalty(puzzle_difficulty: PuzzleDifficulty, difficulty: Difficulty) -> i32 {
    let points = puzzle_difficulty.points();
    let wanted = PuzzleDifficulty::points_for(difficulty);
    let traps = 1 + i32::from(difficulty.get()) / 4;
    let off = points.abs_diff(points.clamp(wanted.start.max(5), wanted.end - 1));
    off as i32 + 4 * excess(traps, puzzle_difficulty.traps as i32)
}
