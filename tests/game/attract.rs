//! The title, left alone.

use crate::harness::{Game, TURNS};
use crate::journey::{after, golds};
use eggfall::campaign;
use eggfall::input::Event;
use eggfall::solver::Oracle;
use eggfall::sound::{Cue, Track};
use eggfall::ui::Destination;
use eggfall::world::World;

/// Waits for the next demonstration, and returns its music.
fn next_demonstration(game: &mut Game) -> Track {
    let track = |game: &Game| game.app.music().unwrap().track;
    while track(game.wait(1.0)) != Track::Title {}
    while track(game.wait(1.0)) == Track::Title {}
    track(game)
}

#[test]
fn it_goes_from_logo_to_demonstration_to_scores_until_a_key_and_saves_nothing() {
    let mut game = Game::title();
    game.wait(9.0).expect("Endless").wait(2.0).expect("PRESS ANY KEY").expect("Let one egg go.");
    game.send(Event::Focus(false)).wait(5.0).expect("Best play").expect("PRESS ANY KEY");
    assert!(game.app.music().unwrap().pulse.is_some());
    game.wait_for("High scores");
    assert!(game.cues.len() > 20 && !game.cues.contains(&Cue::Lost));
    game.keys("\n").expect("Endless");
    assert!(game.lines.is_empty());
    assert_eq!(game.home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn it_visits_every_world_and_gives_away_only_levels_that_are_finished() {
    let [first, second, ..] = campaign::path_of(World::Meadow) else { panic!() };
    let mut game = Game::open(TURNS, [Destination::Map]);
    game.keys("\n")
        .follow(&Oracle::new(first).optimal_route(first))
        .choose("Next level")
        .keys("!")
        .choose("Leave")
        .keys("!");
    let (mut tracks, mut shown) = (Vec::new(), 0);
    while shown == 0 || tracks.len() < 10 {
        tracks.push(next_demonstration(&mut game));
        assert!(
            !game.shows_name(second.about.name.as_ref().unwrap()),
            "it was opened, but not finished"
        );
        shown += u32::from(game.shows_name(first.about.name.as_ref().unwrap()));
    }
    assert!(tracks.windows(5).all(|five| !five[1..].contains(&five[0])), "{tracks:?}");
}

#[test]
fn it_shows_a_duel_that_the_player_has_won() {
    let goose = campaign::path_of(World::Meadow).last().unwrap();
    let mut game = after(golds([goose]), TURNS, [Destination::Attract]);
    let has_shown_it = (0..20).any(|_| {
        next_demonstration(&mut game);
        game.shows_name("The Goose")
    });
    assert!(has_shown_it);
    game.expect("Lead").wait_for("Perfect!");
}
