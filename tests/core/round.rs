//! Whole levels played through a round, with no screen.

use std::sync::Arc;

use eggfall::campaign;
use eggfall::canvas::scatter;
use eggfall::formats;
use eggfall::level::{Egg, Score, Speed};
use eggfall::round::{
    Command, Event, Hint, HintRequest, Knowledge, Mode, Pace, Phase, Round, Run, Skip, SolvedLevel,
};
use eggfall::rules::{Assist, Medal, Move, Route};
use eggfall::solver::{Blame, review};

const EXAMPLE: &str = include_str!("../../levels/puzzles/example.in");
const KNOWN: Knowledge = Knowledge::WholeLevel;

pub fn solved(text: &str) -> Arc<SolvedLevel> {
    Arc::new(SolvedLevel::new(Arc::new(formats::read(text.as_bytes(), None).unwrap().level)))
}

pub fn real_time(solved: &Arc<SolvedLevel>, speed: f64) -> Round {
    Round::new(Arc::clone(solved), Mode::Ordinary, Pace::Steady(Speed::new(speed).unwrap()), KNOWN)
}

fn by_turns(solved: &Arc<SolvedLevel>, knowledge: Knowledge) -> Round {
    Round::new(Arc::clone(solved), Mode::Ordinary, Pace::Turns, knowledge)
}

fn campaign() -> impl Iterator<Item = Arc<SolvedLevel>> {
    let levels = crate::campaign::side_levels().chain(campaign::samples());
    levels.map(|level| Arc::new(SolvedLevel::new(Arc::clone(level))))
}

/// Plays `route` turn by turn, as a person would.
fn played(solved: &Arc<SolvedLevel>, knowledge: Knowledge, route: &Route) -> Round {
    let mut round = by_turns(solved, knowledge);
    if round.phase() == Phase::Choosing {
        round.apply(Command::HeadFor(route.start().column()));
        round.apply(Command::Press(Move::Stay));
    }
    (0..route.end().tick()).for_each(|tick| round.apply(Command::Press(route.move_at(tick))));
    round
}

fn with_moves(text: &str, knowledge: Knowledge, moves: &str) -> Round {
    let solved = solved(text);
    let field = solved.level.field();
    played(&solved, knowledge, &Route::parse(&solved.level, field.usual_start(), moves).unwrap())
}

/// Mostly the best move, with a slip now and then.
fn slipping(solved: &SolvedLevel, seed: u32) -> Route {
    let field = solved.level.field();
    let mut run = Run::new(Arc::clone(&solved.level), field.usual_start());
    for roll in (seed * 1000..).map(scatter).take(solved.level.last_tick() as usize) {
        let best = solved.oracle.best_moves(run.state().basket()).iter().next().unwrap();
        run.repeat(if roll % 8 == 0 { Move::ALL[roll as usize / 8 % 3] } else { best }, 1);
    }
    run.route().clone()
}

fn lost(events: &[Event], wanted: Option<Blame>) -> Score {
    let eggs = |event: &Event| match *event {
        Event::Lost { eggs, blame, .. } if wanted.is_none_or(|wanted| wanted == blame) => eggs,
        _ => 0,
    };
    events.iter().map(eggs).sum()
}

#[test]
fn a_person_plays_a_whole_level_in_real_time() {
    let mut round = real_time(&solved(EXAMPLE), 5.0);
    round.apply(Command::Press(Move::Stay));
    let (mut keys, mut events) = (vec![(7.5, Move::Left), (1.5, Move::Right)], Vec::new());
    while !round.is_over() {
        if let Some((_, step)) = keys.pop_if(|(tick, _)| round.time() >= *tick) {
            (0..3)
                .flat_map(|_| [Command::Press(step), Command::Release(step)])
                .for_each(|it| round.apply(it));
        }
        round.pass(1.0 / 60.0);
        events.extend(round.take_events());
    }
    assert_eq!(round.run().route().to_string(), "1S3R3S3L");
    assert_eq!((round.state().score(), round.streak(), round.medal()), (7, 7, Some(Medal::Gold)));
    assert_eq!(events[1..3], [Event::Count { beats_left: 1 }, Event::Go]);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::LetGo { .. })).count(), 3);
    assert!(round.assists().is_empty() && events.last() == Some(&Event::Finished));
}

#[test]
fn the_events_and_the_length_are_the_same_at_any_frame_rate() {
    for solved in campaign().step_by(6) {
        let speed = solved.level.about.speed.ticks_per_second();
        let play = |frames_in_a_tenth: u32| {
            let (mut round, mut events, mut tenths) = (real_time(&solved, speed), Vec::new(), 0);
            round.apply(Command::Press(Move::Stay));
            while !round.is_over() {
                let step = Move::ALL[scatter(tenths / 2) as usize % 3];
                round.apply(if scatter(tenths).is_multiple_of(2) {
                    Command::Press(step)
                } else {
                    Command::ReleaseAll
                });
                for _ in 0..frames_in_a_tenth {
                    // Not a round number, so that no key comes at the very instant of a deadline.
                    round.pass(0.099_173 / f64::from(frames_in_a_tenth));
                    events.extend(round.take_events());
                }
                tenths += 1;
            }
            (events, tenths)
        };
        let slowest = play(1);
        assert!([3, 6, 14, 100].into_iter().all(|frames| play(frames) == slowest));
    }
}

#[test]
fn a_person_a_saved_run_and_the_solver_drive_the_same_round() {
    let landings = |mut round: Round| {
        while !round.is_over() {
            round.pass(0.03);
        }
        round.take_events().into_iter().filter(|&event| event != Event::Jumped).collect::<Vec<_>>()
    };
    for solved in campaign().step_by(4) {
        let saved = Arc::new(Run::along(Arc::clone(&solved.level), slipping(&solved, 1)));
        for run in [saved, Arc::clone(&solved.optimal)] {
            let by_hand = landings(played(&solved, KNOWN, run.route()));
            let pace = Pace::Steady(Speed::new(90.0).unwrap());
            assert_eq!(landings(Round::replaying(Arc::clone(&solved), run, pace)), by_hand);
        }
    }
}

#[test]
fn every_optimal_run_of_the_campaign_is_one_unbroken_streak() {
    for solved in campaign() {
        let field = solved.level.field();
        // The solver's own, and others that take a different best move wherever there is one.
        let others = (0..6).map(|seed| {
            let mut run = Run::new(Arc::clone(&solved.level), solved.oracle.best_start());
            for roll in (seed * 1000..).map(scatter).take(solved.level.last_tick() as usize) {
                let best: Vec<_> = solved.oracle.best_moves(run.state().basket()).iter().collect();
                run.repeat(best[roll as usize % best.len()], 1);
            }
            run.route().clone()
        });
        for route in others.chain([solved.optimal.route().clone()]) {
            let mut round = played(&solved, KNOWN, &route);
            assert_eq!((round.streak(), round.lost()), (solved.optimum(), 0), "{field:?} {route}");
            assert_eq!(lost(&round.take_events(), None), 0);
        }
    }
}

#[test]
fn the_eggs_called_lost_are_those_that_the_review_counts() {
    for (solved, seed) in
        campaign().flat_map(|solved| (0..8).map(move |seed| (solved.clone(), seed)))
    {
        let route = slipping(&solved, seed);
        let mut round = played(&solved, KNOWN, &route);
        let events = round.take_events();
        assert_eq!(lost(&events, None), solved.optimum() - round.state().score(), "{route}");
        let losses = review(&solved.level, &solved.oracle, &route);
        let by_mistake = losses.filter(|loss| loss.blame == Blame::Mistake).map(|loss| loss.eggs);
        assert_eq!(lost(&events, Some(Blame::Mistake)), by_mistake.sum::<Score>(), "{route}");
    }
}

#[test]
fn an_egg_is_lost_as_it_breaks_and_undo_takes_that_back() {
    let mut round = with_moves("9 3\n1 1\n9 8\n1 20\n", KNOWN, "7S");
    assert_eq!((round.streak(), round.lost()), (1, 0));
    round.apply(Command::Press(Move::Stay));
    assert_eq!((round.streak(), round.lost()), (0, 1));
    round.apply(Command::Undo);
    assert_eq!((round.streak(), round.lost()), (1, 0));
    round.apply(Command::Press(Move::Stay));
    assert_eq!(round.lost(), 1);
    assert!(round.assists().contains(&Assist::Undo));
}

#[test]
fn bad_luck_does_not_break_the_streak() {
    let text =
        "Level(version: 1, width: 20, sight: Rows(2), eggs: List([(1, 1), (20, 25), (1, 50)]))";
    for (knowledge, told) in [(Knowledge::WholeLevel, 1), (Knowledge::EggsInSight, 0)] {
        let mut round = with_moves(text, knowledge, "50S");
        assert_eq!((round.streak(), round.lost()), (2, 1));
        assert_eq!(lost(&round.take_events(), Some(Blame::BadLuck)), told);
    }
}

#[test]
fn a_leap_over_many_rows_counts_only_what_was_in_sight() {
    // Waiting for one egg at the left gives up 30 in sight, and with them 5 that are not.
    let seen = (10..40).map(|tick| format!("(9, {tick}),"));
    let unseen = (61..66).map(|tick| format!("(29, {tick}),"));
    let eggs: String = seen.chain(unseen).collect();
    let text =
        format!("Level(version: 1, width: 30, sight: Rows(20), eggs: List([(1, 40), {eggs}]))");
    let mut round = by_turns(&solved(&text), Knowledge::EggsInSight);
    round.apply(Command::GoFor(Egg::new(40, 0)));
    round.apply(Command::Arrive);
    assert_eq!((round.state().now(), round.lost()), (40, 29));
}

#[test]
fn at_any_speed_a_held_key_moves_every_tick() {
    for speed in [41.0, 5000.0, 1e9] {
        let mut round = real_time(&solved("4000 2\n101 100\n201 200\n"), speed);
        round.apply(Command::Press(Move::Right));
        while !round.is_over() {
            round.pass(1.0 / 60.0);
        }
        assert_eq!(round.run().route().to_string(), "200R", "at {speed}");
    }
}

#[test]
fn skipping_never_lowers_what_is_possible() {
    let solved = solved("40 5\n30 100\n2 105\n31 400\n1 900\n40 930\n");
    let (mut round, mut presses) = (by_turns(&solved, KNOWN), 0);
    while !round.is_over() {
        let from = round.state().basket();
        let request = HintRequest {
            state: round.state(),
            from,
            is_choosing_start: false,
            route_until: None,
            catches_until: 0,
        };
        let best = Command::Press(Hint::new(&solved, request).moves.iter().last().unwrap());
        round.apply(Skip::plan(&solved, from).map_or(best, Command::Skip));
        presses += 1;
    }
    assert_eq!(round.state().score(), solved.optimum());
    assert!(presses < 200, "{presses}");
}
