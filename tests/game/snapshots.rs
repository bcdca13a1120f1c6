//! A picture of every screen. After a change that is meant, look at the `.snap.new.png` files and
//! accept them with `INSTA_UPDATE=always cargo test`.

use std::fs;

use eggfall::campaign;
use eggfall::catalog::Playlist;
use eggfall::input::{Event, Key, PadButton};
use eggfall::rules::RunKind;
use eggfall::screens::{Destination, Purpose, WatchMode};
use eggfall::solver::Oracle;
use eggfall::world::World;

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, REAL_TIME, TURNS};
use crate::host::BOTTOMLESS;
use crate::story::{after, at_last_level, golds, play_perfectly};

const DELTAS: &str = "Neděle · Воскресенье\n12 4\n9\n1 5\n4\n-\n2 6 6\n-\n11\n11 10\n0\n11\n";

#[track_caller]
fn snapshot(name: &str, game: &mut Game) {
    snapshot_now(name, game.wait(0.2));
}

#[track_caller]
fn snapshot_now(name: &str, game: &mut Game) {
    let png = game.png();
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_binary_snapshot!(&format!("{name}.png"), png);
    });
}

fn wide_level() -> String {
    let eggs: Vec<_> =
        (0..4000).map(|egg| format!("{} {}", 1 + egg * egg % 397, 5 + egg * 7 / 5)).collect();
    format!("400 4000\n{}\n", eggs.join("\n"))
}

#[test]
fn a_browser_and_a_pad() {
    snapshot("saves", Game::in_browser().click("Your saves"));
    let mut editor = Game::in_browser();
    snapshot(
        "editor-menu-in-a-browser",
        editor.click("Editor").keys(" s").wait(9.0).tap(Key::Escape),
    );
    snapshot("deleting", editor.click("Leave").click("Your saves").click("Delete a").keys("\n"));
    snapshot("chooser", Game::in_browser().click("Open a file"));
    snapshot("pad", Game::playing(EXAMPLE, TURNS).press_pad(&[PadButton::Right]));
}

#[test]
fn menus() {
    snapshot("title", &mut Game::title());
    snapshot("seed", Game::title().click("From a seed"));
    snapshot("prompt", Game::title().click("From a seed").keys("\n"));
    snapshot("settings", Game::title().click("Settings"));
    snapshot("keys", Game::title().click("Settings").click("Keys…").choose("Hint"));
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
fn level_list() {
    let first = &campaign::chapters()[0].levels[0];
    let mut game = Game::open(TURNS, [Destination::Levels]);
    snapshot(
        "levels",
        game.keys("\n").follow(&Oracle::new(first).optimal_route(first)).read().keys("!"),
    );
    snapshot("title-later", game.keys("!"));
    let mut game = Game::open(TURNS, [Destination::Levels]);
    snapshot("levels-samples", game.click("Samples"));
    snapshot("levels-empty", game.click("Yours"));
}

#[test]
fn play() {
    snapshot("count", Game::title().keys("\n\n"));
    snapshot("coach", Game::title().keys("\n\n").wait(9.0));
    snapshot("choosing", Game::playing(DELTAS, TURNS).keys("<<<<<hh"));
    snapshot("hint", Game::playing(EXAMPLE, TURNS).keys("hhv"));
    snapshot("pause", Game::playing(EXAMPLE, TURNS).keys("!"));
    snapshot("looking", Game::playing(&wide_level(), TURNS).keys(&">".repeat(90)).keys("hhp^^"));
}

#[test]
fn long_levels() {
    let mut game = Game::playing(&crate::long::long_level(), REAL_TIME);
    snapshot("egg-by-egg", game.keys("\n\n\n^^").wait(1.0));
    snapshot("long-pause", game.keys("!"));
    snapshot("ended-early", game.click("End the run here").wait(1.0));
    let mut game = Game::playing(&crate::long::long_level(), REAL_TIME);
    snapshot(
        "long-review",
        game.keys("^^^^\n").wait(0.5).keys("!").click("End the run here").click("Review"),
    );
    snapshot("long-watch", Game::watching(&crate::long::long_level(), WatchMode::Loop).wait(5.0));
    snapshot("ready", &mut Game::playing(EXAMPLE, REAL_TIME));
}

#[test]
fn results_and_review() {
    snapshot("gold", Game::playing(EXAMPLE, TURNS).keys(PERFECT_EXAMPLE).wait(1.4));
    let mut game = Game::playing(DELTAS, TURNS);
    snapshot("results", game.keys("\nvvvv<<<vvvvv").wait(2.0));
    snapshot("review", game.keys("\n"));
    snapshot("review-replay", game.keys(">^^"));
    snapshot("review-perfect", Game::playing(EXAMPLE, TURNS).keys(PERFECT_EXAMPLE).click("Review"));
}

#[test]
fn endless() {
    let screens = [Destination::Endless, Destination::endless_game("seed".into())];
    let mut game = Game::open(REAL_TIME, screens);
    snapshot("wave", game.wait(5.0));
    snapshot("wave-change", game.wait_for("Wave 2"));
    snapshot("game-over", game.wait(40.0));
    snapshot("high-scores", game.keys("!"));
}

#[test]
fn daily() {
    let mut game = Game::open(TURNS, [Destination::Daily]);
    snapshot("daily", &mut game);
    crate::daily::play_perfectly(&mut game, "Play today's");
    snapshot("daily-results", game.wait(6.0));
    snapshot("daily-done", game.keys("!"));
    game.keys("!").expect("Daily level").expect("done");
}

#[test]
fn puzzle() {
    let mut game = crate::puzzles::puzzle();
    snapshot("puzzle", game.keys("v"));
    snapshot("puzzle-unsolved", crate::puzzles::fail(game.keys("~")).wait(0.2));
}

#[test]
fn puzzles_and_encores() {
    let meadow = campaign::levels_of(World::Meadow);
    let runs = golds(&campaign::puzzles()[..3]).chain(golds(&meadow[..5]));
    let mut game = after(runs, TURNS, None);
    snapshot("title-full", &mut game);
    snapshot("puzzles", game.click("Puzzles"));
    snapshot("puzzle-start", game.keys("\n"));
    snapshot("puzzle-solved", play_perfectly(&mut game, &campaign::puzzles()[3]).wait(1.0));
    snapshot("encore-locked", game.keys("!!").click("Play").keys(">>>>"));
    snapshot("encore-won", play_perfectly(game.keys("<<<<\n"), &meadow[5]).wait(1.0));
    snapshot("encore-open", game.keys("!>>>>"));
}

#[test]
fn endings() {
    let kinds = [RunKind::Unassisted, RunKind::Unassisted, RunKind::ByTurns, RunKind::Assisted];
    for world in World::ALL {
        let levels = World::ALL.into_iter().flat_map(campaign::levels_of).zip(0..);
        let runs = levels.map(|(level, nth)| (level, nth % 3 * (nth / 3), kinds[nth as usize % 4]));
        let mut game = after(runs, TURNS, [Destination::Ending(at_last_level(world))]);
        snapshot(&format!("end-of-{}", world.name().to_lowercase()), game.wait(4.4));
        if world == World::Night {
            snapshot("sunrise", game.wait(5.4));
            snapshot("ending", game.wait(5.0));
        }
    }
}

#[test]
fn questions() {
    let mut game = Game::playing(crate::long::FIVE_EGGS, REAL_TIME);
    snapshot("give-up", crate::long::catch(&mut game, 2).keys("r"));
    snapshot("help", game.keys("!!").choose("Help from"));
    snapshot("counts-as-help", game.keys("!").choose("Open in the editor"));
    let mut game = Game::open(TURNS, [Destination::Daily]);
    snapshot("end-the-try", game.keys("\n\n").keys(&"v".repeat(60)).keys("r"));
    snapshot("daily-begun", game.keys("!!").choose("Leave"));
    snapshot("title-begun", game.keys("!"));
    game.choose("Endless").keys("\n").keys(&"v".repeat(40)).keys("!").choose("Leave");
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
    snapshot("watch-wide", Game::watching(&wide_level(), WatchMode::Loop).keys("4"));
    snapshot("watch-far", Game::watching(&wide_level(), WatchMode::Loop).keys("4-----"));
    snapshot("watch-fair", Game::watching(DELTAS, WatchMode::Loop).keys("f"));
    snapshot("watch-menu", Game::watching(DELTAS, WatchMode::Loop).keys("f\n"));
    snapshot("table-filling", Game::watching(EXAMPLE, WatchMode::Loop).keys("t^^^^^>>>"));
    snapshot("table-traced", Game::watching(EXAMPLE, WatchMode::Loop).keys("t\n"));
}

#[test]
fn editor() {
    snapshot("editor-blank", Game::title().click("Editor"));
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
    // So long that the heading has no room for the scratch folder's random name.
    let folder = game.home.path().join("a folder of puzzles from last year's contest round");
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
        game.click("Open a file").click("Type a path").type_text(folder.to_str().unwrap()),
    );
    snapshot("folder", game.click("Open this folder").keys(">>"));
    snapshot("unreadable", game.keys("\n"));
}

#[test]
fn loading() {
    let playlist = Playlist::of_files([BOTTOMLESS.into()]).unwrap();
    let mut game = Game::unsettled(REAL_TIME, [Destination::Load(playlist, Purpose::Play)]);
    game.frame(0.5);
    snapshot_now("loading", &mut game);
}
