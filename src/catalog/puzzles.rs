//! The puzzles of the chapters and the numbered ones: which are solved, and which comes next.

use std::sync::LazyLock;

use super::{LevelKind, LoadedLevel, MadePuzzle, Origin, Playlist, Recipe};
use crate::campaign;
use crate::generate::Difficulty;
use crate::level::{Level, Sight};
use crate::solver::study::{self, Study};
use crate::store::{LevelId, Progress, Record};
use crate::world::World;

/// The rows and the columns that the smallest screen shows with cells that can be told apart.
pub const LARGEST_BOARD: u32 = 30;
pub fn fits_a_board(level: &Level) -> bool {
    level.field().sight() == Sight::Full
        && !level.is_duel()
        && level.last_tick().max(level.field().width().into()) <= LARGEST_BOARD.into()
        && level.eggs().len() <= study::MOST_EGGS
}

/// Whether `level` opens on the puzzle board.
pub fn is_puzzle(level: &Level) -> bool {
    fits_a_board(level) && (level.about.is_puzzle || is_built_in(&LevelId::of(level)))
}

pub(super) fn is_built_in(level: &LevelId) -> bool {
    ids().contains(level)
}

/// A sentence on what its answer comes down to: as its file has it, or else as the solver sees it.
pub fn idea_of(level: &Level) -> Option<String> {
    match campaign::idea_of_puzzle(level) {
        Some(idea) => Some(format!("The idea: {idea}")),
        None => Some(Study::of(level)?.idea()?.to_string()),
    }
}

/// For each puzzle of the chapters, whether it is solved.
pub fn solved(progress: &Progress) -> impl Iterator<Item = bool> {
    ids().iter().map(|id| progress.record(id).and_then(Record::solved).is_some())
}

/// Those of the chapters, and the numbered ones.
pub fn count_solved(progress: &Progress) -> usize {
    let numbered = Difficulty::all().map(|it| progress.numbers_solved(it).count());
    solved(progress).filter(|&it| it).count() + numbered.sum::<usize>()
}

/// The numbered puzzle that comes after `after`, and after all that are solved.
pub fn numbered(difficulty: Difficulty, after: u32, progress: &Progress) -> Playlist {
    let number = progress.numbers_solved(difficulty).fold(after, u32::max).saturating_add(1);
    let origin = Origin::Generated(Recipe::Puzzle(MadePuzzle::Numbered(difficulty, number)));
    Playlist::single(origin, World::in_turn(number as usize - 1))
}

/// One that is unsolved, of the same kind. After the chapters come the numbered ones.
pub fn next(loaded: &LoadedLevel, progress: &Progress) -> Playlist {
    if let LevelKind::Puzzle(Some(MadePuzzle::Numbered(difficulty, number))) = loaded.identity.kind
    {
        return numbered(difficulty, number, progress);
    }
    let in_chapters = ids().iter().position(|id| id == loaded.id()).and_then(|place| {
        let mut solved: Vec<_> = solved(progress).collect();
        solved[place] = true;
        first_unsolved(&solved, place)
    });
    in_chapters.map(|place| Playlist::puzzles().at(place)).unwrap_or_else(|| {
        let difficulty = Study::of(loaded.level()).map(|it| it.puzzle_difficulty().difficulty());
        numbered(difficulty.unwrap_or(Difficulty::EASIEST), 0, progress)
    })
}

/// From `first` on, and then round from the start.
fn first_unsolved(solved: &[bool], first: usize) -> Option<usize> {
    (first..solved.len()).chain(0..first.min(solved.len())).find(|&place| !solved[place])
}

fn ids() -> &'static [LevelId] {
    static IDS: LazyLock<Vec<LevelId>> =
        LazyLock::new(|| campaign::puzzles().iter().map(|level| LevelId::of(level)).collect());
    &IDS
}
