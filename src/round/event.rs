//! What a round is told, and what it tells.

use std::sync::Arc;

use super::{GoodTrade, Run, Skip, WaveEnd};
use crate::level::{Column, Egg, Score, Tick};
use crate::rules::{Assist, Move};
use crate::solver::Blame;

#[derive(Clone, Debug)]
pub enum Command {
    /// A key goes down. `Stay` waits a turn, or accepts the start that is being chosen.
    Press(Move),
    /// A key was down before the round heard of it.
    Hold(Move),
    Release(Move),
    /// The same for the second player's keys.
    PressSecond(Move),
    ReleaseSecond(Move),
    ReleaseAll,
    /// Steer for a place, or choose it as the start.
    HeadFor(Column),
    /// Go and catch an egg, with time hurrying.
    GoFor(Egg),
    /// Play at once what the run has ahead of it.
    Arrive,
    Skip(Skip),
    /// Take back a tick or, egg by egg, a catch. In real time this goes on until `StopRewinding`.
    Undo,
    StopRewinding,
    /// Hold back the count until a key comes, or for this many seconds.
    AwaitKey(f64),
    StopAwaitingKey,
    /// Show another tick of a recorded run.
    Seek(Tick),
    /// Play a recorded run on by one tick.
    Step,
    Pause,
    Resume,
    /// Play on along this, which is the run so far and the solver's moves after it.
    LeaveToSolver(Arc<Run>),
    /// Between egg by egg and steering, on a long level.
    SwitchEggByEgg,
    /// The player is being shown something of the answer.
    TakeHelp(Assist),
    /// End an endless game where it stands.
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A beat of the count. The beats that are left include this one.
    Count {
        beats_left: u32,
    },
    Go,
    /// `eggs` share the cell `egg`, and `streak` includes them.
    Caught {
        egg: Egg,
        eggs: Score,
        streak: Score,
    },
    /// The best play would have let it go too.
    LetGo {
        egg: Egg,
    },
    /// These put the run behind the best play.
    Lost {
        egg: Egg,
        eggs: Score,
        blame: Blame,
    },
    RivalCaught {
        egg: Egg,
    },
    /// The two baskets of a duel have run into each other.
    Bumped,
    /// An egg that was let go has just paid off.
    GoodTrade(GoodTrade),
    /// Time was wound to another tick, and what landed on the way has no events.
    Jumped,
    WaveEnded(WaveEnd),
    Finished,
}

impl Event {
    /// The same event where losses are hidden: no egg is lost, and there is no streak to break.
    pub(super) fn without_judgement(self) -> Self {
        match self {
            Self::Lost { egg, .. } => Self::LetGo { egg },
            Self::Caught { egg, eggs, .. } => Self::Caught { egg, eggs, streak: eggs },
            other => other,
        }
    }
}
