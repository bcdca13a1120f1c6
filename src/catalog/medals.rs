//! A count of the medals that the player has on some levels.

use crate::rules::Medal;
use crate::store::{LevelId, Progress, Record};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals {
    counts: [usize; Medal::ALL.len()],
    pub levels: usize,
}

impl Medals {
    pub fn on<'a>(levels: impl IntoIterator<Item = &'a LevelId>, progress: &Progress) -> Self {
        let mut medals = Self::default();
        for level in levels {
            medals.levels += 1;
            if let Some((medal, _)) = progress.record(level).and_then(Record::medal) {
                medals.counts[medal as usize] += 1;
            }
        }
        medals
    }

    pub fn count(self, medal: Medal) -> usize {
        self.counts[medal as usize]
    }

    pub fn total(self) -> usize {
        self.counts.iter().sum()
    }
}
