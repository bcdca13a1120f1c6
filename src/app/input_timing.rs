//! When input may go to the screens: how the window's focus stands, and whether work that input
//! depends on has been taken in.

use crate::ui::Context;

/// The window that has just lost the focus is saving at that moment, so the store is read twice.
const SECONDS_TO_SECOND_READING: f64 = 0.5;

#[derive(Clone, Copy, Default, PartialEq)]
enum Focus {
    #[default]
    Here,
    /// The focus has gone, and the screens are told in the next frame. If it is back by then, as
    /// when the window goes full screen, they never hear of it.
    JustLost,
    Away,
    /// The focus is back. Input waits while the store is read for what other windows have saved.
    Reading {
        second_reading_in: f64,
    },
    /// Input flows again, and the store is yet to be read a second time.
    Rechecking {
        second_reading_in: f64,
    },
}

#[derive(Default)]
pub struct InputTiming {
    focus: Focus,
    /// Whether a press has come since the last frame.
    has_new_press: bool,
    seen: SeenWork,
}

/// The background work as it stood when this frame began, which is all that the screens have seen.
#[derive(Default)]
struct SeenWork {
    jobs_finished: u64,
    store_was_saving: bool,
}

impl InputTiming {
    /// Call it before the screen's update, which then takes in what was read before any input comes.
    pub fn begin_frame(&mut self, seconds: f64, context: &mut Context) {
        self.seen = SeenWork {
            jobs_finished: context.jobs.finished(),
            store_was_saving: context.store.is_saving(),
        };
        self.focus = match self.focus {
            Focus::Reading { second_reading_in } if context.store.is_reading() => {
                Focus::Reading { second_reading_in: second_reading_in - seconds }
            }
            Focus::Rechecking { second_reading_in } if second_reading_in <= seconds => {
                context.store.read_again();
                Focus::Here
            }
            Focus::Reading { second_reading_in } | Focus::Rechecking { second_reading_in } => {
                Focus::Rechecking { second_reading_in: second_reading_in - seconds }
            }
            other => other,
        };
    }

    pub fn lose_focus(&mut self, context: &mut Context) {
        context.focused = false;
        if self.focus != Focus::Away {
            self.focus = Focus::JustLost;
        }
    }

    pub fn gain_focus(&mut self, context: &mut Context) {
        context.focused = true;
        context.input_guard.note_focus();
        context.store.read_again();
        self.focus = Focus::Reading { second_reading_in: SECONDS_TO_SECOND_READING };
    }

    /// A press proves that the window has the focus, which some systems forget to say.
    pub fn note_press(&mut self, context: &mut Context) {
        context.focused = true;
        self.has_new_press = true;
        if matches!(self.focus, Focus::JustLost | Focus::Away) {
            self.focus = Focus::Here;
        }
    }

    /// Says once that the screens should be told of a lost focus.
    pub fn take_lost_focus(&mut self) -> bool {
        let is_just_lost = self.focus == Focus::JustLost;
        if is_just_lost {
            self.focus = Focus::Away;
        }
        is_just_lost
    }

    /// How much of this frame's `seconds` the keys have been down for. They all passed before a
    /// press that has only just come.
    pub fn seconds_since_press(&mut self, seconds: f64) -> f64 {
        let since_press = if self.has_new_press { 0.0 } else { seconds };
        self.has_new_press = false;
        since_press
    }

    pub fn holds_input(&self) -> bool {
        matches!(self.focus, Focus::Reading { .. })
    }

    /// Whether some job is running, or has a result that the screens have not yet seen.
    pub fn has_unseen_work(&self, context: &Context) -> bool {
        context.jobs.started() > self.seen.jobs_finished
            || self.seen.store_was_saving
            || self.holds_input()
    }
}
