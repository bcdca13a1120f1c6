//! Mistakes are drilled until they are fixed, and kept for another day.

use crate::harness::{FRAME, Game, REAL_TIME, TURNS, single};
use eggfall::canvas::Ink;
use eggfall::input::Event;
use eggfall::solver::Cause;
use eggfall::ui::{Destination, Purpose};
use jiff::ToSpan;

/// Two steps right catch the first three eggs. Far later, the last is one step back.
const LEVEL: &str = "Level(version: 1, width: 9, basket: 1, speed: 4,
    eggs: List([(3, 2), (3, 3), (3, 4), (2, 30)]))";

fn late_once() -> String {
    format!("v>>v<{}", "v".repeat(25))
}

fn after_one_slip() -> Game {
    let mut game = Game::playing(LEVEL, TURNS);
    game.keys(&late_once()).read().expect("Late once");
    game
}

fn kept(game: &mut Game) -> Vec<Cause> {
    game.wait(1.0).stored().progress.mistakes.all().iter().map(|it| it.cause).collect()
}

fn on_a_later_day(game: &Game) -> Game {
    *game.host.today.lock().unwrap() += 1.day();
    game.another(None)
}

#[test]
fn one_press_starts_a_drill_that_ends_as_it_is_decided_and_makes_no_record() {
    let mut game = after_one_slip();
    let before = (*game.wait(1.0).stored().progress).clone();
    game.choose("Fix mistakes").expect("Practice").expect("it cost");
    game.keys("v").expect("Again").wait(0.6).expect_no("Again");
    game.keys(">>").expect("Fixed!").wait(1.5).expect("1 of 1 fixed").expect("wins back 1 egg");
    assert!(*game.stored().progress == before);
    game.choose("Play it again").keys(&late_once());
    assert_eq!(game.lines, ["test: caught 3, optimum 4"; 2]);
}

#[test]
fn two_misses_show_the_line_and_the_drill_must_then_be_passed_without_it() {
    let mut game = after_one_slip();
    let unaided = game.keys("p").keys("v").wait(0.6).count(Ink::Lime);
    assert!(game.keys("v").wait(0.6).expect("Follow the line").count(Ink::Lime) > unaided + 50);
    game.keys(">>").expect("Now alone").wait(0.6).expect_no("Follow the line");
    game.keys(">>").expect("Fixed!");
}

#[test]
fn in_real_time_it_slows_down_after_two_misses_and_climbs_back() {
    let mut game = Game::playing(LEVEL, REAL_TIME);
    game.keys("\n").wait_for("Fix mistakes").read().keys("p\n");
    let on_a_miss = frames_until(&mut game, "Again");
    assert!(on_a_miss < 120, "it is decided within two seconds");
    // Then a hand that holds still misses again at once, and one that taps twice passes.
    game.wait(0.55).expect_no("Again");
    assert!(frames_until(&mut game, "Again") <= 60);
    for (speed, stamp) in
        [("60% speed", "Faster now"), ("80% speed", "Faster now"), ("Practice", "Fixed!")]
    {
        game.wait(0.55).expect(speed);
        while game.app.music().unwrap().pulse.is_none_or(|it| it.tick < 0.2) {
            game.wait(FRAME);
        }
        frames_until(game.keys(">>"), stamp);
    }
}

#[track_caller]
fn frames_until(game: &mut Game, words: &str) -> usize {
    let frames = (0..300).take_while(|_| !game.wait(FRAME).offers(words)).count();
    game.expect(words);
    frames
}

#[test]
fn a_drill_waits_while_the_window_is_not_looked_at() {
    let mut game = Game::playing(LEVEL, REAL_TIME);
    game.keys("\n").wait_for("Fix mistakes").read().keys("p\n").send(Event::Focus(false));
    let before = game.wait(1.0).cues.len();
    assert_eq!(game.wait(20.0).cues.len(), before);
    game.send(Event::Focus(true)).wait_for("60% speed");
}

#[test]
fn a_kept_mistake_retires_only_when_passed_first_time_on_a_later_day() {
    let mut game = after_one_slip();
    assert_eq!(kept(&mut game), [Cause::Late]);
    let mut same_day = game.another(None);
    same_day.expect("Late").choose("Practise").expect("costs you most").keys(">>").expect("Fixed!");
    assert_eq!(kept(&mut same_day), [Cause::Late]);

    let mut next_day = on_a_later_day(&game);
    next_day.choose("Practise").keys("v").wait(0.6).keys("!").choose("Practise").keys(">>");
    assert_eq!(kept(next_day.expect("Fixed!")), [Cause::Late], "the first try was a miss");

    let mut third_day = on_a_later_day(&game);
    third_day.choose("Practise").keys(">>").wait(1.5).expect("One mistake is");
    third_day.choose("Done").expect_no("Practise");
    assert_eq!(kept(&mut third_day), []);
}

#[test]
fn gold_retires_a_levels_mistakes_and_the_same_slip_is_kept_once() {
    let mut game = after_one_slip();
    assert_eq!(kept(game.keys("r").keys(&late_once())), [Cause::Late]);
    assert_eq!(kept(game.keys("r").keys(&format!(">>vv<{}", "v".repeat(25)))), []);
}

#[test]
fn the_store_is_bounded_and_a_set_is_short_and_favours_the_costliest_cause() {
    let first = after_one_slip();
    for width in 10..60 {
        let level = single(&LEVEL.replace("width: 9", &format!("width: {width}")));
        let moves =
            if width % 4 == 0 { late_once() } else { format!(">>>>><<<<{}", "v".repeat(21)) };
        let screen = [Destination::Load(level, Purpose::Play)];
        Game::at(first.home.clone(), TURNS, screen).keys(&moves).wait(0.1);
    }
    let mut game = first.another(None);
    assert_eq!(kept(&mut game).len(), 40);
    game.expect("Overshot").choose("Practise");
    for cause in ["Overshot", "Overshot", "Overshot", "Late"] {
        game.expect(cause).keys("\t");
    }
    game.expect("0 of 4 fixed");
}
