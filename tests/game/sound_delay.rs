//! Finding the sound's delay by tapping along, and what it does to the music.

use crate::harness::{EXAMPLE, FRAME, Game, REAL_TIME};
use eggfall::input::Event;
use eggfall::ui::Destination;

fn opened() -> Game {
    Game::open(REAL_TIME, [Destination::SoundDelay])
}

fn tick(game: &Game) -> f64 {
    game.app.music().unwrap().pulse.unwrap().tick
}

fn delay(game: &Game) -> f64 {
    game.stored().settings.sound_delay.seconds()
}

/// Taps once for each of `lateness`, that many seconds after a beat is sent to the speaker.
fn tap_along(game: &mut Game, lateness: &[f64], tap: impl Fn(&mut Game)) {
    for late in lateness {
        let pulse = game.app.music().unwrap().pulse.unwrap();
        let mut left = ((pulse.tick + 0.3).ceil() - pulse.tick) / pulse.ticks_per_second + late;
        while left > 0.0 {
            game.frame(left.min(FRAME));
            left -= FRAME;
        }
        tap(game);
    }
}

fn by_key(game: &mut Game) {
    game.keys(" ");
}

#[test]
fn taps_find_the_delay_despite_a_slip_and_find_it_again_on_another_speaker() {
    let mut game = opened();
    tap_along(&mut game, &[0.45, 0.22, 0.18, 0.2, 0.21, 0.19, 0.05, 0.2], by_key);
    assert_eq!(delay(game.expect("200 ms")), 0.2);
    // Tapping on for a little changes nothing.
    tap_along(&mut game, &[0.3; 9], by_key);
    assert_eq!(delay(game.wait(2.0)), 0.2);
    tap_along(&mut game, &[0.12; 8], by_key);
    assert_eq!(delay(game.wait(2.0)), 0.12);
    tap_along(&mut game, &[-0.03; 8], by_key);
    assert_eq!(delay(&game), 0.0);
}

#[test]
fn a_finger_counts_as_it_lands_and_turns_the_dial() {
    let mut game = opened();
    let pad = game.on_a_phone().read().place_of("Tap here");
    tap_along(&mut game, &[0.15; 8], |game| {
        game.send(Event::FingerDown(0, pad)).wait(0.1).send(Event::FingerUp(0));
    });
    let dial = game.place_of("150 ms");
    assert_eq!(delay(game.touch_at(dial.offset(34, 3))), 0.16);
}

#[test]
fn uneven_taps_set_nothing() {
    let mut game = opened();
    tap_along(&mut game, &[0.0, 0.4, 0.1, 0.3, 0.2, 0.5, 0.05, 0.35], by_key);
    assert_eq!(delay(game.expect("uneven")), 0.0);
}

#[test]
fn the_music_of_a_level_runs_ahead_by_the_delay() {
    let (mut plain, mut late) = (opened(), opened());
    late.keys(&">".repeat(25));
    for game in [&mut plain, &mut late] {
        game.paste(EXAMPLE).keys("\n").wait(1.0);
    }
    let speed = plain.app.music().unwrap().pulse.unwrap().ticks_per_second;
    assert!(speed > 0.0 && (tick(&late) - tick(&plain) - 0.25 * speed).abs() < 1e-9);
}
