//! Whether a level's sight is enough: does every run that follows the hints score the optimum?
//!
//! All hinted runs are followed at once, as the set of places where one may stand. That asks for
//! the worth of every place at every tick, which rows of numbers give far faster than an oracle
//! built anew for each egg that comes into sight.

use crate::level::{Level, Score, Tick};

/// Places times ticks: 16 MB for each of the two outlooks.
const MAX_CELLS: u64 = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level is too large to check for guesses; the limit is {MAX_CELLS} cells")]
pub struct TooLargeToCheck;

/// The first tick at which a player who has followed the hints so far can follow another and lose
/// an egg by it. At tick 0 the choice of a free start counts too.
///
/// `None` means that no guess is needed. With every egg in sight from the start, that is the
/// answer at any size.
pub fn first_guess(level: &Level) -> Result<Option<Tick>, TooLargeToCheck> {
    if level.next_sighting(0).is_none() {
        return Ok(None);
    }
    let field = level.field();
    let end = level.eggs().last().map_or(0, |egg| egg.tick());
    let places = u64::from(field.last_place()) + 1;
    if places.saturating_mul(end + 1) > MAX_CELLS {
        return Err(TooLargeToCheck);
    }
    let (places, end, sight) = (places as usize, end as usize, field.sight().horizon(0) as usize);

    let mut truth = Outlook::blank(level, places, end);
    truth.look(0, end);
    let mut seen = Outlook::blank(level, places, end);
    seen.look(0, sight);

    let mut hinted = vec![false; places];
    // Marks the places among `choices` that look best at `tick`, and says if all really are.
    let choose = |seen: &Outlook, tick, choices: std::ops::Range<usize>, hinted: &mut [bool]| {
        let [seen, truth] = [seen, &truth].map(|outlook| &outlook.row(tick)[choices.clone()]);
        let (looks_best, is_best) = (seen.iter().max(), truth.iter().max());
        let mut sound = true;
        for (choice, hinted) in hinted[choices].iter_mut().enumerate() {
            if Some(&seen[choice]) == looks_best {
                *hinted = true;
                sound &= Some(&truth[choice]) == is_best;
            }
        }
        sound
    };

    let starts = field.starts();
    if !choose(&seen, 0, *starts.start() as usize..*starts.end() as usize + 1, &mut hinted) {
        return Ok(Some(0));
    }
    let mut standing = vec![false; places];
    for now in 0..end - sight {
        seen.look(now + 1, now + sight);
        std::mem::swap(&mut standing, &mut hinted);
        hinted.fill(false);
        for place in (0..places).filter(|&place| standing[place]) {
            let steps = place.saturating_sub(1)..places.min(place + 2);
            if !choose(&seen, now + 1, steps, &mut hinted) {
                return Ok(Some(now as Tick));
            }
        }
    }
    Ok(None)
}

/// The eggs to be had from each tick and place, as far as a horizon.
///
/// Each row is kept less its smallest number, since only comparisons matter. A row that a further
/// horizon leaves as it was then shows that all earlier rows stand too.
struct Outlook<'a> {
    level: &'a Level,
    places: usize,
    /// A row for each tick, and one of zeros after the last.
    worth: Vec<Score>,
    /// The rows before this one have been worked out.
    unseen: usize,
    scratch: Vec<Score>,
}

impl<'a> Outlook<'a> {
    fn blank(level: &'a Level, places: usize, end: usize) -> Self {
        let worth = vec![0; places * (end + 2)];
        Self { level, places, worth, unseen: 0, scratch: vec![0; places] }
    }

    fn row(&self, tick: usize) -> &[Score] {
        &self.worth[tick * self.places..][..self.places]
    }

    /// Brings the rows from `first` on up to date with the eggs that land by `horizon`.
    fn look(&mut self, first: usize, horizon: usize) {
        let field = self.level.field();
        let mut eggs = self.level.eggs_landing(first as Tick..=horizon as Tick);
        for tick in (first..=horizon).rev() {
            let (row, later) = self.worth[tick * self.places..].split_at_mut(self.places);
            best_of_neighbours(&later[..self.places], &mut self.scratch);
            while let [earlier @ .., egg] = eggs
                && egg.tick() == tick as Tick
            {
                field.places_under(egg.column()).for_each(|at| self.scratch[at as usize] += 1);
                eggs = earlier;
            }
            let least = self.scratch.iter().copied().min().unwrap_or(0);
            self.scratch.iter_mut().for_each(|worth| *worth -= least);
            if tick < self.unseen && *row == self.scratch {
                break;
            }
            row.copy_from_slice(&self.scratch);
        }
        self.unseen = horizon + 1;
    }
}

fn best_of_neighbours(row: &[Score], best: &mut [Score]) {
    best.copy_from_slice(row);
    best.iter_mut().zip(&row[1..]).for_each(|(best, &right)| *best = right.max(*best));
    best[1..].iter_mut().zip(row).for_each(|(best, &left)| *best = left.max(*best));
}
