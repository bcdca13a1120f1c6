//! Cuts a mistake out of its level, as a level of its own that can be saved and played again.
//!
//! The cut holds a run-up, the moment, and enough of the eggs after it that a move loses eggs in
//! the cut exactly when it would in the whole level.

use std::sync::Arc;

use super::{BetterRoute, Mistakes, Run, SolvedLevel, feel};
use crate::level::{Column, Egg, Field, Level, Score, Spot, Start, Tick};
use crate::rules::{self, Move, Route};
use crate::solver::{Cause, Mistake, Oracle, costliest_mistakes};

/// After a run, this many drills are saved, from this many of its costliest mistakes.
const MOST_DRILLS: usize = 3;
const MOST_TRIED: usize = 12;
const MOST_EGGS: usize = 600;
/// Eggs this far out of reach are still kept, so that the picture is the one remembered.
const COLUMNS_AROUND: u64 = 24;
const MOST_PLACES_COMPARED: u64 = 256;
/// However fast the level, a drill that is steered is no longer than this.
const MOST_TICKS: f64 = 30.0;

#[derive(Clone, Debug)]
pub struct DrillLevel {
    /// Its tick 0 is the tick `from` of the whole level.
    pub solved: Arc<SolvedLevel>,
    pub from: Tick,
    /// What the player did. The drill is passed by losing nothing for as long as this lasts.
    pub own_route: Route,
    pub cause: Cause,
    /// What the whole mistake cost, which may have gone on for longer than the drill does.
    pub cost: Score,
    pub is_egg_by_egg: bool,
}

impl DrillLevel {
    /// For the costliest mistakes, in the order of time.
    pub fn of_run(solved: &SolvedLevel, run: &Run, mistakes: &Mistakes) -> Vec<Self> {
        let costliest = costliest_mistakes(mistakes.in_time(), MOST_TRIED).into_iter();
        let drills =
            costliest.filter_map(|mistake| Self::of_mistake(solved, run, mistakes, mistake));
        let mut drills: Vec<_> = drills.take(MOST_DRILLS).collect();
        drills.sort_by_key(|drill| drill.from);
        drills
    }

    /// None if the moment cannot be cut out, or passed on what is in sight.
    pub fn of_mistake(
        whole: &SolvedLevel,
        run: &Run,
        mistakes: &Mistakes,
        mistake: Mistake,
    ) -> Option<Self> {
        let is_egg_by_egg = mistakes.is_egg_by_egg();
        let (from, until) = moment(whole, run, mistakes, mistake);
        let start = run.route().spot_at(from);
        let is_free = mistake.first == 0;
        let mut own_route = shifted(run.route(), from, until);
        // A drill lasts for a tick at least. A bad start must not be blamed for a wrong first move too.
        if is_free && mistakes.in_time().iter().take(2).any(|other| other.first == 1) {
            own_route = whole.oracle.route_from(start);
            own_route.wait_until(until);
            own_route.truncate(until);
        }
        let end = Spot::new(until, own_route.end().column());
        let mut tail = whole.level.last_in_sight(0).clamp(1, MOST_TICKS as Tick);
        let level = loop {
            let level = cut(&whole.level, start, is_free, until + tail)?;
            if agrees(whole, &level, [start, end], is_free) {
                break level;
            }
            if until + tail >= whole.level.last_tick() {
                return None;
            }
            tail *= 2;
        };
        let solved = Arc::new(SolvedLevel::new(Arc::new(level)));
        let drill = Self {
            solved,
            from,
            own_route,
            cause: mistake.cause,
            cost: mistake.eggs,
            is_egg_by_egg,
        };
        let is_fair = mistake.cause.is_avoidable()
            && drill.until() > 0
            && drill.eggs() > 0
            && drill.loses(&drill.line()) == 0;
        if is_fair { Some(drill) } else { None }
    }

    pub fn until(&self) -> Tick {
        self.own_route.end().tick()
    }

    /// The eggs that the player's own route loses within the drill.
    pub fn eggs(&self) -> Score {
        self.loses(&self.own_route)
    }

    /// The better line: each move is the best for the eggs that are then in sight.
    pub fn line(&self) -> Route {
        let solved = &self.solved;
        let level = &self.solved.level;
        let mut route = Route::new(Spot::new(0, solved.oracle_in_sight(0).best_start()));
        while route.end().tick() < self.until() {
            let at = route.end();
            let now = route.end().tick();
            let until = level.next_sighting(now).map_or(self.until(), |it| it.min(self.until()));
            let catch = solved.oracle_in_sight(now).best_catches(at).find(|it| it.tick() > now);
            let catch = catch.unwrap_or(Spot::new(until, at.column()));
            route.go_to(at.heading_for(catch.column(), until.min(catch.tick())));
        }
        route
    }

    fn loses(&self, route: &Route) -> Score {
        let level = &self.solved.level;
        let start = rules::State::start(level, route.start().column());
        let end = rules::follow(level, route, start, self.until());
        self.solved.optimum() - end.score() - self.solved.oracle.best_after(end.basket())
    }
}

/// The first and last tick of a drill. It holds no loss of any other mistake.
fn moment(whole: &SolvedLevel, run: &Run, mistakes: &Mistakes, mistake: Mistake) -> (Tick, Tick) {
    let level = &whole.level;
    let before = mistake.first.saturating_sub(1);
    let ticks = |seconds: f64| {
        (seconds * level.about.speed.ticks_per_second()).clamp(2.0, MOST_TICKS) as Tick
    };
    let lost = BetterRoute::new(whole, run, mistake).lost_by(mistake);
    let mut from = before.saturating_sub(ticks(feel::RUN_UP));
    let last_lost = lost.last().map_or(0, |egg| egg.tick());
    let mut until = mistake.last.max(last_lost).min(before + ticks(feel::LONGEST_MOMENT));
    // Egg by egg, the choice was made at the catch before, and was of one egg.
    if mistakes.is_egg_by_egg() {
        from = run.last_catch_by(before).unwrap_or(0);
        until = lost.first().map_or(0, |egg| egg.tick());
    }
    let index = mistakes.in_time().partition_point(|other| other.first < mistake.first);
    if let Some(previous) = mistakes.in_time()[..index].last() {
        from = from.max(previous.last);
    }
    if let Some(next) = mistakes.in_time().get(index + 1) {
        until = until.min(next.first - 1);
    }
    (from, until.max(mistake.first).max(1).min(run.state().now()))
}

/// The eggs after `start` up to the tick `last`, unless they are too many.
fn cut(level: &Level, start: Spot, is_free: bool, last: Tick) -> Option<Level> {
    let field = level.field();
    let from = start.tick();
    let last = last.min(level.last_tick());
    let is_near = |egg: &&Egg| {
        is_free
            || u64::from(egg.column().abs_diff(start.column()))
                <= egg.tick() - from + COLUMNS_AROUND
    };
    let eggs = level.eggs_landing(from + Tick::from(!is_free)..=last).iter().filter(is_near);
    let eggs: Vec<_> =
        eggs.take(MOST_EGGS + 1).map(|egg| Egg::new(egg.tick() - from, egg.column())).collect();
    let start = if is_free { Start::Free } else { Start::At(start.column()) };
    let field = Field::new(field.width(), field.basket(), start, field.sight())
        .ok()
        .filter(|_| eggs.len() <= MOST_EGGS)?;
    let mut cut = Level::new(field, eggs).and_then(|it| it.ending_at(last - from)).ok()?;
    cut.about.speed = level.about.speed;
    Some(cut)
}

/// Whether each place in which the moment could well end is worth as much in the cut, against the
/// best play, as it is in the whole level. So must the `end` of the player's own route, since its cost is named.
fn agrees(whole: &SolvedLevel, cut: &Level, [start, end]: [Spot; 2], is_free: bool) -> bool {
    let until = end.tick();
    let oracle = Oracle::new(cut);
    let field = cut.field();
    let ticks = until - start.tick();
    let best = if is_free { whole.optimum() } else { whole.oracle.best_after(start) };
    let most_caught = Oracle::new(&cut.up_to(ticks)).optimum();
    let reach = if is_free { field.width().into() } else { ticks };
    let [left, right] =
        [Move::Left, Move::Right].map(|it| it.repeated(field, start, reach).column());
    let stride = u64::from(right - left) / MOST_PLACES_COMPARED + 1;
    (left..=right).step_by(stride as usize).chain([end.column()]).all(|place: Column| {
        let in_whole = best.saturating_sub(whole.oracle.best_after(Spot::new(until, place)));
        let in_cut = oracle.optimum().saturating_sub(oracle.best_after(Spot::new(ticks, place)));
        in_whole == in_cut || (place != end.column() && in_whole.min(in_cut) > most_caught)
    })
}

/// The part of `route` between two ticks, as a route from tick 0.
fn shifted(route: &Route, from: Tick, until: Tick) -> Route {
    let mut part = Route::new(Spot::new(0, route.place_at(from)));
    let mut tick = 0;
    for (_, ticks) in route.runs() {
        tick += ticks;
        if tick > from {
            part.go_to(Spot::new(tick.min(until) - from, route.place_at(tick.min(until))));
        }
        if tick >= until {
            break;
        }
    }
    part
}
