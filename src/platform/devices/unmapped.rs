//! A pad whose layout the browser does not know. Only what nearly all of them share is trusted.

use super::pads::PadState;
use crate::input::PadButton::{self, *};

/// Later buttons are ignored, as one pad has its triggers where another has Select, for Restart.
const BUTTONS: [PadButton; 6] = [A, B, X, Y, LeftBumper, RightBumper];

/// On Windows and macOS the D-pad is this axis: -1 is up, and it goes clockwise to 1.
const HAT: usize = 9;
const COMPASS: [&[PadButton]; 8] =
    [&[Up], &[Up, Right], &[Right], &[Down, Right], &[Down], &[Down, Left], &[Left], &[Up, Left]];

/// On Linux the D-pad is the last two axes. So may a stick or the triggers be.
#[derive(Clone, Copy, Default, PartialEq)]
enum LastAxes {
    #[default]
    Unknown,
    DPad,
    Other,
}

#[derive(Default)]
pub struct UnmappedPad {
    last_axes: LastAxes,
    /// A hat rests out of range, which no other axis does.
    has_hat: bool,
}

impl UnmappedPad {
    pub fn read(&mut self, pressed: &[bool], axes: &[f32]) -> PadState {
        let down = BUTTONS.into_iter().zip(pressed).filter(|&(_, &is_down)| is_down);
        let mut buttons: Vec<_> = down.map(|(button, _)| button).collect();
        if let Some(&hat) = axes.get(HAT) {
            if hat > 1.1 {
                self.has_hat = true;
            }
            let step = (hat + 1.0) * 3.5;
            if self.has_hat
                && let Some(directions) = COMPASS.get(step.round() as usize)
            {
                buttons.extend(*directions);
            }
        } else if let [_, _, .., right, down] = *axes {
            if right.fract() != 0.0 || down.fract() != 0.0 {
                self.last_axes = LastAxes::Other;
            } else if self.last_axes == LastAxes::Unknown && (right, down) == (0.0, 0.0) {
                self.last_axes = LastAxes::DPad;
            }
            for (direction, push) in [(Left, -right), (Right, right), (Up, -down), (Down, down)] {
                if self.last_axes == LastAxes::DPad && push > 0.0 {
                    buttons.push(direction);
                }
            }
        }
        PadState::new(buttons, axes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn buttons_after(readings: &[&[f32]]) -> Vec<PadButton> {
        let mut pad = UnmappedPad::default();
        readings.iter().fold(Vec::new(), |_, axes| pad.read(&[], axes).buttons)
    }

    #[test]
    fn only_the_face_and_the_shoulders_are_taken() {
        assert_eq!(UnmappedPad::default().read(&[true; 17], &[]).buttons, BUTTONS);
    }

    #[test]
    fn the_last_two_axes_are_a_cross_unless_they_move_like_a_stick_or_rest_like_triggers() {
        let rest = &[0.1, 0.0, 0.0, 0.0][..];
        let pushed = &[0.1, 0.0, 1.0, -1.0][..];
        assert_eq!(buttons_after(&[rest, pushed]), [Right, Up]);
        assert_eq!(buttons_after(&[pushed, pushed]), []);
        assert_eq!(buttons_after(&[rest, &[0.0, 0.0, 0.0, -0.4], pushed]), []);
    }

    #[test]
    fn a_hat_points_once_it_has_been_seen_at_rest() {
        let [rest, left, other] = [9.0 / 7.0, 5.0 / 7.0, 0.0].map(|value| [value; HAT + 1]);
        assert_eq!(buttons_after(&[&rest, &left]), [Left]);
        assert_eq!(buttons_after(&[&left, &rest]), []);
        assert_eq!(buttons_after(&[&other]), []);
    }
}
