//! The state of play that the scenery reacts to: the time, the streak and the last loss.

use serde::Deserialize;

/// Scenery moves in steps, as old animation did. It keeps GIFs small.
const STEPS_A_SECOND: f64 = 12.5;
/// How fast the scenery catches up with a streak that has jumped or broken.
const STREAK_A_SECOND: f64 = 25.0;
/// How long the scenery takes to get over a loss.
const SHOCK_SECONDS: f64 = 0.6;

/// The default is the still picture, for reduced motion.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mood {
    pub seconds: f64,
    pub streak: u32,
    /// Seconds since a streak was last broken.
    pub since_loss: Option<f64>,
    /// From 0 to 1: how far the sun has come up, in a world that has a dawn.
    pub daylight: f64,
}

impl Mood {
    /// The streak at which every world is in full bloom.
    pub const FULL_STREAK: u32 = 25;

    /// The mood some `seconds` later, on its way to the player's `streak`. The mood lags behind, so
    /// that a broken streak removes the scenery piece by piece and not all at once.
    pub fn following(self, streak: u32, seconds: f64) -> Self {
        let now = self.seconds + seconds;
        let most =
            ((now * STREAK_A_SECOND).floor() - (self.seconds * STREAK_A_SECOND).floor()) as u32;
        let shown = self.streak.min(Self::FULL_STREAK);
        Self {
            seconds: now,
            streak: streak.clamp(shown.saturating_sub(most), shown.saturating_add(most)),
            since_loss: self.since_loss.map(|since| since + seconds),
            ..self
        }
    }

    pub(super) fn stepped(self) -> Self {
        Self { seconds: (self.seconds * STEPS_A_SECOND).floor() / STEPS_A_SECOND, ..self }
    }

    /// 1 at a loss, and falling to 0.
    pub(super) fn shock(self) -> f64 {
        self.since_loss.map_or(0.0, |since| (1.0 - since / SHOCK_SECONDS).clamp(0.0, 1.0))
    }
}

/// The streaks at which a layer begins to show, and is whole. By default it always is.
#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
pub(super) struct StreakRange(pub u32, pub u32);

impl StreakRange {
    /// From 0 to 1.
    pub fn share(self, mood: Mood) -> f64 {
        let Self(first, whole) = self;
        let stages = f64::from(whole.saturating_sub(first)) + 1.0;
        ((f64::from(mood.streak) - f64::from(first) + 1.0) / stages).clamp(0.0, 1.0)
    }

    /// How many of `count` things are out.
    pub fn count(self, count: u32, mood: Mood) -> u32 {
        (self.share(mood) * f64::from(count)).ceil() as u32
    }
}
