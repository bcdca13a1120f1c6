//! A gamepad's buttons, named as on an Xbox pad.

use std::fmt;

/// The left stick counts as the four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PadButton {
    Left,
    Right,
    /// Left and Right on any pad but the first, so that two players can be told apart.
    SecondLeft,
    SecondRight,
    Up,
    Down,
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
}

impl fmt::Display for PadButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Left | Self::SecondLeft => "←",
            Self::Right | Self::SecondRight => "→",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::LeftBumper => "LB",
            Self::RightBumper => "RB",
            Self::LeftTrigger => "LT",
            Self::RightTrigger => "RT",
            named => return write!(f, "{named:?}"),
        })
    }
}
