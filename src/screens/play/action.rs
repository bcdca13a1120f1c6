//! What the player can ask for in play.

use crate::rules::Move;

/// What a key or a menu asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The stage's own part takes the input: its menu, its view or its aim.
    PassOn,
    Steer(Move),
    Undo,
    Hint,
    Skip,
    ToTheEnd,
    /// By -1 or 1, or by 0 for the menu's row.
    Zoom(i32),
    SwitchEggByEgg,
    Pause,
    Resume,
    LookAhead,
    Help,
    ScoreSoFar,
    /// It is asked about first, if it would lose much.
    Ask(Risk),
    Confirmed(Risk),
    NextStep,
    Practise,
    Review,
    WatchSolution,
    Table,
    Board,
    Edit,
    CopyCode,
    CopyResult,
    /// The rest of the pause menu, or of the results'.
    More,
    SaveRun,
    Settings,
}

/// What may put an end to some of the player's own play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    Restart,
    EndGame,
    LeaveToSolver,
    Leave,
}
