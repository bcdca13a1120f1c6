//! Where to go: follows the best visible routes, and chooses among them as late as it can.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use super::forecast::Forecast;
use super::move_table::MoveTable;
use super::routes::{Catch, Diagonals, Routes};
use crate::level::{Column, Spot, Tick, Visible};
use crate::solver::Oracle;

/// The work of putting one catch on a pile, counted in eggs scanned.
const WORK_PER_CATCH: usize = 16;

#[derive(Debug, Default)]
pub struct Plan {
    routes: Routes,
    /// The catches that could be the next, from right to left.
    choices: Vec<Catch>,
    /// The choices that the basket can still reach.
    open: Range<usize>,
    /// Fixed stops that replace the choices, last first: the move table's one move, or the catches
    /// of one best route when there are too many eggs to keep every route.
    stops: Vec<Spot>,
    is_one_move: bool,
    /// Whether the last plan found enough catches within reach to make a move table worth building.
    is_crowded: bool,
}

impl Plan {
    pub fn clear(&mut self) {
        self.open = 0..0;
        self.stops.clear();
        self.is_one_move = false;
    }

    pub fn is_one_move(&self) -> bool {
        self.is_one_move
    }

    /// Plans for the basket `at`, and returns the work that it took. Eggs that land at `unseen`
    /// are the first that are out of sight.
    pub fn make(
        &mut self,
        visible: Visible<'_>,
        at: Spot,
        unseen: Tick,
        forecast: &Forecast,
    ) -> usize {
        self.clear();
        let eggs = visible.eggs().len();
        let catches = if self.is_crowded
            && let Some(table) = MoveTable::new(visible, at, unseen)
        {
            self.stops.push(best_move(at, forecast, |next| {
                let (eggs, span) = table.outcome(next.column());
                (eggs > 0 && next.column() <= visible.field().last_place()).then_some((eggs, span))
            }));
            self.is_one_move = true;
            table.catches()
        } else if let Some(origin) = self.routes.find(visible, at) {
            self.choose_after(origin);
            self.routes.catches()
        } else {
            self.stops.extend(Oracle::of_visible(visible).best_catches(at));
            self.stops.reverse();
            eggs
        };
        self.is_crowded = 2 * catches as Tick > unseen - at.tick() + 2;
        eggs + WORK_PER_CATCH * catches
    }

    /// Where to head from `at`, and until when to wait there.
    pub fn next_stop(&mut self, at: Spot, unseen: Tick, forecast: &Forecast) -> Spot {
        while self.stops.pop_if(|stop| stop.tick() <= at.tick()).is_some() {}
        if let Some(&stop) = self.stops.last() {
            return stop;
        }
        let here = Diagonals::from(at);
        loop {
            self.open = self.open_from(here);
            match self.choices[self.open.clone()] {
                [] => return Spot::new(Tick::MAX, forecast.home()),
                [catch] if catch.at == here => self.choose_after(catch),
                [right, ..] => {
                    let fork = Diagonals::fork(self.choices[self.open.end - 1].at, right.at);
                    return wait_near_home(at, fork, forecast.home())
                        .unwrap_or_else(|| self.decide(at, unseen, forecast));
                }
            }
        }
    }

    fn choose_after(&mut self, catch: Catch) {
        self.choices.clear();
        self.choices.extend(self.routes.after(catch));
        self.open = 0..self.choices.len();
    }

    /// The open choices that can be reached from `from`.
    fn open_from(&self, from: Diagonals) -> Range<usize> {
        let mut open = self.open.clone();
        while !open.is_empty() && !from.reaches(self.choices[open.start].at) {
            open.start += 1;
        }
        while !open.is_empty() && !from.reaches(self.choices[open.end - 1].at) {
            open.end -= 1;
        }
        open
    }

    fn decide(&self, at: Spot, unseen: Tick, forecast: &Forecast) -> Spot {
        best_move(at, forecast, |next| {
            let open = &self.choices[self.open_from(next.into())];
            let end = Diagonals::fork(open.last()?.end, open.first()?.end);
            Some(((), end.sum - unseen as i64..=unseen as i64 - end.difference))
        })
    }
}

/// The best spot one tick after `at`: by the eggs of its `outcome`, then by the share of the
/// coming eggs in the span that it leaves open, then by nearness to home.
fn best_move<Eggs: Ord>(
    at: Spot,
    forecast: &Forecast,
    outcome: impl Fn(Spot) -> Option<(Eggs, RangeInclusive<i64>)>,
) -> Spot {
    let worth = |next: &Spot| {
        // Floats above zero are in the order of their bits.
        let outcome = outcome(*next).map(|(eggs, span)| (eggs, forecast.share(span).to_bits()));
        (outcome, Reverse(next.column().abs_diff(forecast.home())))
    };
    let places = [at.column().saturating_sub(1), at.column(), at.column().saturating_add(1)];
    let spots = places.map(|place| Spot::new(at.tick() + 1, place));
    spots.into_iter().max_by_key(worth).unwrap_or(spots[1])
}

/// The next stop on a way to `fork` that spends its spare time near `home`, or `None` at the fork.
fn wait_near_home(at: Spot, fork: Diagonals, home: Column) -> Option<Spot> {
    let here = Diagonals::from(at);
    let place = i64::from(at.column());
    let leftmost = place - (fork.difference - here.difference) / 2;
    let rightmost = place + (fork.sum - here.sum) / 2;
    let stop = |place: i64| {
        let leave = (fork.sum - place).min(fork.difference + place);
        Some(Spot::new(leave as Tick, place as Column)).filter(|stop| stop.tick() > at.tick())
    };
    // With no time to spare, one of the two limits is the basket's place and the other the fork's.
    stop(i64::from(home).clamp(leftmost, rightmost)).or_else(|| stop(leftmost + rightmost - place))
}
