//! Where to go: follows the best visible routes, and chooses among them as late as it can.

use std::ops::Range;

use super::forecast::Forecast;
use super::routes::{Catch, Diagonals, Routes};
use crate::level::{Column, Spot, Tick, Visible};
use crate::solver::Oracle;

/// The work of piling a catch, in eggs scanned.
const WORK_PER_CATCH: usize = 16;

#[derive(Debug, Default)]
pub struct Plan {
    routes: Routes,
    /// The catches that could be the next, from right to left.
    choices: Vec<Catch>,
    /// Those of them that have not been passed by.
    open: Range<usize>,
    /// In place of choices where there are too many eggs to keep every route: the catches of one
    /// route, last first. So long a route hardly depends on where it ends.
    long_route: Vec<Spot>,
}

impl Plan {
    pub fn clear(&mut self) {
        self.open = 0..0;
        self.long_route = Vec::new();
    }

    /// Plans for the basket `at`, and returns the work that it took.
    pub fn make(&mut self, visible: Visible<'_>, at: Spot) -> usize {
        if let Some(origin) = self.routes.find(visible, at) {
            self.choose_after(origin);
            visible.eggs().len() + WORK_PER_CATCH * self.routes.len()
        } else {
            self.long_route.extend(Oracle::of_visible(visible).best_catches(at));
            self.long_route.reverse();
            WORK_PER_CATCH * visible.eggs().len()
        }
    }

    /// Where to head from `at`, and until when to wait there. Eggs that land at `unseen` are the
    /// first that are out of sight.
    pub fn next_stop(&mut self, at: Spot, unseen: Tick, forecast: &Forecast) -> Spot {
        while self.long_route.pop_if(|catch| catch.tick() <= at.tick()).is_some() {}
        if let Some(&catch) = self.long_route.last() {
            return catch;
        }
        let here = Diagonals::from(at);
        loop {
            self.open = self.open_from(here);
            match self.choices[self.open.clone()] {
                [] => return Spot::new(Tick::MAX, forecast.home()),
                [catch] if catch.at == here => self.choose_after(catch),
                [right, ..] => {
                    let fork = Diagonals::fork(self.choices[self.open.end - 1].at, right.at);
                    return dawdle(at, fork, forecast.home())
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

    /// At a fork, the move whose routes leave the most of the coming eggs within reach.
    fn decide(&self, at: Spot, unseen: Tick, forecast: &Forecast) -> Spot {
        let place = at.column();
        let mut best = (f32::MIN, at);
        for next in [place, place.saturating_sub(1), place.saturating_add(1)] {
            let next = Spot::new(at.tick() + 1, next);
            let open = &self.choices[self.open_from(next.into())];
            let (Some(right), Some(left)) = (open.first(), open.last()) else { continue };
            let end = Diagonals::fork(left.end, right.end);
            let share = forecast.share(end.sum - unseen as i64..=unseen as i64 - end.difference);
            let from_home = |spot: Spot| spot.column().abs_diff(forecast.home());
            if share > best.0 || (share == best.0 && from_home(next) < from_home(best.1)) {
                best = (share, next);
            }
        }
        best.1
    }
}

/// The next stop of a way to `fork` that spends its spare time near `home`; none at the fork.
fn dawdle(at: Spot, fork: Diagonals, home: Column) -> Option<Spot> {
    let (here, place) = (Diagonals::from(at), i64::from(at.column()));
    let leftmost = place - (fork.difference - here.difference) / 2;
    let rightmost = place + (fork.sum - here.sum) / 2;
    let stop = |place: i64| {
        let leave = (fork.sum - place).min(fork.difference + place);
        Some(Spot::new(leave as Tick, place as Column)).filter(|stop| stop.tick() > at.tick())
    };
    // With no time to spare, one of the two limits is the basket's place and the other the fork's.
    stop(i64::from(home).clamp(leftmost, rightmost)).or_else(|| stop(leftmost + rightmost - place))
}
