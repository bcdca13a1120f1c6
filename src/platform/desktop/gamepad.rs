//! Gamepads on a desktop, through gilrs.

use std::time::Duration;

use gilrs::{Axis, Button, EventType, Gamepad, Gilrs, GilrsBuilder};

use crate::input::PadButton;
use crate::platform::devices::Devices;
use crate::platform::devices::pads::PadState;

/// A pad cannot end the window's sleep, so while there is one it is looked at this often.
const POLL_INTERVAL: Duration = Duration::from_millis(4);

const BUTTONS: [(Button, PadButton); 14] = [
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::South, PadButton::A),
    (Button::East, PadButton::B),
    (Button::West, PadButton::X),
    (Button::North, PadButton::Y),
    (Button::LeftTrigger, PadButton::LeftBumper),
    (Button::RightTrigger, PadButton::RightBumper),
    (Button::LeftTrigger2, PadButton::LeftTrigger),
    (Button::RightTrigger2, PadButton::RightTrigger),
    (Button::Select, PadButton::Select),
    (Button::Start, PadButton::Start),
];

/// Where the system cannot list pads, the game goes on without them.
pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn open() -> Self {
        Self(GilrsBuilder::new().with_force_feedback(false).build().ok())
    }

    /// Passes on the state after each event, so that a tap between two frames still counts.
    pub fn read(&mut self, devices: &mut Devices) {
        let Some(gilrs) = &mut self.0 else { return };
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            let pad = gilrs.connected_gamepad(id).filter(|_| event != EventType::Disconnected);
            devices.set_pad(id.into(), pad.map(state_of));
        }
    }

    pub fn longest_sleep(&self, devices: &Devices) -> Duration {
        let has_pad = self.0.as_ref().is_some_and(|gilrs| gilrs.gamepads().next().is_some());
        if has_pad && devices.is_focused() { POLL_INTERVAL } else { Duration::MAX }
    }
}

fn state_of(pad: Gamepad<'_>) -> PadState {
    // For a button that the pad lacks, gilrs reads the one with its usual number. That is right
    // only for the D-pad, which it makes out of two axes.
    let has = |button| {
        use Button::{DPadDown, DPadLeft, DPadRight, DPadUp};
        matches!(button, DPadLeft | DPadRight | DPadUp | DPadDown)
            || pad.button_code(button).is_some()
    };
    let down = BUTTONS.into_iter().filter(|&(theirs, _)| has(theirs) && pad.is_pressed(theirs));
    let stick = [pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)];
    PadState::new(down.map(|(_, ours)| ours).collect(), &stick)
}
