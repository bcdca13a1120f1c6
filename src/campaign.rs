//! The built-in levels, which are the files under `levels/`.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, File, include_dir};

use crate::formats;
use crate::level::Level;
use crate::world::World;

static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The files of the journey's path, one a line.
const JOURNEY: &str = include_str!("../assets/journey.txt");

/// The folders of the side levels.
const WORLD_FOLDERS: [&str; 5] = ["1-meadow", "2-orchard", "3-canyon", "4-glacier", "5-night"];

/// The folders of `turns`, each with its name.
const PUZZLE_CHAPTERS: [(&str, &str); 6] = [
    ("1-bait", "Bait"),
    ("2-two-pixels", "Two Pixels"),
    ("3-changing-lines", "Changing Lines"),
    ("4-there-and-back", "There and Back"),
    ("5-mirrors", "Mirrors"),
    ("6-hidden-trails", "Hidden Trails"),
];

type Levels = Vec<Arc<Level>>;

/// The levels and puzzles on a world's part of the path, which ends with its duel.
pub fn path_of(world: World) -> &'static [Arc<Level>] {
    static READ: LazyLock<Vec<Levels>> = LazyLock::new(|| {
        let levels: Levels = journey_files().into_iter().map(read).collect();
        levels.split_inclusive(|level| level.is_duel()).map(<[_]>::to_vec).collect()
    });
    &READ[world as usize]
}

/// The levels of a world that stand beside its path.
pub fn side_levels_of(world: World) -> &'static [Arc<Level>] {
    static READ: LazyLock<[Levels; 5]> = LazyLock::new(|| WORLD_FOLDERS.map(levels_in));
    &READ[world as usize]
}

/// A world's hardest level, which its medals unlock.
pub fn bonus_level_of(world: World) -> &'static Arc<Level> {
    static READ: LazyLock<Levels> = LazyLock::new(|| levels_in("encores"));
    &READ[world as usize]
}

/// Contest inputs, as people write them.
pub fn samples() -> &'static [Arc<Level>] {
    static READ: LazyLock<Levels> = LazyLock::new(|| levels_in("puzzles"));
    &READ
}

/// The puzzles of the chapters.
pub fn puzzles() -> &'static [Arc<Level>] {
    static READ: LazyLock<Levels> = LazyLock::new(|| puzzle_files().map(read).collect());
    &READ
}

/// Every built-in level, with its world. A puzzle that is also on the path comes twice.
pub fn all() -> Vec<(&'static Arc<Level>, World)> {
    let mut all = Vec::new();
    for world in World::ALL {
        let levels = path_of(world).iter().chain(side_levels_of(world));
        all.extend(levels.chain([bonus_level_of(world)]).map(|level| (level, world)));
    }
    all.extend(samples().iter().map(|level| (level, World::Meadow)));
    all.extend(puzzles().iter().zip((0..).map(World::in_turn)));
    all
}

/// The kind of choice that a world's path is about.
pub fn idea_of_world(world: World) -> &'static str {
    match world {
        World::Meadow => "One egg, or three?",
        World::Orchard => "What fits in the basket?",
        World::Canyon => "Where does the trail lead?",
        World::Glacier => "When is it time to leave?",
        World::Night => "When do you change streams?",
    }
}

/// The name of each chapter of puzzles, and their places among all of them.
pub fn puzzle_chapters() -> Vec<(&'static str, Range<usize>)> {
    let mut chapters = Vec::new();
    let mut first = 0;
    for (folder, name) in PUZZLE_CHAPTERS {
        let end = first + files_in(&format!("turns/{folder}")).len();
        chapters.push((name, first..end));
        first = end;
    }
    chapters
}

/// For a built-in puzzle, the comment in its file that gives its idea away.
pub fn idea_of_puzzle(puzzle: &Level) -> Option<&'static str> {
    static IDEAS: LazyLock<Vec<(Arc<Level>, &str)>> = LazyLock::new(|| {
        let with_idea = |file: &'static File<'_>| {
            let mut lines = file.contents_utf8()?.lines();
            let idea = lines.find_map(|line| line.strip_prefix("# The idea: "))?;
            Some((read(file), idea))
        };
        puzzle_files().chain(journey_files()).filter_map(with_idea).collect()
    });
    let is_same = |level: &Level| level.field() == puzzle.field() && level.eggs() == puzzle.eggs();
    IDEAS.iter().find(|(level, _)| is_same(level)).map(|&(_, idea)| idea)
}

fn journey_files() -> Vec<&'static File<'static>> {
    let file = |path| LEVELS.get_file(path).unwrap_or_else(|| panic!("levels/{path} is missing"));
    JOURNEY.lines().map(file).collect()
}

fn puzzle_files() -> impl Iterator<Item = &'static File<'static>> {
    PUZZLE_CHAPTERS.into_iter().flat_map(|(folder, _)| files_in(&format!("turns/{folder}")))
}

fn levels_in(folder: &str) -> Levels {
    files_in(folder).into_iter().map(read).collect()
}

/// In order of name.
fn files_in(folder: &str) -> Vec<&'static File<'static>> {
    let folder = LEVELS.get_dir(folder).unwrap_or_else(|| panic!("levels/{folder} is missing"));
    let mut files: Vec<_> = folder.files().collect();
    // A file manager or an editor may have left files of its own there.
    files.retain(|file| file.path().extension().is_some_and(|end| end == "ron" || end == "in"));
    files.sort_by_key(|file| file.path());
    files
}

/// A built-in file is part of the program, so a bad one is a bug, which the tests catch.
fn read(file: &File<'_>) -> Arc<Level> {
    let path = file.path();
    let mut level = match formats::read(file.contents(), None) {
        Ok(parsed) => parsed.level,
        Err(error) => panic!("levels/{}: {error}", path.display()),
    };
    let stem = path.file_stem().map(|stem| stem.to_string_lossy().into_owned());
    level.about.name = level.about.name.or(stem);
    Arc::new(level)
}
