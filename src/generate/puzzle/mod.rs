//! Turn-by-turn puzzles from a seed. Figures are moved about on a board, by simulated annealing,
//! until the solver finds no flaw in the layout.

mod layout;
mod penalty;
mod styles;

use super::Difficulty;
use super::rng::SeededRng;
use crate::level::Level;
use layout::Layout;
use penalty::penalty;
use styles::{STYLES, Style};

/// How many layouts are tried before another style. With fewer, most puzzles would have the styles
/// that are quickest to find.
const LAYOUTS_PER_STYLE: usize = 10;
const MAX_LAYOUTS: usize = 12 * LAYOUTS_PER_STYLE;
const MAX_CHANGES: usize = 3000;
/// Used when the search for another seed finds nothing. A test shows that this seed always
/// succeeds.
const FALLBACK_SEED: &str = "spare";

/// The same puzzle for the same seed on every platform: the search is in whole numbers.
pub fn puzzle(seed: &str, difficulty: Difficulty) -> Level {
    PuzzleSearch::new(seed, difficulty).finish()
}

/// The search of [`puzzle`] in steps of a few milliseconds, for a host with one thread, such as the
/// browser.
pub struct PuzzleSearch {
    rng: SeededRng,
    difficulty: Difficulty,
    style: &'static Style,
    layouts: usize,
}

impl PuzzleSearch {
    pub fn new(seed: &str, difficulty: Difficulty) -> Self {
        let mut rng = SeededRng::new(&format!("puzzle {difficulty}"), seed);
        Self { style: random_style(&mut rng, difficulty), rng, difficulty, layouts: 0 }
    }

    pub fn step(&mut self) -> Option<Level> {
        if let Some(mut level) = anneal(&mut self.rng, self.style, self.difficulty) {
            level.about.name = Some(self.style.name.into());
            level.about.advice = Some(self.style.question.into());
            level.about.is_puzzle = true;
            return Some(level);
        }
        self.layouts += 1;
        if self.layouts == MAX_LAYOUTS {
            *self = Self::new(FALLBACK_SEED, self.difficulty);
        } else if self.layouts.is_multiple_of(LAYOUTS_PER_STYLE) {
            self.style = random_style(&mut self.rng, self.difficulty);
        }
        None
    }

    pub fn finish(mut self) -> Level {
        let found = (0..2 * MAX_LAYOUTS).find_map(|_| self.step());
        found.expect("the fallback seed has a puzzle of each difficulty")
    }
}

fn random_style(rng: &mut SeededRng, difficulty: Difficulty) -> &'static Style {
    let suits = |style: &&Style| style.difficulties.contains(&difficulty.get());
    rng.pick(&STYLES.iter().filter(suits).collect::<Vec<_>>())
}

/// A layout that has stopped getting better is given up, since a new one is the quicker way.
fn anneal(rng: &mut SeededRng, style: &'static Style, difficulty: Difficulty) -> Option<Level> {
    let patience_at = |penalty: i32| 60 + 1500 / penalty;
    let mut layout = Layout::blank(rng, style, difficulty.get().into());
    let mut current = 1000;
    let mut least = 1000;
    let mut patience = patience_at(least);
    for _ in 0..MAX_CHANGES {
        // Most changes put a figure off the board or on another, which is quickly seen.
        let mut changes = std::iter::repeat_with(|| layout.changed(rng)).take(4);
        if let Some((level, next)) = changes.find_map(|next| Some((next.level()?, next))) {
            // A change for the worse is half as likely to be kept for each penalty point that it
            // adds.
            let limit = current + (0..8).take_while(|_| rng.chance(50)).count() as i32;
            match penalty(&next, &level, difficulty, limit) {
                Some(0) => return Some(level),
                Some(penalty) => {
                    layout = next;
                    current = penalty;
                }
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
    fn a_search_that_runs_out_ends_with_the_fallback_puzzle() {
        for difficulty in Difficulty::all() {
            let mut search = PuzzleSearch::new(FALLBACK_SEED, difficulty);
            let fallback = (0..MAX_LAYOUTS).find_map(|_| search.step()).unwrap();
            let at_its_end = |seed: u32| PuzzleSearch {
                layouts: MAX_LAYOUTS - 1,
                ..PuzzleSearch::new(&seed.to_string(), difficulty)
            };
            assert!((0..20).any(|seed| at_its_end(seed).finish() == fallback));
        }
    }
}
