//! What the results offer to do next.

use crate::active_run::Recorded;
use crate::catalog::{LevelKind, LoadedLevel};
use crate::round::Round;
use crate::rules::Medal;
use crate::screens::play::next_step::NextStep;
use crate::screens::play::{Play, menus};
use crate::ui::widgets::{Item, Menu};
use crate::ui::{Context, Intent, Next, share};

/// The items always stand in the same order. With no medal, or nowhere to go on to, the cursor starts on playing again.
pub fn menu_after_level(
    round: &Round,
    loaded: &LoadedLevel,
    recorded: &Recorded,
    next_step: Option<NextStep>,
    context: &Context,
) -> Menu<Play> {
    let retry_label = match loaded.identity.kind {
        LevelKind::Daily(_) => "Play it again",
        LevelKind::Endless(_) => "New game",
        _ => "Retry",
    };
    let has_next_step = next_step.is_some();
    let mut items = Vec::new();
    if let Some(date) = recorded.day {
        items.push(Item::doing("Copy the result", move |_, context| {
            share::copy_daily_result(date, context)
        }));
    } else if let Some(step) = next_step {
        items.push(Item::new(step.label(), move |_, _| Next::Replace(step.clone().destination())));
    } else {
        items.push(menus::leave_item(round));
    }
    items.push(menus::restart_item(retry_label, context));
    let mut menu = with_common_items(items, round, context);
    let wants_another_go = round.medal().is_none()
        || round.mode().endless().is_some()
        || (!has_next_step && round.medal() != Some(Medal::Gold));
    if wants_another_go && recorded.day.is_none() && recorded.egg.is_none() {
        menu.select(retry_label);
    }
    menu
}

/// For a run that was ended early, and can still go on.
pub fn menu_after_part(part: &Round, context: &Context) -> Menu<Play> {
    let items = vec![Item::doing("Play on", Play::resume), menus::restart_item("Retry", context)];
    with_common_items(items, part, context)
}

fn with_common_items(mut items: Vec<Item<Play>>, round: &Round, context: &Context) -> Menu<Play> {
    if !round.level().is_duel() && !round.is_faultless() {
        items.push(
            Item::new("Fix mistakes", Play::fix_mistakes).showing_key(Intent::Practise, context),
        );
    }
    items.push(menus::submenu("More…", menus::more_for_results));
    Menu::new(items).guarded().on_cancel(Play::leave)
}
