//! Every drill is fair, and is about what it says.

use std::sync::Arc;

use eggfall::catalog::Drill;
use eggfall::level::{Basket, Field, Level, Score, Spot, Start};
use eggfall::round::{
    Command, DrillLevel, Knowledge, Mistakes, Mode, Pace, Phase, Round, Run, SolvedLevel,
};
use eggfall::rules::{self, Move, Route, State};
use eggfall::solver::{Cause, Oracle};
use eggfall::store::LevelId;
use eggfall::world::World;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::support::{any_moves, level, route_of, rows, seeded, wider_level};

fn drills_of(solved: &SolvedLevel, route: &Route) -> Vec<DrillLevel> {
    let run = Run::along(Arc::clone(&solved.level), route.clone());
    DrillLevel::of_run(solved, &run, &Mistakes::find(solved, &run, None, || false))
}

/// Plays the drill as the game does, from `start`. Gives the verdict and the route that was taken.
fn play(drill: &DrillLevel, start: u32, mut choose: impl FnMut(&Round) -> Move) -> (bool, Route) {
    let mode = Mode::Drill(drill.until());
    let mut round = Round::new(drill.solved.clone(), mode, Pace::Turns, Knowledge::WholeLevel);
    if round.phase() == Phase::Choosing {
        round.apply(Command::HeadFor(start));
        round.apply(Command::Press(Move::Stay));
    }
    while round.verdict().is_none() {
        let step = choose(&round);
        round.apply(Command::Press(step));
        round.apply(Command::Release(step));
    }
    (round.verdict() == Some(true), round.run().route().clone())
}

fn follow(drill: &DrillLevel, route: &Route) -> bool {
    play(drill, route.start().column(), |round| route.move_at(round.state().now())).0
}

/// The best score of the whole level that is left, if the drill's moment is played as `moment`.
fn best_with(whole: &SolvedLevel, run: &Route, drill: &DrillLevel, moment: &Route) -> Score {
    let mut route = run.clone();
    route.truncate(drill.from);
    if drill.from == 0 {
        route = Route::new(moment.start());
    }
    for tick in 1..=drill.until() {
        route.go_to(Spot::new(drill.from + tick, moment.place_at(tick)));
    }
    let start = State::start(&whole.level, route.start().column());
    let end = rules::follow(&whole.level, &route, start, route.end().tick());
    end.score() + whole.oracle.best_after(end.basket())
}

/// A player who knows the best route, and now and then does something else.
fn clumsy_route(level: &Level, start: u32, slips: &[Move], odds: &[u8]) -> Route {
    let (oracle, field) = (Oracle::new(level), level.field());
    let start = if field.start() == Start::Free {
        start % (field.width() - 1)
    } else {
        field.usual_start()
    };
    let mut route = Route::new(Spot::new(0, start));
    for (&slip, &odds) in slips.iter().zip(odds).take(level.last_tick() as usize) {
        let best = oracle.best_moves(route.end()).iter().next().unwrap();
        route.go_to(if odds == 0 { slip } else { best }.repeated(field, route.end(), 1));
    }
    route
}

#[test]
fn a_drill_can_be_passed_on_sight_is_failed_by_its_mistake_and_holds_no_other_mistake() {
    let odds = (1..6u8).prop_flat_map(|one_in| prop::collection::vec(0..one_in, 120));
    let cases = (wider_level(), 0..14u32, 0..600u32, any_moves(120), odds, any_moves(120));
    let causes = std::cell::RefCell::new(Vec::new());
    let outcome = TestRunner::new(seeded(600)).run(&cases, |case| {
        let (level, sight, start, slips, odds, ties) = case;
        let field = level.field();
        let field = Field::new(field.width(), field.basket(), field.start(), rows(sight)).unwrap();
        let level = Level::new(field, level.eggs().to_vec()).unwrap();
        let route = clumsy_route(&level, start, &slips, &odds);
        let whole = SolvedLevel::new(Arc::new(level));
        let drills = drills_of(&whole, &route);
        let end = rules::follow(
            &whole.level,
            &route,
            State::start(&whole.level, route.start().column()),
            route.end().tick(),
        );
        prop_assert!(drills.iter().map(DrillLevel::eggs).sum::<Score>() <= whole.eggs_behind(end));
        for drill in drills {
            prop_assert!(drill.eggs() <= drill.cost);
            causes.borrow_mut().push(drill.cause);
            let (line, slip) = (drill.line(), &drill.own_route);
            prop_assert!(follow(&drill, &line));
            prop_assert!(!follow(&drill, slip));

            // The line never needs more than the whole level showed at that moment.
            for tick in 0..drill.until() {
                let seen = Oracle::of_visible(whole.level.visible_at(drill.from + tick));
                let at = Spot::new(drill.from + tick, line.place_at(tick));
                prop_assert!(seen.best_moves(at).contains(line.move_at(tick)));
            }

            // Any other way of passing is worth the same.
            let (has_passed, other) = play(&drill, line.start().column(), |round| {
                let best = drill.solved.oracle.best_moves(round.state().basket());
                let tie = ties[round.state().now() as usize];
                if best.contains(tie) { tie } else { best.iter().next().unwrap() }
            });
            prop_assert!(has_passed);
            let before = best_with(&whole, &route, &drill, slip);
            prop_assert!(drill.eggs() > 0);
            for pass in [&line, &other] {
                prop_assert_eq!(best_with(&whole, &route, &drill, pass), before + drill.eggs());
            }

            let source = LevelId::of(&whole.level);
            let fresh = Drill { level: drill, source, name: String::new(), world: World::Meadow };
            let saved = fresh.to_save(jiff::civil::date(2027, 1, 1)).unwrap();
            let again = Drill::of_saved(&saved).unwrap().level;
            prop_assert_eq!((again.eggs(), again.line()), (fresh.level.eggs(), line));
        }
        Ok(())
    });
    outcome.unwrap();
    let causes = causes.into_inner();
    assert!(causes.len() > 500, "only {} drills", causes.len());
    for cause in Cause::ALL {
        assert_eq!(causes.contains(&cause), cause.is_avoidable(), "{cause:?}");
    }
}

#[test]
fn a_run_that_lost_only_by_luck_has_no_drill() {
    let field = Field::new(20, Basket::Single, Start::At(0), rows(2)).unwrap();
    let level = level(field, &[(19, 25)]);
    let route = route_of(&level, 0, &[Move::Stay; 25]);
    let solved = SolvedLevel::new(Arc::new(level));
    assert_eq!((solved.optimum(), drills_of(&solved, &route).len()), (1, 0));
}
