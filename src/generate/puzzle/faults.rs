//! How far a sketch is from being a good puzzle of the difficulty asked for.
//!
//! Each fault is counted by its size, so that the search can tell a sketch that is nearly right.
//! The weights only make the search quick: what it returns has no fault at all.

use super::sketch::Sketch;
use super::styles::Image;
use crate::level::{Egg, Level, Score};
use crate::solver::rating::Difficulty;
use crate::solver::study::{Greed, PuzzleDifficulty, Study, TEMPTING};

/// `None` as soon as they are known to be over `limit`, so the cheap ones are counted first.
pub fn faults(sketch: &Sketch, level: &Level, difficulty: Difficulty, limit: i32) -> Option<i32> {
    let within = |faults: i32| (faults <= limit).then_some(faults);
    let step = i32::from(difficulty.get());
    let mut faults = within(3 * of_look(sketch, level, step))?;
    let study = Study::of(level)?;
    faults =
        within(faults + of_eggs(sketch, level, &study) + of_route(sketch, level, &study, step))?;
    faults = within(faults + of_puzzle_difficulty(study.puzzle_difficulty(), difficulty))?;
    for greed in Greed::ALL {
        let is_enough = study.chase(greed).len() as Score == study.best();
        faults = within(faults + 4 * i32::from(is_enough))?;
    }
    Some(faults)
}

/// By how much `count` is more than `most`.
fn over(count: i32, most: i32) -> i32 {
    (count - most).max(0)
}

/// A picture fills its board, with a few whole figures and no bare stretch.
fn of_look(sketch: &Sketch, level: &Level, step: i32) -> i32 {
    let ticks = || level.eggs().iter().map(|egg| egg.tick() as i32);
    let bare: i32 = ticks().zip([0].into_iter().chain(ticks())).map(|(a, b)| over(a - b, 3)).sum();
    let unused = over(sketch.width - 1, level.field().width() as i32)
        + over(sketch.ticks - 1, level.last_tick() as i32);
    let copies = if sketch.style.image == Image::None { 1 } else { 2 };
    let [figures, accents, stubs] = sketch.census();
    let few = (figures / 3).max(1);
    bare + unused
        + over(3, figures * copies)
        + over(level.eggs().len() as i32, 8 + 2 * copies + 5 * step / 2)
        + over(sketch.style.accent.is_some().into(), accents)
        + over(accents, few)
        + over(stubs, few)
}

/// No egg is filler, most tempt strongly, and the best routes all catch the same ones.
fn of_eggs(sketch: &Sketch, level: &Level, study: &Study) -> i32 {
    let cost = |egg| study.cost(egg).unwrap_or(Score::MAX);
    let (mut filler, mut faint) = (0, 0);
    for &egg in level.eggs() {
        let mut least = cost(egg);
        if sketch.style.image == Image::Mirrored && least > 1 {
            least = least.min(cost(Egg::new(egg.tick(), sketch.width as u32 - 1 - egg.column())));
        }
        filler += i32::from(least > TEMPTING);
        faint += i32::from(least == TEMPTING);
    }
    let ties = over(study.best_eggs().count() as i32, study.best() as i32);
    4 * filler + 2 * ties + 2 * over(faint, level.eggs().len() as i32 / 5)
}

/// The answer is a journey in several legs. To keep to a wall, or to follow one long line, is the
/// first thing that anyone tries.
fn of_route(sketch: &Sketch, level: &Level, study: &Study, step: i32) -> i32 {
    let (mut place, mut last) = (0, Egg::default());
    let [mut furthest, mut moves, mut back, mut legs, mut piled] = [0; 5];
    for egg in study.best_eggs() {
        let next = place.clamp(egg.column() as i32 - 1, egg.column() as i32);
        furthest = furthest.max(next);
        moves += (next - place).abs();
        back += over(place, next);
        legs += i32::from(egg.tick() > last.tick() + 1 || egg.column().abs_diff(last.column()) > 1);
        piled += i32::from(egg == last);
        (place, last) = (next, egg);
    }
    // Past the middle of a mirrored picture, each route has a twin that ties with it.
    let parts = if sketch.style.image == Image::Mirrored { 4 } else { 2 };
    let dull = over(level.field().width() as i32 / parts, furthest)
        + over((level.last_tick() as i32 + step / 3) / 2, moves)
        + over(if step < 3 { 0 } else { 2 + step / 5 }, back)
        + over(2 + step / 3, legs)
        + over(piled, 2);
    2 * dull + 4 * over((13 + step) / 3, study.best() as i32)
}

/// As much thought as was asked for, and in harder puzzles spread over more traps.
fn of_puzzle_difficulty(puzzle_difficulty: PuzzleDifficulty, difficulty: Difficulty) -> i32 {
    let (points, wanted) = (puzzle_difficulty.points(), PuzzleDifficulty::points_for(difficulty));
    let traps = 1 + i32::from(difficulty.get()) / 4;
    let off = points.abs_diff(points.clamp(wanted.start.max(5), wanted.end - 1));
    off as i32 + 4 * over(traps, puzzle_difficulty.traps as i32)
}
