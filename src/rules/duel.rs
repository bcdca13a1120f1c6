//! The rules of a duel: solid baskets, and the habits by which a rival moves.

use std::cmp::Reverse;

use super::{Move, State};
use crate::level::{Column, Egg, Field, Habit, Level, Score, Spot, Tick};

/// A rival looks no further ahead than this, even with full sight.
const FURTHEST_LOOK: Tick = 16;
/// A bunch is the eggs that land on a basket which stands still for this many ticks.
const TICKS_IN_A_BUNCH: Tick = 3;
const PLANNERS_ROWS: Tick = 5;
const SCHEMERS_ROWS: Tick = 8;
/// The longest plan of any habit.
const MOST_ROWS: usize = SCHEMERS_ROWS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RivalState {
    pub place: Column,
    pub score: Score,
}

/// The egg that a rival is after, and the place that it is heading for to catch it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub egg: Egg,
    pub place: Column,
}

/// Where two baskets stand after their moves. If they would overlap or pass, each one that moved
/// towards the other stays instead.
pub fn places_after(field: Field, places: [Column; 2], steps: [Move; 2]) -> [Column; 2] {
    let wanted =
        [0, 1].map(|side| steps[side].repeated(field, Spot::new(0, places[side]), 1).column());
    let (left, right) = if places[0] < places[1] { (0, 1) } else { (1, 0) };
    if wanted[left] + field.basket().pixels() <= wanted[right] {
        return wanted;
    }
    let mut after = wanted;
    after[left] = wanted[left].min(places[left]);
    after[right] = wanted[right].max(places[right]);
    after
}

/// The rival's next move. Outside a duel it is a stay.
pub fn rival_move(level: &Level, state: State) -> Move {
    match (state.rival(), rival_target(level, state)) {
        (Some(rival), Some(target)) => Move::towards(rival.place, target.place),
        _ => Move::Stay,
    }
}

/// It depends only on the level, the tick and the two places.
pub fn rival_target(level: &Level, state: State) -> Option<Target> {
    let rival = Spot::new(state.now(), state.rival()?.place);
    target_of(level.rival()?.habit, level, rival, state.place())
}

/// What a basket at `own` goes after with this habit, when the other basket is in the place `other`.
pub fn target_of(habit: Habit, level: &Level, own: Spot, other: Column) -> Option<Target> {
    let field = level.field();
    let horizon = field.sight().horizon(own.tick()).min(own.tick() + FURTHEST_LOOK);
    let eggs = level.eggs_landing(own.tick() + 1..=horizon);
    match habit {
        Habit::Chaser => soonest(field, eggs, own),
        Habit::Glutton => biggest_bunch(field, eggs, own),
        Habit::Shadow => {
            let egg = soonest(field, eggs, Spot::new(own.tick(), other))?.egg;
            let places = field.places_under(egg.column());
            Some(Target { egg, place: own.column().clamp(*places.start(), *places.end()) })
        }
        Habit::Planner => first_of_plan(field, eggs, own, PLANNERS_ROWS, None),
        Habit::Schemer => first_of_plan(field, eggs, own, SCHEMERS_ROWS, Some(other)),
    }
}

/// Every way for a basket at `from` to catch one of `eggs`, in the order of their landing.
fn targets_in_reach(field: Field, eggs: &[Egg], from: Spot) -> impl Iterator<Item = Target> {
    let stacks = eggs.chunk_by(|one, other| one == other).map(|stack| stack[0]);
    let targets = stacks.flat_map(move |egg| {
        field.places_under(egg.column()).map(move |place| Target { egg, place })
    });
    targets.filter(move |target| from.reaches(Spot::new(target.egg.tick(), target.place)))
}

/// Of several that land together, it is the nearest.
fn soonest(field: Field, eggs: &[Egg], from: Spot) -> Option<Target> {
    let tick = targets_in_reach(field, eggs, from).next()?.egg.tick();
    let in_that_row = targets_in_reach(field, eggs, from).take_while(|it| it.egg.tick() == tick);
    in_that_row.min_by_key(|target| target.place.abs_diff(from.column()))
}

/// Of equal bunches it is the soonest, and then the nearest.
fn biggest_bunch(field: Field, eggs: &[Egg], from: Spot) -> Option<Target> {
    let size = |target: &Target| -> usize {
        let first = target.egg.tick();
        let ticks = first..first + TICKS_IN_A_BUNCH;
        ticks.map(|tick| eggs_on(field, eggs, Spot::new(tick, target.place)).len()).sum()
    };
    targets_in_reach(field, eggs, from).min_by_key(|target| {
        (Reverse(size(target)), target.egg.tick(), target.place.abs_diff(from.column()))
    })
}

/// The first catch of the best route through the next `rows`, which does not pass a basket at `wall`.
fn first_of_plan(
    field: Field,
    eggs: &[Egg],
    from: Spot,
    rows: Tick,
    wall: Option<Column>,
) -> Option<Target> {
    let eggs = &eggs[..eggs.partition_point(|egg| egg.tick() <= from.tick() + rows)];
    let pixels = field.basket().pixels();
    let is_on_own_side = |place: Column| match wall {
        Some(wall) if wall < from.column() => wall + pixels <= place,
        Some(wall) => place + pixels <= wall,
        None => true,
    };

    // For each coming row and each place near `from`, the most eggs of a route that begins there.
    let mut worth = [[0_u32; 2 * MOST_ROWS + 1]; MOST_ROWS + 1];
    let cell = |tick: Tick, place: Column| {
        ((tick - from.tick()) as usize, place as usize + MOST_ROWS - from.column() as usize)
    };
    for egg in eggs {
        for place in field.places_under(egg.column()) {
            if is_on_own_side(place) && from.reaches(Spot::new(egg.tick(), place)) {
                let (row, column) = cell(egg.tick(), place);
                worth[row][column] += 1;
            }
        }
    }
    for row in (1..rows as usize).rev() {
        for column in MOST_ROWS - row..=MOST_ROWS + row {
            let next = &worth[row + 1];
            let later = next[column - 1].max(next[column]).max(next[column + 1]);
            worth[row][column] += later;
        }
    }
    let targets = targets_in_reach(field, eggs, from).filter(|it| is_on_own_side(it.place));
    targets.min_by_key(|target| {
        let (row, column) = cell(target.egg.tick(), target.place);
        (Reverse(worth[row][column]), row, target.place.abs_diff(from.column()))
    })
}

/// Those of the sorted `eggs` that land on a basket at `basket`.
fn eggs_on(field: Field, eggs: &[Egg], basket: Spot) -> &[Egg] {
    let last = Egg::new(basket.tick(), *field.covered(basket.column()).end());
    let rest = &eggs[eggs.partition_point(|&egg| egg < basket)..];
    &rest[..rest.partition_point(|&egg| egg <= last)]
}
