//! Duels on the journey, and matches between two players.

use crate::harness::{FRAME, Game, PHONE, REAL_TIME, TURNS};
use crate::journey::{after, at, golds, levels_of, name, play_perfectly};
use eggfall::campaign::path_of;
use eggfall::canvas::{Ink, Point};
use eggfall::catalog::code;
use eggfall::input::{Event, Key, PadButton};
use eggfall::level::Level;
use eggfall::round::SolvedLevel;
use eggfall::rules::{Medal, RunKind};
use eggfall::sound::{Cue, Track};
use eggfall::store::{LevelId, Record};
use eggfall::ui::{Destination, Options};
use eggfall::world::World;
use std::sync::Arc;

fn goose() -> &'static Arc<Level> {
    path_of(World::Meadow).last().unwrap()
}

fn duel(options: Options) -> Game {
    after(golds(levels_of(World::Meadow)), options, at(goose()))
}

fn record(game: &Game) -> Record {
    game.stored().progress.record(&LevelId::of(goose())).cloned().unwrap()
}

#[test]
fn a_duel_opens_with_three_medals_and_winning_it_takes_back_the_egg() {
    let meadow = levels_of(World::Meadow);
    let mut game = after(golds(meadow[..2].to_vec()), TURNS, [Destination::Map]);
    game.keys("$<<\n").expect("Not yet. Win 1 more medal in this world.");

    let mut game = after(golds(meadow[..3].to_vec()), TURNS, [Destination::Map]);
    game.keys("$<<").expect(name(goose())).keys("\n").expect("Lead");
    assert_eq!(game.app.music().unwrap().track, Track::Duel);
    play_perfectly(&mut game, goose())
        .read()
        .expect("You beat the Goose")
        .choose("Collect the egg!");

    let best = SolvedLevel::new(Arc::clone(goose())).optimal.state();
    let line = format!("The Goose: caught {}, rival {}", best.score(), best.rival().unwrap().score);
    assert_eq!(game.lines, [line]);
    assert_eq!(record(&game).medal(), Some((Medal::Gold, RunKind::ByTurns)));
    assert!(game.stored().progress.story.eggs.contains(&World::Meadow));
}

#[test]
fn a_lost_duel_wins_nothing_has_no_drill_and_is_retried_within_a_second() {
    let mut game = duel(REAL_TIME);
    game.wait_for("The Goose won").read().keys("p").expect("no mistake to fix");
    assert_eq!(record(&game).medal(), None);
    assert!(game.stored().progress.mistakes.all().is_empty() && !game.offers("Fix mistakes"));

    game.keys("\n");
    let is_counting = |game: &Game| game.app.music().unwrap().pulse.is_none_or(|it| it.tick < 0.0);
    let frames = (0..600).take_while(|_| is_counting(game.wait(FRAME))).count();
    assert!(frames < 60, "{frames}");
}

#[test]
fn a_run_with_blocked_moves_is_the_same_after_resuming_undoing_and_sharing() {
    let pushing = ">".repeat(40);
    let rest = "v".repeat(goose().last_tick() as usize - 40);
    let mut straight = duel(TURNS);
    straight.keys(&pushing).keys(&rest);
    assert!(straight.cues.contains(&Cue::Bump));

    let mut broken = duel(TURNS);
    broken.keys(&pushing).keys("<<~~").leave();
    let mut resumed = broken.another(at(goose()));
    resumed.resume().keys(&rest).more("Copy this run's code");
    assert_eq!(resumed.lines, straight.lines);

    let copied = resumed.host.clipboard.lock().unwrap().clone().unwrap();
    assert_eq!(code::read(&copied).unwrap().level, **goose());
    assert_eq!(Game::title().paste(&copied).wait(70.0).lines[0], straight.lines[0]);
}

#[test]
fn a_hint_draws_the_route_and_the_editor_refuses_a_duel() {
    let mut game = duel(TURNS);
    let before = game.keys("v").count(Ink::Lime);
    assert!(game.keys("h").expect("Assisted").count(Ink::Lime) > before + 30);
    let text = include_str!("../../levels/duels/1-goose.ron");
    Game::with_file(text, TURNS, eggfall::ui::Purpose::Edit).0.expect("cannot open a duel");
}

/// Holds both baskets towards the middle by `steer`, until the match is over.
fn play_a_match(game: &mut Game, steer: impl Fn(&mut Game, bool)) -> String {
    for _ in 0..200 {
        if game.offers("Rematch") {
            break;
        }
        steer(game, true);
        game.wait(0.9);
        steer(game, false);
    }
    assert!(game.expect("Rematch").cues.contains(&Cue::Bump));
    game.lines.last().unwrap().clone()
}

#[test]
fn keys_pads_and_fingers_play_the_same_match_which_saves_nothing() {
    let start = || {
        let mut game = Game::open(TURNS, [Destination::TwoPlayers]);
        game.on_a_phone().choose("Against a friend");
        game
    };
    let mut by_keys = start();
    let result = play_a_match(&mut by_keys, |game, is_down| {
        for key in [Key::Char('d'), Key::Left] {
            game.send(if is_down { Event::KeyDown(key) } else { Event::KeyUp(key) });
        }
    });
    let by_pads = play_a_match(&mut start(), |game, is_down| {
        for button in [PadButton::Right, PadButton::SecondLeft] {
            game.send(if is_down { Event::PadDown(button) } else { Event::PadUp(button) });
        }
    });
    let by_fingers = play_a_match(&mut start(), |game, is_down| {
        for (finger, tenths) in [(1, 3), (2, 7)] {
            let point = Point::new(PHONE.width * tenths / 10, 200);
            game.send(if is_down {
                Event::FingerDown(finger, point)
            } else {
                Event::FingerUp(finger)
            });
        }
    });
    assert_eq!([&by_pads, &by_fingers], [&result; 2]);
    assert_eq!(by_keys.home.path().read_dir().unwrap().count(), 0);
    by_keys.read().keys("\n").expect("Round 1 of 4");
}

#[test]
fn two_players_who_stand_still_draw_as_each_level_is_played_from_both_sides() {
    let mut game = Game::open(REAL_TIME, [Destination::TwoPlayers]);
    game.choose("Against a friend").wait(3.0).send(Event::Focus(false)).expect("Paused");
    game.send(Event::Focus(true)).choose("Resume").wait_for("A draw!");
}

#[test]
fn only_a_beaten_rival_can_take_the_second_basket() {
    let mut game = after(golds([goose()]), TURNS, [Destination::TwoPlayers]);
    assert!(!game.read().offers("Pig"));
    game.choose("Against the Goose");
    while !game.offers("Rematch") {
        game.keys(&"v".repeat(50)).wait(1.5);
    }
    game.expect("The Goose wins");
}
