//! Each mode's rules, held by the round with no screen to help it.

use std::sync::Arc;

use crate::round::solved;
use eggfall::canvas::scatter;
use eggfall::generate;
use eggfall::level::Speed;
use eggfall::round::{
    Command, Endless, Event, Knowledge, Mode, Pace, Round, Skip, SolvedLevel, WaveEnd,
};
use eggfall::rules::{Assist, Move, RunKind};
use eggfall::store::Segment;
use jiff::civil::date;

const EXAMPLE: &str = include_str!("../../levels/puzzles/example.in");

fn by_turns(text: &str, mode: Mode) -> Round {
    Round::new(solved(text), mode, Pace::Turns, Knowledge::WholeLevel)
}

fn first_wave(seed: &str, pace: Pace) -> Round {
    let first = Arc::new(generate::wave(seed, 1));
    let mode = Mode::Endless(Box::new(Endless::new(seed.into(), &first)));
    Round::new(Arc::new(SolvedLevel::new(first)), mode, pace, Knowledge::WholeLevel)
}

fn make_waves(round: &mut Round) {
    if let Some(work) = round.work_for_waves() {
        round.add_waves(work());
    }
}

fn stay(round: &mut Round, ticks: u64) -> &mut Round {
    (0..ticks).for_each(|_| round.apply(Command::Press(Move::Stay)));
    round
}

/// Heads for the next catch of the best play, but dozes through the first part of every third wave.
fn steer(round: &mut Round) {
    let (basket, waves) = (round.state().basket(), round.mode().endless().unwrap());
    let is_dozing = waves.wave_number() % 3 == 1 && basket.tick() < waves.wave().first_tick + 28;
    let catch = round.solved().oracle.best_catches(basket).find(|it| it.tick() > basket.tick());
    if let Some(catch) = catch.filter(|_| !is_dozing) {
        round.apply(Command::HeadFor(catch.column()));
    }
}

fn figures(round: &Round) -> (u64, u32, Option<u32>, u32, u64) {
    let waves = round.mode().endless().unwrap();
    (waves.points(), waves.wave_number(), round.lives(), round.streak(), round.state().now())
}

#[test]
fn endless_has_the_same_events_at_any_frame_rate_however_late_its_waves_come() {
    let mut ends = Vec::new();
    for seed in ["one", "two", "three"] {
        let play = |frames_in_a_tenth: u32, is_prompt: bool| {
            let (mut round, mut events) = (first_wave(seed, Pace::Scaled(1.0)), Vec::new());
            for _ in 0..2000 {
                if is_prompt || round.is_short_of_waves() {
                    make_waves(&mut round);
                }
                steer(&mut round);
                for _ in 0..frames_in_a_tenth {
                    round.pass(0.099_173 / f64::from(frames_in_a_tenth));
                    events.extend(round.take_events());
                }
            }
            (events, figures(&round))
        };
        let slowest = play(1, true);
        for (frames, is_prompt) in [(1, false), (3, true), (6, false), (14, true)] {
            assert!(play(frames, is_prompt) == slowest, "{seed} at {frames} frames");
        }
        ends.extend(slowest.0.into_iter().filter(|event| matches!(event, Event::WaveEnded(_))));
    }
    assert!(
        [WaveEnd::Flawed, WaveEnd::LifeBack].iter().all(|&it| ends.contains(&Event::WaveEnded(it)))
    );
}

#[test]
fn the_last_life_ends_an_endless_game_on_the_same_tick_at_any_speed() {
    let idle = |pace| {
        let mut round = first_wave("one", pace);
        make_waves(&mut round);
        while !round.is_over() {
            stay(&mut round, 1).pass(0.1);
        }
        assert_eq!(round.run().state(), round.state());
        figures(&round)
    };
    let by_turns = idle(Pace::Turns);
    assert_eq!(by_turns.2, Some(0));
    assert!(
        [7.0, 900.0, 1e9].iter().all(|&it| idle(Pace::Steady(Speed::new(it).unwrap())) == by_turns)
    );
}

#[test]
fn an_endless_game_is_resumed_as_it_was_left_and_has_no_undo() {
    let mut round = first_wave("two", Pace::Turns);
    for roll in (0..500).map(scatter) {
        make_waves(&mut round);
        let best = round.solved().oracle.best_moves(round.state().basket()).iter().next().unwrap();
        round.apply(Command::Press(if roll % 60 == 0 { Move::Left } else { best }));
    }
    let before = figures(&round);
    round.apply(Command::Undo);
    let (route, assists) = (round.run().route().clone(), round.assists().clone());
    let again = first_wave("two", Pace::Turns).resume(route, assists, round.stats()).unwrap();
    assert!(before.1 > 5 && figures(&round) == before && figures(&again) == before, "{before:?}");
}

#[test]
fn a_puzzle_tells_nothing_of_a_loss_until_its_end() {
    let mut round =
        Round::new(solved(EXAMPLE), Mode::Puzzle, Pace::Scaled(1.0), Knowledge::WholeLevel);
    assert_eq!(stay(&mut round, 9).lost(), 0);
    assert_eq!(round.streak(), round.state().score());
    assert!(!round.take_events().iter().any(|event| matches!(event, Event::Lost { .. })));
    assert_eq!(stay(&mut round, 1).lost(), 2);
}

#[test]
fn each_mode_says_what_counts_as_help() {
    let kinds = |mode: Mode| {
        let mut round = by_turns("30 3\n30 70\n1 90\n1 90\n", mode);
        let by_turns = stay(&mut round, 1).kind();
        round.apply(Command::Undo);
        let undone = round.kind();
        round.apply(Command::Skip(Skip::plan(round.solved(), round.state().basket()).unwrap()));
        assert!(round.assists().contains(&Assist::Skips));
        [by_turns, undone, round.kind()]
    };
    use RunKind::*;
    assert_eq!(kinds(Mode::Ordinary), [ByTurns, Assisted, Assisted]);
    assert_eq!(kinds(Mode::Puzzle), [Unassisted, Unassisted, Assisted]);
}

#[test]
fn the_parts_of_a_daily_try_follow_undo() {
    let mut round = by_turns("9 3\n1 1\n4 5\n4 16\n", Mode::Daily(date(2027, 3, 14)));
    use Segment::*;
    assert_eq!(stay(&mut round, 7).segments()[..5], [Clean, Clean, LostEggs, Clean, Unplayed]);
    (0..4).for_each(|_| round.apply(Command::Undo));
    assert_eq!(round.segments()[..3], [Clean, Clean, Unplayed]);
    (0..2).for_each(|_| round.apply(Command::Press(Move::Right)));
    assert_eq!(stay(&mut round, 11).segments(), [Clean; 8]);
}
