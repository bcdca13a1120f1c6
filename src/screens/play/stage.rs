//! The stages of play, and for each the one list of its keys.

use super::action::{Action, Risk};
use super::results::Results;
use crate::round::{Pace, Phase, Round};
use crate::rules::{Assist, Move};
use crate::ui::widgets::Dialog;
use crate::ui::{Intent, Keymap};

pub enum Stage {
    /// Placing the basket, where the start is free.
    Choosing,
    /// Before the count, until a key or until the advice has been read.
    Ready,
    /// In real time.
    Steering,
    Turns,
    /// Egg by egg.
    Aiming,
    /// Every move is made, and it only remains to see them.
    PlayingOut,
    /// Paused with the field in full light, and the view free to move.
    Looking,
    Paused(Dialog<Action>),
    /// One step on from the pause menu.
    Submenu(Dialog<Action>),
    /// Whether to do what would lose much, and the stage to go back to if not.
    Asking(Dialog<bool>, Risk, Box<Stage>),
    Results(Box<Results>),
}

impl Stage {
    /// For a round that nothing covers.
    pub fn of(round: &Round) -> Self {
        match (round.phase(), round.pace()) {
            (Phase::Choosing, _) => Self::Choosing,
            (Phase::AwaitingKey { .. }, _) => Self::Ready,
            _ if round.is_playing_out() => Self::PlayingOut,
            (_, Pace::EggByEgg) => Self::Aiming,
            (_, Pace::Turns) => Self::Turns,
            (_, Pace::Steady(_) | Pace::Hurried(_)) => Self::Steering,
        }
    }

    /// Whether the round is in the player's hands, with nothing over it.
    pub fn is_live(&self) -> bool {
        use Stage::*;
        match self {
            Choosing | Ready | Steering | Turns | Aiming | PlayingOut => true,
            Looking | Paused(_) | Submenu(_) | Asking(..) | Results(_) => false,
        }
    }

    /// `is_roomy` if the level has more in sight than the field shows, and `has_aim` if an egg is
    /// in reach.
    pub fn keymap(&self, round: &Round, is_roomy: bool, has_aim: bool) -> Keymap<Action> {
        use Action::*;
        let steer = |step| (Intent::Steer(step), Steer(step));
        let (sideways, stay) = ([steer(Move::Left), steer(Move::Right)], steer(Move::Stay));
        let arrows = Intent::ARROWS.map(|arrow| (arrow, PassOn));
        let paging = Intent::PAGING.map(|intent| (intent, PassOn));
        let zoom = [(Intent::ZoomIn, Zoom(1)), (Intent::ZoomOut, Zoom(-1))];
        let (undo, hint, skip) =
            ((Intent::Rewind, Undo), (Intent::Hint, Hint), (Intent::Skip, Skip));
        let (restart, copy) = ((Intent::Restart, Ask(Risk::Restart)), (Intent::CopyCode, CopyCode));
        let (look, by_eggs) = ((Intent::LookAhead, LookAhead), (Intent::EggByEgg, SwitchEggByEgg));
        let (has_undo, is_long, waits) =
            (round.rules().has_undo, round.is_long(), round.pace().waits());
        // It is said before it happens.
        let costs = |assist| round.would_be_marked_by(assist);
        let undo_label = match (waits, costs(Assist::Undo)) {
            (true, true) => "undo (help)",
            (true, false) => "undo",
            (false, true) => "rewind (help)",
            (false, false) => "rewind",
        };
        let hint_label = if costs(Assist::Hints) { "hint (help)" } else { "hint" };
        let new = Keymap::new();
        let live = match self {
            Self::Choosing => new
                .keys("choose a start", sideways)
                .key(Intent::Confirm, "start here", Steer(Move::Stay))
                .keys(hint_label, [hint])
                .unlisted([stay]),
            Self::Ready => new
                .keys("move", sideways)
                .key(Intent::Confirm, "start", Steer(Move::Stay))
                .keys(hint_label, [hint])
                .unlisted([stay]),
            Self::Steering | Self::Turns => new
                .keys("move", sideways)
                .keys_listed_if(waits, "wait", [stay])
                .keys_listed_if(has_undo && (waits || !is_long), undo_label, [undo])
                .keys_listed_if(is_long && !waits, "egg by egg", [by_eggs])
                .keys_listed_if(is_long, "skip", [skip])
                .keys_listed_if(!is_long, hint_label, [hint])
                .keys_listed_if(is_long || is_roomy, "zoom", zoom),
            Self::Aiming => match has_aim {
                true => new.keys("aim", arrows).key_only(Intent::Choose, "catch", PassOn),
                false => new.keys("aim", arrows).key(Intent::Choose, "wait", PassOn),
            }
            .keys(undo_label, [undo])
            .keys_listed_if(has_aim, hint_label, [hint])
            .keys("zoom", zoom),
            Self::PlayingOut => new
                .key(Intent::Choose, "to the end", ToTheEnd)
                .keys("zoom", zoom)
                .keys("take it back", [undo]),
            Self::Looking => new
                .keys("look", arrows)
                .keys_listed_if(is_roomy, "zoom", zoom)
                .keys(hint_label, [hint])
                .key(Intent::Choose, "resume", Resume)
                .unlisted([(Intent::LookAhead, Resume)])
                .unlisted(paging),
            Self::Paused(_) | Self::Submenu(_) => {
                let shortcuts = [restart, hint, skip, look, by_eggs, copy];
                return Keymap::for_menu(PassOn).unlisted(shortcuts).unlisted(zoom);
            }
            Self::Asking(..) => return Keymap::for_menu(PassOn),
            // A Space that is still arriving from the run must not choose anything.
            Self::Results(_) => {
                return new
                    .keys("choose", [(Intent::Up, PassOn), (Intent::Down, PassOn)])
                    .key_only(Intent::Confirm, "confirm", PassOn)
                    .key(Intent::Back, "leave", PassOn)
                    .unlisted([undo, restart, copy, (Intent::Practise, Practise)])
                    .unlisted([(Intent::Left, PassOn), (Intent::Right, PassOn)])
                    .unlisted(paging);
            }
        };
        live.key(Intent::Back, "menu", Pause)
            .unlisted([restart, hint, skip, look, by_eggs, copy])
            .unlisted(zoom)
    }
}
