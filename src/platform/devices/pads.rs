//! Any number of gamepads. They act as one, but for steering left and right.

use std::collections::{BTreeMap, BTreeSet};

use crate::input::{Event, PadButton};

/// A stick points in a direction once it is this far out.
const PUSHED: f32 = 0.6;
/// The stick is released when it is back within this. A worn one may rest as far out as 0.4.
const RELEASED: f32 = 0.48;
/// Another direction must lead by this much to take over, or a stick on a diagonal would chatter.
const LEAD: f32 = 0.15;

/// One pad at one moment.
#[derive(Clone, Debug, Default)]
pub struct PadState {
    pub buttons: Vec<PadButton>,
    /// The left stick, from -1 to 1: to the right, and down.
    pub stick: (f32, f32),
}

impl PadState {
    /// The left stick is the first two of `axes`.
    pub fn new(buttons: Vec<PadButton>, axes: &[f32]) -> Self {
        Self { buttons, stick: axes.first_chunk().map_or((0.0, 0.0), |&[x, y]| (x, y)) }
    }
}

#[derive(Default)]
pub struct Pads {
    /// Each pad, by the system's number for it.
    plugged: BTreeMap<usize, PluggedPad>,
    down: BTreeSet<PadButton>,
    last_used: Option<usize>,
}

struct PluggedPad {
    buttons: Vec<PadButton>,
    stick: Option<PadButton>,
}

impl Pads {
    /// With no `state`, the pad has been pulled out.
    pub fn set(&mut self, id: usize, state: Option<PadState>) -> Vec<Event> {
        let stick_before = self.plugged.remove(&id).and_then(|pad| pad.stick);
        let is_lost = state.is_none() && self.last_used == Some(id);
        if is_lost {
            self.last_used = None;
        }
        if let Some(PadState { buttons, stick }) = state {
            self.plugged
                .insert(id, PluggedPad { buttons, stick: stick_direction(stick, stick_before) });
        }

        let mut down = BTreeSet::new();
        for (index, pad) in self.plugged.values().enumerate() {
            for &button in pad.buttons.iter().chain(&pad.stick) {
                down.insert(match button {
                    PadButton::Left if index > 0 => PadButton::SecondLeft,
                    PadButton::Right if index > 0 => PadButton::SecondRight,
                    other => other,
                });
            }
        }
        let mut events: Vec<_> = self.down.difference(&down).copied().map(Event::PadUp).collect();
        for &button in down.difference(&self.down) {
            events.push(Event::PadDown(button));
            self.last_used = Some(id);
        }
        self.down = down;
        if is_lost {
            events.push(Event::PadLost);
        }
        events
    }
}

/// A stick has one direction at a time, so that a thumb that is a little off does not also press
/// Up or Down.
fn stick_direction((right, down): (f32, f32), before: Option<PadButton>) -> Option<PadButton> {
    use PadButton::{Down, Left, Right, Up};
    let mut strongest = None;
    let mut strongest_push = 0.0;
    for (direction, push) in [(Left, -right), (Right, right), (Up, -down), (Down, down)] {
        let is_held = Some(direction) == before;
        let threshold = if is_held { RELEASED } else { PUSHED };
        let counted = if is_held { push + LEAD } else { push };
        if push > threshold && counted >= strongest_push {
            strongest = Some(direction);
            strongest_push = counted;
        }
    }
    strongest
}

#[cfg(test)]
mod tests {
    use Event::{PadDown, PadLost, PadUp};
    use PadButton::{A, Down, Left, Right};

    use super::*;

    fn holding(buttons: &[PadButton], stick: (f32, f32)) -> Option<PadState> {
        Some(PadState { buttons: buttons.into(), stick })
    }

    #[test]
    fn a_trembling_stick_is_one_press_of_one_direction() {
        let mut pads = Pads::default();
        let path = [(0.3, 0.0), (0.65, 0.1), (0.52, 0.2), (0.65, 0.1), (0.68, 0.72), (0.72, 0.68)];
        let events: Vec<_> = path.iter().flat_map(|&at| pads.set(0, holding(&[], at))).collect();
        assert_eq!(events, [PadDown(Right)]);
        assert_eq!(pads.set(0, holding(&[], (0.4, 0.9))), [PadUp(Right), PadDown(Down)]);
        assert_eq!(pads.set(0, holding(&[], (f32::NAN, 0.2))), [PadUp(Down)]);
    }

    #[test]
    fn a_worn_stick_lets_go_where_it_comes_to_rest() {
        let mut pads = Pads::default();
        assert_eq!(pads.set(0, holding(&[], (1.0, 0.0))), [PadDown(Right)]);
        assert_eq!(pads.set(0, holding(&[], (0.42, 0.0))), [PadUp(Right)]);
        assert_eq!(pads.set(0, holding(&[], (0.45, 0.0))), []);
    }

    #[test]
    fn a_direction_held_on_both_stick_and_d_pad_lasts_until_both_are_released() {
        let mut pads = Pads::default();
        assert_eq!(pads.set(0, holding(&[Left], (-1.0, 0.0))), [PadDown(Left)]);
        assert_eq!(pads.set(0, holding(&[], (-1.0, 0.0))), []);
        assert_eq!(pads.set(0, holding(&[], (0.0, 0.0))), [PadUp(Left)]);
    }

    #[test]
    fn two_pads_steer_apart() {
        let mut pads = Pads::default();
        assert_eq!(pads.set(3, holding(&[Left], (0.0, 0.0))), [PadDown(Left)]);
        assert_eq!(pads.set(7, holding(&[], (-1.0, 0.0))), [PadDown(PadButton::SecondLeft)]);
    }

    #[test]
    fn only_the_pad_in_use_is_missed_and_it_lets_go_of_everything() {
        let mut pads = Pads::default();
        pads.set(3, holding(&[], (0.0, 0.0)));
        pads.set(7, holding(&[A], (0.0, 0.0)));
        assert_eq!(pads.set(3, None), []);
        assert_eq!(pads.set(7, None), [PadUp(A), PadLost]);
        assert_eq!(pads.set(7, holding(&[A], (0.0, 0.0))), [PadDown(A)]);
    }
}
