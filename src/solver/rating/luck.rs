//! What limited sight leaves to luck: whether a level needs a guess, and the score that is sure.
//!
//! Both functions simulate, all at once, every run that always makes a best move for the eggs in
//! sight.

use std::ops::Range;

use super::value_table::{TooLargeToCheck, ValueTable, add_catches};
use crate::level::{Level, Score, Tick};
use crate::solver::Oracle;

/// Marks a place that none of the simulated runs is at.
const UNREACHED: Score = Score::MAX;

/// The first tick at which a player who has followed the hints so far can follow another and lose
/// an egg by it. At tick 0 the choice of a free start counts too.
///
/// `None` means that no guess is needed.
pub fn first_guess(level: &Level) -> Result<Option<Tick>, TooLargeToCheck> {
    if is_seen_in_time(level) {
        return Ok(None);
    }
    let sight = level.field().sight().horizon(0) as usize;
    let mut all_eggs = ValueTable::new(level)?;
    all_eggs.update(0, all_eggs.end())?;
    let mut seen = ValueTable::new(level)?;
    seen.update(0, sight)?;

    // Marks the `choices` that look best at `tick`, and says whether they all really are.
    let choose = |seen: &ValueTable, choices: Range<usize>, tick, chosen: &mut [bool]| {
        let mut really_best = all_eggs.best_of(choices.clone(), tick);
        for place in seen.best_of(choices, tick) {
            chosen[place] = true;
            // Both lists are in order, so each search goes on from the last.
            if !really_best.any(|best| best == place) {
                return false;
            }
        }
        true
    };

    let mut chosen = vec![false; seen.places()];
    if !choose(&seen, seen.starts(), 0, &mut chosen) {
        return Ok(Some(0));
    }
    let mut occupied = vec![false; seen.places()];
    for now in 0..seen.end() - sight {
        seen.update(now + 1, now + sight)?;
        std::mem::swap(&mut occupied, &mut chosen);
        chosen.fill(false);
        for place in (0..seen.places()).filter(|&place| occupied[place]) {
            if !choose(&seen, seen.moves_from(place), now + 1, &mut chosen) {
                return Ok(Some(now as Tick));
            }
        }
    }
    Ok(None)
}

/// The least score of any run whose start and every move are best for the eggs in sight.
pub fn sure_score(level: &Level) -> Result<Score, TooLargeToCheck> {
    if is_seen_in_time(level) {
        return Ok(Oracle::of_reachable(level).optimum());
    }
    let sight = level.field().sight().horizon(0) as usize;
    let mut seen = ValueTable::new(level)?;
    seen.update(0, sight)?;

    // For each place, the least score of the runs that stand there.
    let mut least = vec![UNREACHED; seen.places()];
    for start in seen.best_of(seen.starts(), 0) {
        least[start] = 0;
    }
    add_catches(level.field(), level.eggs_landing(0..=0), &mut least);
    let mut next = least.clone();
    for now in 0..seen.end() {
        seen.update(now + 1, now + sight)?;
        next.fill(UNREACHED);
        for from in (0..seen.places()).filter(|&place| least[place] != UNREACHED) {
            for to in seen.best_of(seen.moves_from(from), now + 1) {
                next[to] = next[to].min(least[from]);
            }
        }
        let tick = now as Tick + 1;
        add_catches(level.field(), level.eggs_landing(tick..=tick), &mut next);
        std::mem::swap(&mut least, &mut next);
    }
    Ok(least.into_iter().fold(UNREACHED, Score::min))
}

/// Whether every egg is in sight from the start, or so soon that the basket can still cross the
/// field before the first one lands. Luck then plays no part, however large the level is.
fn is_seen_in_time(level: &Level) -> bool {
    let (Some(first), Some(last)) = (level.eggs().first(), level.eggs().last()) else {
        return true;
    };
    let field = level.field();
    let last_sighting = last.tick().saturating_sub(field.sight().horizon(0));
    last_sighting == 0 || last_sighting + Tick::from(field.last_place()) <= first.tick()
}
