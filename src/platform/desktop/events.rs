//! Waits for each frame, and gives it the input up to the moment that it begins.

use std::time::Instant;

use macroquad::input::{get_dropped_files, is_quit_requested, prevent_quit};

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
use super::gamepad::Gamepads;
use super::pacing::{Activity, Pacer};
use super::system::Desktop;
use crate::input::Event;
use crate::platform::devices::Devices;
use crate::platform::scaling::Scaling;

pub struct Frame {
    pub events: Vec<Event>,
    /// The time since the last frame began.
    pub seconds: f64,
}

pub struct Listener {
    devices: Devices,
    pacer: Pacer,
    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    gamepads: Gamepads,
}

impl Listener {
    pub fn new() -> Self {
        prevent_quit();
        Self {
            devices: Devices::new(),
            pacer: Pacer::new(Instant::now()),
            #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
            gamepads: Gamepads::open(),
        }
    }

    /// Sleeps until the next frame is due. The sleep comes first so that no picture waits for it.
    pub fn wait(&mut self, desktop: &mut Desktop, scaling: Scaling, moving: bool) -> Frame {
        loop {
            desktop.read(&mut self.devices, scaling);
            #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
            self.gamepads.read(&mut self.devices);
            let activity = Activity {
                refresh_rate: desktop.refresh_rate(),
                moving,
                focused: self.devices.is_focused(),
                has_input: self.devices.is_held() || desktop.is_unsettled() || is_quit_requested(),
            };
            let due = self.pacer.due(activity, self.devices.waiting());
            let left = due.saturating_duration_since(Instant::now());
            #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
            let left = left.min(self.gamepads.longest_sleep(&self.devices));
            if left.is_zero() || !desktop.sleep(left, &self.devices) {
                break;
            }
        }
        let dropped = get_dropped_files().into_iter().filter_map(|file| file.path.map(Into::into));
        self.devices.dropped(dropped.collect());
        let mut events = self.devices.take();
        if is_quit_requested() {
            events.push(Event::CloseRequested);
        }
        Frame { seconds: self.pacer.begin_frame(Instant::now(), &events), events }
    }
}
