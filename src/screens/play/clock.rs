//! What elapsed time does in each phase, and the constants that set the feel.

use super::{Phase, Play};
use crate::level::Tick;
use crate::play::{Metronome, without_stall};
use crate::rules::Move;
use crate::screens::frame::Shell;
use crate::sound::Cue;
use crate::store::Timing;

const BEAT_SECONDS: f64 = 0.4;
pub const FULL_COUNT: f64 = 3.0 * BEAT_SECONDS;
pub const REWIND_COUNT: f64 = 2.0 * BEAT_SECONDS;
pub const RETRY_COUNT: f64 = BEAT_SECONDS;

/// A key must be down this long before it rewinds, or slides the start, by itself.
const HOLD_SECONDS: f64 = 0.25;
/// A held key starts at this many steps a second, and doubles it with each further second.
const HOLD_RATE: f64 = 12.0;
const MOST_DOUBLINGS: f64 = 30.0;

impl Play {
    /// Lets play go on: after a count in real time, and at once turn by turn.
    pub(super) fn count_in(&mut self, seconds: f64, shell: &mut Shell) {
        self.metronome = Metronome::default();
        self.steering.forget_taps();
        self.repeatable = None;
        self.phase = Phase::Running;
        if shell.timing() == Timing::RealTime && !self.run.is_over() {
            self.phase = Phase::Counting(seconds);
            shell.cue(Cue::Count);
        }
        self.finish_if_over(shell);
    }

    pub(super) fn pass_time(&mut self, elapsed: f64, shell: &mut Shell) {
        let seconds = without_stall(elapsed);
        match &mut self.phase {
            Phase::Choosing(held) => {
                let step = self.steering.upcoming();
                *held = if step == Move::Stay { 0.0 } else { *held + seconds };
                let columns = held_steps(&mut self.metronome, seconds, *held);
                self.slide_start(step, columns);
            }
            Phase::Counting(left) => {
                let beats = beats_in(*left);
                *left -= seconds;
                if *left <= 0.0 {
                    self.phase = Phase::Running;
                    shell.cue(Cue::Go);
                } else if beats_in(*left) < beats {
                    shell.cue(Cue::Count);
                }
            }
            Phase::Running if shell.timing() == Timing::RealTime => self.fall(seconds, shell),
            Phase::Running => {}
            Phase::Rewinding(held) => {
                *held += seconds;
                let ticks =
                    held_steps(&mut self.metronome, seconds, *held).min(self.run.state().now());
                if ticks > 0 {
                    self.rewind_to(self.run.state().now() - ticks);
                }
            }
            Phase::Over(results) => results.update(elapsed, shell),
        }
    }

    pub(super) fn slide_start(&mut self, step: Move, columns: Tick) {
        if columns > 0 {
            let place = step
                .repeated(self.stage.level.field(), self.run.state().basket(), columns)
                .column();
            self.place_at_start(place);
        }
    }

    fn fall(&mut self, seconds: f64, shell: &mut Shell) {
        let mut ticks =
            self.metronome.advance(seconds, shell.speed(&self.stage.level).ticks_per_second());
        while ticks > 0 && matches!(self.phase, Phase::Running) && self.awaited_move().is_none() {
            let step = self.steering.take();
            // Once the taps are used the move cannot change within this frame.
            let repeats = if self.steering.is_steady(step) { ticks } else { 1 };
            self.advance(step, repeats, shell);
            ticks -= repeats;
        }
    }
}

/// The number that the count shows.
pub fn beats_in(seconds: f64) -> u32 {
    (seconds / BEAT_SECONDS - 1e-9).ceil() as u32
}

fn held_steps(metronome: &mut Metronome, seconds: f64, held: f64) -> Tick {
    if held < HOLD_SECONDS {
        return 0;
    }
    metronome.advance(seconds, HOLD_RATE * (held - HOLD_SECONDS).min(MOST_DOUBLINGS).exp2())
}
