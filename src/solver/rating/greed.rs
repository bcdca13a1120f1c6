//! What a player gets who always chases the next egg in sight and in reach.
//!
//! Such a player, a "chaser", still has choices: which of two eggs that land together, and which
//! pixel of the basket. The score is that of its best choices, so that a tie-break never causes the
//! shortfall. To find it, one chaser is simulated for each choice, all at once.
//!
//! No chaser waits inside the reach of another, because the other would have taken the same egg.
//! Their reaches are therefore in the same order as their places, and the chasers that can get to
//! one catch are neighbours in that order.

use std::collections::BTreeMap;

use crate::level::{Column, Egg, Field, Level, Score, Spot, Start, Tick};

/// Past this many chasers for each catch of a row, looking them up is cheaper than looking at all.
const MAX_AWAKE_PER_CATCH: usize = 32;

/// A chaser waits at its last catch until it sees an egg that it can get to.
#[derive(Clone, Copy)]
struct Chaser {
    at: Spot,
    score: Score,
}

impl Chaser {
    /// The leftmost and the rightmost place that it could go for at `tick`.
    fn reach(self, tick: Tick, sight: Tick) -> (i64, i64) {
        let place = i64::from(self.at.column());
        let range = sight.min(tick - self.at.tick()) as i64;
        (place - range, place + range)
    }
}

/// With a free start, the chaser begins under one of the first eggs to land.
pub fn greedy_score(level: &Level) -> Score {
    let field = level.field();
    let mut rows = level.eggs().chunk_by(|a, b| a.tick() == b.tick());
    let mut chasers = Chasers { sight: field.sight().horizon(0), ..Chasers::default() };
    let mut catches = Vec::new();
    match field.start() {
        Start::At(place) => catches.push((Spot::new(0, place), 0)),
        Start::Free => list_catches(field, rows.next().unwrap_or_default(), &mut catches),
    }
    chasers.awake.extend(catches.iter().map(|&(at, score)| Chaser { at, score }));
    for row in rows {
        list_catches(field, row, &mut catches);
        chasers.wake_for(&catches);
        chasers.advance_to(&catches);
    }
    chasers
        .awake
        .iter()
        .chain(chasers.asleep.values())
        .map(|chaser| chaser.score)
        .max()
        .unwrap_or(0)
}

/// Each spot from which eggs of one tick are caught, left to right, with how many.
pub fn list_catches(field: Field, row: &[Egg], catches: &mut Vec<(Spot, Score)>) {
    catches.clear();
    for egg in row {
        for place in field.places_under(egg.column()) {
            let spot = Spot::new(egg.tick(), place);
            match catches.iter_mut().rev().take(2).find(|(listed, _)| *listed == spot) {
                Some((_, eggs)) => *eggs += 1,
                None => catches.push((spot, 1)),
            }
        }
    }
}

#[derive(Default)]
struct Chasers {
    sight: Tick,
    /// Left to right. All of these are looked at for every row.
    awake: Vec<Chaser>,
    /// Chasers set aside, by place, when there were too many to scan for a row with few eggs. A
    /// catch in their reach wakes them.
    asleep: BTreeMap<Column, Chaser>,
    /// Working space: those that will be awake for the next row.
    next: Vec<Chaser>,
    /// Working space: the rightmost place and the score of each that may yet be the best to reach
    /// a catch, left to right and best first.
    leaders: Vec<(i64, Score)>,
}

impl Chasers {
    /// Leaves awake every chaser that can get to one of `catches`, and not many others.
    fn wake_for(&mut self, catches: &[(Spot, Score)]) {
        if self.awake.len() > MAX_AWAKE_PER_CATCH * catches.len() {
            self.asleep.extend(self.awake.drain(..).map(|chaser| (chaser.at.column(), chaser)));
        }
        if self.asleep.is_empty() {
            return;
        }
        for &(catch, _) in catches {
            let reaches = |chaser: &Chaser| {
                let (left, right) = chaser.reach(catch.tick(), self.sight);
                (left..=right).contains(&catch.column().into())
            };
            let left = self.asleep.range(..catch.column()).rev().map(|(_, chaser)| *chaser);
            let right = self.asleep.range(catch.column()..).map(|(_, chaser)| *chaser);
            let known = self.awake.len();
            self.awake.extend(left.take_while(reaches).chain(right.take_while(reaches)));
            for chaser in &self.awake[known..] {
                self.asleep.remove(&chaser.at.column());
            }
        }
        self.awake.sort_by_key(|chaser| chaser.at.column());
    }

    /// Leaves at each catch the best chaser that gets there: a maximum over a sliding window.
    fn advance_to(&mut self, catches: &[(Spot, Score)]) {
        let Self { sight, awake, next, leaders, .. } = self;
        let mut waiting = &awake[..];
        let mut first_leader = 0;
        for &(catch, eggs) in catches {
            let place = i64::from(catch.column());
            while let [chaser, others @ ..] = waiting
                && let (left, right) = chaser.reach(catch.tick(), *sight)
                && left <= place
            {
                waiting = others;
                if right < place {
                    next.push(*chaser);
                    continue;
                }
                while leaders[first_leader..].last().is_some_and(|last| last.1 <= chaser.score) {
                    leaders.pop();
                }
                leaders.push((right, chaser.score));
            }
            first_leader += leaders[first_leader..].iter().take_while(|it| it.0 < place).count();
            if let Some(&(_, best)) = leaders.get(first_leader) {
                next.push(Chaser { at: catch, score: best + eggs });
            }
        }
        next.extend_from_slice(waiting);
        std::mem::swap(awake, next);
        next.clear();
        leaders.clear();
    }
}
