//! The dialogs of the play screen: the pause menu, its submenus, and the questions about a run.

use super::Play;
use crate::catalog::puzzles;
use crate::formats::counted;
use crate::level::Sight;
use crate::round::{Mode, Pace, Round};
use crate::solver::Table;
use crate::store::HighScore;
use crate::ui::widgets::words::{grouped, on_or_off};
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Destination, Intent, Next};

pub fn pause(play: &Play, context: &Context) -> Dialog<Play> {
    let mut items = vec![Item::closing("Resume")];
    if play.round().mode().endless().is_some() {
        items.push(Item::new("End the game", Play::ask_to_end_game).keeping_dialog());
    } else {
        items.push(restart_item("Restart", context));
    }
    items.push(submenu("Help…", help));
    if play.loaded().shows_figures() {
        items.push(submenu("This file…", this_file));
    }
    items.push(Item::new("Settings", |_, _| Next::Push(Destination::Settings)).keeping_dialog());
    items.push(leave_item(play.round()));
    with_shortcuts(Dialog::new("Paused", items)).on_browser_back(Play::leave)
}

/// The keys of play work in the pause menu too.
fn with_shortcuts(dialog: Dialog<Play>) -> Dialog<Play> {
    let staying = |action: fn(&mut Play, &mut Context)| {
        move |play: &mut Play, context: &mut Context| {
            action(play, context);
            Next::Stay
        }
    };
    dialog
        .with_shortcut(Intent::Hint, staying(Play::show_hint))
        .with_shortcut(Intent::Skip, staying(Play::skip))
        .with_shortcut(Intent::LookAhead, staying(Play::look_ahead))
        .with_shortcut_keeping_dialog(Intent::Restart, Play::ask_to_restart)
        .with_shortcut_keeping_dialog(Intent::CopyCode, staying(Play::copy_code))
        .with_shortcut_keeping_dialog(Intent::ZoomIn, staying(|play, _| play.zoom(1)))
        .with_shortcut_keeping_dialog(Intent::ZoomOut, staying(|play, _| play.zoom(-1)))
}

pub fn submenu(label: &str, build: fn(&Play, &Context) -> Dialog<Play>) -> Item<Play> {
    Item::new(label, move |play, context| Next::dialog(build(play, context))).keeping_dialog()
}

fn help(play: &Play, context: &Context) -> Dialog<Play> {
    let round = play.round();
    let mut items = vec![Item::doing("Hint", Play::show_hint).showing_key(Intent::Hint, context)];
    if play.can_skip() {
        items.push(Item::doing("Skip to next egg", Play::skip).showing_key(Intent::Skip, context));
    }
    if round.rules().offers_solution {
        items.push(solution_item(WATCH_LABEL, Play::watch_solution));
        if play.loaded().shows_figures() && !round.is_playing_out() {
            items.push(Item::new(FINISH_LABEL, Play::ask_to_let_solver_finish).keeping_dialog());
        }
        if has_table(play) && round.level().field().sight() == Sight::Full {
            items.push(solution_item(TABLE_LABEL, Play::show_table));
        }
    }
    with_shortcuts(Dialog::asking("Help", "With help, the run counts as assisted.".into(), items))
}

const WATCH_LABEL: &str = "Watch a perfect run";
const TABLE_LABEL: &str = "The solver's table";
const FINISH_LABEL: &str = "Let it play the rest";

/// An item of Help that shows the answer on another screen.
fn solution_item(label: &str, show: fn(&mut Play, &mut Context) -> Next) -> Item<Play> {
    let item = Item::new(label, move |play: &mut Play, context| {
        play.take_solution();
        play.field.run.save_now(context);
        show(play, context)
    });
    item.keeping_dialog()
}

fn has_table(play: &Play) -> bool {
    play.loaded().shows_figures() && Table::most_rows(play.loaded().level()).is_ok()
}

fn this_file(play: &Play, context: &Context) -> Dialog<Play> {
    with_shortcuts(Dialog::with_dials("This file", file_items, play, context))
}

fn file_items(play: &Play, context: &Context) -> Vec<Item<Play>> {
    let round = play.round();
    let mut items = Vec::new();
    if play.is_worth_zooming() || round.is_long() {
        let look_ahead = Item::doing("Look ahead", Play::look_ahead);
        items.push(look_ahead.showing_key(Intent::LookAhead, context));
        let zoom = Item::dial("Zoom", play.field.scene.zoom_label(), |play: &mut Play, step, _| {
            if step != 0 {
                play.zoom(step);
            }
            Next::Stay
        });
        items.push(zoom.keeping_dialog());
    }
    if round.is_long() && !round.is_playing_out() {
        let is_on = round.pace() == Pace::EggByEgg;
        items.push(Item::doing("Egg by egg", Play::switch_egg_by_egg).showing(on_or_off(is_on)));
    }
    if round.state().now() > 0 && !round.is_playing_out() {
        items.push(Item::doing("End the run here", Play::show_score_so_far));
    }
    if puzzles::fits_a_board(round.level()) && is_ordinary(round) {
        items.push(Item::new("Solve it as a puzzle", Play::move_to_board));
    }
    if play.playlist.next().is_some() {
        items.push(Item::new("Next level", Play::go_to_next_level));
    }
    if is_ordinary(round) {
        items.push(edit_item().keeping_dialog());
    }
    items.push(copy_item("Copy its code", context).keeping_dialog());
    items
}

/// What the results have besides their own few items. Nothing here marks a run.
pub fn more_for_results(play: &Play, context: &Context) -> Dialog<Play> {
    let mut items = Vec::new();
    if play.round().rules().offers_solution {
        items.push(Item::new(WATCH_LABEL, Play::watch_solution));
    }
    if has_table(play) {
        items.push(Item::new(TABLE_LABEL, Play::show_table));
    }
    if play.round().mode().endless().is_some()
        && !context.store.progress.earlier_high_scores.all().is_empty()
    {
        items.push(submenu("Scores from before points", earlier_scores));
    }
    items.push(copy_item("Copy this run's code", context));
    items.push(Item::doing("Save this run", Play::save_run));
    if is_ordinary(play.round()) && !play.round().level().is_duel() {
        items.push(edit_item());
    }
    Dialog::new("More", items)
}

/// The first version of Endless stopped after each wave, and counted only eggs.
fn earlier_scores(_play: &Play, context: &Context) -> Dialog<Play> {
    let games = context.store.progress.earlier_high_scores.table().into_iter();
    let item = |game: &HighScore| {
        let score = format!("{}{}", counted(game.caught.into(), "egg"), game.kind().remark());
        Item::closing(&game.date).showing(score)
    };
    Dialog::explaining(
        "Earlier scores",
        "These games counted eggs.".into(),
        games.map(item).collect(),
    )
}

/// For a level that has been opened with a saved run.
pub fn resume_offer(play: &Play) -> Dialog<Play> {
    let round = play.round();
    let eggs = eggs_caught(round);
    let message = if play.loaded().shows_figures() {
        format!("You left this run at tick {}, with {eggs} caught.", grouped(round.state().now()))
    } else {
        format!("You left this run with {eggs} caught.")
    };
    // Starting again is asked about once more where it uses up the only try.
    let start_again = if round.rules().is_one_try { Play::ask_to_restart } else { Play::restart };
    let items =
        vec![Item::closing("Resume"), Item::new("Start again", start_again).keeping_dialog()];
    Dialog::asking(&play.loaded().name, message, items).on_cancel(Play::leave)
}

pub fn restart_question(round: &Round) -> Dialog<Play> {
    let eggs = eggs_caught(round);
    match round.mode() {
        Mode::Daily(_) => question(
            "End today's try?",
            format!(
                "It will count as it stands, with {eggs} caught. All later tries are practice."
            ),
            Item::new("End it and practise", Play::restart),
        ),
        Mode::Endless(_) => ending_game(Item::new("Start a new game", Play::restart)),
        _ => question(
            "Start again?",
            format!("This run will be gone, with {eggs} caught."),
            Item::new("Start again", Play::restart),
        ),
    }
}

pub fn end_game_question() -> Dialog<Play> {
    ending_game(Item::doing("End it", Play::end_game))
}

fn ending_game(yes: Item<Play>) -> Dialog<Play> {
    question("End this game?", "It will keep its score, but cannot go on.".into(), yes)
}

pub fn solver_question(round: &Round) -> Dialog<Play> {
    question(
        "Let the solver finish?",
        format!("Your run, with {} caught, will end as assisted.", eggs_caught(round)),
        Item::doing(FINISH_LABEL, Play::let_solver_finish),
    )
}

fn question(heading: &str, message: String, yes: Item<Play>) -> Dialog<Play> {
    Dialog::asking(heading, message, vec![Item::closing("Keep playing"), yes])
}

pub fn restart_item(label: &str, context: &Context) -> Item<Play> {
    Item::new(label, Play::ask_to_restart).showing_key(Intent::Restart, context).keeping_dialog()
}

pub fn leave_item(round: &Round) -> Item<Play> {
    let is_test = matches!(round.mode(), Mode::TestPlay);
    Item::new(if is_test { "Back to the editor" } else { "Leave" }, Play::leave)
}

fn edit_item() -> Item<Play> {
    Item::new("Open in the editor", Play::edit)
}

fn copy_item(label: &str, context: &Context) -> Item<Play> {
    Item::doing(label, Play::copy_code).showing_key(Intent::CopyCode, context)
}

fn is_ordinary(round: &Round) -> bool {
    matches!(round.mode(), Mode::Ordinary)
}

fn eggs_caught(round: &Round) -> String {
    counted(round.run().state().score().into(), "egg")
}
