//! Any number of gamepads, as one.

use std::collections::{BTreeMap, BTreeSet};

use crate::input::{Event, PadButton};

/// A stick points somewhere once it is this far out, and until it is back within the second. A worn
/// one may come to rest as far out as 0.4.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.48;
/// Another way must lead by this much to take over, or a stick on a diagonal would chatter.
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
    /// By the system's number: the buttons that are down, and the way that the stick points.
    plugged: BTreeMap<usize, (Vec<PadButton>, Option<PadButton>)>,
    down: BTreeSet<PadButton>,
    last_used: Option<usize>,
}

impl Pads {
    /// With no `state`, the pad has been pulled out.
    pub fn set(&mut self, id: usize, state: Option<PadState>) -> Vec<Event> {
        let before = self.plugged.remove(&id).and_then(|(_, way)| way);
        let is_lost = state.is_none() && self.last_used.take_if(|used| *used == id).is_some();
        self.plugged.extend(state.map(|it| (id, (it.buttons, way_of(it.stick, before)))));

        let pads = self.plugged.values();
        let down: BTreeSet<_> =
            pads.flat_map(|(held, way)| held.iter().chain(way)).copied().collect();
        let mut events: Vec<_> = self.down.difference(&down).copied().map(Event::PadUp).collect();
        for &button in down.difference(&self.down) {
            events.push(Event::PadDown(button));
            self.last_used = Some(id);
        }
        self.down = down;
        events.extend(is_lost.then_some(Event::PadLost));
        events
    }
}

/// One way at a time, so that a thumb a little off true neither waits a tick nor changes row.
fn way_of((right, down): (f32, f32), before: Option<PadButton>) -> Option<PadButton> {
    use PadButton::{Down, Left, Right, Up};
    let pushes = [(Left, -right), (Right, right), (Up, -down), (Down, down)];
    let counted = pushes.into_iter().filter_map(|(way, push)| match Some(way) == before {
        true => (push > LET_GO).then_some((way, push + LEAD)),
        false => (push > PUSHED).then_some((way, push)),
    });
    counted.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(way, _)| way)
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
    fn a_trembling_stick_is_one_press_of_one_way() {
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
    fn a_way_held_on_both_stick_and_cross_lasts_until_both_let_go() {
        let mut pads = Pads::default();
        assert_eq!(pads.set(0, holding(&[Left], (-1.0, 0.0))), [PadDown(Left)]);
        assert_eq!(pads.set(0, holding(&[], (-1.0, 0.0))), []);
        assert_eq!(pads.set(0, holding(&[], (0.0, 0.0))), [PadUp(Left)]);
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
