//! Finds the cause of a loss, by comparing the basket's moves around it with a best route.

use std::ops::{Range, RangeInclusive};

use super::{Blame, Cause, Loss};
use crate::level::{Column, Level, Spot, Tick};
use crate::rules::{self, Move, Route, State};
use crate::solver::Oracle;

/// How many eggs of the better route, and catches of the run, are looked at after a loss.
const BETTER_EGGS: usize = 12;
const OWN_CATCHES: usize = 4;

/// Being out by up to this many ticks or columns is a steering error. More means that the player
/// had another plan.
pub(super) const SMALL_ERROR: Tick = 2;

/// A basket that stands for this many ticks on both sides of a loss is not being steered.
const IDLE_TICKS: Tick = 8;

/// An unbroken run of moves in one direction, from the spot `from` to the spot `to`.
#[derive(Clone, Copy)]
struct Dash {
    from: Spot,
    to: Spot,
}

impl Dash {
    fn step(self) -> Move {
        Move::towards(self.from.column(), self.to.column())
    }

    fn columns(self) -> Tick {
        self.to.tick() - self.from.tick()
    }
}

pub(super) struct CauseFinder<'a> {
    level: &'a Level,
    oracle: &'a Oracle,
    route: &'a Route,
    /// The basket at each tick in which it caught something.
    catches: Vec<Spot>,
    /// Every run of moves to the left or right.
    dashes: Vec<Dash>,
}

/// A losing move, and what came before and after it.
struct Moment<'a> {
    from: Spot,
    /// The dashes begun before this move, and those begun with it or after.
    before: &'a [Dash],
    after: &'a [Dash],
    /// The first catches of a best route from `from`. There is at least one.
    better: Vec<Spot>,
}

impl<'a> CauseFinder<'a> {
    pub fn new(level: &'a Level, oracle: &'a Oracle, route: &'a Route) -> Self {
        let start = State::start(level, route.start().column());
        let mut score = 0;
        let mut catches = Vec::new();
        let later = rules::landings(level, route, start, route.end().tick());
        for state in std::iter::once(start).chain(later) {
            if state.score() > score {
                catches.push(state.basket());
            }
            score = state.score();
        }
        let mut dashes = Vec::new();
        let mut from = route.start();
        for (step, ticks) in route.runs() {
            let to = step.repeated(level.field(), from, ticks);
            if step != Move::Stay {
                dashes.push(Dash { from, to });
            }
            from = to;
        }
        Self { level, oracle, route, catches, dashes }
    }

    pub fn catches(&self, ticks: Range<Tick>) -> &[Spot] {
        let index = |tick| self.catches.partition_point(|catch| catch.tick() < tick);
        &self.catches[index(ticks.start)..index(ticks.end)]
    }

    /// Whether the basket keeps to one place through `ticks`.
    pub fn stands(&self, ticks: RangeInclusive<Tick>) -> bool {
        let next = self.dashes.partition_point(|dash| dash.to.tick() <= *ticks.start());
        self.dashes.get(next).is_none_or(|dash| dash.from.tick() >= *ticks.end())
    }

    pub fn cause(&self, loss: Loss) -> Cause {
        if loss.blame == Blame::BadLuck {
            return Cause::BadLuck;
        }
        let Some(tick) = loss.tick.checked_sub(1) else { return Cause::BadStart };
        if self.stands(tick.saturating_sub(IDLE_TICKS)..=tick + IDLE_TICKS) {
            return Cause::StoodStill;
        }
        let moment = self.moment(tick);
        if self.chose_other_eggs(&moment) {
            return Cause::SmallerBunch;
        }
        match (self.route.move_at(tick), moment.before.last()) {
            (Move::Stay, _) => self.why_it_stayed(&moment),
            (_, Some(&dash)) if dash.to.tick() > tick => self.why_it_went_on(&moment, dash),
            (step, _) => moment.why_it_set_off(step),
        }
    }

    fn moment(&self, tick: Tick) -> Moment<'_> {
        let from = self.route.spot_at(tick);
        let (before, after) =
            self.dashes.split_at(self.dashes.partition_point(|dash| dash.from.tick() < tick));
        // Of the best moves, the one most like what the player did.
        let best = self.oracle.best_moves(from);
        let liked = [Move::Stay, after.first().map_or(Move::Stay, |dash| dash.step())];
        let step = liked.into_iter().chain(Move::ALL).find(|&step| best.contains(step));
        let next = step.unwrap_or(Move::Stay).repeated(self.level.field(), from, 1);
        let better = self.oracle.best_catches(next).take(BETTER_EGGS).collect();
        Moment { from, before, after, better }
    }

    /// Whether the basket went straight to eggs that lay well away from those that it gave up.
    fn chose_other_eggs(&self, moment: &Moment) -> bool {
        let given_up =
            || moment.better.iter().take_while(|&&catch| self.route.spot_at(catch.tick()) != catch);
        let is_apart = |own: Spot, other: Spot| {
            columns_between(own, other) > own.tick().abs_diff(other.tick()) + SMALL_ERROR
        };
        let own = self.catches(moment.from.tick() + 1..Tick::MAX);
        own.first().is_some_and(|&first| moment.goes_straight_to(first))
            && own.iter().take(OWN_CATCHES).any(|&own| given_up().any(|&it| is_apart(own, it)))
    }

    fn why_it_stayed(&self, moment: &Moment) -> Cause {
        let now = moment.from.tick();
        let wanted = moment.better_dash().step();
        let missed = moment.better.iter().find(|catch| catch.column() != moment.from.column());
        let missed = missed.copied().unwrap_or(moment.from);
        let leaves_by = |tick| moment.after.first().filter(|dash| dash.from.tick() <= tick);
        let is_near = columns_between(moment.from, missed) <= SMALL_ERROR;
        if is_near && let Some(&came) = moment.before.last() {
            let came_for_nothing = self.catches(came.to.tick()..now + 1).is_empty();
            if came.step() == wanted {
                let goes_on =
                    leaves_by(now + SMALL_ERROR).is_some_and(|dash| dash.step() == wanted);
                if !goes_on && (came_for_nothing || now - came.to.tick() <= SMALL_ERROR) {
                    return Cause::StoppedShort;
                }
            } else if came_for_nothing {
                if self.began_under(came, missed) {
                    return Cause::Early;
                } else if came.columns() > columns_between(moment.from, missed) {
                    return Cause::Overshot;
                }
            }
        }
        match leaves_by(missed.tick() + SMALL_ERROR) {
            Some(dash) if dash.step() == wanted => Cause::Late,
            Some(_) => Cause::WrongWay,
            None => Cause::StoodStill,
        }
    }

    /// Running past an egg is only early if the basket was going that way next in any case.
    fn why_it_went_on(&self, moment: &Moment, dash: Dash) -> Cause {
        let better = moment.better_dash();
        let now = moment.from.tick();
        let next_catch = self.catches(now + 1..Tick::MAX).first();
        let was_going_there = better.step() == dash.step()
            && (columns_between(moment.from, better.to) >= columns_between(moment.from, dash.to)
                || next_catch.is_some_and(|&catch| moment.goes_straight_to(catch)));
        let comes_back = moment.after.first().is_some_and(|next| {
            next.step() != dash.step() && self.catches(now + 1..next.from.tick() + 1).is_empty()
        });
        let wanted = moment.better.first().copied().unwrap_or(moment.from);
        let left_an_egg = self.began_under(dash, wanted);
        let led_away = Move::towards(dash.from.column(), wanted.column()) != dash.step()
            && self.catches(dash.from.tick() + 1..now + 1).is_empty();
        if (left_an_egg || was_going_there) && !comes_back {
            Cause::Early
        } else if led_away && !left_an_egg {
            Cause::WrongWay
        } else {
            Cause::Overshot
        }
    }

    fn began_under(&self, dash: Dash, catch: Spot) -> bool {
        columns_between(dash.from, catch) < self.level.field().basket().pixels().into()
    }
}

impl Moment<'_> {
    /// From here to where the better route first turns back, whatever its pauses on the way.
    fn better_dash(&self) -> Dash {
        let mut dash = Dash { from: self.from, to: self.from };
        for &catch in &self.better {
            let step = Move::towards(dash.to.column(), catch.column());
            if ![step, Move::Stay].contains(&dash.step()) && step != Move::Stay {
                break;
            }
            dash.to = catch;
        }
        dash
    }

    fn goes_straight_to(&self, target: Spot) -> bool {
        let direction = Move::towards(self.from.column(), target.column());
        let mut later_dashes = OWN_CATCHES;
        if let Some(current) = self.before.last()
            && current.to.tick() > self.from.tick()
        {
            if current.step() != direction {
                return false;
            }
            later_dashes -= 1;
        }
        let later = self.after.iter().take(later_dashes);
        later
            .take_while(|dash| dash.from.tick() < target.tick())
            .all(|dash| dash.step() == direction)
    }

    fn why_it_set_off(&self, step: Move) -> Cause {
        let better = self.better_dash();
        let left_an_egg = self.better.first().is_some_and(|it| it.column() == self.from.column());
        let turned_too_soon = self.before.last().is_some_and(|dash| dash.step() == better.step())
            && columns_between(self.from, better.to) <= SMALL_ERROR;
        if left_an_egg || better.step() == step || turned_too_soon {
            Cause::Early
        } else {
            Cause::WrongWay
        }
    }
}

fn columns_between(one: Spot, other: Spot) -> Tick {
    Tick::from(Column::abs_diff(one.column(), other.column()))
}
