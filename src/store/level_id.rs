//! A level's identity, taken from what is played and not from its name or its file.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::formats::code::Fingerprint;
use crate::level::{Level, Sight, Start};

const ENDLESS: &str = "endless ";

/// Progress is saved under these, so what goes into one must never change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LevelId(String);

impl LevelId {
    pub fn of(level: &Level) -> Self {
        Self(digest::<16>(level).iter().map(|byte| format!("{byte:02x}")).collect())
    }

    /// An endless game's level keeps growing, so it is known by its seed.
    pub fn of_endless(seed: &str) -> Self {
        Self(format!("{ENDLESS}{seed}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn endless_seed(&self) -> Option<&str> {
        self.0.strip_prefix(ENDLESS)
    }
}

/// The first half of the level's id, by which a code names a built-in level.
pub fn fingerprint(level: &Level) -> Fingerprint {
    digest(level)
}

fn digest<const BYTES: usize>(level: &Level) -> [u8; BYTES] {
    let field = level.field();
    let start = match field.start() {
        Start::At(place) => place.into(),
        Start::Free => u64::MAX,
    };
    let sight = match field.sight() {
        Sight::Rows(rows) => rows.get().into(),
        Sight::Full => u64::MAX,
    };
    let speed = level.about.speed.ticks_per_second().to_bits();
    let mut hash = Sha256::new();
    for number in [
        field.width().into(),
        field.basket().pixels().into(),
        start,
        sight,
        level.last_tick(),
        speed,
    ] {
        hash.update(number.to_le_bytes());
    }
    for egg in level.eggs() {
        hash.update(egg.tick().to_le_bytes());
        hash.update(egg.column().to_le_bytes());
    }
    if let Some(rival) = level.rival() {
        hash.update([rival.habit as u8]);
        hash.update(rival.start.to_le_bytes());
    }
    let hash = hash.finalize();
    std::array::from_fn(|index| hash[index])
}
