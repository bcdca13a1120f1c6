//! How fast a GIF plays, and in how many frames.

use crate::level::{Speed, Tick};

/// What would last longer than this is sped up to last `HURRIED_SECONDS`.
const LONGEST_SECONDS: f64 = 60.0;
pub const HURRIED_SECONDS: f64 = 20.0;

/// 25 frames a second: browsers slow down anything much faster.
const SMOOTH: u16 = 4;
/// Half as many, which is as often as the scenery moves.
const COARSE: u16 = 8;
/// Size and cost go by the number of frames, so a longer GIF has coarse ones.
const LONGEST_SMOOTH_SECONDS: f64 = 15.0;
/// Living scenery is most of what changes in a frame, so a GIF longer than this does without.
const LONGEST_LIVELY_SECONDS: f64 = 30.0;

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
        let sped_up_from = (seconds > LONGEST_SECONDS).then_some(seconds);
        Self {
            speed: sped_up_from.map_or(asked, |seconds| asked.times(seconds / HURRIED_SECONDS)),
            sped_up_from,
            frame_centiseconds: if seconds > LONGEST_SMOOTH_SECONDS { COARSE } else { SMOOTH },
            has_still_scenery: seconds > LONGEST_LIVELY_SECONDS,
        }
    }

    /// The table keeps its own pace, and nothing in it glides.
    pub fn of_a_table() -> Self {
        Self {
            speed: Speed::default(),
            sped_up_from: None,
            frame_centiseconds: COARSE,
            has_still_scenery: true,
        }
    }
}
