//! The worst frame of each kind of work that the window does, and the memory of cancelled loads.
//!
//! A frame is its events, the update and the drawing. It is timed by the processor time of the
//! window's thread, so neither other processes nor the game's own jobs count.
//! `cargo bench --bench window -- editor` runs one group.

mod reading;
mod rig;
mod signs;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Arc;

use eggfall::canvas::{LARGEST_SCREEN, Point, Rect, scatter};
use eggfall::catalog::{Origin, Playlist, Recipe, journey};
use eggfall::generate::Difficulty;
use eggfall::input::{Button, Event, Key, Modifiers};
use eggfall::level::{Basket, Egg, Field, Level, Sight, Speed, Start};
use eggfall::rules::RunKind;
use eggfall::solver::Oracle;
use eggfall::store::{Best, LevelId, Store};
use eggfall::ui::{Destination, Options, Purpose, WatchMode};
use eggfall::world::World;
use rig::{Rig, jobs_in};

const REAL_TIME: Options =
    Options { step: false, speed: None, entropy: 1, full_screen: false, mute: false };
const TURNS: Options = Options { step: true, ..REAL_TIME };
const WATCH: Purpose = Purpose::Watch(WatchMode::Loop);

type Group = fn(&Path);

/// Memory comes first, as a process's peak never falls.
const GROUPS: [(&str, Group); 13] = [
    ("memory", cancelled_loads),
    ("screens", first_frames),
    ("playing", playing),
    ("largest", largest),
    ("finishing", finishing),
    ("duels", duels),
    ("endings", endings),
    ("watching", watching),
    ("generating", generating),
    ("puzzles", puzzles),
    ("lists", lists),
    ("table", table),
    ("editor", editor),
];

fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    println!("Processor time of the window's thread, in milliseconds.\n");
    println!("| work | frames | median | worst |\n|---|--:|--:|--:|");
    let home = || tempfile::TempDir::new().unwrap();
    Rig::open(home().path(), REAL_TIME, None).report("starting, when all the art is read");
    for (name, run) in GROUPS {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            run(home().path());
        }
    }
}

fn scattered_eggs(width: u32, ticks: u32, eggs: u32) -> impl Iterator<Item = Egg> {
    (0..eggs).map(move |egg| {
        Egg::new((1 + scatter(2 * egg) % ticks).into(), scatter(2 * egg + 1) % width)
    })
}

/// A sight of 0 is full.
fn scattered(width: u32, ticks: u32, eggs: u32, sight: u32) -> Arc<Level> {
    let sight = NonZeroU32::new(sight).map_or(Sight::Full, Sight::Rows);
    let field = Field::new(width, Basket::Double, Start::At(0), sight).unwrap();
    Arc::new(Level::new(field, scattered_eggs(width, ticks, eggs).collect()).unwrap())
}

fn small() -> Arc<Level> {
    scattered(12, 200, 150, 14)
}

/// Nearly the most that RON holds.
fn huge() -> Arc<Level> {
    scattered(600, 99_000, 4_000_000, 0)
}

/// The game gets the only copy, and so has it to free.
fn load(level: Arc<Level>, purpose: Purpose) -> Option<Destination> {
    Some(Destination::Load(Playlist::single(Origin::Ready(level), World::Meadow), purpose))
}

fn at_speed(ticks_per_second: f64) -> Options {
    Options { speed: Speed::new(ticks_per_second).ok(), ..REAL_TIME }
}

fn control(letter: char) -> [Event; 1] {
    [Event::Shortcut(Modifiers::Control, Key::Char(letter))]
}

fn cancelled_loads(home: &Path) {
    const EGGS: u32 = 10_000_000;
    let file = home.join("large.in");
    let mut text = BufWriter::new(File::create(&file).unwrap());
    writeln!(text, "2000 {EGGS}").unwrap();
    for egg in scattered_eggs(2000, EGGS, EGGS) {
        writeln!(text, "{} {}", egg.column() + 1, egg.tick()).unwrap();
    }
    text.flush().unwrap();
    let peak = || {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let kibibytes = kibibytes.and_then(|it| it.replace("kB", "").trim().parse::<u64>().ok());
        kibibytes.map_or("not known here".into(), |it| format!("{} MB", it * 1024 / 1_000_000))
    };
    let mut rig = Rig::open(home, TURNS, None);
    rig.begin();
    for _ in 0..5 {
        rig.frame([Event::Dropped(vec![(&file).into()])]).wait(1.5).keys("!");
    }
    rig.settle().report(&format!("five cancelled loads of 10 million eggs: peak {}", peak()));
    rig.frame([Event::Dropped(vec![(&file).into()])]).settle();
    rig.report(&format!("opening that file to play: peak {}", peak()));
    rig.keys("!").choose("Leave").wait(0.5).report("leaving it");
}

fn endings(home: &Path) {
    for world in World::ALL {
        Rig::open(home, TURNS, Some(Destination::Cutscene(eggfall::store::Cutscene::Egg(world))))
            .wait(8.0)
            .report(&format!("the egg of {}", world.name()));
    }
}

fn largest(home: &Path) {
    let moves = ">>v>><v<>>".repeat(15);
    let built_in = |place| Some(Destination::Load(Playlist::to_watch().at(place), Purpose::Play));
    let screens = [
        ("title", None),
        ("map", Some(Destination::Map)),
        ("attract mode", Some(Destination::Attract)),
        ("a level of the journey, to its results", built_in(24)),
        ("a huge level", load(huge(), Purpose::Play)),
        ("a huge level in the editor", load(huge(), Purpose::Edit)),
    ];
    for (name, screen) in screens {
        let mut rig = Rig::open(home, at_speed(40.0), screen);
        rig.begin().resize(LARGEST_SCREEN).wait(6.0).keys(&moves).wait(12.0);
        rig.report(&format!("the largest framebuffer: {name}"));
    }
    for (name, screen) in [("the journey", built_in(24)), ("huge", load(huge(), Purpose::Play))] {
        let mut rig = Rig::open(home, REAL_TIME, screen);
        rig.begin().keys("\n").wait(3.0);
        for width in (180..=LARGEST_SCREEN.width).step_by(4) {
            rig.resize(Rect::new(0, 0, width, 720 - width.max(180) * 5 / 6 - 30));
        }
        rig.report(&format!("a new size in every frame of play, {name}"));
    }
}

fn first_frames(home: &Path) {
    let screens = [
        ("title", None),
        ("map", Some(Destination::Map)),
        ("puzzles", Some(Destination::Puzzles)),
        ("two players", Some(Destination::TwoPlayers)),
        ("files and editor", Some(Destination::Workshop)),
        ("file browser", Some(Destination::FilePicker(Purpose::Play))),
        ("seed", Some(Destination::Seed)),
        ("endless", Some(Destination::endless_game("bench".into()))),
        ("daily", Some(Destination::Daily)),
        ("settings", Some(Destination::Settings)),
        ("keys", Some(Destination::Bindings)),
        ("editor", Some(Destination::NewLevel)),
        ("play", load(small(), Purpose::Play)),
        ("watch", load(small(), WATCH)),
    ];
    for (name, screen) in screens {
        Rig::open(home, REAL_TIME, screen)
            .settle()
            .wait(0.3)
            .report(&format!("first frames: {name}"));
    }
}

fn playing(home: &Path) {
    let moves = ">>v>><v<>>".repeat(15);
    for (name, level) in [("small", small()), ("huge", huge())] {
        let mut rig = Rig::open(home, at_speed(20.0), load(level, Purpose::Play));
        rig.report(&format!("opening a {name} level")).keys("hh").wait(3.0).keys(&moves);
        rig.report(&format!("playing with the route hint, {name}"));
        rig.keys("------").keys(&moves).report(&format!("the same zoomed far out, {name}"));
        rig.keys("!").choose("Leave").wait(0.5).report(&format!("leaving a {name} level"));
    }
    let half_in_sight = scattered(2000, 20_000, 1_000_000, 10_000);
    let mut rig = Rig::open(home, TURNS, load(half_in_sight, Purpose::Play));
    rig.begin().keys("hh").keys(&moves).report("a hint with half a million eggs in sight");
    let sparse = scattered(600, 10_000_000, 330_000, 0);
    let mut rig = Rig::open(home, TURNS, load(sparse, Purpose::Play));
    rig.begin().steps(&"\tvvvvvvvv".repeat(30)).report("skipping, ten million rows");
}

fn finishing(home: &Path) {
    let finish = |rig: &mut Rig, name: &str| {
        while rig.results == 0 {
            rig.keys(">><v");
        }
        rig.wait(2.5).report(&format!("playing to the end and saving, {name}"));
        rig.expect("Fix mistakes").wait(6.0).report(&format!("its results card, {name}"));
        rig.choose("Fix mistakes").wait(1.0).expect("step").steps("\t\t\t").wait(1.0);
        rig.report(&format!("replaying its mistakes, {name}"));
        if rig.steps(">").shows("depends on too much") {
            rig.report(&format!("a mistake that is too dense to take over, {name}"));
        } else {
            rig.expect("pause").keys(&">><v".repeat(40)).wait(6.0);
            rig.report(&format!("taking over a mistake, {name}"));
        }
        // A try that is still going takes one more Escape.
        while !rig.shows("Fix mistakes") {
            rig.steps("!").wait(0.8);
        }
        for _ in 0..5 {
            rig.keys("~").wait(0.3);
        }
        rig.report(&format!("undo on the results, {name}"));
    };
    finish(Rig::open(home, at_speed(100.0), load(small(), Purpose::Play)).begin(), "small");
    finish(Rig::open(home, at_speed(10_000.0), load(huge(), Purpose::Play)).begin(), "huge");

    let long = scattered(8, 1_000_000, 1_000_000, 0);
    store_large_progress(home, &long);
    let mut rig = Rig::open(home, at_speed(100_000.0), None);
    let file = home.join("long.ron");
    eggfall::formats::write(&long, eggfall::formats::Format::Ron, File::create(&file).unwrap())
        .unwrap();
    rig.begin().frame([Event::Dropped(vec![file.into()])]);
    rig.report("opening a level whose best run is a million ticks");
    finish(&mut rig, "that level, with 10,000 records");
}

fn duels(home: &Path) {
    for world in World::ALL {
        let duel = Destination::stop(journey::duel_of(world), Purpose::Play);
        let mut rig = Rig::open(home, at_speed(20.0), Some(duel));
        rig.report(&format!("opening the duel of {}", world.name())).wait(0.5).expect("Lead");
        rig.keys("h");
        while rig.results == 0 {
            rig.keys(">>><v").wait(0.1);
        }
        rig.wait(2.5).expect("Retry").report("playing it with a hint, to its results");
    }
    let mut rig = Rig::open(home, at_speed(20.0), Some(Destination::TwoPlayers));
    rig.begin().choose("Against a friend");
    while rig.results == 0 {
        rig.keys("d<d<a>").wait(0.1);
    }
    rig.wait(1.0).expect("Rematch").report("a whole match of two players");
}

/// Many records, and an optimal run of `level`.
fn store_large_progress(home: &Path, level: &Level) {
    let jobs = jobs_in(home);
    let mut store = Store::open(jobs.host());
    let others: Vec<_> = (0..10_000).map(|number| scattered(12, 100 + number, 60, 0)).collect();
    for level in others.iter().map(Arc::as_ref).chain([level]) {
        let oracle = Oracle::new(level);
        let best = Best::new(&oracle.optimal_route(level), oracle.optimum(), oracle.optimum());
        let id = LevelId::of(level);
        store
            .progress
            .change(move |progress| progress.add_run(&id, "a level", &best, RunKind::Unassisted));
    }
    while store.is_saving() {
        assert_eq!(store.update(0.0, &jobs), []);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

fn watching(home: &Path) {
    for (name, level) in
        [("huge", huge()), ("ten million rows", scattered(600, 10_000_000, 330_000, 0))]
    {
        let mut rig = Rig::open(home, REAL_TIME, load(level, WATCH));
        rig.begin()
            .keys(&"^".repeat(40))
            .wait(5.0)
            .report(&format!("watching at top speed, {name}"));
        rig.keys(&"9182736450".repeat(10)).report(&format!("seeking, {name}"));
    }
}

fn generating(home: &Path) {
    let generated = |recipe| Destination::play(Origin::Generated(recipe), World::Night);
    let hardest: Difficulty = "10".parse().unwrap();
    for (name, screen) in [
        ("a seed's level", generated(Recipe::Seed("bench".into(), hardest))),
        ("the daily level", generated(Recipe::Daily(jiff::civil::date(2027, 3, 14)))),
        ("a wave", Destination::endless_game("bench".into())),
    ] {
        Rig::open(home, REAL_TIME, Some(screen))
            .settle()
            .wait(0.3)
            .report(&format!("generating {name}"));
    }
}

fn puzzles(home: &Path) {
    let all = Playlist::puzzles();
    let largest = Destination::Load(all.at(all.count() - 1), Purpose::Play);
    let mut rig = Rig::open(home, REAL_TIME, Some(largest));
    rig.settle().resize(LARGEST_SCREEN).steps("hhh").keys(&">>v<".repeat(6)).keys("r");
    rig.frame([Event::ButtonDown(Button::Main, Point::new(100, 500))]);
    for y in (20..500).rev().step_by(7) {
        rig.frame([Event::PointerMoved(Point::new(100 + y % 150, y))]);
    }
    rig.frame([Event::ButtonUp]).report("the largest puzzle, by keys and by dragging");

    let mut rig = Rig::open(home, REAL_TIME, Some(Destination::NumberedPuzzles));
    rig.settle().keys(&">".repeat(9)).expect("10 of 10").choose("Another puzzle").wait(0.5);
    rig.expect("hint").report("a numbered puzzle of the hardest difficulty");
}

fn lists(home: &Path) {
    let browsing = format!("{}\t", ">".repeat(12)).repeat(8);
    let mut rig = Rig::open(home, REAL_TIME, Some(Destination::Map));
    rig.begin().steps("\n!").choose("Leave").begin().steps(&browsing).report("walking the map");

    let folder = home.join("levels");
    fs::create_dir(&folder).unwrap();
    for number in 0..20_000 {
        fs::write(folder.join(format!("{number}.in")), format!("5 1\n2 {number}\n")).unwrap();
    }
    let mut rig = Rig::open(home, REAL_TIME, Some(Destination::Folder((&folder).into())));
    rig.settle().steps(">>vv$<<^!").report("a folder of 20,000 files in the level list");
    let mut rig = Rig::open(home, REAL_TIME, Some(Destination::NewLevel));
    rig.begin().steps("!").choose("Open").steps("vv$^!").report("the same in the file picker");
}

fn table(home: &Path) {
    let mut rig = Rig::open(home, REAL_TIME, load(scattered(201, 5000, 200_000, 0), WATCH));
    rig.begin().steps("t").wait(6.0).keys("\n").wait(0.5).keys("t").report("the largest table");
}

fn editor(home: &Path) {
    let stroke = |rig: &mut Rig, y| {
        rig.frame([Event::ButtonDown(Button::Main, Point::new(80, y))]);
        for x in (80..170).step_by(3) {
            rig.frame([Event::PointerMoved(Point::new(x, y - x % 7))]);
        }
        rig.frame([Event::ButtonUp]);
    };
    for (name, level) in [("small", small()), ("huge", huge())] {
        let mut rig = Rig::open(home, REAL_TIME, load(level, Purpose::Edit));
        rig.report(&format!("editor: opening, {name}"));
        (30..160).step_by(13).for_each(|y| stroke(&mut rig, y));
        rig.keys("zzzzzzyyyzz ").report(&format!("editor: strokes and undo, {name}"));
        rig.keys("\t<>v<>v>v>v>v>\t").report(&format!("editor: each dial, {name}"));
        rig.frame(control('a')).keys("mc").frame(control('v')).frame(control('a')).keys("xzzz");
        rig.report(&format!("editor: mirroring, pasting and cutting it all, {name}"));
        rig.keys("s ^ ^ ").report(&format!("editor: saving, {name}"));
        let saved = home.join("levels/untitled.ron");
        fs::remove_file(saved).expect("the level was saved");
        rig.steps("t!").choose("Back to").report(&format!("editor: test play, {name}"));
        rig.steps("!")
            .choose("Leave")
            .choose("Discard")
            .report(&format!("editor: leaving, {name}"));
    }
}
