//! What each command does to a round.

use std::sync::Arc;

use super::steering::Steering;
use super::{Command, Event, Pace, Phase, Round, Run, Skip, feel};
use crate::level::{Column, Start, Tick};
use crate::rules::{Assist, Move};

impl Round {
    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Press(step) => self.press(step),
            Command::Hold(Move::Stay) => {}
            Command::Hold(step) => self.steer(|steering| steering.hold(step)),
            Command::Release(step) => self.steer(|steering| steering.release(step)),
            Command::PressSecond(step) => self.press_second(step),
            Command::ReleaseSecond(step) => {
                if let Some(steering) = &mut self.second_player {
                    steering.release(step);
                }
            }
            Command::ReleaseAll => self.steer_both(|steering| steering.release_all()),
            Command::HeadFor(place) => self.head_for(place),
            Command::GoFor(egg) if self.is_steered() => self.go_for(egg),
            Command::GoFor(_) => {}
            Command::Arrive => self.arrive(),
            Command::Skip(skip) => self.skip(skip),
            Command::Undo if !self.rules().has_undo => {}
            Command::Undo => self.undo(),
            Command::StopRewinding if matches!(self.phase, Phase::Rewinding { .. }) => {
                self.progress = 0.0;
                self.count_in(feel::REWIND_COUNT);
            }
            Command::StopRewinding => {}
            Command::AwaitKey(seconds) => self.await_key(seconds),
            Command::StopAwaitingKey => self.stop_awaiting_key(),
            Command::Seek(tick) => self.seek(tick),
            Command::Step => {
                self.progress = 0.0;
                self.play_to(self.state.now() + 1);
            }
            Command::Pause => {
                self.is_paused = true;
                self.steer_both(Steering::stop);
            }
            Command::Resume => self.resume_from_pause(),
            Command::LeaveToSolver(run) if self.rules().offers_solution => {
                self.leave_to_solver(run)
            }
            Command::LeaveToSolver(_) => {}
            Command::SwitchEggByEgg => self.switch_egg_by_egg(),
            Command::TakeHelp(assist) => {
                self.assists.insert(assist);
            }
            Command::GiveUp if self.mode.endless().is_some() => self.finish(),
            Command::GiveUp => {}
        }
    }

    pub(super) fn start_afresh(&mut self, beats: u32) {
        self.assists.clear();
        self.solver_took_over_at = None;
        self.rush_speed = 0.0;
        self.is_paused = false;
        self.choose_start(self.run.route().start().column());
        self.progress = 0.0;
        if self.level().field().start() != Start::Free {
            self.begin(beats);
        }
    }

    pub(super) fn slide_start(&mut self, step: Move, columns: Tick) {
        if columns > 0 {
            let place = step.repeated(self.level().field(), self.state.basket(), columns);
            self.choose_start(place.column());
        }
    }

    pub(super) fn rewind_to(&mut self, tick: Tick) {
        if !self.rules().is_on_board {
            self.assists.insert(Assist::Undo);
        }
        Arc::make_mut(&mut self.run).rewind_to(tick);
        self.edits += 1;
        self.solver_took_over_at = None;
        self.rush_speed = 0.0;
        self.jump_to(tick);
        self.referee.rewind(&self.run, self.state);
    }

    fn takes_turns(&self) -> bool {
        self.pace().waits() && self.phase == Phase::Running && !self.is_replaying()
    }

    fn is_steered(&self) -> bool {
        matches!(self.phase, Phase::Counting { .. } | Phase::Running) && !self.is_replaying()
    }

    fn press(&mut self, step: Move) {
        self.stop_awaiting_key();
        if self.takes_turns() {
            self.take_turn(step);
        } else if step == Move::Stay {
            // In real time, waiting is what happens with no key down, so this only accepts a start.
            if self.phase == Phase::Choosing {
                self.begin(feel::FULL_COUNT);
            }
        } else {
            if self.phase == Phase::Choosing {
                self.slide_start(step, 1);
            } else if self.is_steered()
                && let Some((steering, tick)) = self.aim()
            {
                steering.tap(step, tick);
            }
            self.steer(|steering| steering.press(step));
        }
    }

    fn head_for(&mut self, place: Column) {
        self.stop_awaiting_key();
        let place = place.min(self.level().field().last_place());
        if self.phase == Phase::Choosing {
            self.choose_start(place);
        } else if self.takes_turns() {
            self.take_turn(Move::towards(self.state.place(), place));
        } else if self.is_steered()
            && let Some((steering, tick)) = self.aim()
        {
            steering.head_for(place, tick);
        }
    }

    pub(super) fn await_key(&mut self, seconds_left: f64) {
        if matches!(self.phase, Phase::Counting { .. }) {
            self.phase = Phase::AwaitingKey { seconds_left };
            self.events.retain(|event| !matches!(event, Event::Count { .. }));
        }
    }

    fn stop_awaiting_key(&mut self) {
        if matches!(self.phase, Phase::AwaitingKey { .. }) {
            self.count_in(feel::RETRY_COUNT);
        }
    }

    fn take_turn(&mut self, step: Move) {
        self.make_move(step, 1);
        self.reset_steering();
    }

    pub(super) fn choose_start(&mut self, place: Column) {
        self.run = Arc::new(Run::new(Arc::clone(&self.solved.level), place));
        self.edits += 1;
        self.phase = Phase::Choosing;
        self.referee.clear();
        self.jump_to(0);
    }

    pub(super) fn begin(&mut self, beats: u32) {
        self.progress = 0.0;
        self.referee.judge_start(self.state, &mut self.events);
        self.count_in(beats);
    }

    pub(super) fn jump_to(&mut self, tick: Tick) {
        self.state = self.run.state_at(tick);
        self.trades = None;
        self.reset_steering();
        self.events.push(Event::Jumped);
    }

    fn seek(&mut self, tick: Tick) {
        self.progress = 0.0;
        self.jump_to(tick);
        self.referee.recount(&self.run, self.state);
        if !self.state.is_over(self.level()) {
            self.phase = Phase::Running;
        }
        self.finish_if_over();
    }

    fn undo(&mut self) {
        self.progress = 0.0;
        self.is_paused = false;
        match self.tick_to_undo() {
            Some(tick) => {
                self.rewind_to(tick);
                let by_turns = self.pace().waits();
                self.phase = if by_turns { Phase::Running } else { Phase::Rewinding { held: 0.0 } };
            }
            None if self.level().field().start() == Start::Free => {
                self.choose_start(self.state.place())
            }
            None => {}
        }
    }

    /// Undo takes back the whole of the solver's play, or else one catch or one tick.
    fn tick_to_undo(&self) -> Option<Tick> {
        if self.solver_took_over_at.is_some() {
            return self.solver_took_over_at;
        }
        let now = self.state.now();
        if self.pace() != Pace::EggByEgg {
            return now.checked_sub(1);
        }
        // A basket that is on its way goes back to the last catch, even one of this very tick.
        let latest = if self.is_rushing() { now } else { now.checked_sub(1)? };
        Some(self.run.last_catch_by(latest).unwrap_or(0))
    }

    fn resume_from_pause(&mut self) {
        let is_under_way =
            !matches!(self.phase, Phase::Choosing | Phase::AwaitingKey { .. } | Phase::Over);
        let needs_count = self.is_paused && is_under_way && !self.is_rushing();
        self.is_paused = false;
        if needs_count {
            self.count_in(feel::FULL_COUNT);
        }
    }

    fn skip(&mut self, skip: Skip) {
        self.stop_awaiting_key();
        if self.phase == Phase::Choosing {
            self.assists.insert(Assist::Hints);
            self.choose_start(skip.place);
            return;
        }
        let ticks = skip.until.saturating_sub(self.state.now());
        if ticks == 0 || self.state.place() != skip.place || !self.is_steered() {
            return;
        }
        if skip.gives_up_an_egg {
            self.assists.insert(Assist::Skips);
        }
        self.progress = 0.0;
        self.make_move(Move::Stay, ticks);
        self.reset_steering();
        self.events.push(Event::Jumped);
        if !self.is_over() {
            self.count_in(feel::RETRY_COUNT);
        }
    }
}
