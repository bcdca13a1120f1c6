//! How a player stands with the built-in levels: what is won, and what that has earned.

use std::sync::{Arc, LazyLock};

use crate::campaign;
use crate::level::Level;
use crate::rules::{Medal, RunKind};
use crate::store::{Best, LevelId, Progress, Record};
use crate::world::World;

/// An encore opens when this many levels of its world have `ENCORE_MEDAL` or a better one.
pub const ENCORE_LEVELS: usize = 6;
pub const ENCORE_MEDAL: Medal = Medal::Silver;

fn ids(levels: &[Arc<Level>]) -> Vec<LevelId> {
    levels.iter().map(|level| LevelId::of(level)).collect()
}

fn records(world: World, progress: &Progress) -> impl Iterator<Item = Option<&Record>> {
    static IDS: LazyLock<[Vec<LevelId>; World::ALL.len()]> =
        LazyLock::new(|| World::ALL.map(|world| ids(campaign::levels_of(world))));
    IDS[world as usize].iter().map(|id| progress.record(id))
}

fn puzzle_ids() -> &'static [LevelId] {
    static IDS: LazyLock<Vec<LevelId>> = LazyLock::new(|| ids(campaign::puzzles()));
    &IDS
}

/// The run that stands for each of a world's levels, if it has been finished.
pub fn bests(world: World, progress: &Progress) -> impl Iterator<Item = Option<(&Best, RunKind)>> {
    records(world, progress).map(|record| record?.standing())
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
    puzzle_ids().iter().map(|id| progress.record(id)?.won(Medal::Gold))
}
