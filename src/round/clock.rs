//! What elapsed time does to a round.

use std::sync::Arc;

use super::feel::{self, Leeway};
use super::steering::{ComingTick, Due, Steering};
use super::{Event, Pace, Phase, Round, without_stall};
use crate::level::Tick;
use crate::rules::{self, Assist, Move};

/// Rows past this many in one go are too many to see or to hear, and are only counted.
const MOST_ROWS_TOLD: usize = 24;
/// However great the speed, a frame plays no more eggs than this by hand.
const MOST_EGGS_IN_A_FRAME: usize = 200_000;

impl Round {
    pub fn pass(&mut self, seconds: f64) {
        let mut seconds = without_stall(seconds);
        match self.phase {
            _ if self.is_paused => {}
            Phase::Choosing => {
                self.steer(|steering| steering.pass(seconds));
                if let Some((step, held)) = self.steering.as_ref().and_then(Steering::held) {
                    let columns = self.whole_steps(seconds * feel::wind_rate(held));
                    self.slide_start(step, columns);
                }
            }
            Phase::Counting { seconds_left } => {
                seconds -= self.count(seconds.min(seconds_left));
                self.fall(seconds);
            }
            Phase::Running => self.fall(seconds),
            Phase::Rewinding { held } => {
                self.phase = Phase::Rewinding { held: held + seconds };
                let ticks = self.whole_steps(seconds * feel::wind_rate(held));
                if ticks > 0 {
                    self.rewind_to(self.state.now().saturating_sub(ticks));
                }
            }
            Phase::AwaitingKey { seconds_left } if seconds_left <= seconds => {
                self.count_in(feel::FULL_COUNT)
            }
            Phase::AwaitingKey { seconds_left } => {
                self.phase = Phase::AwaitingKey { seconds_left: seconds_left - seconds }
            }
            Phase::Over => {}
        }
    }

    /// The ticks a second at which time runs, or would run once the count or the pause is over.
    pub fn speed(&self) -> f64 {
        let (now, end) = (self.state.now(), self.run.state().now());
        let hurried = |least: f64, until: Tick| {
            least.max(feel::HURRY * (until - now).saturating_sub(feel::UNHURRIED_TICKS) as f64)
        };
        match self.pace {
            _ if self.is_rushing() => self.rush_speed,
            Pace::Turns | Pace::EggByEgg => 0.0,
            Pace::Steady(speed) => speed.ticks_per_second(),
            Pace::Hurried(speed) => {
                hurried(speed.ticks_per_second(), self.run.next_catch(self.state).unwrap_or(end))
            }
        }
    }

    /// The time in ticks, whole when eggs land. A count runs up to the moment at which play goes on.
    pub fn time(&self) -> f64 {
        self.state.now() as f64 + self.progress - self.seconds_of_count() * self.speed()
    }

    /// About how long the rest will take, if that is up to the clock.
    pub fn seconds_left(&self) -> Option<f64> {
        let ticks = (self.level().last_tick() - self.state.now()) as f64;
        match self.pace {
            _ if self.is_playing_out() => Some(ticks / self.rush_speed),
            Pace::Turns | Pace::EggByEgg => None,
            Pace::Steady(speed) => Some(ticks / speed.ticks_per_second()),
            Pace::Hurried(speed) => {
                // Each gap between catches ends unhurried, after about a second of hurrying.
                let (speed, gaps) =
                    (speed.ticks_per_second(), self.run.state().score() - self.state.score() + 1);
                Some(
                    (ticks / speed)
                        .min(f64::from(gaps) * (feel::UNHURRIED_TICKS as f64 / speed + 1.0)),
                )
            }
        }
    }

    /// Whether `time` is going on at `speed`.
    pub fn is_ticking(&self) -> bool {
        let is_live = matches!(self.phase, Phase::Counting { .. } | Phase::Running);
        is_live && !self.is_paused && self.speed() > 0.0
    }

    /// The number that the count shows.
    pub fn beats_left(&self) -> u32 {
        (self.seconds_of_count() / feel::beat(self.speed()) - 1e-9).ceil() as u32
    }

    /// Lets play go on: after a count in real time, and at once turn by turn.
    pub(super) fn count_in(&mut self, beats: u32) {
        self.phase = Phase::Running;
        self.finish_if_over();
        if !self.pace.waits() && self.steering.is_some() && !self.is_over() {
            self.phase =
                Phase::Counting { seconds_left: f64::from(beats) * feel::beat(self.speed()) };
            self.events.push(Event::Count { beats_left: beats });
        }
    }

    pub(super) fn steer(&mut self, act: impl FnOnce(&mut Steering)) {
        if let Some(steering) = &mut self.steering {
            act(steering);
        }
    }

    /// The steering, and the coming tick if that is one that a hand could aim at.
    pub(super) fn aim(&mut self) -> Option<(&mut Steering, Option<ComingTick<'_>>)> {
        let speed = self.speed();
        let due_in = self.seconds_of_count() + (1.0 - self.progress) / speed;
        let steering = self.steering.as_mut()?;
        let tick = (0.0 < speed && speed <= feel::FASTEST_AIMED_SPEED).then(|| ComingTick {
            due_in,
            leeway: Leeway::at(speed),
            outlook: self.referee.lookout().outlook(self.state.basket()),
        });
        Some((steering, tick))
    }

    /// After an undo, a skip or a seek has moved the basket, steering goes on from its new place.
    pub(super) fn hand_over(&mut self) {
        let place = self.state.place();
        self.steer(|steering| steering.put_at(place));
    }

    /// Adds a move to the run for some ticks, and plays them.
    pub(super) fn make(&mut self, step: Move, ticks: Tick) {
        let assist = match self.pace {
            Pace::Turns => Some(Assist::TurnByTurn),
            Pace::EggByEgg => Some(Assist::EggByEgg),
            Pace::Steady(speed) | Pace::Hurried(speed) => {
                (speed < self.own_speed()).then_some(Assist::Slower)
            }
        };
        self.assists.extend(assist);
        Arc::make_mut(&mut self.run).repeat(step, ticks);
        self.play_to(Tick::MAX);
    }

    /// Plays the run's own moves up to `tick`, or as far as it has any.
    pub(super) fn play_to(&mut self, tick: Tick) {
        let tick = tick.min(self.run.state().now());
        if !self.rules().stake.needs_every_tick() {
            return self.advance_to(tick);
        }
        while self.state.now() < tick && !self.is_over() {
            let first_event = self.events.len();
            self.advance_to(self.state.now() + 1);
            self.follow_waves(first_event);
        }
        // The last life may go before the moves do.
        if self.is_over() && self.is_replaying() {
            Arc::make_mut(&mut self.run).rewind_to(self.state.now());
        }
    }

    fn advance_to(&mut self, tick: Tick) {
        let (run, level) = (Arc::clone(&self.run), Arc::clone(&self.solved.level));
        for next in rules::landings(&level, run.route(), self.state, tick).take(MOST_ROWS_TOLD) {
            self.referee.follow(self.state, next, &mut self.events);
            self.state = next;
        }
        if self.state.now() < tick {
            let before = std::mem::replace(&mut self.state, run.state_at(tick));
            self.referee.leap(before, self.state);
        }
        if !self.is_replaying() && self.rushes.last().is_some_and(|ticks| ticks.end == tick) {
            self.progress = 0.0;
            self.hand_over();
        }
        self.finish_if_over();
    }

    fn seconds_of_count(&self) -> f64 {
        if let Phase::Counting { seconds_left } = self.phase { seconds_left } else { 0.0 }
    }

    /// Spends `seconds` on the count, and returns them.
    fn count(&mut self, seconds: f64) -> f64 {
        let beats = self.beats_left();
        self.phase = Phase::Counting { seconds_left: self.seconds_of_count() - seconds };
        self.steer(|steering| steering.pass(seconds));
        match self.beats_left() {
            0 => {
                self.phase = Phase::Running;
                self.events.push(Event::Go);
            }
            beats_left if beats_left < beats => self.events.push(Event::Count { beats_left }),
            _ => {}
        }
        seconds
    }

    fn fall(&mut self, seconds: f64) {
        let speed = self.speed();
        if self.phase != Phase::Running || speed == 0.0 {
            return;
        }
        if self.is_replaying() {
            let ticks = self.whole_steps(seconds * speed);
            self.play_to(self.state.now().saturating_add(ticks));
        } else if speed <= feel::FASTEST_AIMED_SPEED {
            self.fall_tick_by_tick(seconds);
        } else {
            self.fall_in_strides(seconds, speed);
        }
    }

    /// Goes from each thing that is due to the next, so that the frames make no difference.
    fn fall_tick_by_tick(&mut self, mut seconds: f64) {
        while self.phase == Phase::Running
            && let speed = self.speed()
            && let Some((steering, Some(tick))) = self.aim()
        {
            let (due_in, due) = steering.next_due(tick);
            let passed = due_in.clamp(0.0, seconds);
            steering.pass(passed);
            self.progress += passed * speed;
            if due_in > seconds {
                return;
            }
            seconds -= passed;
            match due {
                Due::HeldStep => self.steer(|steering| steering.carry_on(1)),
                Due::Tick => {
                    self.progress = (self.progress - 1.0).max(0.0);
                    self.take_from_hand(1);
                }
            }
        }
    }

    fn fall_in_strides(&mut self, seconds: f64, speed: f64) {
        let far = self.state.falling(self.level()).get(MOST_EGGS_IN_A_FRAME);
        let most = far.map_or(Tick::MAX, |egg| egg.tick() - self.state.now());
        let mut ticks = self.whole_steps(seconds * speed).min(most);
        while ticks > 0 && self.phase == Phase::Running {
            self.steer(|steering| steering.carry_on(ticks));
            ticks -= self.take_from_hand(ticks);
        }
    }

    /// Plays the hand's next move for up to `ticks`, and returns for how many.
    fn take_from_hand(&mut self, ticks: Tick) -> Tick {
        let Some(steering) = &mut self.steering else { return ticks };
        let (step, ticks) = steering.take(ticks);
        self.make(step, ticks);
        ticks
    }

    /// Adds `steps` to the progress, and takes the whole ones out.
    fn whole_steps(&mut self, steps: f64) -> Tick {
        let sum = self.progress + steps;
        self.progress = sum.fract();
        sum as Tick
    }
}
