//! Losses joined into mistakes, and named as a watcher would name them.

use eggfall::level::{Basket, Column, Field, Level, Score, Sight, Spot, Start, Tick};
use eggfall::rules::{Move, Route};
use eggfall::solver::{Blame, Cause, Mistake, Oracle, costliest_mistakes, mistakes, review};
use proptest::prelude::*;

use crate::support::{any_moves, level, route_of, rows, seeded, small_level};

fn mistakes_of(level: &Level, route: &Route) -> Vec<Mistake> {
    let oracle = Oracle::new(level);
    mistakes(level, &oracle, route, &review(level, &oracle, route).collect::<Vec<_>>())
}

/// The causes and costs of `moves` by a one-pixel basket that starts in column 5.
fn told(eggs: &[(Column, Tick)], moves: &str) -> Vec<(Cause, Score)> {
    let level = level(Field::new(30, Basket::Single, Start::At(5), Sight::Full).unwrap(), eggs);
    let mut route = Route::parse(&level, 5, moves).unwrap();
    route.wait_until(level.last_tick());
    mistakes_of(&level, &route).iter().map(|mistake| (mistake.cause, mistake.eggs)).collect()
}

#[test]
fn each_way_to_miss_has_its_name() {
    let one_egg = [(8, 5), (8, 12)];
    assert_eq!(told(&one_egg, "3R"), []);
    assert_eq!(told(&one_egg, "3S3R"), [(Cause::Late, 1)]);
    assert_eq!(told(&one_egg, "4R4S1L"), [(Cause::Overshot, 1)]);
    assert_eq!(told(&one_egg, "1S4R1L"), [(Cause::Overshot, 1)]);
    assert_eq!(told(&one_egg, "2R6S1R"), [(Cause::StoppedShort, 1)]);
    assert_eq!(told(&one_egg, "3R1S1L3S1R"), [(Cause::Early, 1)]);
    assert_eq!(told(&one_egg, "2L5R"), [(Cause::WrongWay, 1)]);
    assert_eq!(told(&one_egg, ""), [(Cause::StoodStill, 2)]);

    let fork = [(2, 4), (8, 4), (8, 5), (8, 6)];
    assert_eq!(told(&fork, "3L"), [(Cause::SmallerBunch, 3 - 1)]);
    let zigzag = [(8, 4), (5, 7), (8, 10)];
    assert_eq!(told(&zigzag, "1S2R2L2S3R"), [(Cause::Early, 1)]);
}

#[test]
fn the_start_and_luck_are_mistakes_of_their_own() {
    let field = Field::new(9, Basket::Single, Start::Free, rows(2)).unwrap();
    let level = level(field, &[(0, 1), (0, 1), (0, 2), (2, 2), (8, 9), (0, 20), (0, 20)]);
    let found = mistakes_of(&level, &Route::parse(&level, 3, "1S1L18S").unwrap());
    let causes: Vec<_> = found.iter().map(|mistake| (mistake.first, mistake.cause)).collect();
    assert_eq!(causes, [(0, Cause::BadStart), (4, Cause::BadLuck), (19, Cause::StoodStill)]);
}

#[test]
fn a_whole_trail_followed_late_is_one_mistake_and_a_second_slip_is_another() {
    let trail = (1..=10).map(|step| (5 + step, 2 * Tick::from(step)));
    let eggs: Vec<_> = trail.chain((22..27).map(|tick| (15, tick))).chain([(12, 29)]).collect();
    let late = format!("2S{}", "RS".repeat(10));
    assert_eq!(told(&eggs, &format!("{late}4S3L")), [(Cause::Late, 10)]);
    assert_eq!(told(&eggs, &format!("{late}5S3L")), [(Cause::Late, 10), (Cause::Late, 1)]);
}

#[test]
fn the_costliest_mistakes_leave_out_luck_and_take_the_earlier_of_equals() {
    let mistakes: Vec<_> = [1, 9, 2, 5, 2, 3]
        .into_iter()
        .zip(0..)
        .map(|(eggs, tick)| {
            let cause = if eggs == 9 { Cause::BadLuck } else { Cause::Late };
            Mistake { first: tick, last: tick, eggs, cause }
        })
        .collect();
    let order: Vec<_> =
        costliest_mistakes(&mistakes, 3).iter().map(|mistake| mistake.first).collect();
    assert_eq!(order, [3, 5, 2]);
}

/// A best route of a campaign level, to be spoilt.
struct Best {
    level: &'static Level,
    oracle: Oracle,
    route: Route,
    moves: Vec<Move>,
}

impl Best {
    fn all() -> impl Iterator<Item = Self> {
        crate::campaign::side_levels().map(|level| {
            let oracle = Oracle::new(level);
            let route = oracle.optimal_route(level);
            let moves = (0..level.last_tick()).map(|tick| route.move_at(tick)).collect();
            Self { level, oracle, route, moves }
        })
    }

    /// These moves, and the best play after them.
    fn after(&self, moves: &[Move]) -> Route {
        let mut route = Route::new(self.route.start());
        for step in moves.iter().take(self.moves.len()) {
            route.go_to(step.repeated(self.level.field(), route.end(), 1));
        }
        self.oracle.best_catches(route.end()).for_each(|catch| route.go_to(catch));
        route.wait_until(self.level.last_tick());
        route
    }
}

/// Spoils every dash of every best route in turn, and wants nine in ten named as `cause`. The rest
/// look like something else: a basket that overshoots into other eggs went for a smaller bunch.
#[track_caller]
fn assert_named(cause: Cause, spoil: impl Fn(&Best, usize, usize) -> Option<Vec<Move>>) {
    let mut named = Vec::new();
    for best in Best::all() {
        let mut end = 0;
        for (step, ticks) in best.route.runs() {
            let start = end;
            end += ticks as usize;
            if let Some(moves) = spoil(&best, start, end).filter(|_| step != Move::Stay) {
                named.extend(
                    mistakes_of(best.level, &best.after(&moves)).first().map(|it| it.cause),
                );
            }
        }
    }
    let right = named.iter().filter(|&&it| it == cause).count();
    println!("{cause:?}: {right} of {}", named.len());
    assert!(named.len() > 100 && 10 * right >= 9 * named.len(), "{right} of {}", named.len());
}

#[test]
fn a_delayed_dash_is_late() {
    assert_named(Cause::Late, |best, start, end| {
        Some([&best.moves[..start], &[Move::Stay; 2], &best.moves[start..end]].concat())
    });
}

#[test]
fn an_advanced_dash_is_early() {
    assert_named(Cause::Early, |best, start, end| {
        let before = best.moves[..start].strip_suffix(&[Move::Stay])?;
        Some([before, &best.moves[start..end], &[Move::Stay]].concat())
    });
}

#[test]
fn a_dash_past_a_turn_is_overshot() {
    assert_named(Cause::Overshot, |best, start, end| {
        let step = best.moves[start];
        let &back = best.moves[end..].iter().find(|&&it| it != Move::Stay)?;
        (back != step).then(|| [&best.moves[..end], &[step, step, back, back]].concat())
    });
}

#[test]
fn a_dash_left_unfinished_stopped_short() {
    assert_named(Cause::StoppedShort, |best, start, end| {
        let wait = best.moves[end..].iter().take_while(|&&it| it == Move::Stay).count();
        (end - start > 1).then(|| [&best.moves[..end - 1], &vec![Move::Stay; wait + 4]].concat())
    });
}

#[test]
fn a_dash_to_a_far_egg_is_for_the_smaller_bunch() {
    assert_named(Cause::SmallerBunch, |best, start, _| {
        let from = best.route.spot_at(start as Tick);
        let is_a_lure = |egg: &&Spot| {
            best.level.field().last_place() >= egg.column()
                && from.reaches(**egg)
                && egg.column().abs_diff(best.route.place_at(egg.tick())) >= 5
        };
        let lure = best.level.eggs_landing(from.tick()..=from.tick() + 7).iter().find(is_a_lure)?;
        let mut route = best.route.clone();
        route.truncate(from.tick());
        route.go_to(*lure);
        Some((0..lure.tick()).map(|tick| route.move_at(tick)).collect())
    });
}

#[test]
fn a_campaign_level_left_alone_is_one_or_two_mistakes() {
    for best in Best::all() {
        let found = mistakes_of(best.level, &best.after(&vec![Move::Stay; best.moves.len()]));
        let mistakes: Vec<_> =
            found.iter().filter(|mistake| mistake.cause.is_avoidable()).collect();
        assert!(matches!(mistakes.len(), 1 | 2), "{found:?}");
        assert!(mistakes.iter().all(|mistake| mistake.cause == Cause::StoodStill), "{found:?}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn mistakes_share_out_the_losses_exactly(
        level in small_level(), moves in any_moves(7), end in 0..14u64,
    ) {
        let oracle = Oracle::new(&level);
        let mut route = route_of(&level, level.field().usual_start(), &moves);
        route.truncate(end);
        let losses: Vec<_> = review(&level, &oracle, &route).collect();
        let mut rest = &losses[..];
        for mistake in mistakes(&level, &oracle, &route, &losses) {
            let (own, later) = rest.split_at(rest.partition_point(|loss| loss.tick <= mistake.last));
rest = later;
            prop_assert_eq!((own[0].tick, own[own.len() - 1].tick), (mistake.first, mistake.last));
            prop_assert_eq!(own.iter().map(|loss| loss.eggs).sum::<Score>(), mistake.eggs);
            let is_avoidable = mistake.cause.is_avoidable();
            prop_assert!(own.iter().all(|loss| (loss.blame == Blame::Mistake) == is_avoidable));
            prop_assert!(mistake.cause != Cause::BadStart || mistake.last == 0);
        }
        prop_assert_eq!(rest, []);
    }
}
