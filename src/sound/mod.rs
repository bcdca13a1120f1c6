//! Chiptune effects and music, synthesised with no knowledge of any device.

/// Something that happened and has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// `streak` counts the catches in a row, this one included; the pitch rises with it.
    Catch {
        streak: u32,
    },
    Miss,
    Streak,
    Count,
    Go,
    Hint,
    Undo,
    Select,
    Confirm,
    Back,
    Denied,
    Finish,
    Bronze,
    Silver,
    Gold,
    LifeLost,
    Draw,
    Erase,
    Saved,
}

/// A piece of music: the title's, one for each world, and a calm one for thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Title,
    Meadow,
    Orchard,
    Canyon,
    Glacier,
    Night,
    Calm,
}
