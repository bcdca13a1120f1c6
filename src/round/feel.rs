//! Every constant that sets how play feels. Times are in seconds.

/// A press this late still counts for the tick that has just gone by.
const LATE: f64 = 0.055;
/// A press this early waits for the egg that is about to land in the basket.
const EARLY: f64 = 0.055;
/// A key that is down for longer than this is held, not tapped.
const TAP: f64 = 0.17;
/// A held key takes each step this long before its tick, so that the basket is seen to arrive.
const HOLD_LEAD: f64 = 0.05;
/// Above this many ticks a second no hand aims at a tick, and there is nothing to forgive.
pub const FASTEST_AIMED_SPEED: f64 = 40.0;

/// The basket crosses a column in this long.
pub const SLIDE: f64 = 0.06;
/// A recorded run takes each step this far through a tick, once the last catch has been seen.
pub const RECORDED_STEP: f64 = 0.4;

/// Each beat of a count is as near to this as whole ticks allow.
const BEAT: f64 = 0.4;
pub const FULL_COUNT: u32 = 3;
pub const REWIND_COUNT: u32 = 2;
pub const RETRY_COUNT: u32 = 1;

/// A drill begins this long before the mistake, and goes on for no longer than this after it.
pub const RUN_UP: f64 = 1.3;
pub const LONGEST_MOMENT: f64 = 2.5;
/// A hint shows the catches of this long ahead, which is several times a person's reaction.
pub const HINT_AHEAD: f64 = 1.0;

/// A key must be down this long before it rewinds, or slides the start, by itself.
const WIND_DELAY: f64 = 0.25;
/// It then takes this many steps a second, doubling with each further second.
const WIND_RATE: f64 = 12.0;
const MOST_DOUBLINGS: f64 = 30.0;

/// Time hurries while the next catch is further off than this many ticks.
pub const UNHURRIED_TICKS: u64 = 14;
/// Ticks a second for each tick of the gap that is left. The gap closes by ratio, so billions of
/// ticks take only a few seconds more than hundreds.
pub const HURRY: f64 = 5.0;

/// A level that lasts no longer than this waits for the first key.
pub const BRIEF_LEVEL: f64 = 6.0;
/// Past this many seconds a level is long: it can be played egg by egg, and is watched faster.
pub const LONG_LEVEL: f64 = 300.0;
/// A long level with more time than this for each egg is played egg by egg.
pub const SPARSE_GAP: f64 = 0.5;
/// The way to an egg takes no longer than this, and the solver's rest of a run no longer than this.
pub const HOP: f64 = 0.3;
pub const SOLVERS_REST: f64 = 8.0;

/// Anything past this in one frame is a stall or a suspend, and is never caught up on.
pub const LONGEST_FRAME: f64 = 0.1;

/// The allowances for a hand, narrowed where a tick is too short to hold them.
#[derive(Clone, Copy, Debug)]
pub struct Leeway {
    pub late: f64,
    /// How late a press may be that gains nothing by counting for the tick gone by.
    pub idly_late: f64,
    pub early: f64,
    pub tap: f64,
    pub hold_lead: f64,
}

impl Leeway {
    pub fn at(ticks_per_second: f64) -> Self {
        let tick = 1.0 / ticks_per_second;
        let late = LATE.min(0.7 * tick);
        Self {
            late,
            idly_late: LATE.min(0.5 * tick),
            early: EARLY.min(0.5 * tick),
            // Even a late press is told from a hold before a second tick is due.
            tap: TAP.min(2.0 * tick - late),
            hold_lead: HOLD_LEAD.min(0.5 * tick),
        }
    }
}

/// The length of one beat of a count.
pub fn beat(ticks_per_second: f64) -> f64 {
    match (BEAT * ticks_per_second).round() {
        0.0 => BEAT,
        ticks => ticks / ticks_per_second,
    }
}

/// Steps a second for a key that has been down for `held`.
pub fn wind_rate(held: f64) -> f64 {
    if held < WIND_DELAY { 0.0 } else { WIND_RATE * (held - WIND_DELAY).min(MOST_DOUBLINGS).exp2() }
}
