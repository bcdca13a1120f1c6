//! Where in its tune the music is: in step with a round's ticks, or at a tempo of its own.

use std::ops::{Range, RangeInclusive};

use super::music::Pulse;

/// In ticks a second. At any other speed a tune keeps its own tempo.
const FOLLOWED_SPEEDS: RangeInclusive<f64> = 0.01..=10_000.0;

/// With no pulse for this many seconds the game has stalled, and the music waits for it.
const STALL_SECONDS: f64 = 0.5;

/// An error of up to this many seconds is worked off smoothly, and a greater one at once.
const GREATEST_SLEW: f64 = 0.1;
const SLEW_SECONDS: f64 = 0.15;

/// The mixer hears of a start after its first beat, so a step missed by this long is still played.
const GRACE: f64 = 0.06;

/// How a tune lies on the ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TickGrid {
    pub ticks_per_second: f64,
    /// A power of two, so that steps fall on ticks or ticks on steps.
    pub steps_a_tick: f64,
}

impl TickGrid {
    /// The grid that comes nearest to `tempo` steps a second.
    fn nearest(tempo: f64, ticks_per_second: f64) -> Self {
        Self { ticks_per_second, steps_a_tick: (tempo / ticks_per_second).log2().round().exp2() }
    }

    pub fn steps_per_second(self) -> f64 {
        self.ticks_per_second * self.steps_a_tick
    }

    /// A step or a tick, whichever is shorter, in steps. Catches sound this far apart at the least.
    pub fn stride(self) -> f64 {
        self.steps_a_tick.min(1.0)
    }
}

/// The part of a tune that a block of samples holds.
#[derive(Clone, Debug)]
pub struct StepSpan {
    /// The notes that start here are due. Spans never overlap, unless after a cut.
    pub due: Range<f64>,
    /// The step at the block's first sample.
    pub origin: f64,
    pub steps_per_second: f64,
    /// Whether it does not follow on from what was played before.
    pub is_cut: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum PlayState {
    #[default]
    Stopped,
    Free,
    Locked(TickGrid),
}

#[derive(Debug, Default)]
pub struct Playhead {
    state: PlayState,
    step: f64,
    /// Notes before this step have been played, even if `step` has since been set back.
    played: f64,
}

impl Playhead {
    pub fn step(&self) -> f64 {
        self.step
    }

    /// There is a grid only while the tune follows a running clock.
    pub fn grid(&self) -> Option<TickGrid> {
        if let PlayState::Locked(grid) = self.state { Some(grid) } else { None }
    }

    /// Moves on by `seconds`, unless time stands still. `pulse` was taken `age` seconds ago.
    pub fn advance(
        &mut self,
        seconds: f64,
        tempo: f64,
        pulse: Option<Pulse>,
        age: f64,
    ) -> Option<StepSpan> {
        match pulse {
            Some(pulse) if !pulse.is_running() || age > STALL_SECONDS => {
                self.state = PlayState::Stopped;
                None
            }
            Some(Pulse { tick, ticks_per_second, .. })
                if FOLLOWED_SPEEDS.contains(&ticks_per_second) =>
            {
                let grid = TickGrid::nearest(tempo, ticks_per_second);
                Some(self.follow(seconds, grid, tick + age * ticks_per_second))
            }
            _ => Some(self.run_free(seconds, tempo)),
        }
    }

    fn run_free(&mut self, seconds: f64, tempo: f64) -> StepSpan {
        let is_cut = self.state == PlayState::Stopped;
        self.state = PlayState::Free;
        self.step = self.step.max(0.0);
        self.next_span(seconds, tempo, is_cut)
    }

    fn follow(&mut self, seconds: f64, grid: TickGrid, tick: f64) -> StepSpan {
        let target = tick * grid.steps_a_tick;
        let tempo = grid.steps_per_second();
        let mut behind = (target - self.step) / tempo;
        let was_following = self.grid().is_some_and(|old| old.steps_a_tick == grid.steps_a_tick);
        let is_cut = !was_following || behind.abs() > STALL_SECONDS;
        if is_cut || behind.abs() > GREATEST_SLEW {
            let earliest = target - GRACE * tempo;
            self.played = if is_cut { earliest } else { self.played.max(earliest) };
            self.step = target;
            behind = 0.0;
        }
        self.state = PlayState::Locked(grid);
        let span = self.next_span(seconds, tempo, is_cut);
        self.step += behind * tempo * seconds / SLEW_SECONDS;
        span
    }

    fn next_span(&mut self, seconds: f64, steps_per_second: f64, is_cut: bool) -> StepSpan {
        let origin = self.step;
        self.step += seconds * steps_per_second;
        let due = self.played..self.played.max(self.step);
        self.played = due.end;
        StepSpan { due, origin, steps_per_second, is_cut }
    }
}
