//! Turn-by-turn puzzles from a seed. Figures are moved about on a board, by simulated annealing,
//! until the solver finds no fault in the picture.

mod faults;
mod sketch;
mod styles;

use super::Difficulty;
use super::dice::Dice;
use crate::level::Level;
use faults::faults;
use sketch::Sketch;
use styles::{STYLES, Style};

/// With fewer, the styles that are quickest to find would crowd out the rest.
const SKETCHES_IN_A_STYLE: usize = 10;
const MOST_SKETCHES: usize = 12 * SKETCHES_IN_A_STYLE;
const MOST_CHANGES: usize = 3000;
/// Stands in for a seed whose search runs out. A test shows that its own never does.
const SPARE_SEED: &str = "spare";

/// The same puzzle for the same seed on every platform: the search is in whole numbers.
pub fn puzzle(seed: &str, difficulty: Difficulty) -> Level {
    PuzzleSearch::new(seed, difficulty).finish()
}

/// The same work in steps of a few milliseconds, for where nothing else can run meanwhile.
pub struct PuzzleSearch {
    dice: Dice,
    difficulty: Difficulty,
    style: &'static Style,
    sketches: usize,
}

impl PuzzleSearch {
    pub fn new(seed: &str, difficulty: Difficulty) -> Self {
        let mut dice = Dice::new(&format!("puzzle {difficulty}"), seed);
        Self { style: any_style(&mut dice, difficulty), dice, difficulty, sketches: 0 }
    }

    pub fn step(&mut self) -> Option<Level> {
        if let Some(mut level) = anneal(&mut self.dice, self.style, self.difficulty) {
            level.about.name = Some(self.style.name.into());
            level.about.advice = Some(self.style.question.into());
            level.about.is_puzzle = true;
            return Some(level);
        }
        self.sketches += 1;
        if self.sketches == MOST_SKETCHES {
            *self = Self::new(SPARE_SEED, self.difficulty);
        } else if self.sketches.is_multiple_of(SKETCHES_IN_A_STYLE) {
            self.style = any_style(&mut self.dice, self.difficulty);
        }
        None
    }

    pub fn finish(mut self) -> Level {
        let found = (0..2 * MOST_SKETCHES).find_map(|_| self.step());
        found.expect("the spare seed has a puzzle of each difficulty")
    }
}

fn any_style(dice: &mut Dice, difficulty: Difficulty) -> &'static Style {
    let suits = |style: &&Style| style.difficulties.contains(&difficulty.get());
    dice.pick(&STYLES.iter().filter(suits).collect::<Vec<_>>())
}

/// A sketch that has stopped getting better is given up, since a new one is the quicker way.
fn anneal(dice: &mut Dice, style: &'static Style, difficulty: Difficulty) -> Option<Level> {
    let patience_at = |faults: i32| 60 + 1500 / faults;
    let mut sketch = Sketch::blank(dice, style, difficulty.get().into());
    let (mut current, mut least) = (1000, 1000);
    let mut patience = patience_at(least);
    for _ in 0..MOST_CHANGES {
        // Most changes put a figure off the board or on another, which is quickly seen.
        let mut changes = std::iter::repeat_with(|| sketch.changed(dice)).take(4);
        if let Some((level, next)) = changes.find_map(|next| Some((next.level()?, next))) {
            // A change for the worse is half as likely to be kept for each fault that it adds.
            let limit = current + (0..8).take_while(|_| dice.chance(50)).count() as i32;
            match faults(&next, &level, difficulty, limit) {
                Some(0) => return Some(level),
                Some(faults) => (sketch, current) = (next, faults),
                None => {}
            }
        }
        patience = if current < least { patience_at(current) } else { patience - 1 };
        least = least.min(current);
        if patience == 0 {
            break;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_runs_out_ends_with_the_spare_puzzle() {
        for difficulty in Difficulty::all() {
            let mut spare = PuzzleSearch::new(SPARE_SEED, difficulty);
            let spare = (0..MOST_SKETCHES).find_map(|_| spare.step()).unwrap();
            let at_its_end = |seed: u32| PuzzleSearch {
                sketches: MOST_SKETCHES - 1,
                ..PuzzleSearch::new(&seed.to_string(), difficulty)
            };
            assert!((0..20).any(|seed| at_its_end(seed).finish() == spare));
        }
    }
}
