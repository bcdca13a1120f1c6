//! Nothing that was saved is ever lost.

use std::fs;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, REAL_TIME, TURNS, level, save, single};
use crate::long::FIVE_EGGS;
use eggfall::campaign;
use eggfall::files::write_atomically;
use eggfall::generate::Difficulty;
use eggfall::host::Jobs;
use eggfall::input::{Event, Key, KeyAction};
use eggfall::level::Spot;
use eggfall::platform::DesktopHost;
use eggfall::rules::{Medal, Route, RunKind};
use eggfall::store::{Best, LevelId, SaveNotice, Store, WindowSize};
use eggfall::ui::{Destination, Purpose};
use eggfall::world::World;
use jiff::civil::date;
use tempfile::TempDir;

const SAVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/game/saved");

fn open(home: &Path) -> Store {
    Store::open(&DesktopHost::within(home))
}

fn jobs(home: &Path) -> Jobs {
    Jobs::new(Arc::new(DesktopHost::within(home)))
}

fn id(number: u32) -> LevelId {
    LevelId::of(&level(&format!("5 1\n1 {number}\n")))
}

fn add(store: &mut Store, home: &Path, number: u32) -> Vec<SaveNotice> {
    let run = Best::new(&Route::new(Spot::default()), 1, 1);
    store
        .progress
        .change(move |progress| progress.add_run(&id(number), "level", &run, RunKind::Unassisted));
    save(store, &jobs(home))
}

fn has(home: &Path, mut numbers: impl Iterator<Item = u32>) -> bool {
    let store = open(home);
    numbers.all(|number| store.progress.record(&id(number)).is_some())
}

/// These files are as version 1 wrote them, and must open in every later version.
#[test]
fn version_1_files_open_whole() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("progress.ron"), include_str!("saved/0.1.0/progress.ron")).unwrap();
    fs::write(home.path().join("settings.ron"), include_str!("saved/0.1.0/settings.ron")).unwrap();
    let (mut store, example) = (open(home.path()), level(EXAMPLE));
    assert_eq!(save(&mut store, &jobs(home.path())), []);

    let record = store.progress.record(&LevelId::of(&example)).unwrap();
    let best = record.assisted.as_ref().unwrap();
    assert_eq!((best.medal, record.unassisted.as_ref().unwrap().score), (Some(Medal::Gold), 5));
    assert_eq!(eggfall::rules::score(&example, &best.route(&example).unwrap()), 7);
    assert_eq!(store.progress.earlier_high_scores.all()[0].caught, 41);
    assert!(record.by_turns.is_none() && store.progress.high_scores.all().is_empty());
    assert!(store.settings.turn_by_turn);
    assert_eq!(store.settings.speed.percent(), 80);
    assert_eq!(store.settings.keys.key(KeyAction::Hint), Key::Char('q'));
    assert!(store.settings.medal_bar && !store.settings.stepping_eggs);

    store.settings.change(|settings| settings.stepping_eggs = true);
    add(&mut store, home.path(), 1);
    assert_eq!(*open(home.path()).progress, *store.progress);
    assert_eq!(*open(home.path()).settings, *store.settings);
}

fn home_of(version: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    let saved = Path::new(SAVED).join(version);
    for folder in ["", "levels", "drafts"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        let files = saved.join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
        for file in files.filter(|path| path.is_file()) {
            fs::copy(&file, home.path().join(file.strip_prefix(&saved).unwrap())).unwrap();
        }
    }
    home
}

#[track_caller]
fn expect_all_of_0_2_0(game: &mut Game) {
    let store = game.stored();
    let record = store.progress.record(&LevelId::of(&level(EXAMPLE))).unwrap();
    let bests: Vec<_> = record.bests().map(|(best, kind)| (best.score, kind)).collect();
    assert_eq!(bests, [(7, RunKind::ByTurns), (5, RunKind::Assisted)]);
    assert_eq!(store.progress.high_scores.table()[0].points, 3);
    assert!(store.settings.stepping_eggs && !store.settings.ghost);
    game.wait(9.0).click("Daily").expect("11/87").expect("Practise").keys("!");
    game.workshop("Your levels").expect("My level").keys("!!");
    game.paste(FIVE_EGGS).expect("tick 2,000").resume().expect("Assisted");
    assert_eq!(game.keys("e\n\n").wait(1.0).lines, ["Pasted level: caught 4, optimum 4"]);
}

/// These files are as 0.2.0 wrote them.
#[test]
fn all_that_0_2_0_stored_opens_whole_and_so_does_its_file_of_saves() {
    let mut game = Game::at(home_of("0.2.0"), TURNS, None);
    game.expect("My level, with 2 eggs").choose("Go on editing").expect("2/2").keys("!");
    expect_all_of_0_2_0(game.choose("Leave").choose("Discard"));
    assert_eq!(game.stored().progress.levels_played(), 3);

    let saves = Path::new(SAVED).join("0.2.0/saves.ron");
    expect_all_of_0_2_0(Game::in_browser().send(Event::Dropped(vec![saves.into()])));
}

#[track_caller]
fn expect_all_of_0_3_0(game: &mut Game) {
    let store = game.stored();
    let progress = &store.progress;
    for level in campaign::side_levels_of(World::Meadow) {
        assert_eq!(progress.record(&LevelId::of(level)).unwrap().medal().unwrap().0, Medal::Gold);
    }
    assert!(progress.numbers_solved(Difficulty::new(3).unwrap()).eq([1]));
    assert_eq!(progress.puzzle_day(date(2027, 3, 14)).unwrap().routes_left(), 2);
    assert_eq!(progress.high_scores.all()[0].points, 2);
    assert_eq!(progress.mistakes.all().len(), 1);
    assert!(
        progress.story.eggs.contains(&World::Meadow)
            && progress.story.bonus_levels.contains(&World::Meadow)
    );
    assert_eq!(store.runs.all().count(), 5);
    assert_eq!(store.settings.music.percent(), 50);
    assert!(store.settings.stepping_eggs && !store.settings.medal_bar);

    game.wait(9.0).click("Daily").expect("3/87").click("Go on with the level").resume();
    game.expect("This try counts").leave().keys("!");
    game.paste(FIVE_EGGS).expect("tick 2,000").resume().expect("Assisted").leave();
    game.paste(EXAMPLE).expect("tick 2").resume().expect("Assisted").leave();
    game.click("Puzzles").keys("\n").resume().expect("Assisted");
}

/// These files are as 0.3.0 wrote them.
#[test]
fn all_that_0_3_0_stored_opens_whole_and_so_does_its_file_of_saves() {
    let mut game = Game::at(home_of("0.3.0"), TURNS, None);
    game.choose("Go on editing").leave().choose("Discard");
    assert_eq!(game.stored().window.size(), Some(WindowSize { width: 1283, height: 777 }));
    expect_all_of_0_3_0(&mut game);
    assert!(!game.home.path().join("unfinished.ron").exists(), "each run has its own file now");

    let saves = Path::new(SAVED).join("0.3.0/saves.ron");
    expect_all_of_0_3_0(Game::in_browser().send(Event::Dropped(vec![saves.into()])));
}

#[test]
fn a_run_that_cannot_be_saved_says_so_once_and_is_saved_when_it_can_be() {
    let mut long = Game::playing(FIVE_EGGS, TURNS);
    long.host.is_read_only.store(true, SeqCst);
    assert!(long.keys(">").expect("not saved for now").app.has_failed_to_save());
    (0..20).for_each(|_| _ = long.keys(">").wait(1.0));
    long.expect_no("not saved for now").host.is_read_only.store(false, SeqCst);
    long.wait(3.1).another(None).paste(FIVE_EGGS).expect("at tick 21");
}

#[test]
fn a_level_is_known_by_what_is_played() {
    let id = |text: &str| LevelId::of(&level(text));
    assert_eq!(id("5 2\n1 1\n2 3\n"), id("A title\r\n5 2\r\n2 3\r\n1 1"));
    assert_eq!(id("5 1\n1 1\n"), id("Level(version: 1, width: 5, eggs: List([(1, 1)]))"));
    for edit in [
        "width: 6",
        "width: 5, basket: 1",
        "width: 5, start: Free",
        "width: 5, sight: Rows(9)",
        "width: 5, length: 2",
        "width: 5, speed: 1",
    ] {
        assert_ne!(
            id("5 1\n1 1\n"),
            id(&format!("Level(version: 1, {edit}, eggs: List([(1, 1)]))")),
            "{edit}"
        );
    }
    assert_ne!(id("5 1\n1 1\n"), id("5 1\n2 1\n"));
}

#[test]
fn two_games_at_once_add_to_each_other() {
    let home = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for first in [0, 15] {
            let home = home.path();
            scope.spawn(move || {
                let mut store = open(home);
                (first..first + 15).for_each(|number| _ = add(&mut store, home, number));
            });
        }
    });
    assert!(has(home.path(), 0..30));

    let (mut one, mut other) = (open(home.path()), open(home.path()));
    one.settings.change(|settings| settings.scanlines = true);
    other.settings.change(|settings| settings.stepping_eggs = true);
    save(&mut one, &jobs(home.path()));
    save(&mut other, &jobs(home.path()));
    let settings = open(home.path()).settings;
    assert!(settings.scanlines && settings.stepping_eggs);
}

#[test]
fn a_save_that_stops_halfway_leaves_the_old_file() {
    let home = TempDir::new().unwrap();
    add(&mut open(home.path()), home.path(), 1);
    let outcome = write_atomically(&home.path().join("progress.ron"), |out| {
        out.write_all(&[b'('; 100_000])?;
        // A kill would leave the folder just as it is now.
        assert!(has(home.path(), 1..2));
        Err(io::ErrorKind::StorageFull.into())
    });
    assert!(outcome.is_err() && has(home.path(), 1..2));
    assert_eq!(home.path().read_dir().unwrap().count(), 2, "only the file and its lock");
}

/// A gold run that could not be saved.
fn unsaved_gold() -> Game {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.host.is_read_only.store(true, SeqCst);
    game.keys(PERFECT_EXAMPLE).expect("not saved for now");
    game
}

fn has_gold(game: &Game) -> bool {
    game.stored().progress.record(&LevelId::of(&level(EXAMPLE))).is_some()
}

#[test]
fn what_could_not_be_saved_is_tried_again_from_time_to_time() {
    let mut game = unsaved_gold();
    assert!(!has_gold(game.wait(20.0).expect_no("not saved for now")), "it is said once");
    let writes = game.host.writes.load(SeqCst);
    assert!((5..20).contains(&writes), "{writes}");
    game.host.is_read_only.store(false, SeqCst);
    assert!(has_gold(game.wait(3.1).expect("is saved now")));
}

#[test]
fn what_could_not_be_saved_is_tried_again_at_exit() {
    let mut game = unsaved_gold();
    game.host.is_read_only.store(false, SeqCst);
    assert!(
        game.read().keys("!!").choose("Quit").app.is_finished()
            && has_gold(&game)
            && game.errors.is_empty()
    );
}

#[test]
fn the_game_never_leaves_in_silence_with_something_unsaved() {
    let mut game = unsaved_gold();
    game.wait(10.0)
        .send(Event::CloseRequested)
        .expect("Not everything is saved")
        .choose("Try again");
    game.expect("Not everything is saved").host.is_read_only.store(false, SeqCst);
    assert!(game.choose("Try again").app.is_finished() && has_gold(&game));

    let mut game = unsaved_gold();
    assert!(game.send(Event::CloseRequested).click("Quit and lose").app.is_finished());
    assert!(game.errors[0].contains("progress.ron cannot be used"));
}

#[test]
fn damaged_files_are_each_kept_aside_and_the_game_starts() {
    let mut home = Arc::new(TempDir::new().unwrap());
    let damage: [&[u8]; 3] = [b"(version: 1, content: (levels: {", b"", b"\xff\x00\xfe"];
    for (number, bytes) in (1..).zip(damage) {
        fs::write(home.path().join("progress.ron"), bytes).unwrap();
        let mut game = Game::at(home, REAL_TIME, None);
        game.expect("progress.ron was damaged").expect("Endless");
        home = game.home;
        assert_eq!(
            fs::read(home.path().join(format!("progress.damaged-{number}.ron"))).unwrap(),
            bytes
        );
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    let (home, newer) =
        (TempDir::new().unwrap(), "(version: 99, content: (ribbons: [Blue(3)], levels: 4))");
    fs::write(home.path().join("progress.ron"), newer).unwrap();
    let example = Destination::Load(single(EXAMPLE), Purpose::Play);
    let mut game = Game::at(home, TURNS, [example]);
    game.expect("from a newer Eggfall").keys(PERFECT_EXAMPLE).read().expect("Nobody could");
    assert_eq!(fs::read_to_string(game.home.path().join("progress.ron")).unwrap(), newer);
}

#[test]
fn settings_saved_by_notepad_are_read() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.ron"), "\u{FEFF}(version: 1,\r\ncontent: (music: 0))")
        .unwrap();
    assert_eq!(open(home.path()).settings.music.percent(), 0);
}

#[test]
fn the_windows_last_size_is_written_once_and_a_bad_file_is_ignored() {
    let mut game = Game::title();
    for width in [1000, 1100, 1283] {
        game.wait(0.2).app.window().set_size(WindowSize { width, height: 777 });
    }
    let size = game.send(Event::CloseRequested).stored().window.size();
    assert_eq!((size.unwrap().width, game.host.writes.load(SeqCst)), (1283, 1));

    let size_in = |text: &str| {
        fs::write(game.home.path().join("window.ron"), text).unwrap();
        game.stored().window.size().map(|size| size.width)
    };
    assert_eq!(["", "(width: 7", "(width: -5, height: 500)"].map(size_in), [None; 3]);
    assert_eq!(size_in("\u{FEFF}(width:700,height:500)\r\n"), Some(700));
}
