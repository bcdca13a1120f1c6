//! No run of keys, clicks, buttons and touches, on any screen or any shape of level, causes a panic
//! or hides an egg or a word.

use crate::harness::{EXAMPLE, Game, PHONE, REAL_TIME, TURNS, level, single};
use eggfall::canvas::{LARGEST_SCREEN, Point, Rect, USUAL_SCREEN, scatter};
use eggfall::catalog::journey;
use eggfall::catalog::{MadePuzzle, Origin, Playlist, Recipe};

use eggfall::input::{Button, Event, Key, PadButton};
use eggfall::store::Cutscene;
use eggfall::ui::{Destination, Purpose, WatchMode};
use eggfall::world::World;

const LEVELS: [&str; 9] = [
    EXAMPLE,
    "3 2\n3 1\n1 2\n",
    "2 1\n2\n0\n1\n",
    "2 0\n",
    "1 1\n1\n0 0\n",
    "4294967295 2\n4294967295 4294967295\n1 0\n",
    "4294967295 4294967295\n3\n0 4294967294\n-\n7\n",
    "90 3\n5\n0 89\n45\n-\n1 2 3\n88\n",
    "Level(version: 1, width: 3, start: Free, speed: 1000000000, length: 8589934589, eggs: List([(2, 0), (3, 5)]))",
];

/// The five shapes of the snapshots, and three extremes.
const SHAPES: [Rect; 8] = [
    USUAL_SCREEN,
    Rect::new(0, 0, 320, 240),
    Rect::new(0, 0, 420, 180),
    Rect::new(0, 0, 332, 195),
    PHONE,
    LARGEST_SCREEN,
    Rect::new(0, 0, 180, 270),
    Rect::new(0, 0, 640, 180),
];

const ROUNDS: usize = 72;

const KEYS: [Key; 14] = {
    use Key::*;
    [
        Left, Right, Up, Down, Space, Enter, Escape, Backspace, Tab, Delete, Home, End, PageUp,
        PageDown,
    ]
};

const BUTTONS: [PadButton; 8] = {
    use PadButton::*;
    [A, B, X, Y, Left, Down, LeftBumper, RightTrigger]
};

fn event(roll: u32) -> Event {
    let (kind, pick) = (roll % 26, roll as usize / 26);
    let point = Point::new((pick % 340) as i32 - 10, (pick / 340 % 200) as i32 - 10);
    let finger = (pick % 5 / 4) as i64;
    let key = if pick % 3 == 0 {
        Key::Char(b"hrpzytswefn=-59"[pick / 3 % 15].into())
    } else {
        KEYS[pick / 3 % KEYS.len()]
    };
    match kind {
        0..13 => Event::KeyDown(key),
        13 => Event::Typed(['7', 'ж', ' ', '\u{301}', '🥚'][pick % 5]),
        14 | 15 => Event::PointerMoved(point),
        16 => Event::ButtonDown(if pick % 4 == 0 { Button::Other } else { Button::Main }, point),
        17 => Event::ButtonUp,
        18 => Event::Wheel(pick as i32 % 2 * 2 - 1),
        19 => Event::FingerDown(finger, Point::new(5 * point.x - 500, 5 * point.y - 500)),
        20 => Event::FingerDown(finger, point),
        21 => Event::FingerMoved(finger, point),
        22 => Event::FingerUp(finger),
        23 => Event::PadDown(BUTTONS[pick % BUTTONS.len()]),
        24 => Event::PadUp(BUTTONS[pick % BUTTONS.len()]),
        _ => Event::Focus(pick % 3 > 0),
    }
}

/// Each screen that is no level of `LEVELS`.
fn other_screens() -> Vec<Destination> {
    let day = jiff::civil::date(2027, 3, 14);
    let made = |recipe| Destination::play(Origin::Generated(recipe), World::Canyon);
    let first_duel = journey::duel_of(World::Meadow);
    vec![
        Destination::Title,
        Destination::More { selects_quit: false },
        Destination::Attract,
        Destination::Map,
        Destination::Cutscene(Cutscene::Opening),
        Destination::Cutscene(Cutscene::Ending),
        Destination::Daily,
        Destination::TwoPlayers,
        Destination::Workshop,
        Destination::Puzzles,
        Destination::NumberedPuzzles,
        Destination::Samples,
        Destination::OwnLevels,
        Destination::FilePicker(Purpose::Play),
        Destination::Seed,
        Destination::NewLevel,
        Destination::DeleteLevels,
        Destination::Settings,
        Destination::Bindings,
        Destination::SoundDelay,
        Destination::Saves,
        Destination::SavesPicker,
        Destination::SideLevels(World::Canyon),
        Destination::Load(Playlist::journey(), Purpose::Play),
        Destination::Load(Playlist::journey().at(1), Purpose::Play),
        Destination::stop(first_duel, Purpose::Play),
        Destination::Load(Playlist::puzzles(), Purpose::Play),
        Destination::Load(single(EXAMPLE), Purpose::Board),
        Destination::endless_game("monkey".into()),
        made(Recipe::Daily(day)),
        made(Recipe::Puzzle(MadePuzzle::OfTheDay(day))),
    ]
}

/// The screens that only come after a run.
fn after_a_run() -> [Game; 3] {
    let [results, mut mistakes, mut drill] = [(); 3].map(|()| {
        let mut game = Game::playing(EXAMPLE, TURNS);
        game.keys("vvvvvvvvvv").read();
        game
    });
    mistakes.choose("Fix mistakes");
    drill.choose("Fix mistakes").keys(">");
    [results, mistakes, drill]
}

#[test]
fn random_input_on_any_level_never_panics() {
    let purposes = [Purpose::Play, Purpose::Play, Purpose::Watch(WatchMode::Loop), Purpose::Edit];
    play_at_random((0..ROUNDS).map(|round| {
        let origin = Origin::Ready(level(LEVELS[round % LEVELS.len()]));
        let playlist = Playlist::single(origin, World::in_turn(round));
        let options = if round % 3 == 0 { REAL_TIME } else { TURNS };
        Game::open(options, [Destination::Load(playlist, purposes[round % purposes.len()])])
    }));
}

#[test]
fn random_input_on_any_screen_never_panics() {
    let games = other_screens().into_iter().map(|screen| Game::open(REAL_TIME, [screen]));
    play_at_random(games.chain(after_a_run()));
}

fn play_at_random(games: impl Iterator<Item = Game>) {
    let mut rolls = (0..).map(scatter);
    let mut frames = 0;
    let mut rounds = 0;
    for mut game in games {
        rounds += 1;
        for roll in rolls.by_ref().take(150) {
            let event = event(roll);
            game.send(event.clone()).frame(f64::from(roll % 97) / 1000.0);
            if roll % 53 == 0 {
                game.resize(SHAPES[roll as usize / 53 % SHAPES.len()]);
            }
            if roll % 41 == 0 {
                game.wait(2.0);
            }
            if let (Event::KeyDown(key), 1..) = (event, roll / 7 % 8) {
                game.send(Event::KeyUp(key));
            }
            let mut faults = game.app.legibility_faults();
            // The monkey types names, and browses to files, of any length.
            faults.retain(|fault| !fault.ends_with("is cut short"));
            assert_eq!(faults, Vec::<String>::new(), "round {rounds}");
            frames += u32::from(!game.app.is_finished());
        }
    }
    assert!(frames > rounds * 100, "most games must last to be a test");
}
