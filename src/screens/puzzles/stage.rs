//! How a board stands, and the keys that go with that.

use crate::round::{Phase, Round};
use crate::rules::{Assist, Move};
use crate::ui::{Intent, Keymap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Placing the basket, where the start is free.
    Choosing,
    Climbing,
    /// At the top, with too few eggs.
    Short,
    /// At the top of the day's puzzle, which says nothing of a route until it is handed in.
    Unjudged,
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Move),
    Undo,
    Restart,
    Hint,
    Submit,
    NextPuzzle,
    CopyCode,
    CopyRoute,
    CopyResult,
    Menu,
    Resume,
    Settings,
    Leave,
}

impl Stage {
    pub fn of(round: &Round, is_secret: bool) -> Self {
        match round.phase() {
            Phase::Choosing => Self::Choosing,
            Phase::Over if is_secret => Self::Unjudged,
            Phase::Over if round.state().score() == round.solved().optimum() => Self::Solved,
            Phase::Over => Self::Short,
            _ => Self::Climbing,
        }
    }

    /// `onward` is where a solved board leads, if anywhere.
    pub fn keymap(self, round: &Round, onward: Option<(&'static str, Action)>) -> Keymap<Action> {
        use Action::*;
        let steer = |step| (Intent::Steer(step), Steer(step));
        let sideways = [steer(Move::Left), steer(Move::Right)];
        // It is said before it happens.
        let label =
            |assist, free, costly| if round.would_be_marked_by(assist) { costly } else { free };
        let (new, restart) = (Keymap::new(), (Intent::Restart, Restart));
        let unlisted = [restart, (Intent::CopyCode, CopyCode)];
        let first = match self {
            Self::Choosing => new
                .keys("start", sideways)
                .key(Intent::Confirm, "start here", Steer(Move::Stay))
                .unlisted([steer(Move::Stay)]),
            Self::Climbing => new
                .keys("move", sideways)
                .key_only(Intent::Steer(Move::Stay), "wait", Steer(Move::Stay))
                .keys("restart", [restart]),
            Self::Short => new.keys("restart", [restart]),
            Self::Unjudged => new.key(Intent::Confirm, "hand in", Submit).key_only(
                Intent::Restart,
                "restart",
                Restart,
            ),
            Self::Solved => {
                return onward
                    .into_iter()
                    .fold(new, |keys, (label, action)| keys.key(Intent::Confirm, label, action))
                    .key(Intent::NextPage, "more", Menu)
                    .key(Intent::Back, "leave", Leave)
                    .unlisted(unlisted);
            }
        };
        first
            .key(Intent::Rewind, label(Assist::Undo, "undo", "undo (help)"), Undo)
            .key(Intent::Hint, label(Assist::Hints, "hint", "hint (help)"), Hint)
            .key(Intent::Back, "menu", Menu)
            .unlisted(unlisted)
    }
}
