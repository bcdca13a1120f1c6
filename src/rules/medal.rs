//! What a score is worth beside the optimum.

use serde::{Deserialize, Serialize};

use crate::level::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The least score that wins this medal.
    pub fn needs(self, optimum: Score) -> Score {
        let percent = match self {
            Self::Bronze => 60,
            Self::Silver => 85,
            Self::Gold => 100,
        };
        (u64::from(optimum) * percent).div_ceil(100) as Score
    }

    /// In a duel, any win is bronze, and half of the greatest lead is silver.
    pub fn for_lead(lead: i64, greatest: i64) -> Option<Self> {
        match lead {
            ..=0 => None,
            _ if lead >= greatest => Some(Self::Gold),
            _ if 2 * lead >= greatest => Some(Self::Silver),
            _ => Some(Self::Bronze),
        }
    }

    pub fn won(score: Score, optimum: Score) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| score >= medal.needs(optimum))
    }
}
