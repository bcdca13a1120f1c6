//! Background work: it can be cancelled, its failures are shown, and no key is lost to it.

use std::time::Duration;

use crate::harness::{EXAMPLE, FRAME, Game, TURNS, single};
use crate::host::{BOTTOMLESS, POISON};
use eggfall::catalog::Playlist;
use eggfall::host::Jobs;
use eggfall::input::{Event, Key};
use eggfall::ui::{Destination, Purpose};

fn file(name: &str) -> Destination {
    Destination::Load(Playlist::of_files([name.into()]).unwrap(), Purpose::Play)
}

#[test]
fn a_panic_in_a_job_is_shown_and_the_game_goes_on() {
    let mut game = Game::open(TURNS, [file(POISON)]);
    game.expect("Loading failed: a fault in the reader").click("Back").expect("Endless");
    assert_eq!(game.errors, ["Loading failed: a fault in the reader"]);
}

#[test]
fn a_cancelled_load_stops() {
    let mut game = Game::unsettled(TURNS, [file(BOTTOMLESS)]);
    (0..30).for_each(|_| game.frame(FRAME));
    assert!(game.app.is_busy());
    // Settling would never end if the reading went on.
    game.tap(Key::Escape).expect("Endless");
}

#[test]
fn keys_pressed_while_a_level_loads_reach_it_in_order() {
    let mut game = Game::unsettled(TURNS, [Destination::Load(single(EXAMPLE), Purpose::Play)]);
    let (stay, left, right) = ([Key::Down; 3], [Key::Left; 3], [Key::Right; 3]);
    for key in [&stay[..1], &right, &stay, &left].concat() {
        game.app.handle(Event::KeyDown(key));
        game.app.handle(Event::KeyUp(key));
    }
    game.settle();
    assert_eq!(game.lines, ["test: caught 7, optimum 7"]);
}

#[test]
fn a_hint_among_very_many_eggs_comes_from_the_background() {
    let lines = "0 4 8\n".repeat(2000);
    let mut game = Game::playing(&format!("9 1500\n2000\n{lines}"), TURNS);
    game.keys("\nh").expect("any");
}

#[test]
fn a_job_in_steps_goes_on_until_it_has_a_result_or_is_dropped() {
    let game = Game::title();
    let (jobs, mut steps) = (Jobs::new(game.host.clone()), 1..);
    let mut job = jobs.start_in_steps("Counting", move |_| steps.next().filter(|&step| step == 5));
    assert_eq!(job.wait(Duration::MAX).unwrap().unwrap(), 5);
    drop(jobs.start_in_steps("Never ending", |_| None::<()>));
    while jobs.finished() < jobs.started() {
        std::thread::yield_now();
    }
    assert!(jobs.take_failures().is_empty());
}
