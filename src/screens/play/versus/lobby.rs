//! Choosing who takes the second basket.

use super::Match;
use crate::catalog::journey;
use crate::scene::Character;
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Destination, Device, DialogPage, Next};
use crate::world::World;

pub struct MatchLobby;

impl DialogPage for MatchLobby {
    fn world(&self) -> World {
        World::Meadow
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<Self>> {
        let start = |label: String, rival| {
            Item::new(label, move |_, context| {
                Next::Push(Destination::built(Match::new(rival, context)))
            })
        };
        let mut items = vec![start("Against a friend".into(), None)];
        for duel in World::ALL.map(journey::duel_of) {
            if let Some(rival) = duel.level.rival()
                && duel.is_passed(&context.store.progress)
            {
                let name = Character::with(rival.habit).name;
                items.push(start(format!("Against the {name}"), Some(rival.habit)));
            }
        }
        let controls = match context.device {
            Device::Keyboard => "Blue has A and D, and Pink the arrows.",
            Device::Pad => "Blue has the first pad, and Pink the second or the arrows.",
            Device::Touch => "Blue has the left half of the screen, and Pink the right.",
        };
        Some(Dialog::explaining(
            "Two players",
            format!("Baskets are solid, so block! {controls}"),
            items,
        ))
    }
}
