//! What each command does to a round.

use std::sync::Arc;

use super::{Command, EarlyEnd, Event, Phase, Round, Run, Skip, feel};
use crate::level::{Column, Start, Tick};
use crate::rules::{Assist, Move};

impl Round {
    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Press(step) => self.press(step),
            Command::Hold(Move::Stay) => {}
            Command::Hold(step) => self.steer(|steering| steering.hold(step)),
            Command::Release(step) => self.steer(|steering| steering.release(step)),
            Command::ReleaseAll => self.steer(|steering| steering.release_all()),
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
            Command::Seek(tick) => self.seek(tick),
            Command::Step => {
                self.progress = 0.0;
                self.play_to(self.state.now() + 1);
            }
            Command::Pause => {
                self.is_paused = true;
                self.steer(|steering| steering.stop());
            }
            Command::Resume => {
                let was_paused = std::mem::take(&mut self.is_paused);
                if was_paused
                    && !matches!(
                        self.phase,
                        Phase::Choosing | Phase::AwaitingKey { .. } | Phase::Over
                    )
                    && !self.is_rushing()
                {
                    self.count_in(feel::FULL_COUNT);
                }
            }
            Command::LeaveToSolver(run) if self.rules().offers_solution => {
                self.leave_to_solver(run)
            }
            Command::LeaveToSolver(_) => {}
            Command::SwitchEggByEgg => self.switch_egg_by_egg(),
            Command::TakeHelp(assist) => self.help(assist),
            Command::GiveUp if self.rules().early_end == EarlyEnd::Final => self.finish(),
            Command::GiveUp => {}
        }
    }

    pub(super) fn start_afresh(&mut self, beats: u32) {
        self.assists.clear();
        self.rushes.clear();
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
        self.assists.insert(Assist::Undo);
        Arc::make_mut(&mut self.run).rewind_to(tick);
        self.rushes.retain(|ticks| ticks.end <= tick);
        self.jump_to(tick);
        self.referee.rewind(self.state);
    }

    fn takes_turns(&self) -> bool {
        self.pace.waits() && self.phase == Phase::Running && !self.is_replaying()
    }

    fn is_steered(&self) -> bool {
        matches!(self.phase, Phase::Counting { .. } | Phase::Running) && !self.is_replaying()
    }

    fn press(&mut self, step: Move) {
        self.wake();
        match (self.phase, step) {
            _ if self.takes_turns() => return self.take_turn(step),
            (Phase::Choosing, Move::Stay) => return self.begin(feel::FULL_COUNT),
            // In real time, waiting is what happens with no key down.
            (_, Move::Stay) => return,
            (Phase::Choosing, _) => self.slide_start(step, 1),
            _ if self.is_steered() => {
                if let Some((steering, tick)) = self.aim() {
                    steering.tap(step, tick);
                }
            }
            _ => {}
        }
        self.steer(|steering| steering.press(step));
    }

    fn head_for(&mut self, place: Column) {
        self.wake();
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

    fn wake(&mut self) {
        if matches!(self.phase, Phase::AwaitingKey { .. }) {
            self.count_in(feel::RETRY_COUNT);
        }
    }

    fn take_turn(&mut self, step: Move) {
        self.make(step, 1);
        self.hand_over();
    }

    pub(super) fn choose_start(&mut self, place: Column) {
        self.run = Arc::new(Run::new(Arc::clone(&self.solved.level), place));
        self.phase = Phase::Choosing;
        self.referee.clear();
        self.jump_to(0);
    }

    pub(super) fn begin(&mut self, beats: u32) {
        self.progress = 0.0;
        self.referee.open(self.state, &mut self.events);
        self.count_in(beats);
    }

    pub(super) fn jump_to(&mut self, tick: Tick) {
        self.state = self.run.state_at(tick);
        self.hand_over();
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
        (self.progress, self.is_paused) = (0.0, false);
        match self.tick_to_undo() {
            Some(tick) => {
                self.rewind_to(tick);
                let by_turns = self.pace.waits();
                self.phase = if by_turns { Phase::Running } else { Phase::Rewinding { held: 0.0 } };
            }
            None if self.level().field().start() == Start::Free => {
                self.choose_start(self.state.place())
            }
            None => {}
        }
    }

    fn skip(&mut self, skip: Skip) {
        self.wake();
        if self.phase == Phase::Choosing {
            self.help(Assist::Hints);
            return self.choose_start(skip.place);
        }
        let ticks = skip.until.saturating_sub(self.state.now());
        if ticks == 0 || self.state.place() != skip.place || !self.is_steered() {
            return;
        }
        if skip.gives_up_an_egg {
            self.help(Assist::Skips);
        }
        self.progress = 0.0;
        self.make(Move::Stay, ticks);
        self.hand_over();
        self.events.push(Event::Jumped);
        if !self.is_over() {
            self.count_in(feel::RETRY_COUNT);
        }
    }
}
