//! The first try of one day's level.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::level::Score;
use crate::rules::{Medal, Part, RunKind};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Day {
    pub score: Score,
    pub optimum: Score,
    pub kind: RunKind,
    /// The level's time in equal parts.
    pub parts: [Part; Part::IN_A_LEVEL],
    /// Tells one try from another, since a try is saved as it goes.
    pub try_id: u32,
    /// Until it is finished or given up. After that nothing changes it.
    #[serde(default)]
    pub is_under_way: bool,
    /// The number of the run's revision that this is of.
    #[serde(default, rename = "edition")]
    pub revision: u64,
}

impl Day {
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
        shared("daily", date, &outcome, self.kind, streak, &self.parts)
    }
}

pub(super) fn shared(
    what: &str,
    date: Date,
    outcome: &str,
    kind: RunKind,
    streak: usize,
    parts: &[Part],
) -> String {
    let square = |part: &Part| match part {
        Part::Clean => "🟩",
        Part::LostEggs => "🟥",
        Part::Unplayed => "⬛",
    };
    let squares: String = parts.iter().map(square).collect();
    let streak = if streak > 1 { format!(", {streak} days in a row") } else { String::new() };
    format!("Eggfall {what} {date}\n{outcome}{}{streak}\n{squares}", kind.remark())
}
