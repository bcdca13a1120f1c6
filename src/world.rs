//! The five worlds that a level can be played in.

/// Chooses the scenery and the music. It changes no rule.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub enum World {
    #[default]
    Meadow,
    Orchard,
    Canyon,
    Glacier,
    Night,
}

impl World {
    pub const ALL: [Self; 5] =
        [Self::Meadow, Self::Orchard, Self::Canyon, Self::Glacier, Self::Night];

    /// The world at this index, starting again from the first after the last.
    pub fn in_turn(turn: usize) -> Self {
        Self::ALL[turn % Self::ALL.len()]
    }

    /// The world of this name, in capitals or not.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|world| world.name().eq_ignore_ascii_case(name))
    }

    pub fn next(self) -> Self {
        Self::in_turn(self as usize + 1)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Meadow => "Meadow",
            Self::Orchard => "Orchard",
            Self::Canyon => "Canyon",
            Self::Glacier => "Glacier",
            Self::Night => "Night",
        }
    }
}
