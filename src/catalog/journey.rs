//! How far the player has come through the built-in levels, and what that has earned.

use std::sync::{Arc, LazyLock};

use super::{Origin, Playlist};
use crate::campaign;
use crate::level::Level;
use crate::rules::Medal;
use crate::store::{LevelId, Progress, Record, Saved, Store};
use crate::world::World;

/// An encore opens when this many levels of its world have `BONUS_LEVEL_MEDAL` or a better one.
pub const BONUS_LEVEL_LEVELS: usize = 6;
pub const BONUS_LEVEL_MEDAL: Medal = Medal::Silver;

/// A world's egg is won back with medals on this many of its levels, the last among them.
pub const EGG_LEVELS: usize = 6;
/// The first level that needs an egg to be let go.
const LESSON_BEFORE: usize = 3;

/// The medals that stand on some levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals {
    counts: [usize; Medal::ALL.len()],
    pub levels: usize,
}

impl Medals {
    pub fn of_campaign(progress: &Progress) -> Self {
        Self::on(campaign_ids(), progress)
    }

    pub fn on<'a>(levels: impl IntoIterator<Item = &'a LevelId>, progress: &Progress) -> Self {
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

/// The medals that a world's egg still needs, and whether one of them must be on its last level.
pub fn short_of_egg(world: World, progress: &Progress) -> (usize, bool) {
    let lacks_last = ids_of(world).last().is_some_and(|last| medal_on(last, progress).is_none());
    let short = EGG_LEVELS.saturating_sub(Medals::on(ids_of(world), progress).total());
    (short.max(lacks_last.into()), lacks_last)
}

pub fn eggs_won(progress: &Progress) -> Vec<World> {
    World::ALL.into_iter().filter(|&world| short_of_egg(world, progress).0 == 0).collect()
}

/// The place among the built-in levels that the journey has come to: in the first world whose egg
/// is missing, onwards from its furthest medal. With every egg won, it is the first short of gold.
pub fn next_to_play(progress: &Progress) -> Option<usize> {
    let Some(world) = World::ALL.into_iter().find(|&it| short_of_egg(it, progress).0 > 0) else {
        let worst =
            campaign_ids().enumerate().map(|(place, id)| (medal_on(id, progress), place)).min()?;
        return (worst.0 < Some(Medal::Gold)).then_some(worst.1);
    };
    let ids = ids_of(world);
    let has_medal = |index: &usize| medal_on(&ids[*index], progress).is_some();
    let onwards = (0..ids.len()).rfind(has_medal).map_or(0, |furthest| furthest + 1);
    Some(
        first_place_of(world)
            + (onwards..ids.len()).chain(0..ids.len()).find(|it| !has_medal(it))?,
    )
}

/// Among the built-in levels.
pub fn first_place_of(world: World) -> usize {
    World::ALL[..world as usize].iter().map(|&before| ids_of(before).len()).sum()
}

/// Remembers the level of the journey that was opened last.
pub fn note_opened(level: &LevelId, progress: &mut Saved<Progress>) {
    if is_on_the_journey(level) && progress.last_played.as_ref() != Some(level) {
        let level = level.clone();
        progress.change(move |progress| progress.last_played = Some(level.clone()));
    }
}

/// The place of the level that was opened last, if it has a saved run.
pub fn waiting_run(store: &Store) -> Option<usize> {
    let level = store.progress.last_played.as_ref()?;
    store.runs.run(level)?;
    campaign_ids().position(|id| id == level)
}

pub fn is_newcomer(progress: &Progress) -> bool {
    !progress.has_seen_opening && campaign_ids().all(|id| progress.record(id).is_none())
}

pub fn needs_lesson(level: &LevelId, progress: &Progress) -> bool {
    let mut later = campaign_ids().skip(LESSON_BEFORE).peekable();
    !progress.has_had_lesson
        && later.peek() == Some(&level)
        && later.all(|id| progress.record(id).is_none())
}

/// Whether it is a level of some world, or an encore.
pub fn is_on_the_journey(level: &LevelId) -> bool {
    campaign_ids().chain(bonus_level_ids()).any(|other| other == level)
}

/// Whether it is a world's last level, or an encore.
pub fn ends_a_world(level: &LevelId) -> bool {
    bonus_level_ids().contains(level)
        || World::ALL.into_iter().any(|it| ids_of(it).last() == Some(level))
}

pub fn bonus_level_of(world: World) -> Playlist {
    Playlist::single(Origin::BuiltIn(campaign::bonus_level_of(world)), world)
}

pub fn bonus_level_ids() -> &'static [LevelId] {
    static IDS: LazyLock<[LevelId; 5]> =
        LazyLock::new(|| World::ALL.map(|it| LevelId::of(campaign::bonus_level_of(it))));
    &*IDS
}

/// The medals still needed. Every kind of run counts, so that no later run can lock it again.
pub fn short_of_bonus_level(world: World, progress: &Progress) -> usize {
    let won = records(world, progress).flatten().filter_map(|record| record.won(BONUS_LEVEL_MEDAL));
    BONUS_LEVEL_LEVELS.saturating_sub(won.count())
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

fn ids(levels: &[Arc<Level>]) -> Vec<LevelId> {
    levels.iter().map(|level| LevelId::of(level)).collect()
}

fn medal_on(level: &LevelId, progress: &Progress) -> Option<Medal> {
    Some(progress.record(level)?.medal()?.0)
}
