//! How fast a GIF plays, and in how many frames.

use crate::level::{Speed, Tick};

/// A GIF that would last longer than this is sped up to last `SPED_UP_SECONDS`.
const MAX_SECONDS: f64 = 60.0;
pub const SPED_UP_SECONDS: f64 = 20.0;

/// 25 frames a second: browsers slow down anything much faster.
const SMOOTH_CENTISECONDS: u16 = 4;
/// Half as many, which is as often as the scenery moves.
const COARSE_CENTISECONDS: u16 = 8;
/// Size and cost go by the number of frames, so a longer GIF has coarse ones.
const MAX_SMOOTH_SECONDS: f64 = 15.0;
/// Moving scenery takes most of a GIF's size, so in a longer GIF the scenery stands still.
const MAX_MOVING_SCENERY_SECONDS: f64 = 30.0;

#[derive(Clone, Copy)]
pub struct Timing {
    pub speed: Speed,
    /// The seconds that it would have taken, if it is sped up.
    pub sped_up_from: Option<f64>,
    pub frame_centiseconds: u16,
    pub has_still_scenery: bool,
}

impl Timing {
    pub fn of(ticks: Tick, asked: Speed) -> Self {
        let seconds = ticks as f64 / asked.ticks_per_second();
        let sped_up_from = (seconds > MAX_SECONDS).then_some(seconds);
        Self {
            speed: sped_up_from.map_or(asked, |seconds| asked.times(seconds / SPED_UP_SECONDS)),
            sped_up_from,
            frame_centiseconds: if seconds > MAX_SMOOTH_SECONDS {
                COARSE_CENTISECONDS
            } else {
                SMOOTH_CENTISECONDS
            },
            has_still_scenery: seconds > MAX_MOVING_SCENERY_SECONDS,
        }
    }

    /// The table's animation sets its own speed, and has no smooth motion that needs more frames.
    pub fn for_table() -> Self {
        Self {
            speed: Speed::default(),
            sped_up_from: None,
            frame_centiseconds: COARSE_CENTISECONDS,
            has_still_scenery: true,
        }
    }
}
