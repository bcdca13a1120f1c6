//! How a round answers the hand, at 3 to 12 ticks a second, to the millisecond.

use eggfall::round::{Command, Round};
use eggfall::rules::Move::{self, Left, Right};

use crate::round::{real_time, solved};

const SPEEDS: [u32; 7] = [3, 4, 5, 6, 8, 10, 12];
const START: i64 = 39;

/// A hand on a round, with a clock in milliseconds that is 0 at tick 0.
struct Hand {
    round: Round,
    speed: u32,
    now: i64,
}

impl Hand {
    /// `eggs` are columns from the start, with their ticks. The basket is one pixel.
    fn new(speed: u32, eggs: &[(i64, u64)]) -> Self {
        let eggs: Vec<_> = eggs.iter().map(|&(by, tick)| (START + 1 + by, tick)).collect();
        let text = format!(
            "Level(version: 1, width: 80, basket: 1, start: At(40), sight: Rows(12), length: 90, eggs: List({eggs:?}))"
        );
        let mut round = real_time(&solved(&text), speed.into());
        while round.time() < -1e-9 {
            round.pass(-round.time() / f64::from(speed));
        }
        Self { round, speed, now: 0 }
    }

    fn tick(&self, tick: i64) -> i64 {
        1000 * tick / i64::from(self.speed)
    }

    /// Moments spread over a whole tick, a little way into the level.
    fn phases(speed: u32) -> impl Iterator<Item = i64> {
        (1000..1000 + 1000 / i64::from(speed)).step_by(5)
    }

    fn until(&mut self, moment: i64) -> &mut Self {
        while self.now < moment {
            self.round.pass(0.001);
            self.now += 1;
        }
        self
    }

    fn at(&mut self, moment: i64, command: Command) -> &mut Self {
        self.until(moment).round.apply(command);
        self
    }

    fn press(&mut self, step: Move, from: i64, lasting: i64) -> &mut Self {
        self.at(from, Command::Press(step)).at(from + lasting, Command::Release(step))
    }

    fn seen(&self) -> i64 {
        i64::from(self.round.basket_place()) - START
    }

    /// Where the basket ends up once the hand rests.
    fn settled(&mut self) -> i64 {
        self.until(self.now + self.tick(8)).seen()
    }

    fn score(&mut self) -> u32 {
        self.settled();
        self.round.state().score()
    }
}

#[test]
fn a_press_is_answered_at_once_at_any_phase_and_the_basket_never_goes_back() {
    for speed in SPEEDS {
        for phase in Hand::phases(speed) {
            let mut hand = Hand::new(speed, &[]);
            assert_eq!(hand.at(phase, Command::Press(Right)).seen(), 1, "{phase} at {speed}");
            let mut seen: Vec<_> = (1..400).map(|later| hand.until(phase + later).seen()).collect();
            hand.round.apply(Command::Release(Right));
            seen.extend((400..900).map(|later| hand.until(phase + later).seen()));
            assert!(seen.is_sorted(), "{phase} at {speed}");
        }
    }
}

#[test]
fn a_press_up_to_50_ms_late_counts_for_its_tick() {
    for speed in SPEEDS {
        for late in [1, 20, 35, 50] {
            // One egg that it only just reaches, a dash with no tick to spare, and a better egg.
            let dash = [(1, 5), (2, 6), (3, 7), (4, 8)];
            for (eggs, ticks_held, score) in
                [(&dash[..1], 0, 1), (&dash, 4, 4), (&[(0, 5), (1, 5), (1, 5)], 0, 2)]
            {
                let mut hand = Hand::new(speed, eggs);
                hand.press(Right, hand.tick(5) + late, 60 + hand.tick(ticks_held));
                assert_eq!(hand.score(), score, "{late} ms late at {speed}, for {eggs:?}");
            }
        }
    }
}

#[test]
fn a_press_too_late_to_forgive_loses_the_egg() {
    for speed in SPEEDS {
        let mut hand = Hand::new(speed, &[(1, 5)]);
        assert_eq!(hand.press(Right, hand.tick(5) + 62, 60).score(), 0, "at {speed}");
    }
}

#[test]
fn a_press_on_the_beat_of_a_catch_does_not_drop_it() {
    for speed in SPEEDS {
        for off in [-40, -15, 0, 15, 40] {
            let mut hand = Hand::new(speed, &[(0, 5), (1, 6)]);
            hand.at(hand.tick(5) + off, Command::Press(Right));
            assert!(hand.seen() == 1 || hand.round.lean() == Right, "the press is shown");
            assert_eq!(
                hand.at(hand.tick(5) + off + 60, Command::Release(Right)).score(),
                2,
                "{off} ms at {speed}"
            );
        }
    }
}

#[test]
fn up_to_8_ticks_a_second_a_press_of_up_to_150_ms_is_one_column() {
    for speed in 3..=8 {
        for (phase, lasting) in Hand::phases(speed).flat_map(|at| [(at, 10), (at, 90), (at, 150)]) {
            let moved = Hand::new(speed, &[]).press(Left, phase, lasting).settled();
            assert_eq!(moved, -1, "{lasting} ms from {phase} at {speed}");
        }
        let mut hand = Hand::new(speed, &[]);
        (0..9).for_each(|press| _ = hand.press(Right, 500 + 310 * press, 150));
        assert_eq!(hand.settled(), 9, "at {speed}");
    }
}

#[test]
fn a_hold_loses_no_tick() {
    // Eggs on the way tempt the basket to wait, and a hold must pass them by.
    for (speed, eggs) in
        SPEEDS.into_iter().flat_map(|it| [(it, &[][..]), (it, &[(2, 16), (2, 17)])])
    {
        for phase in Hand::phases(speed) {
            let mut hand = Hand::new(speed, eggs);
            let end = phase + hand.tick(12);
            hand.at(phase, Command::Press(Right)).until(end);
            let runs: Vec<_> = hand.round.run().route().runs().collect();
            assert!(matches!(runs[..], [_, (Right, 11..)]), "{runs:?} from {phase} at {speed}");
        }
    }
}

#[test]
fn letting_go_at_the_last_catch_of_a_dash_does_not_overshoot() {
    for speed in SPEEDS {
        let mut hand = Hand::new(speed, &[(1, 5), (2, 6), (3, 7), (3, 8)]);
        hand.at(hand.tick(5) - 40, Command::Press(Right));
        assert_eq!(hand.at(hand.tick(8) + 40, Command::Release(Right)).score(), 4, "at {speed}");
    }
}

#[test]
fn five_taps_in_700_ms_move_five_columns() {
    for speed in SPEEDS {
        for phase in Hand::phases(speed) {
            let mut hand = Hand::new(speed, &[]);
            (0..5).for_each(|tap| _ = hand.press(Right, phase + 160 * tap, 60));
            assert_eq!(hand.settled(), 5, "from {phase} at {speed}");
        }
    }
}

#[test]
fn the_opposite_key_cancels_the_steps_that_are_waiting() {
    let mut hand = Hand::new(3, &[]);
    (0..5).for_each(|tap| _ = hand.press(Right, 1100 + 30 * tap, 20));
    assert_eq!((hand.seen(), hand.round.goal()), (1, Some(START as u32 + 5)));
    assert_eq!(hand.press(Left, 1400, 60).round.goal(), None);
    assert_eq!(hand.settled(), 2);
}

#[test]
fn the_latest_held_key_wins_and_the_earlier_one_takes_over() {
    let mut hand = Hand::new(5, &[]);
    assert_eq!(hand.at(1100, Command::Press(Right)).until(1700).seen(), 3);
    assert_eq!(hand.press(Left, 1700, 400).seen(), 1);
    assert_eq!(hand.until(2500).seen(), 3);
}

#[test]
fn pointing_sends_the_basket_there_at_a_column_a_tick() {
    for speed in SPEEDS {
        let mut hand = Hand::new(speed, &[(-6, 10)]);
        hand.at(hand.tick(5) - 10, Command::HeadFor(START as u32 - 6));
        assert_eq!((hand.seen(), hand.settled(), hand.score()), (-1, -6, 1), "at {speed}");
    }
}
