//! The first try of one day's level.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::level::Score;
use crate::rules::{Medal, RunKind};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Day {
    pub score: Score,
    pub optimum: Score,
    pub kind: RunKind,
    /// The level's time in equal parts.
    #[serde(rename = "parts")]
    pub segments: [Segment; Segment::IN_A_LEVEL],
    /// Tells one try from another, since a try is saved as it goes.
    pub try_id: u32,
    /// True until the try is finished or given up. After that nothing changes it.
    #[serde(default)]
    pub is_under_way: bool,
    /// The number of the run's revision that this is of.
    #[serde(default, rename = "edition")]
    pub revision: u64,
}

/// How a run went in one stretch of its level's time. It is one square of a shared result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Segment {
    Clean,
    LostEggs,
    Unplayed,
}

impl Segment {
    pub const IN_A_LEVEL: usize = 8;
}

impl Day {
    /// Only the first try of a day counts, and an assist that it has had stays with it.
    pub(super) fn updated_by(&self, later: &Self) -> Self {
        if self.try_id == later.try_id && self.is_under_way && self.revision <= later.revision {
            Self { kind: self.kind.max(later.kind), ..later.clone() }
        } else {
            self.clone()
        }
    }

    pub fn medal(&self) -> Option<Medal> {
        Medal::won(self.score, self.optimum)
    }

    /// For pasting to friends. It says nothing of where any egg falls.
    pub fn to_share(&self, date: Date, streak: usize) -> String {
        let medal = match self.medal() {
            Some(Medal::Gold) => " 🥇",
            Some(Medal::Silver) => " 🥈",
            Some(Medal::Bronze) => " 🥉",
            None => "",
        };
        let outcome = format!("{}/{}{medal}", self.score, self.optimum);
        share_text("daily", date, &outcome, self.kind, streak, &self.segments)
    }
}

/// The three lines that a player pastes to friends.
pub(super) fn share_text(
    what: &str,
    date: Date,
    outcome: &str,
    kind: RunKind,
    streak: usize,
    segments: &[Segment],
) -> String {
    let square = |segment: &Segment| match segment {
        Segment::Clean => "🟩",
        Segment::LostEggs => "❌",
        Segment::Unplayed => "⚫",
    };
    let squares: String = segments.iter().map(square).collect();
    let streak = if streak > 1 { format!(", {streak} days in a row") } else { String::new() };
    format!("Eggfall {what} {date}\n{outcome}{}{streak}\n{squares}", kind.remark())
}
