//! Hands one frame of macroquad's events to the devices, in order and with nothing merged.

use std::sync::LazyLock;
use std::time::Instant;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::keys;
use crate::input::Button;
use crate::platform::devices::Devices;
use crate::platform::devices::wheel::Wheel;
use crate::platform::scaling::Scaling;

pub struct Collector<'a> {
    devices: &'a mut Devices,
    wheel: &'a mut Wheel,
    scaling: Scaling,
    /// This is false while macOS reports a window's animation as lost focus.
    believes_lost_focus: bool,
    /// A key that has gone down, with the characters that have followed it so far.
    pressed: Option<(KeyCode, KeyMods, String)>,
}

impl<'a> Collector<'a> {
    pub fn new(
        devices: &'a mut Devices,
        wheel: &'a mut Wheel,
        scaling: Scaling,
        believes_lost_focus: bool,
    ) -> Self {
        Self { devices, wheel, scaling, believes_lost_focus, pressed: None }
    }

    /// Passes on the pending key, whose characters have all come, and returns the devices.
    pub fn finish_key(&mut self) -> &mut Devices {
        if let Some((code, held, sent)) = self.pressed.take() {
            self.devices.key_down(keys::stroke(code, held, &sent));
        }
        self.devices
    }
}

impl EventHandler for Collector<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        // A fresh press implies a release, which may have gone to another window.
        self.finish_key().keys_up(|id| !repeat && id == keys::id_of(code));
        self.pressed = Some((code, held, String::new()));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.finish_key().keys_up(|id| id == keys::id_of(code));
    }

    fn char_event(&mut self, letter: char, held: KeyMods, repeat: bool) {
        if let Some((.., sent)) = &mut self.pressed {
            sent.push(letter);
            return;
        }
        // A key that macroquad has no name for. Its release will not be reported either.
        self.key_down_event(KeyCode::Unknown, held, repeat);
        self.char_event(letter, held, repeat);
        self.key_up_event(KeyCode::Unknown, held);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let point = self.scaling.point_at(x, y);
        self.finish_key().pointer_moved(point);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let point = self.scaling.point_at(x, y);
        if let Some(button) = button_of(button) {
            self.finish_key().button_down(button, point);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        if let Some(button) = button_of(button) {
            self.finish_key().button_up(button);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, steps: f32) {
        static FIRST_TURN: LazyLock<Instant> = LazyLock::new(Instant::now);
        let notches = self.wheel.turn(steps, FIRST_TURN.elapsed());
        self.finish_key().wheel(notches);
    }

    fn window_minimized_event(&mut self) {
        if self.believes_lost_focus {
            self.finish_key().set_focus(false);
        }
    }

    fn window_restored_event(&mut self) {
        self.finish_key().set_focus(true);
    }
}

fn button_of(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Main),
        MouseButton::Right => Some(Button::Other),
        MouseButton::Middle | MouseButton::Unknown => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Event::{self, KeyDown, KeyRepeat, KeyUp, Typed};
    use crate::input::Key;

    fn collected(send: impl FnOnce(&mut Collector, KeyMods)) -> Vec<Event> {
        let mut devices = Devices::new();
        let mut wheel = Wheel::new(1.0);
        let mut collector = Collector::new(&mut devices, &mut wheel, Scaling::within(1., 1.), true);
        send(&mut collector, KeyMods::default());
        collector.finish_key().take()
    }

    #[test]
    fn a_key_is_joined_to_its_character_even_if_its_last_release_was_lost() {
        let events = collected(|collector, held| {
            for repeat in [false, true, false] {
                collector.key_down_event(KeyCode::Y, held, repeat);
                collector.char_event('z', held, repeat);
            }
        });
        let z = Key::Char('z');
        assert_eq!(
            events,
            [Typed('z'), KeyDown(z), Typed('z'), KeyRepeat(z), KeyUp(z), Typed('z'), KeyDown(z)]
        );
    }

    #[test]
    fn a_character_with_no_key_is_a_tap() {
        let events = collected(|collector, held| collector.char_event('<', held, false));
        assert_eq!(events, [Typed('<'), KeyDown(Key::Char('<')), KeyUp(Key::Char('<'))]);
    }
}
