//! Levels too large to copy within a frame, and too large to save.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{control, saved};
use crate::harness::{Game, TURNS};
use eggfall::canvas::{Ink, scatter};
use eggfall::catalog::{Origin, Playlist};
use eggfall::formats::{Format, check_fits};
use eggfall::input::{Event, Key};
use eggfall::level::{Basket, Egg, Field, Level, Sight, Start};
use eggfall::ui::{Destination, Purpose};
use eggfall::world::World;

fn level_of(width: u32, eggs: impl IntoIterator<Item = Egg>) -> Level {
    let field = Field::new(width, Basket::Single, Start::At(0), Sight::Full).unwrap();
    Level::new(field, eggs.into_iter().collect()).unwrap()
}

fn editing(level: Level) -> Game {
    let playlist = Playlist::single(Origin::Ready(Arc::new(level)), World::Meadow);
    Game::open(TURNS, [Destination::Load(playlist, Purpose::Edit)])
}

/// With no wait for any job.
fn press(game: &mut Game, key: Key) {
    game.app.handle(Event::KeyDown(key));
    game.app.handle(Event::KeyUp(key));
}

fn far_eggs() -> impl Iterator<Item = Egg> {
    (0..30_000).map(|egg| Egg::new(100 + egg / 3, (egg % 3) as u32 * 4))
}

#[test]
fn a_stroke_and_its_undo_show_at_once_even_during_a_save() {
    let mut game = editing(level_of(10, far_eggs()));
    press(&mut game, Key::Char('s'));
    press(&mut game, Key::Space);
    assert!(game.count(Ink::Egg) > 0);
    press(&mut game, Key::Char('z'));
    assert_eq!(game.count(Ink::Egg), 0);
    press(&mut game, Key::Char('y'));
    game.settle();
    assert_eq!(saved(game.wait(6.0).expect("* Untitled"), "untitled.ron").eggs().len(), 30_000);
}

#[test]
fn edits_that_come_faster_than_their_jobs_keep_their_order() {
    let mut game = editing(level_of(10, far_eggs()));
    let mut versions = vec![far_eggs().collect::<BTreeSet<_>>()];
    let mut cursor = Egg::new(4, 0);
    for roll in (0..120).map(scatter) {
        let mut eggs = versions.last().unwrap().clone();
        match roll % 8 {
            0 => {
                press(&mut game, Key::Char('m'));
                versions.push(eggs.iter().map(|it| Egg::new(it.tick(), 9 - it.column())).collect());
            }
            1 if versions.len() > 1 => {
                press(&mut game, Key::Char('z'));
                versions.pop();
            }
            2 | 3 => {
                press(&mut game, Key::PageUp);
                cursor = Egg::new(cursor.tick() + 10, 0);
            }
            _ => {
                press(&mut game, Key::Space);
                if !eggs.remove(&cursor) {
                    eggs.insert(cursor);
                }
                versions.push(eggs);
            }
        }
    }
    let level = saved(game.keys("s"), "untitled.ron");
    assert!(level.eggs().iter().eq(versions.last().unwrap()));
}

#[test]
fn narrowing_and_shortening_cut_eggs_that_undo_brings_back() {
    let mut game = editing(level_of(10, far_eggs()));
    game.keys("\t\n").type_text("5").expect("10000 eggs").choose("Length").type_text("199");
    assert_eq!(saved(game.keys("s"), "untitled.ron").eggs().len(), 200);
    assert!(saved(game.keys("zzs"), "untitled.ron").eggs().iter().copied().eq(far_eggs()));
}

/// A stack so tall that the level only just fits in RON, or `excess` more.
fn at_the_limit(excess: usize) -> Level {
    const FAR: u32 = 4_000_000_000;
    let with = |count| level_of(FAR + 1, std::iter::repeat_n(Egg::new(FAR.into(), FAR), count));
    let named = |count| {
        let mut level = with(count);
        level.about.name = Some("Full".into());
        level
    };
    // Each takes 26 bytes, and each six a line's 8 more.
    let most = (64 << 20) * 6 / 164;
    let fitting = (0..most).rev().find(|&count| check_fits(&named(count), Format::Ron).is_ok());
    named(fitting.unwrap() + excess)
}

#[test]
fn what_could_not_be_saved_is_refused_at_the_stroke_and_a_level_too_large_can_be_erased() {
    let mut game = editing(at_the_limit(0));
    game.tap(Key::End).keys(" ^ ^ ^ ").expect("too large to save");

    let mut fitting = std::mem::replace(&mut game, editing(at_the_limit(10)));
    game.expect("too large to save").expect("Too big to save");
    fitting.expect_no("Too big to save");
    assert_eq!(game.keys(" ").expect("Erase some eggs").count(Ink::Egg), 0);
    game.send(control('a')).tap(Key::Delete).keys(" s");
    assert_eq!(saved(&game, "full.ron").eggs(), [Egg::new(4, 0)]);
}
