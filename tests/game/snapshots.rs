//! A picture of every screen. After a change that is meant, look at the `.snap.new.png` files and
//! accept them with `INSTA_UPDATE=always cargo test`.

use std::fs;

use crate::harness::{EXAMPLE, FINGER, Game, PERFECT_EXAMPLE, PHONE, REAL_TIME, TURNS};
use crate::host::BOTTOMLESS;
use crate::journey::{after, at, golds, play_perfectly, whole_path};
use eggfall::campaign;
use eggfall::canvas::{Rect, USUAL_SCREEN};
use eggfall::catalog::Playlist;
use eggfall::input::{Device, Event, Key, PadButton};
use eggfall::rules::RunKind;
use eggfall::store::Cutscene;
use eggfall::ui::{Destination, Purpose, WatchMode};
use eggfall::world::World;

const DELTAS: &str = "Neděle · Воскресенье\n12 4\n9\n1 5\n4\n-\n2 6 6\n-\n11\n11 10\n0\n11\n";

const LONG_NAME_START: &str = "the inputs and answers of all";

const SHEET: Rect = Rect::new(0, 0, 943, 424);
/// 16:9, 4:3 and 21:9, then a phone on its side and upright.
pub const SHAPES: [(Rect, Option<Device>); 5] = [
    (USUAL_SCREEN, None),
    (Rect::new(0, 184, 320, 240), None),
    (Rect::new(324, 0, 420, 180), None),
    (Rect::new(324, 184, 332, 195), Some(Device::Touch)),
    (PHONE.moved(748, 0), None),
];

#[track_caller]
fn snapshot(name: &str, game: &mut Game) {
    take(name, game.wait(0.2), Game::settle);
}

/// The screen as it stands, in each shape, on one sheet.
#[track_caller]
fn take(name: &str, game: &mut Game, catch_up: fn(&mut Game)) {
    let mut sheet = vec![0; (SHEET.width * SHEET.height) as usize];
    let mut faults = Vec::new();
    for (area, device) in SHAPES {
        if let Some(device) = device {
            game.app.expect(device);
        }
        game.app.resize(Rect { x: 0, y: 0, ..area }, FINGER);
        catch_up(game);
        for fault in game.app.legibility_faults() {
            faults.push(format!("{name}, {} by {}: {fault}", area.width, area.height));
        }
        for (point, &ink) in area.points().zip(game.picture().pixels()) {
            sheet[SHEET.index_of(point)] = ink as u8;
        }
    }
    game.app.expect(Device::Keyboard);
    game.app.resize(USUAL_SCREEN, FINGER);
    catch_up(game);
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, SHEET.width as u32, SHEET.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(game.app.palette().colours().concat());
    encoder.write_header().unwrap().write_image_data(&sheet).unwrap();
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_binary_snapshot!(&format!("{name}.png"), png);
    });
    // A player's own name for something may be longer than the screen is wide.
    faults.retain(|fault| !fault.contains(LONG_NAME_START));
    assert_eq!(faults, Vec::<String>::new());
}

fn wide_level() -> String {
    let eggs: Vec<_> =
        (0..4000).map(|egg| format!("{} {}", 1 + egg * egg % 397, 5 + egg * 7 / 5)).collect();
    format!("400 4000\n{}\n", eggs.join("\n"))
}

fn more(game: &mut Game) -> &mut Game {
    game.click("More…")
}

#[test]
fn a_browser_and_a_pad() {
    snapshot("saves", more(&mut Game::in_browser()).click("Your saves"));
    let mut at_risk = Game::in_browser();
    at_risk.host.may_lose_saves.store(true, std::sync::atomic::Ordering::SeqCst);
    snapshot("title-at-risk", at_risk.paste(EXAMPLE).keys("vvvvvvvvvv").wait(2.0).keys("!"));
    snapshot("saves-at-risk", at_risk.click("back up").click("Your saves"));
    snapshot("bad-link", at_risk.send(Event::Link("eggfall-1-aanwh2aur6wb".into())));
    let mut desktop = Game::title();
    snapshot("saves-on-a-desktop", more(&mut desktop).click("Your saves"));
    desktop.click("Take them out").wait(11.0).click("Bring a file");
    snapshot("saves-offer", desktop.click("eggfall-saves"));
    let mut editor = Game::in_browser();
    snapshot(
        "editor-menu-in-a-browser",
        editor.workshop("Editor").keys(" s").wait(9.0).tap(Key::Escape),
    );
    snapshot(
        "deleting",
        editor.click("Leave").keys("!").more("Your saves").click("Delete a").keys("\n"),
    );
    snapshot("chooser", Game::in_browser().workshop("Open a file"));
    snapshot("pad", Game::playing(EXAMPLE, TURNS).press_pad(&[PadButton::Right]));
}

#[test]
fn menus() {
    let mut game = Game::title();
    snapshot("title", &mut game);
    snapshot("more", more(&mut game));
    snapshot("workshop", game.keys("!").click("Files and editor"));
    snapshot("seed", game.click("A level from a seed"));
    snapshot("prompt", game.keys("\n"));
    snapshot("settings", game.keys("!!!").more("Settings"));
    snapshot("sound-delay", game.click("Sound delay").keys("\n").wait(0.5).keys("\n"));
    snapshot("sound-delay-set", game.keys(">>>"));
    game.keys("<<<!");
    snapshot("keys", game.click("Keys…").choose("Hint"));
    snapshot(
        "high-contrast",
        Game::playing(DELTAS, TURNS)
            .keys("\nvvhh!")
            .click("Settings")
            .click("High contrast")
            .keys("!!"),
    );
}

#[test]
fn lists() {
    snapshot("samples", &mut Game::open(TURNS, [Destination::Samples]));
    snapshot("no-levels", &mut Game::open(TURNS, [Destination::OwnLevels]));
}

#[test]
fn the_first_minutes() {
    let mut game = Game::title();
    snapshot("opening", game.keys("\n").wait(2.4));
    snapshot("advice", game.keys("\n"));
    snapshot("count", game.wait(2.2));
    snapshot("coach", game.wait(9.0));
    let meadow = campaign::path_of(World::Meadow);
    let mut game = after(golds(&meadow[..1]), REAL_TIME, at(&meadow[1]));
    snapshot("first-fork", game.wait(9.0));
    game.keys(">").wait(0.5).keys(">").wait(0.5).keys(">");
    snapshot("good-trade", game.wait_for("Good trade"));
}

#[test]
fn the_journey() {
    let levels = whole_path().zip(0..).take(10);
    let runs = levels.map(|(level, nth)| (level, nth % 3 * nth, RunKind::Unassisted));
    let mut game = after(runs, REAL_TIME, [Destination::Map]);
    snapshot("map", &mut game);
    snapshot("map-egg", game.keys("$<"));
    for world in ["canyon", "glacier", "night", "meadow"] {
        snapshot(&format!("map-{world}"), game.keys("v>"));
    }
    snapshot("play", game.keys("v>>>\n").wait(14.0));
    snapshot("play-hint", game.keys("h").wait(1.0));
    snapshot("pause", game.keys("!"));
    snapshot("no-medal", game.keys("!").wait_for("Fix mistakes").wait(2.0));
    snapshot("results-more", more(&mut game));
    snapshot("mistakes", game.keys("!").click("Fix mistakes"));
    snapshot("drill", game.keys(">").wait(0.5));
    game.keys("<");
    while game.wait(0.05).app.keeps_awake() {}
    snapshot("drill-missed", &mut game);
    snapshot("title-later", game.wait(9.0).keys("!").read().keys("!!"));
}

#[test]
fn play() {
    snapshot("choosing", Game::playing(DELTAS, TURNS).keys("<<<<<hh"));
    snapshot("hint", Game::playing(EXAMPLE, TURNS).keys("hhv"));
    snapshot("file-menu", Game::playing(EXAMPLE, TURNS).keys("v!").click("This file…"));
    snapshot("looking", Game::playing(&wide_level(), TURNS).keys(&">".repeat(90)).keys("hhp^^"));
}

#[test]
fn long_levels() {
    let mut game = Game::playing(&crate::long::long_level(), REAL_TIME);
    snapshot("egg-by-egg", game.keys("\n\n\n^^").wait(1.0));
    snapshot("long-pause", game.keys("!").click("This file…"));
    snapshot("ended-early", game.click("End the run here").wait(1.0));
    let mut game = Game::playing(&crate::long::long_level(), REAL_TIME);
    snapshot(
        "long-review",
        game.keys("^^^^\n")
            .wait(0.5)
            .keys("!")
            .click("This file…")
            .click("End the run here")
            .click("Fix mistakes"),
    );
    snapshot("long-watch", Game::watching(&crate::long::long_level(), WatchMode::Loop).wait(5.0));
    snapshot("ready", &mut Game::playing(EXAMPLE, REAL_TIME));
}

#[test]
fn results_and_review() {
    snapshot("gold", Game::playing(EXAMPLE, TURNS).keys(PERFECT_EXAMPLE).wait(1.4));
    let mut game = Game::playing(DELTAS, TURNS);
    snapshot("results", game.keys("\nvvvv<<<vvvvv").wait(2.0));
    snapshot("review", game.click("Fix mistakes"));
    snapshot("review-replay", game.keys("\t^^"));
}

#[test]
fn endless() {
    let screens = [Destination::endless_game("seed".into())];
    let mut game = Game::open(REAL_TIME, screens);
    snapshot("wave", game.wait(5.0));
    snapshot("wave-change", game.wait_for("Wave 2"));
    snapshot("game-over", game.wait(40.0));
}

#[test]
fn daily() {
    let mut game = Game::open(TURNS, [Destination::Daily]);
    snapshot("daily", &mut game);
    snapshot("earlier-day", game.choose("An earlier day"));
    game.keys("!");
    crate::daily::play_perfectly(&mut game, "Play today's");
    snapshot("daily-results", game.wait(6.0));
    snapshot("daily-done", game.keys("!"));
    game.keys("!").expect("Daily").expect("done");
}

#[test]
fn puzzle() {
    let mut game = crate::puzzles::puzzle();
    snapshot("puzzle", game.press_pad(&[PadButton::A]));
    snapshot("puzzle-unsolved", crate::puzzles::fail(game.keys("~")).wait(0.2));
    let last = Playlist::puzzles().at(campaign::puzzles().len() - 1);
    let mut game = Game::open(TURNS, [Destination::Load(last, Purpose::Play)]);
    snapshot("puzzle-hints", game.keys("vv>>>>>v>>>v<<<<vv>>>vr").keys("vvv>>v<<<vhh"));
    snapshot("puzzle-menu", game.keys("!"));
    let mut game = Game::open(TURNS, [Destination::Puzzles]);
    snapshot("puzzles-without-end", game.keys("<"));
    play_perfectly(game.keys("\n>>>>>>\n"), &crate::puzzles::numbered(7, 1));
    snapshot("puzzle-made", game.wait(4.0));
    snapshot("puzzles-numbered", game.keys("!"));
    let mut game = Game::open(TURNS, [Destination::Daily]);
    snapshot("daily-puzzle", crate::daily::submit_a_poor_route(game.click("Solve today's"), 3));
}

#[test]
fn puzzles_and_bonus_levels() {
    let meadow = campaign::side_levels_of(World::Meadow);
    let runs = golds(&campaign::puzzles()[..3]).chain(golds(&meadow[1..5]));
    let mut game = after(runs, TURNS, None);
    snapshot("title-full", &mut game);
    snapshot("puzzles", game.click("Puzzles"));
    snapshot("puzzle-start", game.keys("\n"));
    snapshot("puzzle-solved", play_perfectly(&mut game, &campaign::puzzles()[3]).wait(1.0));
    snapshot("bonus-locked", game.keys("!!").click("Continue").keys("$\n$"));
    snapshot(
        "bonus-unlocked",
        play_perfectly(game.tap(Key::Home).keys("\n"), &meadow[0]).wait(1.0),
    );
    snapshot("side-levels", game.keys("!$"));
}

#[test]
fn endings() {
    let kinds = [RunKind::Unassisted, RunKind::Unassisted, RunKind::ByTurns, RunKind::Assisted];
    for world in World::ALL {
        let levels = whole_path().zip(0..);
        let runs = levels.map(|(level, nth)| (level, nth % 3 * (nth / 9), kinds[nth as usize % 4]));
        let mut game =
            after(runs, TURNS, [Destination::Map, Destination::Cutscene(Cutscene::Egg(world))]);
        snapshot(&format!("end-of-{}", world.name().to_lowercase()), game.wait(4.4));
        if world == World::Night {
            let mut game = game.another([Destination::Cutscene(Cutscene::Ending)]);
            snapshot("sunrise", game.wait(2.0));
            snapshot("ending", game.wait(5.0));
        }
    }
}

#[test]
fn duels() {
    for world in World::ALL {
        let duel = campaign::path_of(world).last().unwrap();
        let mut game = after(golds(whole_path().filter(|it| !it.is_duel())), REAL_TIME, at(duel));
        snapshot(&format!("duel-{}", world.name().to_lowercase()), game.wait(14.0));
        if world == World::Orchard {
            snapshot("duel-lost", game.wait_for("Retry").wait(2.0));
            snapshot("map-duel", game.keys("!"));
        }
    }
    let mut game = Game::open(REAL_TIME, [Destination::TwoPlayers]);
    snapshot("two-players", &mut game);
    snapshot("match", game.keys("\n").wait(1.5).keys("dddd<<<<").wait(2.0));
    snapshot("match-over", game.wait_for("Rematch"));
}

#[test]
fn questions() {
    let mut game = Game::playing(crate::long::FIVE_EGGS, REAL_TIME);
    snapshot("give-up", crate::long::catch(&mut game, 2).keys("r"));
    snapshot("help", game.keys("!!").choose("Help…"));
    snapshot("resume-offer", game.keys("!").choose("Leave").paste(crate::long::FIVE_EGGS));
    let mut game = Game::open(TURNS, [Destination::Daily]);
    snapshot("end-the-try", game.keys("\n\n").keys(&"v".repeat(60)).keys("r"));
    snapshot("daily-begun", game.keys("!!").choose("Leave"));
    snapshot("title-begun", game.keys("!"));
    game.choose("Endless").keys(&"v".repeat(40)).leave();
    snapshot("endless-left", &mut game);
}

#[test]
fn attract() {
    let mut game = Game::title();
    snapshot("attract-logo", game.wait(12.0));
    snapshot("attract", game.wait(12.0));
    snapshot("attract-end", game.wait_for("Can you match it?").wait(0.5));
    snapshot("attract-scores", game.wait(4.0));
}

#[test]
fn watching() {
    let journey = Destination::Load(Playlist::to_watch().at(12), Purpose::Watch(WatchMode::Loop));
    snapshot("watch", Game::open(REAL_TIME, [journey]).wait(8.0));
    snapshot("watch-wide", Game::watching(&wide_level(), WatchMode::Loop).keys("4"));
    snapshot("watch-far", Game::watching(&wide_level(), WatchMode::Loop).keys("4-----"));
    snapshot("watch-fair", Game::watching(DELTAS, WatchMode::Loop).keys("f"));
    snapshot("watch-menu", Game::watching(DELTAS, WatchMode::Loop).keys("f\n"));
    snapshot("table-filling", Game::watching(EXAMPLE, WatchMode::Loop).keys("t^^^^^>>>"));
    snapshot("table-traced", Game::watching(EXAMPLE, WatchMode::Loop).keys("t\n"));
}

#[test]
fn editor() {
    snapshot("editor-blank", &mut Game::open(TURNS, [Destination::NewLevel]));
    let (mut game, _) = Game::with_file(DELTAS, TURNS, Purpose::Edit);
    snapshot("editor", game.keys("^^ "));
    snapshot("editor-dials", game.keys("\tv"));
    snapshot("editor-menu", game.keys("!!"));
    snapshot("editor-unsaved", game.send(Event::CloseRequested));
    snapshot("editor-select", game.keys("!vv<<<<a>>>>^^"));
    snapshot("editor-select-menu", game.keys("\n"));
    snapshot("editor-copied", game.keys("\n"));
    snapshot("editor-paste", game.keys(">>^^").tap(Key::Char('v')));
    snapshot("editor-offer", &mut crate::editor::killed_and_started_again(game));
    let (mut game, _) = Game::with_file(&wide_level(), TURNS, Purpose::Edit);
    snapshot("editor-wide", game.tap(Key::End));
}

#[test]
fn files() {
    let mut game = Game::title();
    // So long that the scratch folder's random name is out of the picture in every shape.
    let name = "the inputs and answers of all the puzzles from last year's contest round";
    let folder = game.home.path().join(name);
    fs::create_dir_all(folder.join("harder")).unwrap();
    for (name, text) in [
        ("1.in", EXAMPLE),
        ("1.out", "7"),
        ("2.in", DELTAS),
        ("3.in", "6 2\n3 1\n7 3\n"),
        ("10.in", &wide_level()),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    snapshot(
        "browser",
        game.workshop("Open a file").click("Type a path").type_text(folder.to_str().unwrap()),
    );
    snapshot("folder", game.click("Open this folder").keys(">>>"));
    snapshot("unreadable", game.keys("\n"));
}

#[test]
fn loading() {
    let playlist = Playlist::of_files([BOTTOMLESS.into()]).unwrap();
    let mut game = Game::unsettled(REAL_TIME, [Destination::Load(playlist, Purpose::Play)]);
    game.frame(0.5);
    take("loading", &mut game, |game| game.frame(0.0));
}
