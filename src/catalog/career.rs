//! How far the player has come through the built-in levels, and what that has earned.

use std::sync::{Arc, LazyLock};

use crate::campaign;
use crate::level::Level;
use crate::rules::{Medal, RunKind};
use crate::store::{LevelId, Progress, Record};
use crate::world::World;

/// An encore opens when this many levels of its world have `ENCORE_MEDAL` or a better one.
pub const ENCORE_LEVELS: usize = 6;
pub const ENCORE_MEDAL: Medal = Medal::Silver;

/// The medals that stand on some levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals {
    counts: [usize; Medal::ALL.len()],
    pub levels: usize,
}

impl Medals {
    /// In the order of `campaign::chapters`.
    pub fn of_chapters(progress: &Progress) -> Vec<Self> {
        chapter_ids().iter().map(|ids| Self::on(ids, progress)).collect()
    }

    pub fn of_campaign(progress: &Progress) -> Self {
        Self::on(campaign_ids(), progress)
    }

    fn on<'a>(levels: impl IntoIterator<Item = &'a LevelId>, progress: &Progress) -> Self {
        let mut medals = Self::default();
        for level in levels {
            medals.levels += 1;
            if let Some(medal) = medal_on(level, progress) {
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

/// The place among the built-in levels of the campaign level that was opened last.
pub fn last_played(progress: &Progress) -> Option<usize> {
    let id = progress.last_played.as_ref()?;
    campaign_ids().position(|other| other == id)
}

/// The place of the first campaign level with no medal, from where the player was.
pub fn next_to_play(progress: &Progress) -> Option<usize> {
    let places = || campaign_ids().enumerate();
    let mut onwards = places().skip(last_played(progress).unwrap_or(0)).chain(places());
    onwards.find(|(_, level)| medal_on(level, progress).is_none()).map(|(place, _)| place)
}

pub fn is_in_campaign(level: &Arc<Level>) -> bool {
    campaign_levels().any(|other| Arc::ptr_eq(other, level))
}

/// The medals still needed. Every kind of run counts, so that no later run can lock it again.
pub fn short_of_encore(world: World, progress: &Progress) -> usize {
    let won = records(world, progress).flatten().filter_map(|record| record.won(ENCORE_MEDAL));
    ENCORE_LEVELS.saturating_sub(won.count())
}

pub fn is_puzzle(level: &LevelId) -> bool {
    puzzle_ids().contains(level)
}

/// For each puzzle, the hardest kind of run that has solved it.
pub fn puzzles_solved(progress: &Progress) -> impl Iterator<Item = Option<RunKind>> {
    puzzle_ids().iter().map(|id| progress.record(id)?.solved())
}

/// The levels of every world, without the encores.
pub fn campaign_levels() -> impl Iterator<Item = &'static Arc<Level>> {
    World::ALL.into_iter().flat_map(campaign::levels_of)
}

/// The record of each of a world's levels, if it has one.
pub fn records(world: World, progress: &Progress) -> impl Iterator<Item = Option<&Record>> {
    ids_of(world).iter().map(|id| progress.record(id))
}

pub fn ids_of(world: World) -> &'static [LevelId] {
    &chapter_ids()[world as usize]
}

fn campaign_ids() -> impl Iterator<Item = &'static LevelId> {
    chapter_ids()[..World::ALL.len()].iter().flatten()
}

fn chapter_ids() -> &'static [Vec<LevelId>] {
    static IDS: LazyLock<Vec<Vec<LevelId>>> =
        LazyLock::new(|| campaign::chapters().iter().map(|chapter| ids(&chapter.levels)).collect());
    &IDS
}

fn puzzle_ids() -> &'static [LevelId] {
    static IDS: LazyLock<Vec<LevelId>> = LazyLock::new(|| ids(campaign::puzzles()));
    &IDS
}

fn ids(levels: &[Arc<Level>]) -> Vec<LevelId> {
    levels.iter().map(|level| LevelId::of(level)).collect()
}

fn medal_on(level: &LevelId, progress: &Progress) -> Option<Medal> {
    Some(progress.record(level)?.medal()?.0)
}
