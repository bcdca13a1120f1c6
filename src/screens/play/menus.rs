//! The pause menu, its two submenus, and the questions that come before a run is given up.

use super::action::{Action, Risk};
use crate::catalog::{LoadedLevel, Playlist, puzzles};
use crate::formats::counted;
use crate::level::Sight;
use crate::round::{EarlyEnd, Pace, Round, Stake};
use crate::scene::Scene;
use crate::solver::Table;
use crate::ui::widgets::words::on_or_off;
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Intent};

pub fn pause(round: &Round, loaded: &LoadedLevel, context: &Context) -> Dialog<Action> {
    let mut items = vec![
        Item::new(Action::Resume, "Resume"),
        match round.rules().early_end {
            EarlyEnd::Final => Item::new(Action::Ask(Risk::EndGame), "End the game"),
            EarlyEnd::ScoredSoFar | EarlyEnd::Barred => restart_item("Restart", context),
        },
        Item::new(Action::Help, "Help…"),
        Item::new(Action::Settings, "Settings"),
        leave_item(round),
    ];
    if loaded.shows_figures() {
        items.insert(3, Item::new(Action::More, "This file…"));
    }
    Dialog::new("Paused", items)
}

/// What only a file has use for.
pub fn file_items(
    round: &Round,
    scene: &Scene,
    playlist: &Playlist,
    context: &Context,
) -> Vec<Item<Action>> {
    let mut items = Vec::new();
    if scene.is_worth_zooming(round.level()) || round.is_long() {
        items.push(Item::new(Action::LookAhead, "Look ahead").keyed(Intent::LookAhead, context));
        items.push(Item::new(Action::Zoom(0), "Zoom").adjusting(scene.zoom_label()));
    }
    if round.is_long() && !round.is_playing_out() {
        let is_on = round.pace() == Pace::EggByEgg;
        items.push(Item::new(Action::SwitchEggByEgg, "Egg by egg").showing(on_or_off(is_on)));
    }
    if round.state().now() > 0 && !round.is_playing_out() {
        items.push(Item::new(Action::ScoreSoFar, "End the run here"));
    }
    if puzzles::fits_a_board(round.level()) && round.rules().stake == Stake::Record {
        items.push(Item::new(Action::Board, "Solve it as a puzzle"));
    }
    items.extend(playlist.next().map(|_| Item::new(Action::NextStep, "Next level")));
    items.extend(edit_item(round));
    items.push(Item::new(Action::CopyCode, "Copy its code").keyed(Intent::CopyCode, context));
    items
}

pub fn help(round: &Round, loaded: &LoadedLevel, context: &Context) -> Dialog<Action> {
    let mut items = vec![Item::new(Action::Hint, "Hint").keyed(Intent::Hint, context)];
    if loaded.shows_figures() {
        items.push(Item::new(Action::Skip, "Skip to next egg").keyed(Intent::Skip, context));
    }
    if round.rules().offers_solution {
        items.push(watch_item());
        if loaded.shows_figures() && !round.is_playing_out() {
            items.push(Item::new(Action::Ask(Risk::LeaveToSolver), "Let it play the rest"));
        }
        items.extend(table_item(loaded).filter(|_| round.level().field().sight() == Sight::Full));
    }
    Dialog::asking("Help", "With help, the run counts as assisted.".into(), items)
}

pub fn question(risk: Risk, round: &Round) -> Dialog<bool> {
    let eggs = counted(round.run().state().score().into(), "egg");
    let (heading, message, yes) = match (risk, round.rules().stake) {
        (Risk::LeaveToSolver, _) => (
            "Let the solver finish?",
            format!("Your run, with {eggs} caught, will end as assisted."),
            "Let it play the rest",
        ),
        (_, Stake::DaysTry) => (
            "End today's try?",
            format!(
                "It will count as it stands, with {eggs} caught. All later tries are practice."
            ),
            "End it and practise",
        ),
        (_, Stake::HighScore) => (
            "End this game?",
            "It will keep its score, but cannot go on.".into(),
            if risk == Risk::Restart { "Start a new game" } else { "End it" },
        ),
        (Risk::Restart | Risk::EndGame | Risk::Leave, Stake::Nothing | Stake::Record) => (
            "Give up this run?",
            format!("It will be gone, with {eggs} caught."),
            if risk == Risk::Restart { "Give up and restart" } else { "Give up and leave" },
        ),
    };
    Dialog::confirming(heading, message, "Keep playing", yes)
}

pub fn restart_item(label: &str, context: &Context) -> Item<Action> {
    Item::new(Action::Ask(Risk::Restart), label).keyed(Intent::Restart, context)
}

pub fn watch_item() -> Item<Action> {
    Item::new(Action::WatchSolution, "Watch a perfect run")
}

pub fn table_item(loaded: &LoadedLevel) -> Option<Item<Action>> {
    (loaded.shows_figures() && Table::most_rows(loaded.level()).is_ok())
        .then(|| Item::new(Action::Table, "The solver's table"))
}

pub fn edit_item(round: &Round) -> Option<Item<Action>> {
    (round.rules().stake == Stake::Record).then(|| Item::new(Action::Edit, "Open in the editor"))
}

pub fn leave_item(round: &Round) -> Item<Action> {
    let is_trial = round.rules().stake == Stake::Nothing;
    Item::new(Action::Ask(Risk::Leave), if is_trial { "Back to the editor" } else { "Leave" })
}
