//! Puzzles on their board, and turn-by-turn records on other levels.

use std::fs;

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, REAL_TIME, TURNS, level};
use crate::journey::{after, golds, name, play_perfectly};
use eggfall::campaign::puzzles;
use eggfall::canvas::{Ink, Point, Rect, scatter};
use eggfall::catalog::{MadePuzzle, Playlist, code};
use eggfall::formats;
use eggfall::formats::Format;
use eggfall::generate;
use eggfall::generate::Difficulty;
use eggfall::input::{Button, Event, PadButton};
use eggfall::level::{Egg, Level};
use eggfall::rules::RunKind;
use eggfall::solver::Oracle;
use eggfall::solver::study::Study;
use eggfall::sound::Cue;
use eggfall::store::LevelId;
use eggfall::ui::{Destination, Purpose};

const FIRST: &str = include_str!("../../levels/turns/1-bait/01-early-bird.in");

fn first() -> Destination {
    Destination::Load(Playlist::puzzles(), Purpose::Play)
}

pub fn puzzle() -> Game {
    Game::open(REAL_TIME, [first()])
}

pub fn fail(game: &mut Game) -> &mut Game {
    game.keys(&"v".repeat(puzzles()[0].last_tick() as usize)).read()
}

/// The kind under which the first puzzle's solution was filed.
fn solved_as(game: &mut Game) -> Option<RunKind> {
    let store = play_perfectly(game, &puzzles()[0]).stored();
    store.progress.record(&LevelId::of(&puzzles()[0]))?.solved()
}

fn example_recorded_as(game: &mut Game) -> Option<RunKind> {
    let store = game.keys(PERFECT_EXAMPLE).stored();
    store.progress.record(&LevelId::of(&level(EXAMPLE)))?.solved()
}

#[test]
fn a_puzzle_waits_shows_its_target_and_keeps_its_answer() {
    Game::playing(EXAMPLE, TURNS).keys("vvvvvvvvvv").read().expect("Stood still");
    let mut game = puzzle();
    fail(game.wait(5.0).expect("of 5")).expect("Not yet").expect_no("Stood still");
    assert!(!game.cues.contains(&Cue::Lost));
}

#[test]
fn in_a_puzzle_undo_is_free_and_only_a_hint_is_assistance() {
    assert_eq!(solved_as(fail(&mut puzzle()).keys(&"~".repeat(30))), Some(RunKind::Unassisted));
    assert_eq!(solved_as(puzzle().keys("hr")), Some(RunKind::Assisted));
}

#[test]
fn a_hint_stays_with_a_puzzle_until_it_is_solved() {
    let mut game = puzzle();
    fail(game.keys("h")).keys("r").leave();
    *game.host.today.lock().unwrap() = jiff::civil::date(2027, 3, 15);
    let mut game = game.another([first()]);
    assert_eq!(solved_as(game.expect("Assisted")), Some(RunKind::Assisted));
    assert_eq!(solved_as(game.read().keys("r")), Some(RunKind::Unassisted));
}

#[test]
fn undo_takes_a_restart_back_even_after_a_second_one() {
    let mut game = puzzle();
    let start = game.basket();
    let climbed = game.keys(">>v>").basket();
    assert_eq!(game.keys("rr").basket(), start);
    assert_eq!(game.keys("~").basket(), climbed);
    assert_eq!(game.keys("rv~~").basket(), start, "a new move ends the chance");
}

#[test]
fn on_a_files_board_going_back_is_free_and_hints_outlast_a_restart() {
    for (keys, kind) in [("v~vr", RunKind::ByTurns), ("vhhhr", RunKind::Assisted)] {
        let mut game = Game::playing(EXAMPLE, REAL_TIME);
        game.keys("!").choose("This file").choose("Solve it as a puzzle").read().keys(keys);
        assert_eq!(example_recorded_as(&mut game), Some(kind));
    }
}

#[test]
fn a_files_board_leads_back_to_its_other_views_with_the_same_run() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys("v!").choose("This file").choose("Solve it as a puzzle").read().keys(">!");
    game.choose("Play it as it falls").expect("tick 2").resume().keys("!").expect("This file");
}

#[test]
fn someones_solution_of_a_puzzle_can_be_watched_and_marks_nothing() {
    let route = Oracle::new(&puzzles()[0]).optimal_route(&puzzles()[0]);
    let mut game = puzzle();
    game.keys("v").paste(&code::write(&puzzles()[0], Some(&route)).unwrap()).keys("!~");
    assert_eq!(solved_as(&mut game), Some(RunKind::Unassisted));
}

#[test]
fn a_file_that_changes_is_played_as_what_it_has_become() {
    let (mut game, path) = Game::with_file(FIRST, TURNS, Purpose::Play);
    fs::write(&path, EXAMPLE).unwrap();
    game.expect("of 5").wait(1.0).expect_no("of 5");
    assert_eq!(example_recorded_as(game.keys("v~")), Some(RunKind::Assisted));
    fs::write(&path, FIRST).unwrap();
    assert_eq!(solved_as(game.wait(1.0).keys("v~")), Some(RunKind::Unassisted));
}

#[test]
fn elsewhere_turn_by_turn_is_a_kind_of_its_own() {
    assert_eq!(example_recorded_as(&mut Game::playing(EXAMPLE, TURNS)), Some(RunKind::ByTurns));
    assert_eq!(
        example_recorded_as(Game::playing(EXAMPLE, TURNS).keys("v~")),
        Some(RunKind::Assisted)
    );
}

#[test]
fn the_list_opens_at_the_first_unsolved_and_next_passes_over_the_solved() {
    let (all, near_miss) = (puzzles(), (&puzzles()[2], 1, RunKind::Unassisted));
    let mut game =
        after(golds(&all[..2]).chain([near_miss]).chain(golds(&all[3..6])), REAL_TIME, None);
    game.click("Puzzles").expect("5 of 6 solved").expect("Bait").keys("\n");
    play_perfectly(game.expect(name(&all[2])), &all[2])
        .expect("The idea: stand")
        .click("next puzzle");
    game.wait(9.0).expect(name(&all[6])).keys("!").click("Leave");
    game.expect("0 of 6 solved").expect("Two Pixels").keys("<").expect("6 of 6 solved");
    game.keys("!").expect("6 solved");
}

#[test]
fn the_list_shows_no_answer_and_next_goes_round_to_one_that_is_unsolved() {
    let mut game = Game::open(REAL_TIME, [Destination::Puzzles]);
    game.keys("we")
        .expect("0 of 6 solved")
        .keys("<")
        .expect("Without End")
        .keys(&"<".repeat(4))
        .keys("\n");
    game.expect("Single File").keys("!").choose("Leave").keys(">>>\n");
    let last = puzzles().last().unwrap();
    play_perfectly(game.expect(name(last)), last).read().keys("\n").expect(name(&puzzles()[0]));
}

pub fn numbered(difficulty: u8, number: u32) -> Level {
    MadePuzzle::Numbered(Difficulty::new(difficulty).unwrap(), number).level()
}

#[test]
fn after_the_chapters_come_numbered_puzzles_which_a_code_passes_on() {
    let mut game = after(golds(puzzles()), REAL_TIME, [Destination::Puzzles]);
    let (first, second) = (numbered(3, 1), numbered(3, 2));
    game.expect("Without End")
        .keys("\n>>")
        .expect("0 puzzles solved")
        .keys("\n")
        .expect(name(&first));
    play_perfectly(&mut game, &first).expect("Solved!").click("next puzzle").expect(name(&second));
    game.keys("!").choose("Copy its code").keys("!").choose("Leave").expect("1 puzzle solved");
    game.keys("!!").expect("33 solved");

    let (code, mut friend) = (game.host.clipboard.lock().unwrap().clone().unwrap(), Game::title());
    play_perfectly(friend.paste(&code), &second).click("next puzzle").expect(name(&numbered(3, 3)));
    let solved: Vec<_> =
        friend.stored().progress.numbers_solved(Difficulty::new(3).unwrap()).collect();
    assert_eq!(solved, [2]);
}

#[test]
fn another_puzzle_is_always_one_that_is_not_yet_solved() {
    let mut game = Game::open(REAL_TIME, [Destination::NumberedPuzzles]);
    game.keys("\n");
    for number in 1..=16 {
        play_perfectly(&mut game, &numbered(1, number)).read().keys("\n");
    }
    game.keys("!")
        .choose("Leave")
        .expect("16 puzzles solved")
        .keys("\n")
        .expect(name(&numbered(1, 17)));
}

#[test]
fn a_made_puzzle_in_a_file_is_a_puzzle() {
    let (level, mut text) = (generate::puzzle("any", Difficulty::EASIEST), Vec::new());
    formats::write(&level, Format::Eggs, &mut text).unwrap();
    let (mut game, _) = Game::with_file(str::from_utf8(&text).unwrap(), REAL_TIME, Purpose::Play);
    play_perfectly(game.keys("v~"), &level).expect("Solved!");
}

#[test]
fn hints_come_in_three_steps() {
    let mut game = puzzle();
    game.keys("vvv").keys("h").expect("bait").expect("Go back to");
    assert!(game.count(Ink::Rose) > 0);
    game.keys("h").expect("white-ringed").expect_no("bait");
    game.keys("h").expect("white line").keys("h").expect_no("white line");
}

/// Where the cells of a board are, by its basket at the start.
struct Cells(Rect);

impl Cells {
    fn of(game: &mut Game) -> Self {
        Self(game.basket())
    }

    fn at(&self, egg: Egg) -> Point {
        let (side, pitch) = (self.0.height, self.0.width - self.0.height);
        self.0
            .corner()
            .offset(egg.column() as i32 * pitch + side / 2, side / 2 - egg.tick() as i32 * pitch)
    }
}

/// The built-in puzzles and a made one of each difficulty, each open on a phone.
fn on_phones() -> impl Iterator<Item = (Game, Cells, Level)> {
    let made = (1..=10).map(|difficulty| numbered(difficulty, 1));
    puzzles().iter().map(|level| Level::clone(level)).chain(made).map(|level| {
        let mut game = Game::title();
        let cells = Cells::of(game.paste(&code::write(&level, None).unwrap()).on_a_phone().read());
        (game, cells, level)
    })
}

#[test]
fn tapping_the_right_eggs_solves_any_puzzle_whichever_pixel_each_needs() {
    for (mut game, cells, level) in on_phones() {
        for egg in Study::of(&level).unwrap().best_eggs().map(|egg| cells.at(egg)) {
            game.send(Event::FingerDown(0, egg)).send(Event::FingerMoved(0, egg.offset(2, -2)));
            game.send(Event::FingerUp(0));
        }
        game.expect("Solved!");
    }
}

#[test]
fn so_does_dragging_the_basket_along_a_best_route() {
    for (mut game, cells, level) in on_phones() {
        let route = Oracle::new(&level).optimal_route(&level);
        let middle = |tick| cells.at(route.spot_at(tick)).offset(cells.0.height / 2, 0);
        game.send(Event::FingerDown(0, middle(0)));
        for (from, to) in (0..level.last_tick()).map(|tick| (middle(tick), middle(tick + 1))) {
            for step in 1..=5 {
                let point = from.offset((to.x - from.x) * step / 5, (to.y - from.y) * step / 5);
                game.send(Event::FingerMoved(0, point));
            }
        }
        game.send(Event::FingerUp(0)).expect("Solved!");
    }
}

#[test]
fn a_click_on_the_route_goes_back_and_the_last_try_stays_even_after_leaving() {
    let mut game = puzzle();
    let (cells, faint) = (Cells::of(&mut game), game.count(Ink::Steel));
    game.click_at(cells.at(Egg::new(2, 0)))
        .click_at(cells.at(Egg::new(4, 5)))
        .expect("Out of reach");
    game.click_at(cells.at(Egg::new(8, 2))).expect("Not yet").expect_no("Out of reach");
    game.send(Event::ButtonDown(Button::Main, cells.at(Egg::new(0, 0)))).send(Event::ButtonUp);
    assert_eq!(game.expect_no("Not yet").basket(), cells.0);
    assert!(game.count(Ink::Steel) > faint + 50);
    assert!(game.leave().another([first()]).count(Ink::Steel) > faint + 50);
}

#[test]
fn a_pad_solves_a_puzzle_and_a_press_too_many_does_not_leave_it() {
    use PadButton::*;
    let mut game = puzzle();
    game.press_pad(&[A, LeftBumper, Right, Right, Right, Right, A, A, Left, Left, A, A]);
    game.expect("Solved!").read().press_pad(&[A]).expect(name(&puzzles()[1]));
}

#[test]
fn a_short_file_with_full_sight_can_be_played_on_the_board() {
    let on_board = |text| {
        let mut game = Game::playing(text, REAL_TIME);
        game.keys("!").choose("This file").choose("Solve it as a puzzle").wait(9.0);
        game
    };
    let mut game = on_board(EXAMPLE);
    assert_eq!(example_recorded_as(game.expect("of 7")), Some(RunKind::ByTurns));
    game.expect("Solved");

    let free = r#"Level(version: 1, width: 6, basket: 1, start: Free, sight: Full,
        eggs: Rows(["....o.", ".....o", "o.....", "......"]))"#;
    on_board(free).keys(">>>>>\nvvv<").expect("Solved");
    let mut game = on_board(free);
    let basket = game.keys("<<<<<").basket();
    let pitch = basket.height + 2;
    game.click_at(basket.centre().offset(5 * pitch, -3 * pitch));
    game.click_at(basket.centre().offset(4 * pitch, -4 * pitch)).expect("Solved");
}

#[test]
fn a_puzzle_opened_as_a_file_is_still_a_puzzle() {
    let (mut game, _) = Game::with_file(FIRST, REAL_TIME, Purpose::Play);
    play_perfectly(game.wait(9.0), &puzzles()[0]);
    let (store, id) = (game.stored(), LevelId::of(&puzzles()[0]));
    assert_eq!(store.progress.record(&id).unwrap().solved(), Some(RunKind::Unassisted));
}

#[test]
fn the_list_has_room_for_each_puzzles_question() {
    let mut game = Game::open(REAL_TIME, [Destination::Puzzles]);
    for puzzle in puzzles() {
        game.expect(puzzle.about.advice.as_ref().unwrap()).keys(">");
    }
}

#[test]
fn any_scribble_on_any_board_leaves_a_route_that_can_still_be_solved() {
    let mut lots = (0..).map(scatter);
    let mut roll = |sides: u32| lots.next().unwrap() % sides;
    for _ in 0..24 {
        let (width, ticks) = (2 + roll(29), 1 + roll(30));
        let eggs: String = (0..=roll(60))
            .map(|_| format!("({}, {}),", 1 + roll(width), 1 + roll(ticks)))
            .collect();
        let (basket, start) = (1 + roll(2), ["Free", "At(1)"][roll(2) as usize]);
        let text = format!(
            "Level(version: 1, width: {width}, basket: {basket}, start: {start}, sight: Full, eggs: List([{eggs}]))"
        );
        let mut game = Game::playing(&text, TURNS);
        game.keys("!").choose("This file").choose("Solve it as a puzzle").read();
        for _ in 0..150 {
            let point = Point::new(roll(220) as i32, roll(168) as i32);
            match roll(12) {
                0 => game.keys(["<", ">", "v", "~", "h", "r"][roll(6) as usize]),
                1..4 => game.send(Event::ButtonUp).send(Event::ButtonDown(Button::Main, point)),
                _ => game.send(Event::PointerMoved(point)),
            };
        }
        let level = level(&text);
        game.send(Event::ButtonUp).keys("r");
        play_perfectly(&mut game, &level).expect("Solved");
    }
}

#[test]
fn up_climbs_a_row_as_waiting_does() {
    let [up, down] = ["^^", "vv"].map(|keys| puzzle().keys(keys).wait(1.0).basket());
    assert_eq!(up, down);
    assert!(up.y < puzzle().basket().y);
}
