//! How far the player has come through the built-in levels.

use std::sync::Arc;

use crate::campaign;
use crate::level::Level;
use crate::rules::Medal;
use crate::store::{LevelId, Progress};
use crate::world::World;

/// The medals that stand on some levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals {
    counts: [usize; Medal::ALL.len()],
    pub levels: usize,
}

impl Medals {
    pub fn on<'a>(levels: impl IntoIterator<Item = &'a Arc<Level>>, progress: &Progress) -> Self {
        let mut medals = Self::default();
        for level in levels {
            medals.levels += 1;
            medal_on(level, progress)
                .into_iter()
                .for_each(|medal| medals.counts[medal as usize] += 1);
        }
        medals
    }

    pub fn of_campaign(progress: &Progress) -> Self {
        Self::on(campaign_levels(), progress)
    }

    pub fn count(self, medal: Medal) -> usize {
        self.counts[medal as usize]
    }

    pub fn total(self) -> usize {
        self.counts.iter().sum()
    }
}

/// The place among the built-in levels of the campaign level that was opened last.
pub fn last_played(progress: &Progress) -> Option<usize> {
    let id = progress.last_played.as_ref()?;
    campaign_levels().position(|level| LevelId::of(level) == *id)
}

/// The place of the first campaign level with no medal, from where the player was.
pub fn next_to_play(progress: &Progress) -> Option<usize> {
    let places = || campaign_levels().enumerate();
    let mut onwards = places().skip(last_played(progress).unwrap_or(0)).chain(places());
    onwards.find(|(_, level)| medal_on(level, progress).is_none()).map(|(place, _)| place)
}

pub fn is_in_campaign(level: &Arc<Level>) -> bool {
    campaign_levels().any(|other| Arc::ptr_eq(other, level))
}

fn campaign_levels() -> impl Iterator<Item = &'static Arc<Level>> {
    campaign::chapters()[..World::ALL.len()].iter().flat_map(|chapter| &chapter.levels)
}

fn medal_on(level: &Level, progress: &Progress) -> Option<Medal> {
    progress.record(&LevelId::of(level))?.standing()?.0.medal
}
