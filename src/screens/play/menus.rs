//! What the pause menu and the solver's offer, and what is asked before much is lost.

use super::action::{Action, Risk};
use crate::catalog::Playlist;
use crate::formats::counted;
use crate::level::Sight;
use crate::round::{EarlyEnd, Pace, Round, Rules, Stake};
use crate::screens::scene::Scene;
use crate::screens::screen::{Context, Destination, Intent};
use crate::screens::widgets::words::on_or_off;
use crate::screens::widgets::{Dialog, Item};
use crate::solver::Table;

pub fn pause_items(
    round: &Round,
    scene: &Scene,
    playlist: &Playlist,
    context: &Context,
) -> Vec<Item<Action>> {
    let rules = round.rules();
    let restart = if rules.stake == Stake::HighScore { "New game" } else { "Restart" };
    let mut items = vec![
        Item::new(Action::Resume, "Resume"),
        restart_item(restart, context),
        Item::new(Action::LookAhead, "Look ahead").keyed(Intent::LookAhead, context),
        Item::new(Action::Zoom(0), "Zoom").adjusting(scene.zoom_label()),
    ];
    if round.is_long() && !round.is_playing_out() {
        let is_on = round.pace() == Pace::EggByEgg;
        items.push(Item::new(Action::SwitchEggByEgg, "Egg by egg").showing(on_or_off(is_on)));
    }
    items.push(Item::new(Action::Help, "Help from the solver…"));
    items.extend(match rules.early_end {
        EarlyEnd::Final => Some(Item::new(Action::Ask(Risk::EndGame), "End the game")),
        EarlyEnd::ScoredSoFar if round.state().now() > 0 && !round.is_playing_out() => {
            Some(Item::new(Action::ScoreSoFar, "End the run here"))
        }
        EarlyEnd::ScoredSoFar | EarlyEnd::Barred => None,
    });
    items.extend(next_level_item(round, playlist));
    if rules.stake == Stake::Record && !rules.hides_losses {
        items.push(Item::new(Action::Edit, "Open in the editor"));
    }
    if rules.offers_solution {
        items.push(
            Item::new(Action::CopyCode, "Copy level's code").keyed(Intent::CopyCode, context),
        );
    }
    items.extend([Item::new(Action::Settings, "Settings"), leave_item(round)]);
    items
}

pub fn help(round: &Round, context: &Context) -> Dialog<Action> {
    let mut items = vec![
        Item::new(Action::Hint, "Hint").keyed(Intent::Hint, context),
        Item::new(Action::Skip, "Skip to next egg").keyed(Intent::Skip, context),
    ];
    let level = round.level();
    if round.rules().offers_solution {
        items.push(Item::new(Action::WatchSolution, "Watch the solution"));
        if !round.is_playing_out() {
            items.push(Item::new(Action::Ask(Risk::LeaveToSolver), "Let it play the rest"));
        }
        if level.field().sight() == Sight::Full && Table::fits(level).is_ok() {
            items.push(Item::new(Action::Table, "How it is solved"));
        }
    }
    let marked = match round.rules() {
        Rules { hides_losses: true, .. } => "solving it today",
        _ => "the run",
    };
    Dialog::asking(
        "Help from the solver",
        format!("With help, {marked} counts as assisted."),
        items,
    )
}

pub fn question(risk: Risk, round: &Round) -> Dialog<bool> {
    let eggs = counted(round.run().state().score().into(), "egg");
    let (heading, message, yes) = match (risk, round.rules().stake) {
        (Risk::LeaveToSolver, _) => (
            "Let the solver finish?",
            format!("Your run, with {eggs} caught, will end as assisted."),
            "Let it play the rest",
        ),
        (Risk::PlayOnBefore(_), _) => (
            "Go back to there?",
            "All that you played after that point will be gone.".into(),
            "Go back",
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

pub fn next_level_item(round: &Round, playlist: &Playlist) -> Option<Item<Action>> {
    let label = match round.rules().hides_losses {
        true => "Next puzzle",
        false if playlist.current().ends_the_campaign() => "The ending",
        false => "Next level",
    };
    Destination::after(playlist).map(|_| Item::new(Action::NextLevel, label))
}

pub fn leave_item(round: &Round) -> Item<Action> {
    let is_trial = round.rules().stake == Stake::Nothing;
    Item::new(Action::Ask(Risk::Leave), if is_trial { "Back to the editor" } else { "Leave" })
}
