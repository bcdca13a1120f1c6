//! What a player gets who always chases the next egg in sight and in reach.
//!
//! The chaser has choices: between eggs that land together, and of the pixel to catch with. It is
//! given the best of them all, so a shortfall is the fault of greed and never of a tie-break. So
//! every choice is followed at once, by a crowd of chasers. None waits inside the reach of
//! another, which would have taken the same egg; so their reaches lie in the order of their
//! places, and those that get to a catch are neighbours.

use std::collections::{BTreeMap, VecDeque};

use crate::level::{Column, Egg, Field, Level, Score, Spot, Start, Tick};

/// A chaser waits at its last catch until it sees an egg that it can get to.
#[derive(Clone, Copy)]
struct Chaser {
    at: Spot,
    score: Score,
}

impl Chaser {
    fn reaches(self, target: Spot, sight: Tick) -> bool {
        self.at.reaches(target) && Tick::from(self.at.column().abs_diff(target.column())) <= sight
    }
}

/// With a free start, the chaser begins under one of the first eggs to land.
pub fn greedy_score(level: &Level) -> Score {
    let field = level.field();
    let mut rows = level.eggs().chunk_by(|a, b| a.tick() == b.tick());
    let mut crowd = Crowd { sight: field.sight().horizon(0), ..Crowd::default() };
    let mut catches = Vec::new();
    match field.start() {
        Start::At(place) => catches.push((Spot::new(0, place), 0)),
        Start::Free => list_catches(field, rows.next().unwrap_or_default(), &mut catches),
    }
    crowd.waiting.extend(catches.iter().map(|&(at, score)| (at.column(), Chaser { at, score })));
    for row in rows {
        list_catches(field, row, &mut catches);
        crowd.set_off(&catches);
        crowd.arrive(&catches);
    }
    crowd.waiting.values().map(|chaser| chaser.score).max().unwrap_or(0)
}

/// Each spot from which eggs of one tick are caught, left to right, with how many.
fn list_catches(field: Field, row: &[Egg], catches: &mut Vec<(Spot, Score)>) {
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
struct Crowd {
    sight: Tick,
    waiting: BTreeMap<Column, Chaser>,
    /// Those that go for the eggs of this tick, left to right.
    running: VecDeque<Chaser>,
    /// Those running that may yet be the best to reach a catch: left to right, best first.
    leaders: VecDeque<Chaser>,
}

impl Crowd {
    /// Sends off every chaser that can get to one of `catches`.
    fn set_off(&mut self, catches: &[(Spot, Score)]) {
        for &(catch, _) in catches {
            let reaches = |chaser: &Chaser| chaser.reaches(catch, self.sight);
            let left = self.waiting.range(..catch.column()).rev().map(|(_, chaser)| *chaser);
            let first = left.take_while(reaches).last().map_or(catch, |chaser| chaser.at);
            let onwards = self.waiting.range(first.column()..).map(|(_, chaser)| *chaser);
            let known = self.running.len();
            self.running.extend(onwards.take_while(reaches));
            for chaser in self.running.range(known..) {
                self.waiting.remove(&chaser.at.column());
            }
        }
    }

    /// Leaves at each catch the best chaser that got there: a maximum over a sliding window.
    fn arrive(&mut self, catches: &[(Spot, Score)]) {
        for &(catch, eggs) in catches {
            let reaches = |chaser: &Chaser| chaser.reaches(catch, self.sight);
            while let Some(next) = self.running.front().copied().filter(reaches) {
                self.running.pop_front();
                while self.leaders.back().is_some_and(|last| last.score <= next.score) {
                    self.leaders.pop_back();
                }
                self.leaders.push_back(next);
            }
            while self.leaders.front().is_some_and(|first| !reaches(first)) {
                self.leaders.pop_front();
            }
            if let Some(best) = self.leaders.front() {
                self.waiting.insert(catch.column(), Chaser { at: catch, score: best.score + eggs });
            }
        }
        self.leaders.clear();
    }
}
