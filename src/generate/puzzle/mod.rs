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

const MOST_STYLES: usize = 12;
/// With fewer, the styles that are quickest to find would crowd out the rest.
const SKETCHES_IN_A_STYLE: usize = 10;
const MOST_CHANGES: usize = 3000;
/// Stands in for a seed whose search runs out. A test shows that its own never does.
const SPARE_SEED: &str = "spare";

/// The same puzzle for the same seed on every platform: the search is in whole numbers.
pub fn puzzle(seed: &str, difficulty: Difficulty) -> Level {
    let found = search(seed, difficulty).or_else(|| search(SPARE_SEED, difficulty));
    found.expect("the spare seed has a puzzle of each difficulty")
}

/// Whether `level` asks the question of a made puzzle, which it keeps in a file and in a code.
pub fn is_puzzle(level: &Level) -> bool {
    STYLES.iter().any(|style| level.about.advice.as_deref() == Some(style.question))
}

fn search(seed: &str, difficulty: Difficulty) -> Option<Level> {
    let mut dice = Dice::new(&format!("puzzle {difficulty}"), seed);
    let styles: Vec<_> =
        STYLES.iter().filter(|style| style.difficulties.contains(&difficulty.get())).collect();
    (0..MOST_STYLES).find_map(|_| {
        let style = dice.pick(&styles);
        let mut level =
            (0..SKETCHES_IN_A_STYLE).find_map(|_| anneal(&mut dice, style, difficulty))?;
        level.about.name = Some(style.name.into());
        level.about.advice = Some(style.question.into());
        Some(level)
    })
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
    fn the_spare_seed_has_a_puzzle_of_each_difficulty() {
        assert!(Difficulty::all().all(|difficulty| search(SPARE_SEED, difficulty).is_some()));
    }
}
