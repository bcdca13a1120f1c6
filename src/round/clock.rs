//! What elapsed time does to a round.

use std::sync::Arc;

use super::feel::{self, Leeway};
use super::steering::{ComingTick, Due, Steering};
use super::{Event, Pace, Phase, Round, TradeFinder, without_stall};
use crate::level::{Speed, Tick};
use crate::rules::{self, Assist, Move, State};

/// Rows past this many in one go are too many to see or to hear, and are only counted.
const MOST_ROWS_WITH_EVENTS: usize = 24;
/// However great the speed, a frame plays no more eggs than this under steering.
const MOST_EGGS_IN_A_FRAME: usize = 200_000;

const MOST_EGGS_REPLAYED: usize = 1500;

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
        if self.is_rushing() {
            return self.rush_speed;
        }
        let steady = self.steady_speed().map_or(0.0, Speed::ticks_per_second);
        if !matches!(self.pace(), Pace::Hurried(_)) {
            return steady;
        }
        let next_catch = self.run.next_catch(self.state).unwrap_or(self.run.state().now());
        let gap = (next_catch - self.state.now()).saturating_sub(feel::UNHURRIED_TICKS);
        steady.max(feel::HURRY * gap as f64)
    }

    /// The time in ticks, whole when eggs land. A count runs up to the moment at which play goes on.
    pub fn time(&self) -> f64 {
        self.state.now() as f64 + self.progress - self.seconds_of_count() * self.speed()
    }

    /// About how long the rest will take, if that is up to the clock.
    pub fn seconds_left(&self) -> Option<f64> {
        let ticks = (self.level().last_tick() - self.state.now()) as f64;
        if self.is_playing_out() {
            return Some(ticks / self.rush_speed);
        }
        let speed = self.steady_speed()?.ticks_per_second();
        if !matches!(self.pace(), Pace::Hurried(_)) {
            return Some(ticks / speed);
        }
        // Each gap between catches ends unhurried, after about a second of hurrying.
        let gaps = self.run.state().score() - self.state.score() + 1;
        let seconds_a_gap = feel::UNHURRIED_TICKS as f64 / speed + 1.0;
        Some((ticks / speed).min(f64::from(gaps) * seconds_a_gap))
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
        if !self.pace().waits() && self.steering.is_some() && !self.is_over() {
            self.phase =
                Phase::Counting { seconds_left: f64::from(beats) * feel::beat(self.speed()) };
            self.events.push(Event::Count { beats_left: beats });
        }
    }

    pub(super) fn steer_both(&mut self, act: impl Fn(&mut Steering)) {
        self.steering.iter_mut().chain(&mut self.second_player).for_each(act);
    }

    pub(super) fn steer(&mut self, act: impl FnOnce(&mut Steering)) {
        if let Some(steering) = &mut self.steering {
            act(steering);
        }
    }

    /// The steering, and the coming tick if that is one that a player could aim at.
    pub(super) fn aim(&mut self) -> Option<(&mut Steering, Option<ComingTick<'_>>)> {
        let speed = self.speed();
        let due_in = self.seconds_of_count() + (1.0 - self.progress) / speed;
        let steering = self.steering.as_mut()?;
        let is_aimed =
            0.0 < speed && speed <= feel::FASTEST_AIMED_SPEED && self.second_player.is_none();
        let tick = is_aimed.then(|| ComingTick {
            due_in,
            leeway: Leeway::at(speed),
            outlook: self.referee.lookahead().outlook(self.state.basket()),
        });
        Some((steering, tick))
    }

    /// After an undo, a skip or a seek has moved the basket, steering goes on from its new place.
    pub(super) fn reset_steering(&mut self) {
        let place = self.state.place();
        self.steer(|steering| steering.put_at(place));
    }

    /// Adds a move to the run for some ticks, and plays them.
    pub(super) fn make_move(&mut self, step: Move, ticks: Tick) {
        if self.pace() == Pace::Turns {
            self.assists.insert(Assist::TurnByTurn);
        } else if self.pace() == Pace::EggByEgg {
            self.assists.insert(Assist::EggByEgg);
        } else if self.steady_speed().is_some_and(|speed| speed < self.own_speed()) {
            self.assists.insert(Assist::Slower);
        }
        self.edits += 1;
        Arc::make_mut(&mut self.run).repeat(step, ticks);
        self.play_to(Tick::MAX);
    }

    /// Plays the run's own moves up to `tick`, or as far as it has any.
    pub(super) fn play_to(&mut self, tick: Tick) {
        let tick = tick.min(self.run.state().now());
        if !self.rules().is_one_try {
            self.advance_to(tick);
            return;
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
        let was_rushing = self.rush_speed > 0.0;
        let run = Arc::clone(&self.run);
        let level = Arc::clone(&self.solved.level);
        for next in
            rules::landings(&level, run.route(), self.state, tick).take(MOST_ROWS_WITH_EVENTS)
        {
            if level.is_duel() {
                let steps = [
                    run.route().move_at(self.state.now()),
                    rules::duel::rival_move(&level, self.state),
                ];
                self.tell_of_duel_tick(next, steps);
            } else {
                self.referee.follow(self.state, next, &mut self.events);
                self.look_for_trade(next);
            }
            self.state = next;
        }
        if self.state.now() < tick {
            let before = std::mem::replace(&mut self.state, run.state_at(tick));
            self.referee.leap(before, self.state);
            self.trades = Some(TradeFinder::starting_at(self.state));
        }
        if was_rushing && !self.is_replaying() {
            self.rush_speed = 0.0;
            self.progress = 0.0;
            self.reset_steering();
        }
        self.finish_if_over();
    }

    fn look_for_trade(&mut self, next: State) {
        // After a jump, a trade that is under way is found again if that is quick.
        let finder = self.trades.get_or_insert_with(|| {
            if self.solved.level.eggs().len() <= MOST_EGGS_REPLAYED {
                TradeFinder::along(&self.solved, &self.run, self.state.now()).0
            } else {
                TradeFinder::starting_at(self.state)
            }
        });
        if let Some(trade) = finder.follow(&self.solved, self.run.route(), next) {
            self.events.push(Event::GoodTrade(trade));
        }
    }

    fn seconds_of_count(&self) -> f64 {
        if let Phase::Counting { seconds_left } = self.phase { seconds_left } else { 0.0 }
    }

    /// Spends `seconds` on the count, and returns them.
    fn count(&mut self, seconds: f64) -> f64 {
        let beats = self.beats_left();
        self.phase = Phase::Counting { seconds_left: self.seconds_of_count() - seconds };
        self.steer_both(|steering| steering.pass(seconds));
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
        if self.second_player.is_some() {
            self.fall_with_two_players(seconds);
        } else if self.is_replaying() {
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
                    self.take_steered_move(1);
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
            ticks -= self.take_steered_move(ticks);
        }
    }

    /// Plays the steering's next move for up to `ticks`, and returns for how many.
    fn take_steered_move(&mut self, ticks: Tick) -> Tick {
        let Some(steering) = &mut self.steering else { return ticks };
        let (step, ticks) = steering.take(ticks);
        self.make_move(step, ticks);
        self.hold_back_blocked_baskets();
        ticks
    }

    /// Adds `steps` to the progress, and takes the whole ones out.
    pub(super) fn whole_steps(&mut self, steps: f64) -> Tick {
        let sum = self.progress + steps;
        self.progress = sum.fract();
        sum as Tick
    }
}
