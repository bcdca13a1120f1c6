//! The rules of the journey: how far the player has come along its path, and what that has won.

use std::sync::{Arc, LazyLock};

use super::{Medals, puzzles};
use crate::campaign;
use crate::level::Level;
use crate::rules::Medal;
use crate::store::{Cutscene, LevelId, Progress, Saved, Store};
use crate::world::World;

/// A world's duel opens with medals on this many of its levels. Winning it takes back the egg.
const MEDALS_FOR_A_DUEL: usize = 3;
/// A bonus level is unlocked by silver or gold on this many levels of its world.
const SILVERS_FOR_A_BONUS_LEVEL: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopKind {
    Level,
    Puzzle,
    Duel,
}

/// A level, a puzzle or a duel on the path.
pub struct Stop {
    pub level: &'static Arc<Level>,
    pub id: LevelId,
    pub world: World,
    pub kind: StopKind,
    /// Its index in the whole path.
    pub place: usize,
}

impl Stop {
    pub fn medal(&self, progress: &Progress) -> Option<Medal> {
        Some(progress.record(&self.id)?.medal()?.0)
    }

    pub fn is_level(&self) -> bool {
        self.kind == StopKind::Level
    }

    pub fn is_puzzle(&self) -> bool {
        self.kind == StopKind::Puzzle
    }

    pub fn is_open(&self, progress: &Progress) -> bool {
        self.kind != StopKind::Duel
            || medals_short_of_duel(self.world, progress) == 0
            || self.is_passed(progress)
    }

    /// A level is passed with any medal, and a puzzle by solving it.
    pub fn is_passed(&self, progress: &Progress) -> bool {
        self.medal(progress) >= Some(if self.is_puzzle() { Medal::Gold } else { Medal::Bronze })
    }
}

pub fn path() -> &'static [Stop] {
    static PATH: LazyLock<Vec<Stop>> = LazyLock::new(|| {
        let mut path = Vec::new();
        for world in World::ALL {
            for level in campaign::path_of(world) {
                let kind = if level.is_duel() {
                    StopKind::Duel
                } else if puzzles::is_puzzle(level) {
                    StopKind::Puzzle
                } else {
                    StopKind::Level
                };
                path.push(Stop { level, id: LevelId::of(level), world, kind, place: path.len() });
            }
        }
        path
    });
    &PATH
}

pub fn path_of(world: World) -> &'static [Stop] {
    let path = path();
    &path[path.partition_point(|stop| stop.world < world)
        ..path.partition_point(|stop| stop.world <= world)]
}

pub fn duel_of(world: World) -> &'static Stop {
    path_of(world).last().expect("a world's path ends with its duel")
}

pub fn stop_of(level: &LevelId) -> Option<&'static Stop> {
    path().iter().find(|stop| stop.id == *level)
}

pub fn side_level_ids(world: World) -> &'static [LevelId] {
    static IDS: LazyLock<[Vec<LevelId>; 5]> = LazyLock::new(|| {
        let ids =
            |world| campaign::side_levels_of(world).iter().map(|it| LevelId::of(it)).collect();
        World::ALL.map(ids)
    });
    &IDS[world as usize]
}

pub fn bonus_level_id(world: World) -> &'static LevelId {
    static IDS: LazyLock<[LevelId; 5]> =
        LazyLock::new(|| World::ALL.map(|world| LevelId::of(campaign::bonus_level_of(world))));
    &IDS[world as usize]
}

/// Whether it is on the path, or beside it.
pub fn has_level(level: &LevelId) -> bool {
    let is_beside = |world| side_level_ids(world).contains(level) || bonus_level_id(world) == level;
    stop_of(level).is_some() || World::ALL.into_iter().any(is_beside)
}

/// The medals on the path's levels, which leaves out its puzzles and duels.
pub fn medals_on(path: &[Stop], progress: &Progress) -> Medals {
    Medals::on(path.iter().filter(|stop| stop.is_level()).map(|stop| &stop.id), progress)
}

/// The medals on a world's levels, on the path and beside it.
fn medals_in(world: World, progress: &Progress) -> Medals {
    let on_path = path_of(world).iter().filter(|stop| stop.is_level()).map(|stop| &stop.id);
    Medals::on(on_path.chain(side_level_ids(world)), progress)
}

/// The medals that a world's duel still needs.
pub fn medals_short_of_duel(world: World, progress: &Progress) -> usize {
    MEDALS_FOR_A_DUEL.saturating_sub(medals_in(world, progress).total())
}

pub fn has_egg(world: World, progress: &Progress) -> bool {
    progress.story.eggs.contains(&world) || duel_of(world).is_passed(progress)
}

pub fn eggs_won(progress: &Progress) -> Vec<World> {
    World::ALL.into_iter().filter(|&world| has_egg(world, progress)).collect()
}

/// The silver or gold medals that a world's bonus level still needs.
pub fn silvers_short_of_bonus_level(world: World, progress: &Progress) -> usize {
    if progress.story.bonus_levels.contains(&world) {
        return 0;
    }
    let medals = medals_in(world, progress);
    SILVERS_FOR_A_BONUS_LEVEL
        .saturating_sub(medals.count(Medal::Silver) + medals.count(Medal::Gold))
}

/// Stores the eggs and bonus levels that the records have won.
pub fn store_prizes(progress: &mut Progress) {
    for world in World::ALL {
        if has_egg(world, progress) {
            progress.story.eggs.insert(world);
        }
        if silvers_short_of_bonus_level(world, progress) == 0 {
            progress.story.bonus_levels.insert(world);
        }
    }
}

/// A scene that the player has come to and has not yet seen.
pub fn cutscene_due(progress: &Progress) -> Option<Cutscene> {
    let eggs = eggs_won(progress);
    let mut reached = vec![Cutscene::Opening];
    reached.extend(eggs.iter().map(|&world| Cutscene::Egg(world)));
    if eggs.len() == World::ALL.len() {
        reached.push(Cutscene::Ending);
    }
    reached.into_iter().find(|scene| !progress.story.seen.contains(scene))
}

/// Where the journey has come to: in the first world whose egg is missing, the stop after its
/// furthest medal. With every egg won, it is the first of the stops with the lowest medal.
pub fn next_to_play(progress: &Progress) -> Option<&'static Stop> {
    let Some(world) = World::ALL.into_iter().find(|&world| !has_egg(world, progress)) else {
        let worst = path()
            .iter()
            .filter(|stop| stop.is_open(progress))
            .min_by_key(|stop| stop.medal(progress))?;
        return if worst.medal(progress) < Some(Medal::Gold) { Some(worst) } else { None };
    };
    let path = path_of(world);
    // A puzzle may have been solved in its chapter, so it says nothing of how far the player is.
    let furthest = path.iter().rposition(|stop| stop.is_level() && stop.is_passed(progress));
    let (behind, ahead) = path.split_at(furthest.map_or(0, |index| index + 1));
    let levels_behind = behind.iter().filter(|stop| stop.is_level());
    ahead
        .iter()
        .chain(levels_behind)
        .find(|stop| !stop.is_passed(progress) && stop.is_open(progress))
}

/// The stop to go on to from `stop`. From a world's end, the way leads to whatever is still to win.
pub fn stop_after(stop: &Stop, progress: &Progress) -> Option<&'static Stop> {
    match path().get(stop.place + 1) {
        Some(next)
            if next.is_open(progress)
                && (next.world == stop.world || has_egg(stop.world, progress)) =>
        {
            Some(next)
        }
        _ => next_to_play(progress).filter(|next| next.place != stop.place),
    }
}

/// Remembers the stop that was opened last.
pub fn note_opened(level: &LevelId, progress: &mut Saved<Progress>) {
    if stop_of(level).is_some() && progress.last_played.as_ref() != Some(level) {
        let level = level.clone();
        progress.change(move |progress| progress.last_played = Some(level.clone()));
    }
}

/// The stop that was opened last, if it has a saved run.
pub fn waiting_run(store: &Store) -> Option<&'static Stop> {
    let level = store.progress.last_played.as_ref()?;
    store.runs.run(level)?;
    stop_of(level)
}
