//! What a player would call a loss.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// Set off the right way, but too late.
    Late,
    /// Left or turned before an egg had landed.
    Early,
    /// Kept going past the place to stop or turn.
    Overshot,
    /// Was on the way, and stopped before getting there.
    StoppedShort,
    /// Caught other eggs instead, and fewer.
    SmallerBunch,
    /// Moved away from the eggs, and caught nothing by it.
    WrongWay,
    /// Never set off.
    StoodStill,
    BadStart,
    /// Only eggs out of sight made it a loss.
    BadLuck,
}

impl Cause {
    pub const ALL: [Self; 9] = [
        Self::Late,
        Self::Early,
        Self::Overshot,
        Self::StoppedShort,
        Self::SmallerBunch,
        Self::WrongWay,
        Self::StoodStill,
        Self::BadStart,
        Self::BadLuck,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Late => "Late",
            Self::Early => "Early",
            Self::Overshot => "Overshot",
            Self::StoppedShort => "Stopped short",
            Self::SmallerBunch => "Smaller bunch",
            Self::WrongWay => "Wrong way",
            Self::StoodStill => "Stood still",
            Self::BadStart => "Bad start",
            Self::BadLuck => "Bad luck",
        }
    }

    pub fn is_avoidable(self) -> bool {
        self != Self::BadLuck
    }
}
