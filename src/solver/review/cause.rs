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

    /// One sentence of at most 70 letters.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Late => "Set off sooner: the basket goes one column for each row.",
            Self::Early => "Let the egg land before you move on.",
            Self::Overshot => "Let go sooner, or tap the last column.",
            Self::StoppedShort => "Keep going until the basket is right under the egg.",
            Self::SmallerBunch => "Count both ways before you choose: the other had more eggs.",
            Self::WrongWay => "Look up before you move: the eggs were the other way.",
            Self::StoodStill => "There were eggs in reach, so go and get them.",
            Self::BadStart => "Start where the first eggs will land.",
            Self::BadLuck => "The eggs that made this a loss were still out of sight.",
        }
    }

    pub fn is_avoidable(self) -> bool {
        self != Self::BadLuck
    }
}
