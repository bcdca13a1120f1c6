//! The built-in levels. Each file in a folder under `levels/` is one, in order of name.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, File, include_dir};

use crate::formats;
use crate::level::Level;
use crate::world::World;

static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Folder, name, idea and world. The folder `puzzles` holds sample contest inputs; what the code
/// calls puzzles are in `turns`.
const CHAPTERS: [(&str, &str, &str, World); 6] = [
    ("1-meadow", "Meadow", "Move, wait, and be there in time", World::Meadow),
    ("2-orchard", "Orchard", "Two pixels catch two eggs", World::Orchard),
    ("3-canyon", "Canyon", "Give up one egg to win three", World::Canyon),
    ("4-glacier", "Glacier", "One pixel, and you choose where it starts", World::Glacier),
    ("5-night", "Night", "See little, and trust what you see", World::Night),
    ("puzzles", "Samples", "Plain level files, as people write them", World::Meadow),
];

/// The folders of `turns`, each with its name.
const PUZZLE_CHAPTERS: [(&str, &str); 6] = [
    ("1-bait", "Bait"),
    ("2-two-pixels", "Two Pixels"),
    ("3-changing-lines", "Changing Lines"),
    ("4-there-and-back", "There and Back"),
    ("5-mirrors", "Mirrors"),
    ("6-hidden-trails", "Hidden Trails"),
];

#[derive(Debug)]
pub struct Chapter {
    pub name: &'static str,
    /// One line on what its levels share.
    pub idea: &'static str,
    pub world: World,
    /// Each has a name.
    pub levels: Vec<Arc<Level>>,
}

/// One for each world of the campaign, then the samples.
pub fn chapters() -> &'static [Chapter] {
    static READ: LazyLock<[Chapter; CHAPTERS.len()]> = LazyLock::new(|| {
        CHAPTERS.map(|(folder, name, idea, world)| Chapter {
            name,
            idea,
            world,
            levels: levels_in(folder),
        })
    });
    &*READ
}

/// The levels of a world, without its encore.
pub fn levels_of(world: World) -> &'static [Arc<Level>] {
    &chapters()[world as usize].levels
}

/// A world's hardest level, which its medals earn.
pub fn bonus_level_of(world: World) -> &'static Arc<Level> {
    static READ: LazyLock<Vec<Arc<Level>>> = LazyLock::new(|| levels_in("encores"));
    &READ[world as usize]
}

/// The levels that are made to be played turn by turn, chapter by chapter.
pub fn puzzles() -> &'static [Arc<Level>] {
    static READ: LazyLock<Vec<Arc<Level>>> =
        LazyLock::new(|| puzzle_files().map(|file| Arc::new(read(file))).collect());
    &READ
}

/// The name of each chapter of puzzles, and their places among all of them.
pub fn puzzle_chapters() -> impl Iterator<Item = (&'static str, Range<usize>)> {
    PUZZLE_CHAPTERS.into_iter().scan(0, |end, (folder, name)| {
        let first = *end;
        *end += files_in(&format!("turns/{folder}")).len();
        Some((name, first..*end))
    })
}

/// For each puzzle, the comment in its file that gives its idea away.
pub fn puzzle_ideas() -> Vec<&'static str> {
    let idea = |file: &'static File<'_>| {
        file.contents_utf8()?.lines().find_map(|line| line.strip_prefix("# The idea: "))
    };
    puzzle_files().map(|file| idea(file).expect("each puzzle's file says its idea")).collect()
}

fn puzzle_files() -> impl Iterator<Item = &'static File<'static>> {
    PUZZLE_CHAPTERS.into_iter().flat_map(|(folder, _)| files_in(&format!("turns/{folder}")))
}

fn levels_in(folder: &str) -> Vec<Arc<Level>> {
    files_in(folder).into_iter().map(|file| Arc::new(read(file))).collect()
}

fn files_in(folder: &str) -> Vec<&'static File<'static>> {
    let mut files: Vec<_> = LEVELS.get_dir(folder).into_iter().flat_map(Dir::files).collect();
    // A file manager or an editor may have left files of its own there.
    files.retain(|file| file.path().extension().is_some_and(|end| end == "ron" || end == "in"));
    files.sort_by_key(|file| file.path());
    files
}

/// A built-in file is part of the program, so a bad one is a bug, which the tests catch.
fn read(file: &File<'_>) -> Level {
    let path = file.path();
    let mut level = match formats::read(file.contents(), None) {
        Ok(parsed) => parsed.level,
        Err(error) => panic!("levels/{}: {error}", path.display()),
    };
    let stem = path.file_stem().map(|stem| stem.to_string_lossy().into_owned());
    level.about.name = level.about.name.or(stem);
    level
}
